// Following long work on the server, such as a playtest.
import { useEffect, useState } from "preact/hooks";
import { get } from "../api";
import { useLoad } from "./hooks";

const POLL_MS = 300;

/** The progress of the job at this path, which is asked for again until it is done. */
export function useJob<T extends { done: boolean }>(
  path: string | undefined,
): { value?: T; error?: string } {
  const [polls, setPolls] = useState(0);
  const { value, error, isStale } = useLoad(`${path} ${polls}`, async () =>
    path === undefined ? undefined : { path, progress: await get<T>(path) },
  );
  const progress = value?.path === path ? value?.progress : undefined;
  useEffect(() => {
    const timer =
      progress?.done === false ? setTimeout(() => setPolls(polls + 1), POLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [progress]);
  return { value: progress, error: isStale ? undefined : error };
}
