import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { messageOf, Refusal } from "../api";

const RETRY_MS = 1000;

export interface Loaded<T> {
  value?: T;
  error?: string;
  /** It answers an earlier key, or nothing yet. */
  isStale: boolean;
}

/**
 * Loads again whenever `key` changes, after `delay` ms of calm. The old value stays until then. It
 * keeps trying while the server cannot be reached.
 */
export function useLoad<T>(key: unknown, load: () => Promise<T> | undefined, delay = 0): Loaded<T> {
  const [loaded, setLoaded] = useState<{ key: unknown; value?: T; error?: string }>();
  useEffect(() => {
    let wanted = true;
    const fetchIt = async () => {
      try {
        const value = await load();
        if (wanted) setLoaded({ key, value });
      } catch (error) {
        if (!wanted) return;
        setLoaded({ key, error: messageOf(error) });
        if (error instanceof Refusal && error.status === 0) timer = setTimeout(fetchIt, RETRY_MS);
      }
    };
    let timer = setTimeout(fetchIt, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return { value: loaded?.value, error: loaded?.error, isStale: !loaded || loaded.key !== key };
}

/** As `useLoad`, for where an old value would mislead: there is none until the new one comes. */
export function useFresh<T>(key: unknown, load: () => Promise<T> | undefined): Loaded<T> {
  const loaded = useLoad(key, load);
  return loaded.isStale ? { isStale: true } : loaded;
}

/** Gives the last failure, and a way to run something that may fail. */
export function useAttempt(): [string | undefined, (work: () => Promise<unknown>) => void] {
  const [error, setError] = useState<string>();
  const attempt = (work: () => Promise<unknown>) => {
    setError(undefined);
    work().catch((failure) => setError(messageOf(failure)));
  };
  return [error, attempt];
}

/** Some part of the tab's address, kept up to date. */
export function useAddress<T>(read: () => T): T {
  const [part, setPart] = useState(read);
  useLayoutEffect(() => {
    const follow = () => setPart(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return part;
}

/** The steps of the address after its #. */
export const useRoute = (): string[] =>
  useAddress(() => location.hash)
    .split("/")
    .slice(1)
    .map(decodeURIComponent);

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Sandtable` : "Sandtable";
  }, [title]);
}
