// The end of a game: who won and why, where it turned, each man's fate, and what to do next.
import { postOnce, sitDown } from "../api";
import type { Seat } from "../table/useSeat";
import type { ChancesAnswer, Epilogue, Links } from "../types";
import { Chart } from "../ui/Chart";
import { useAttempt, useLoad } from "../ui/hooks";
import { Problem } from "../ui/parts";
import { capital } from "../words";
import { Aims, colourOf } from "./Goal";
import { GoOn, StorySoFar, useStory } from "./StorySoFar";

type Roll = Epilogue["rolls"][number];
type Man = Roll["units"][number]["men"][number];

/** For one who played a side against the computer, or from a seat of his own. */
function verdictFor({ view: { seat, sides, winner } }: Seat): string | undefined {
  const people = seat.players.flatMap((player, side) => (player === "human" ? [side] : []));
  const own = { first: 0, second: 1, screen: people.length === 1 ? people[0] : undefined };
  const side = own[seat.role as keyof typeof own];
  if (side === undefined || !winner) return undefined;
  return sides[side]?.name === winner ? "You won" : "You lost";
}

function Fate({ man, clock }: { man: Man; clock: string }) {
  return (
    <li class={man.lot}>
      <b>{man.name}</b> <span>{man.fate}</span>
      {man.turn !== null && <small>{`${clock} ${man.turn}`}</small>}
    </li>
  );
}

/** A unit's men are folded under a pip for each, so that a company's roll stays short. */
function Unit({ unit, men, clock }: Roll["units"][number] & { clock: string }) {
  const fates = (
    <ul class="fates">
      {men.map((man) => (
        <Fate key={man.name} {...{ man, clock }} />
      ))}
    </ul>
  );
  return unit === null ? (
    fates
  ) : (
    <details class="unit">
      <summary>
        <b>{unit}</b>
        <span class="pips" aria-hidden="true">
          {men.map(({ name, lot }) => (
            <i key={name} class={lot} />
          ))}
        </span>
        <small>
          {men.filter(({ lot }) => lot === "fit").length} of {men.length} unhurt
        </small>
      </summary>
      {fates}
    </details>
  );
}

function PlayAgain({ seat }: { seat: Seat }) {
  const [error, attempt] = useAttempt();
  const { role, battle, players } = seat.view.seat;
  if (battle > 0 || (role !== "screen" && role !== "umpire")) return null;
  const starting = (change_sides: boolean) => () =>
    attempt(async () =>
      sitDown(await postOnce<Links>(`seats/${seat.token}/rematch`, { change_sides })),
    );
  const { sides, has_lessons, in_a_story } = seat.setting;
  const canChange =
    sides.every(({ played }) => played) && players[0] !== players[1] && !has_lessons;
  return (
    <>
      <button type="button" class={in_a_story ? "" : "primary"} onClick={starting(false)}>
        Play again
      </button>
      {canChange && (
        <button type="button" onClick={starting(true)}>
          Change sides
        </button>
      )}
      <Problem text={error} />
    </>
  );
}

interface Props {
  seat: Seat;
  onReplay: (step: number) => void;
}

function Tale({ seat: { view }, onReplay, epilogue }: Props & { epilogue: Epilogue }) {
  const { turning_points, rolls, clock } = epilogue;
  return (
    <>
      {turning_points.length > 0 && <h3>Turning points</h3>}
      <ol class="moments">
        {turning_points.map(({ step, turn, favours, text }) => (
          <li key={`${step} ${turn}`} class={colourOf(view, favours)}>
            <button type="button" class="quiet" onClick={() => onReplay(step)}>
              <small>{`${capital(clock)} ${turn}`}</small> {text}
            </button>
          </li>
        ))}
      </ol>
      {rolls.map(({ side, units }) => (
        <section key={side} aria-label={`The roll of ${side}`}>
          <h3>
            <span class={`token ${colourOf(view, side)}`} /> {side}
          </h3>
          {units.map((unit) => (
            <Unit key={unit.unit} {...unit} clock={clock} />
          ))}
        </section>
      ))}
    </>
  );
}

export function Ending({ seat, onReplay }: Props) {
  const { view } = seat;
  const { value: epilogue, error } = useLoad(view.moment, () => seat.look<Epilogue>("epilogue"));
  const chances = useLoad(view.moment, () => seat.look<ChancesAnswer>("chances")).value;
  const story = useStory(seat);
  return (
    <div class="ending">
      <header class={colourOf(view, view.winner)}>
        <small>{verdictFor(seat) ?? "The game is over"}</small>
        <h2>{view.winner ? `Victory to ${view.winner}` : "A draw"}</h2>
        <p>{view.scoreboard?.standing}</p>
        {epilogue?.temperaments.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </header>
      <Aims position={view} />
      {story && <GoOn {...{ seat, story }} />}
      <div class="row">
        <PlayAgain seat={seat} />
        <button type="button" onClick={() => onReplay(0)}>
          Watch the replay
        </button>
      </div>
      <Problem text={error} />
      {epilogue && <Tale {...{ seat, onReplay, epilogue }} />}
      {story && <StorySoFar story={story} />}
      <Chart svg={chances?.chart} />
      <div class="row">
        <a class="button" href={seat.link("report")} download={`${seat.setting.title}.html`}>
          After-action report
        </a>
        {view.seat.battle === 0 && (
          <a class="button" href={seat.link("save")}>
            Download the save
          </a>
        )}
      </div>
    </div>
  );
}
