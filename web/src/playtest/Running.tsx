// Long work while it runs.
import { useEffect } from "preact/hooks";
import { remove } from "../api";
import type { JobProgress, VariationProgress } from "../types";
import { useAttempt } from "../ui/hooks";
import { useJob } from "../ui/jobs";
import { Problem } from "../ui/parts";
import { capital } from "../words";
import { findingsAddress } from "./places";

export function Progress({ path, progress }: { path: string; progress: JobProgress }) {
  const [error, attempt] = useAttempt();
  return (
    <div class="row">
      <label class="field">
        {progress.stage ?? "Starting"}: {Math.floor(100 * progress.share)}%
        <progress value={progress.share} />
      </label>
      <button
        type="button"
        disabled={progress.cancelled}
        onClick={() => attempt(() => remove(path))}
      >
        Stop, and keep what is found
      </button>
      <Problem text={error} />
    </div>
  );
}

/** A sweep or a search for balance, which gives way to its report. */
export function Varying({ id }: { id: string }) {
  const path = `variations/${encodeURIComponent(id)}`;
  const { value: progress, error } = useJob<VariationProgress>(path);
  useEffect(() => {
    if (progress?.report) location.replace(findingsAddress(progress.report));
  }, [progress?.report]);
  const hasNothing = progress?.done && !progress.report;
  return (
    <main class="page">
      <h1>{progress?.title ?? "Starting"}</h1>
      {progress?.done === false && (
        <>
          <Progress {...{ path, progress }} />
          <p class="aside">You may leave this page. The report is kept with the scenario.</p>
        </>
      )}
      <Problem
        text={
          error ??
          (hasNothing
            ? capital(progress.failure ?? "it was stopped before a game was over.")
            : undefined)
        }
      />
      {(error || hasNothing) && (
        <button type="button" onClick={() => history.back()}>
          Back to the form
        </button>
      )}
    </main>
  );
}
