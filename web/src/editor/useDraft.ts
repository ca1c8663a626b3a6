// This tab's draft. Every change to it passes through here, and can be undone.
import { useLayoutEffect, useState } from "preact/hooks";
import { faultsOf, get, post } from "../api";
import { randomId } from "../storage";
import type { DraftAnswer, Fault, Value, Values } from "../types";
import { useLoad } from "../ui/hooks";
import { closeAll } from "../ui/kept";
import { type Form, type Path, withValue } from "./draft";
import { keepingMentions } from "./features";
import { followingRenames } from "./mentions";
import { rulesKeyOf, rulesOf } from "./ownRules";
import {
  type History,
  hasBackup,
  isUnread,
  keepHistory,
  keepVersion,
  recallTab,
  type Version,
  versionOf,
  versionToMend,
} from "./versions";

const MOST_UNDONE = 200;
/** Changes to one thing that come this close together are undone as one. */
const BURST_MS = 900;
const TYPING_PAUSE_MS = 300;

interface Held extends History {
  version?: Version;
  backup?: string;
  /** False if the browser has no room for it. */
  isKept: boolean;
  /** How many drafts have been opened, which tells one from the next. */
  openings: number;
  /** The unsaved draft that this one has just taken the place of. */
  setAside?: Version;
}

export interface Drafting extends Held, Partial<Version> {
  form?: Form;
  isUnread: boolean;
  /** Why the form cannot be had, or the text cannot be read. */
  error?: string;
  /** Where the text cannot be read. */
  slip?: Fault;
  set: (path: Path, value: Value | undefined) => void;
  /** Changes to the same `what` that come close together are undone as one. */
  change: (work: (draft: Values) => Values, what?: string) => void;
  type: (text: string) => void;
  /** The draft once it has caught up with the text. It fails if that cannot be read. */
  settled: () => Promise<Version>;
  /** Puts a scenario's file in place of the draft, as one step. */
  readFile: (file: File) => Promise<void>;
  /** Begins a new history. An unsaved draft stays among the backups. */
  open: (version: Version, backup?: string) => void;
  noteSaved: (saved: Version, name: string, revision: string) => void;
  undo: () => void;
  redo: () => void;
}

// It is not the editor's own state, since work that the browser has no room for must outlast a look
// at another page.
let held: Held = { ...recallTab(), isKept: true, openings: 0 };
let show: ((held: Held) => void) | undefined;
let last = { what: "", time: 0 };

function hold(changes: Partial<Held>): void {
  held = { ...held, setAside: undefined, ...changes };
  if (held.version) Object.assign(held, keepVersion(held.version, held.backup));
  if (changes.past) keepHistory(held);
  show?.(held);
}

addEventListener("beforeunload", (event) => {
  // Another tab may have taken up its backup.
  if (held.version?.isSaved === false && !hasBackup(held.backup)) hold({});
  if (!held.isKept) event.preventDefault();
});

function advance(version: Version, what = ""): void {
  const continues = what !== "" && what === last.what && Date.now() - last.time < BURST_MS;
  last = { what, time: Date.now() };
  const past = [...held.past.slice(-MOST_UNDONE), held.version ?? []].flat();
  hold({ version: { ...version, isSaved: false }, ...(continues ? {} : { past, future: [] }) });
}

const step = (from: keyof History, to: keyof History) => () => {
  const version = held[from].at(-1);
  last.what = "";
  if (version)
    hold({ version, [from]: held[from].slice(0, -1), [to]: [...held[to], held.version] });
};

function change(work: (draft: Values) => Values, what?: string): void {
  const old = held.version;
  if (!old || (isUnread(old) && !confirm("Discard what was typed since the text could be read?")))
    return;
  const written = old.text === undefined ? undefined : (old.written ?? old.draft);
  advance({ ...old, draft: work(old.draft), written, unread: undefined }, what);
}

async function settled(): Promise<Version> {
  while (held.version && isUnread(held.version)) {
    const typed = held.version;
    const answer = await post<DraftAnswer>("drafts", new Blob([typed.unread ?? ""]));
    const { draft, text, written } = versionOf(answer, false, typed.draft);
    if (held.version === typed)
      hold({ version: { ...typed, draft, text, written, unread: undefined } });
  }
  return held.version as Version;
}

/** Its first fault, if the text cannot be read. */
const slipInText = () =>
  settled().then(
    () => undefined,
    (failure) => {
      const [slip] = faultsOf(failure);
      return slip ? { slip, message: failure.message as string } : Promise.reject(failure);
    },
  );

async function readFile(file: File): Promise<void> {
  const read = await post<DraftAnswer>("drafts", file).then(
    (answer) => versionOf(answer, false),
    async (failure) =>
      faultsOf(failure)[0]?.line
        ? versionToMend(await file.text(), false)
        : Promise.reject(failure),
  );
  const question = `Put ${file.name} in place of the unsaved draft? Undo will bring the draft back.`;
  // It has no `name`, so that it is not saved over the old draft's file.
  if (held.version?.isSaved || confirm(question)) advance({ ...read, scenarioId: randomId() });
}

function open(version: Version, backup?: string): void {
  if (!held.isKept && !confirm("There is no room to keep the unsaved draft. Discard it?")) return;
  const setAside = held.isKept && held.version?.isSaved === false ? held.version : undefined;
  if (setAside && !hasBackup(held.backup)) hold({});
  last.what = "";
  closeAll();
  hold({ version, backup, setAside, past: [], future: [], openings: held.openings + 1 });
}

/** Every step of the same scenario's history learns of it, so that an undo makes no false conflict. */
function noteSaved(saved: Version, name: string, revision: string): void {
  const noted = (version: Version): Version => {
    if (version === saved) return { ...saved, name, revision, isSaved: true };
    const isSame = version.scenarioId === saved.scenarioId;
    return isSame ? { ...version, name, revision, isSaved: false } : version;
  };
  last.what = "";
  hold({
    version: held.version && noted(held.version),
    past: held.past.map(noted),
    future: held.future.map(noted),
  });
}

export function useDraft(): Drafting {
  const [, setShown] = useState(held);
  useLayoutEffect(() => {
    show = setShown;
    return () => {
      show = undefined;
    };
  }, []);
  const { version } = held;
  const form = useLoad(
    version && rulesKeyOf(version.draft),
    () => version && rulesOf(version.draft).then((rules) => get<Form>("form", { rules })),
    version?.draft.rules_text ? TYPING_PAUSE_MS : 0,
  );
  const unread = version && isUnread(version) ? version : undefined;
  const reading = useLoad(unread, () => unread && slipInText(), TYPING_PAUSE_MS);
  const fields = form.value?.fields ?? [];
  const edit = (work: (draft: Values) => Values, what?: string) =>
    change((old) => followingRenames(old, keepingMentions(old, work(old), fields), fields), what);
  return {
    ...held,
    ...version,
    form: form.value,
    error: form.error ?? (unread && (reading.error ?? reading.value?.message)),
    slip: unread && reading.value?.slip,
    isUnread: !!unread,
    change: edit,
    set: (path, value) => edit((old) => withValue(old, path, value), path.join(".")),
    type: (unread) => held.version && advance({ ...held.version, unread }, "the text"),
    settled,
    readFile,
    open,
    noteSaved,
    undo: step("past", "future"),
    redo: step("future", "past"),
  };
}
