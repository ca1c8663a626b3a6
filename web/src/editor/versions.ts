// A draft as it stands at one step of its history, and the copies that outlast the page.
import { keep, randomId, recall } from "../storage";
import type { DraftAnswer, Values } from "../types";
import { valueAt, withValue } from "./draft";
import { STAND_IN } from "./ownRules";
import { rewritten } from "./rewrite";

export interface Version {
  draft: Values;
  /** The YAML that it was last read from, if it was read from any. */
  text?: string;
  /** What `text` reads as, if that is no longer `draft`. */
  written?: Values;
  /** Newer YAML, which `draft` has yet to follow. */
  unread?: string;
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

export const isUnread = ({ unread }: Version) => unread !== undefined;

const PICTURE = ["backdrop", "picture"];
/** Stands in the text for a picture, which is too long to show. */
const HIDDEN_PICTURE = "(not shown)";

const withPictureHidden = (draft: Values) =>
  valueAt(draft, PICTURE) ? withValue(draft, PICTURE, HIDDEN_PICTURE) : draft;

/** Its YAML, with whatever the forms have changed. A draft that has no `text` has none. */
export const wholeText = ({ draft, text, written = draft }: Version) =>
  text && rewritten(text, written, draft);

export const shownText = (version: Version) =>
  version.unread ??
  wholeText({
    ...version,
    written: version.written ?? version.draft,
    draft: withPictureHidden(version.draft),
  });

/** `shown` is the draft whose text was typed over, and has the picture that the text leaves out. */
export function versionOf(answer: DraftAnswer, isSaved: boolean, shown?: Values): Version {
  const { draft: read, yaml, rules_copied } = answer;
  const inFile = rules_copied ? { ...read, rules_text: undefined } : read;
  const written = withPictureHidden(inFile);
  const draft =
    valueAt(read, PICTURE) === HIDDEN_PICTURE
      ? withValue(read, PICTURE, valueAt(shown, PICTURE))
      : { ...read, backdrop: read.backdrop ?? shown?.backdrop };
  if (yaml === undefined) return { draft, isSaved };
  const isAsWritten = !rules_copied && !draft.backdrop;
  const text = rewritten(yaml, inFile, written);
  return { draft, text, written: isAsWritten ? undefined : written, isSaved };
}

/** For a file that cannot be read until it is mended. Any rule set's empty table will do meanwhile. */
export const versionToMend = (unread: string, isSaved: boolean): Version => ({
  draft: { rules: STAND_IN },
  unread,
  isSaved,
});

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
