// Who plays each side, and on what table.
import type { ComponentChildren } from "preact";
import { postOnce, sitDown } from "../api";
import { Thumbnail } from "../map/Ground";
import type { Links, Scenario } from "../types";
import { useAttempt } from "../ui/hooks";
import { useKept } from "../ui/kept";
import { Dialog, Problem, submitting } from "../ui/parts";
import { PlayerChoice, searches } from "./PlayerChoice";

/** A scenario that the server has, or the text of one that it has not. */
export type Source = { scenario: string; yaml?: string };

export function NewGame({
  scenario,
  source,
  note,
  onClose,
  children,
}: {
  scenario: Scenario;
  source: Source;
  note?: string;
  onClose: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}) {
  const [seating, setSeating] = useKept(`new game ${scenario.rules} ${source.scenario}`, {
    players: ["human", scenario.sides[1]?.usually_searches ? "search" : "scripted"],
    real_table: false,
    own_dice: false,
  });
  const { real_table, own_dice } = seating;
  // A search needs a map. The choice is kept, in case the tick is taken off again.
  const players = seating.players.map((player) =>
    real_table && searches(player) ? "scripted" : player,
  );
  const [error, attempt] = useAttempt();
  const start = () =>
    attempt(async () => {
      const links = await postOnce<Links>("games", { ...source, ...seating, players });
      setSeating(undefined);
      onClose();
      sitDown(links);
    });
  const name = encodeURIComponent(source.scenario);
  return (
    <Dialog title={scenario.title} onClose={onClose}>
      <form class="new-game" onSubmit={submitting(start)}>
        <div class="about">
          <Thumbnail table={scenario.table} />
          <p>{scenario.briefing}</p>
          {note && (
            <p>
              <small>{note}</small>
            </p>
          )}
        </div>
        {scenario.sides.map(
          (side, index) =>
            side.has_seat && (
              <PlayerChoice
                key={side.name}
                {...{ side, index }}
                hasMap={!real_table}
                player={players[index] ?? "scripted"}
                onChange={(player) =>
                  setSeating({
                    ...seating,
                    players: seating.players.map((old, i) => (i === index ? player : old)),
                  })
                }
              />
            ),
        )}
        {scenario.to_scale && (
          <label class="tick">
            <input
              type="checkbox"
              checked={real_table}
              onChange={() =>
                setSeating({ ...seating, real_table: !real_table, own_dice: !real_table })
              }
            />
            Play with my own miniatures, on a real table
          </label>
        )}
        <label class="tick">
          <input
            type="checkbox"
            checked={own_dice}
            onChange={() => setSeating({ ...seating, own_dice: !own_dice })}
          />
          Throw my own dice
        </label>
        <Problem text={error} />
        <div class="row pinned">
          <button type="submit" class="primary">
            Start the game
          </button>
          {children}
          {!source.yaml && (
            <>
              <a class="button" href={`#/playtest/${name}`}>
                Playtest it
              </a>
              <a class="button" href={`#/editor/${name}`}>
                Edit it
              </a>
            </>
          )}
        </div>
      </form>
    </Dialog>
  );
}
