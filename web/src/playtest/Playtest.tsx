// Many games between computer players, and the report on them.

import { address, postOnce, remove, sitDown } from "../api";
import { loadScenarios } from "../home/Home";
import type { Source } from "../home/NewGame";
import type { JobId, PlaytestProgress } from "../types";
import { useAttempt, useLoad } from "../ui/hooks";
import { useJob } from "../ui/jobs";
import { useKept, useOpen } from "../ui/kept";
import { Problem, submitting } from "../ui/parts";
import { ServedFrame } from "../ui/Served";

export async function beginPlaytest(source: Source, games: number): Promise<void> {
  const { id } = await postOnce<JobId>("playtests", { ...source, games });
  location.assign(`#/report/${id}`);
}

export function Playtest({ name }: { name?: string }) {
  const { value } = useLoad(0, loadScenarios);
  const scenarios = [...(value?.own ?? []), ...(value?.shipped ?? [])].filter(
    ({ errors }) => !errors,
  );
  const [picked, setScenario] = useOpen<string>("playtest");
  const scenario = picked ?? name ?? "sangin-drill";
  const [games, setGames] = useKept("playtest games", "1000");
  const [error, attempt] = useAttempt();
  return (
    <main class="page narrow">
      <h1>Playtest</h1>
      <p class="lead">
        The computer plays both sides many times, and reports whether the scenario is fair, and why.
      </p>
      <form onSubmit={submitting(() => attempt(() => beginPlaytest({ scenario }, Number(games))))}>
        <label class="field">
          Scenario
          <select value={scenario} onChange={(event) => setScenario(event.currentTarget.value)}>
            {scenarios.map((each) => (
              <option key={each.name} value={each.name}>
                {each.title} ({each.name})
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Games
          <input
            type="number"
            min={1}
            max={100000}
            value={games}
            onInput={(event) => setGames(event.currentTarget.value)}
          />
        </label>
        <Problem text={error} />
        <button type="submit" class="primary">
          Run the playtest
        </button>
      </form>
    </main>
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
        <div class="row">
          <label class="field">
            {progress.stage ?? "Starting"}
            <progress value={progress.share} />
          </label>
          <button
            type="button"
            disabled={progress.cancelled}
            onClick={() => attempt(() => remove(path))}
          >
            Cancel
          </button>
        </div>
      )}
      {progress?.done && progress.cancelled && (
        <p class="notice">
          It was cancelled.{progress.examples && " This is what had been found."}
        </p>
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
