// State that outlasts the page. Whatever a person fills in belongs here, and not in `useState`.
import { useLayoutEffect, useState } from "preact/hooks";
import { keep, recall } from "../storage";

const entries = new Map<string, unknown>();
const watchers = new Set<(change: object) => void>();

/** Returns a way to redraw every form. One may be cleared after its successor has been drawn. */
function useChanges(): () => void {
  const [, watcher] = useState({});
  useLayoutEffect(() => {
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }, []);
  return () => {
    for (const each of watchers) each({});
  };
}

/**
 * What has been filled in to the form that `name` stands for. Set `undefined` once it has been sent.
 * A tab goes on with its own entries, and a new tab takes up the latest.
 */
export function useKept<T>(name: string, blank: T): [T, (value: T | undefined) => void] {
  const key = `form ${name}`;
  const changed = useChanges();
  if (!entries.has(key)) entries.set(key, recall(sessionStorage, key) ?? recall(localStorage, key));
  const set = (value: T | undefined) => {
    entries.set(key, value);
    keep(sessionStorage, key, value);
    keep(localStorage, key, value);
    changed();
  };
  return [(entries.get(key) as T | undefined) ?? blank, set];
}

/** What is open on this page, such as a dialog. A reload finds it open, and a link does not. */
export function useOpen<T>(name: string): [T | undefined, (value: T | undefined) => void] {
  const [, redraw] = useState({});
  const set = (value: T | undefined) => {
    history.replaceState({ ...history.state, [name]: value }, "");
    redraw({});
  };
  return [history.state?.[name], set];
}

/** For a page that is about to be drawn afresh. */
export const closeAll = () => history.replaceState(null, "");
