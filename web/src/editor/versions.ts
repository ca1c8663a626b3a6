// A draft as it stands at one step of its history, and the copies that outlast the page.
import { keep, randomId, recall } from "../storage";
import type { DraftAnswer, Values } from "../types";

export interface Version {
  draft: Values;
  /** Its YAML as it was typed or read, until a form changes the draft. */
  text?: string;
  /** `draft` has yet to follow `text`. */
  isUnread?: boolean;
  /** An earlier `text` had comments, which the draft cannot hold. */
  hadComments?: boolean;
  /** Of its file, once it has one. */
  name?: string;
  /** What that file held when it was last opened or saved here. */
  revision?: string;
  /** Changes when another file is read in, and so tells the steps that belong to one scenario. */
  scenarioId?: string;
  isSaved: boolean;
}

export interface History {
  past: Version[];
  future: Version[];
}

const hashesIn = (text: string) => text.split("#").length;

export const hasComments = ({ draft, text }: Pick<Version, "draft" | "text">) =>
  text !== undefined && hashesIn(text) > hashesIn(JSON.stringify(draft));

/** A picture is too long to show, so the text of a draft that has one is never the whole of it. */
export const wholeText = ({ draft, text }: Version) => (draft.backdrop ? undefined : text);

export const losesComments = (version: Version) =>
  version.hadComments || (wholeText(version) === undefined && hasComments(version));

/** The server gives back no text that is in UTF-16, so that may have had comments. */
export const versionOf = ({ draft, yaml: text }: DraftAnswer, isSaved: boolean): Version =>
  draft.backdrop || text === undefined
    ? { draft, hadComments: text === undefined || hasComments({ draft, text }), isSaved }
    : { draft, text, isSaved };

// Each tab keeps its own draft. One that is not saved also has a backup, which any tab can take up.

const DRAFT = "draft";
const HISTORY = "draft history";
/** Of the five million or so that a browser will keep for a tab. */
const MOST_HISTORY_CHARACTERS = 1_000_000;

export interface Backup {
  key: string;
  version: Version;
  time?: number;
}

/** The newest first. */
export const backups = (): Backup[] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(DRAFT))
    .flatMap((key) => {
      const { time, ...version } = recall<Version & { time?: number }>(localStorage, key) ?? {};
      return "draft" in version && !version.isSaved ? [{ key, version, time }] : [];
    })
    .sort((a, b) => (b.time ?? 0) - (a.time ?? 0));

export const hasBackup = (key = "") => key in localStorage;

export const removeBackup = (key = "") => keep(localStorage, key, undefined);

/**
 * Each backup has a new key, so that two tabs which began with one draft never write over each
 * other. With no room, the old one stays.
 */
export function keepVersion(version: Version, old?: string): { backup?: string; isKept: boolean } {
  const key = version.isSaved ? undefined : `${DRAFT} ${randomId()}`;
  // There may be no room for the two at once.
  const replaced = old && localStorage.getItem(old);
  removeBackup(old);
  const isKept = !key || keep(localStorage, key, { ...version, time: Date.now() });
  if (!isKept && replaced) keep(localStorage, old, JSON.parse(replaced));
  const backup = isKept ? key : old;
  // The draft matters more than its history, and an old draft must not come back as the present one.
  if (!keep(sessionStorage, DRAFT, { version, backup })) {
    sessionStorage.removeItem(HISTORY);
    if (!keep(sessionStorage, DRAFT, { version, backup })) sessionStorage.removeItem(DRAFT);
  }
  return { backup, isKept };
}

/** Keeps the nearest steps each way. */
export function keepHistory({ past, future }: History): void {
  const nearest = (versions: Version[]) => {
    let first = versions.length;
    let size = 0;
    while (first > 0 && size < MOST_HISTORY_CHARACTERS / 2) {
      size += JSON.stringify(versions[--first]).length;
    }
    return versions.slice(first);
  };
  if (!keep(sessionStorage, HISTORY, { past: nearest(past), future: nearest(future) }))
    sessionStorage.removeItem(HISTORY);
}

export const recallTab = (): History & { version?: Version; backup?: string } => ({
  past: [],
  future: [],
  ...recall<History>(sessionStorage, HISTORY),
  ...recall<{ version: Version; backup?: string }>(sessionStorage, DRAFT),
});
