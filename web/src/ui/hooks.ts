import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api";

export interface Loaded<T> {
  value?: T;
  error?: string;
}

/** Loads again whenever `key` changes, after `delay` ms of calm. The old value stays until then. */
export function useLoad<T>(key: unknown, load: () => Promise<T> | undefined, delay = 0): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      try {
        const value = await load();
        if (wanted) setLoaded({ value });
      } catch (error) {
        if (wanted) setLoaded({ error: messageOf(error) });
      }
    }, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return loaded;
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

/** The steps of the address after its #. */
export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash.split("/").slice(1).map(decodeURIComponent);
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Sandtable` : "Sandtable";
  }, [title]);
}
