// Many games between computer players, and the report on them.

import { address, postOnce, sitDown } from "../api";
import type { Source } from "../home/NewGame";
import type { JobId, PlaytestProgress } from "../types";
import { useAttempt } from "../ui/hooks";
import { useJob } from "../ui/jobs";
import { Problem } from "../ui/parts";
import { ServedFrame } from "../ui/Served";
import { percent } from "../words";
import { workbenchAddress } from "./places";
import { Progress } from "./Running";

export async function beginPlaytest(
  source: Source,
  games: number,
  players?: string[],
): Promise<void> {
  const { id } = await postOnce<JobId>("playtests", { ...source, games, players });
  location.assign(`#/report/${id}`);
}

/** The games are soon played, and the rest of the report takes far longer. */
function SoFar({ games, sides, wins }: PlaytestProgress["so_far"]) {
  const shares = sides.map((name, side) => `${name} won ${percent((wins[side] ?? 0) / games)}`);
  return games === 0 ? null : (
    <>
      <p class="finding">
        In {games.toLocaleString("en")} games, {shares.join(" and ")}.
      </p>
      <p class="aside">
        The full report also finds the rulings that matter, and tries stronger players. You may stop
        it, or leave this page: what is found is kept with the scenario.
      </p>
    </>
  );
}

export function Report({ id }: { id: string }) {
  const path = `playtests/${encodeURIComponent(id)}`;
  const loaded = useJob<PlaytestProgress>(path);
  const [error, attempt] = useAttempt();
  const progress = loaded.value;
  return (
    <main class="page">
      <h1>Playtest{progress && `: ${progress.title}`}</h1>
      <Problem text={loaded.error ?? error ?? progress?.failure} />
      {progress?.done === false && (
        <>
          <Progress {...{ path, progress }} />
          <SoFar {...progress.so_far} />
        </>
      )}
      {progress?.done && progress.cancelled && (
        <p class="notice">It was stopped.{progress.examples && " This is what had been found."}</p>
      )}
      {progress?.examples && (
        <>
          <div class="row">
            <a class="button" href={address(`${path}/report`)} download="playtest.html">
              Download the report
            </a>
            <a class="button" href={address(`${path}/rows`)}>
              Download the games as CSV
            </a>
            <a class="button" href={workbenchAddress("balance", progress.scenario)}>
              Balance it
            </a>
            <a class="button" href={workbenchAddress("playtest", progress.scenario)}>
              Compare with another
            </a>
          </div>
          <div class="row">
            Replay:
            {progress.examples.map(({ title, game }) => (
              <button
                type="button"
                class="small"
                key={title}
                onClick={() =>
                  attempt(async () =>
                    sitDown(await postOnce(`${path}/replays`, { game }), "#/replay"),
                  )
                }
              >
                {title}
              </button>
            ))}
          </div>
          <ServedFrame title="The report" address={address(`${path}/report`)} />
        </>
      )}
    </main>
  );
}
