// The draft, its history for undo, and the copy that outlasts a reload.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Value, Values } from "../types";
import { type Path, withValue } from "./draft";

const STORE = "draft";
const MOST_UNDONE = 200;
/** Changes to one thing that come this close together are undone as one. */
const BURST_MS = 900;

interface Kept {
  draft?: Values;
  /** Of its file, once it has one. */
  name?: string;
  isSaved: boolean;
}

interface Held extends Kept {
  past: Values[];
  future: Values[];
}

export interface Drafting extends Held {
  isKept: boolean;
  /** How many drafts have been opened, which tells one from the next. */
  openings: number;
  set: (path: Path, value: Value | undefined) => void;
  change: (work: (draft: Values) => Values) => void;
  open: (draft: Values, name?: string) => void;
  noteSaved: (name: string) => void;
  undo: () => void;
  redo: () => void;
}

function recall(): Kept {
  try {
    return { isSaved: true, ...JSON.parse(localStorage.getItem(STORE) ?? "{}") };
  } catch {
    return { isSaved: true };
  }
}

function keep(kept: Kept): boolean {
  try {
    localStorage.setItem(STORE, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}

export function useDraft(): Drafting {
  const [held, setHeld] = useState<Held>(() => ({ ...recall(), past: [], future: [] }));
  const [isKept, setKept] = useState(true);
  const [openings, setOpenings] = useState(0);
  const last = useRef({ what: "", time: 0 });
  const { draft, name, isSaved } = held;
  // At once: a plain effect waits for the next frame, and a reload may come first.
  useLayoutEffect(() => setKept(keep({ draft, name, isSaved })), [draft, name, isSaved]);

  const change = (work: (draft: Values) => Values, what = "") => {
    const continues =
      what !== "" && what === last.current.what && Date.now() - last.current.time < BURST_MS;
    last.current = { what, time: Date.now() };
    setHeld(({ draft: old = {}, past, name }) => ({
      draft: work(old),
      name,
      isSaved: false,
      past: continues ? past : [...past.slice(-MOST_UNDONE), old],
      future: [],
    }));
  };
  const step = (from: "past" | "future", to: "past" | "future") => () => {
    last.current.what = "";
    setHeld((old) =>
      old.draft && old[from].length > 0
        ? {
            ...old,
            draft: old[from].at(-1),
            isSaved: false,
            [from]: old[from].slice(0, -1),
            [to]: [...old[to], old.draft],
          }
        : old,
    );
  };
  return {
    ...held,
    isKept,
    openings,
    change,
    set: (path, value) => change((old) => withValue(old, path, value), path.join(".")),
    open: (opened, called) => {
      setHeld({ draft: opened, name: called, isSaved: true, past: [], future: [] });
      setOpenings((count) => count + 1);
    },
    noteSaved: (called) => setHeld((old) => ({ ...old, name: called, isSaved: true })),
    undo: step("past", "future"),
    redo: step("future", "past"),
  };
}
