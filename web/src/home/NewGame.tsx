// Who plays each side, and on what table.
import { useState } from "preact/hooks";
import { post, sitDown } from "../api";
import { Thumbnail } from "../map/Terrain";
import type { Scenario } from "../types";
import { useAttempt } from "../ui/hooks";
import { Dialog, Problem, submitting } from "../ui/parts";

const PLAYERS = {
  human: "A person",
  scripted: "Computer: by the book",
  "search:quick": "Computer: thinks a little",
  search: "Computer: thinks",
  "search:deep": "Computer: thinks hard",
};

/** A scenario that the server has, or the text of one that it has not. */
export type Source = { scenario: string; yaml?: string };

export function NewGame({
  scenario,
  source,
  onClose,
}: {
  scenario: Scenario;
  source: Source;
  onClose: () => void;
}) {
  const [players, setPlayers] = useState(["human", "scripted"]);
  const [realTable, setRealTable] = useState(false);
  const [ownDice, setOwnDice] = useState(false);
  const [error, attempt] = useAttempt();
  const start = () =>
    attempt(async () =>
      sitDown(
        await post("games", { ...source, players, real_table: realTable, own_dice: ownDice }),
      ),
    );
  const name = encodeURIComponent(source.scenario);
  return (
    <Dialog title={scenario.title} onClose={onClose}>
      <form onSubmit={submitting(start)}>
        <Thumbnail table={scenario.table} />
        <p>{scenario.briefing}</p>
        {scenario.sides.map(
          (side, index) =>
            side.played && (
              <label class="field" key={side.name}>
                <span>
                  <span class={`token ${index === 0 ? "first" : "second"}`} /> {side.name}
                </span>
                <select
                  value={players[index]}
                  onChange={({ currentTarget: { value } }) =>
                    setPlayers(players.map((old, i) => (i === index ? value : old)))
                  }
                >
                  {Object.entries(PLAYERS).map(([player, words]) => (
                    <option key={player} value={player}>
                      {words}
                    </option>
                  ))}
                </select>
              </label>
            ),
        )}
        {!scenario.campaign && (
          <label class="tick">
            <input
              type="checkbox"
              checked={realTable}
              onChange={() => {
                setRealTable(!realTable);
                setOwnDice(!realTable);
              }}
            />
            Play with my own miniatures, on a real table
          </label>
        )}
        <label class="tick">
          <input type="checkbox" checked={ownDice} onChange={() => setOwnDice(!ownDice)} />
          Throw my own dice
        </label>
        <Problem text={error} />
        <div class="row pinned">
          <button type="submit" class="primary">
            Start the game
          </button>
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
