// The entries of a draft's lists: what a new one holds, and what each is called.
import type { Field, Value, Values } from "../types";
import { type FormStyle, recordOf } from "../ui/Fields";
import { capital, keyOf, plain, spell } from "../words";
import {
  FEATURE_SPACE,
  type Form,
  fieldCalled,
  isNumbered,
  lengthIn,
  listIn,
  namesFor,
  recordsIn,
} from "./draft";
import { layoutOf } from "./layouts";
import { USUAL_SIDE } from "./shapes";
import type { EditorState } from "./state";

type Written = Pick<EditorState, "draft" | "form">;

const USUAL_POINTS = 10;
/** An entry of these lists must have one of two keys, so neither is marked as required. */
const ALSO_NEEDED: Record<string, string> = { units: "men", markers: "at", traps: "at" };
/** Left out, these would make a unit unarmed, or give a playtest no number to vary. */
const LIKE_THE_LAST = ["figures", "weapon", "hand"];

export const singular = (list: Field) => capital(plain(list.name).replace(/s$/, ""));

function namesIn(value: Value | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(namesIn);
  const record = recordOf(value);
  return [...(record.name ? [keyOf(record.name)] : []), ...Object.values(record).flatMap(namesIn)];
}

/** Such as "Squad 3". Nothing in the draft has it. */
export function freshName(draft: Values, list: Field, others: Value[]): string {
  const taken = new Set(namesIn(draft));
  let number = others.length + 1;
  while (taken.has(keyOf(`${singular(list)} ${number}`))) number++;
  return `${singular(list)} ${number}`;
}

/** For a value that must be given. */
function firstGuess({ draft, form }: Written, field: Field, others: Values[]) {
  const options = namesFor(draft, form, field) ?? field.words;
  const like = others.at(-1)?.[field.name];
  if (field.space === FEATURE_SPACE) {
    const used = others.map((other) => other[field.name]);
    // A feature that has been given a name is likelier to matter.
    const named = recordsIn(draft.terrain)
      .filter((feature) => feature.name && !isNumbered(feature))
      .map(({ name }) => spell(name));
    return [...named, ...(options ?? [])].find((name) => !used.includes(name)) ?? options?.[0];
  }
  if (field.kind === "point") {
    const { width, depth } = recordOf(draft.table);
    return [width, depth].map((side) => lengthIn(side, USUAL_SIDE) / 2);
  }
  if (field.kind === "text") return capital(plain(field.name));
  return like ?? options?.[0] ?? (field.low === undefined ? undefined : Math.max(1, field.low));
}

/** The field by which an entry of this list says where it is. */
export const placeField = (list: Field) =>
  list.fields?.find(({ space, items }) => space === FEATURE_SPACE && !items);

/** It has what it must have to be played, and nothing else. `place` is the name of a feature. */
export function freshEntry(editor: Written, list: Field, items: Value[], place?: string): Values {
  const others = items.map(recordOf);
  const fields = list.fields ?? [];
  const where = placeField(list);
  const entry: Values = {};
  const isNeeded = ({ name, required, items, fields }: Field) =>
    (required || ALSO_NEEDED[list.name] === name) && !items && !fields;
  for (const field of fields.filter(isNeeded))
    entry[field.name] = firstGuess(editor, field, others);
  if (fieldCalled(fields, "name")) entry.name = freshName(editor.draft, list, items);
  for (const key of LIKE_THE_LAST)
    if (list.defines && !fieldCalled(fields, key)?.fallback) entry[key] ??= others.at(-1)?.[key];
  // A campaign's unit is a roll of named men, and starts where others do.
  if (fieldCalled(fields, "ncos"))
    Object.assign(entry, { ncos: [`NCO of ${entry.name}`], at: others.at(-1)?.at ?? entry.at });
  if (list.name === "objectives" && where) {
    entry[where.name] = firstGuess(editor, where, others);
    if (!fieldCalled(fields, "points")?.fallback) entry.points = USUAL_POINTS;
  }
  if (list.name === "events") {
    const enters = editor.form.triggers.find((each) => each === "enters");
    Object.assign(entry, place && enters ? { when: enters } : { at: 2 });
    entry.message = "Something happens.";
  }
  return place && where ? { ...entry, [where.name]: place } : entry;
}

const phrase = (...parts: (Value | undefined)[]) =>
  capital(
    parts
      .map((part) => (Array.isArray(part) ? part.join(", ") : spell(part || undefined)))
      .filter(Boolean)
      .join(" "),
  );

function eventTitle(event: Values): string {
  const { at, when, by, piece, where, task, message } = event;
  const cause = when
    ? phrase("when", piece ?? by ?? "anyone", when, where, task)
    : phrase("turn", at);
  const deed = ["arrive", "remove", "reveal"].find((key) => listIn(event[key]).length > 0);
  const effect = deed
    ? `${deed} ${listIn(event[deed]).join(", ")}`
    : event.deadline
      ? "the end"
      : message;
  return effect ? `${cause}: ${spell(effect)}` : cause;
}

/** A few words that tell an entry from the others in its list. */
export function titleOfEntry(list: Field, entry: Values): string {
  if (list.name === "events") return eventTitle(entry);
  if (list.name !== "objectives") return spell(entry.name ?? entry.title ?? entry.site);
  const { kind = "hold", site, place, piece, edge, side, points } = entry;
  const aim = phrase(kind, site ?? place ?? piece, edge && `by the ${spell(edge)}`);
  const terms = [side, points && `${spell(points)} points`].filter(Boolean).join(", ");
  return terms ? `${aim} (${terms})` : aim;
}

/** The lists, other than the forces, whose entries may be somewhere on the table. */
export const listsOnTheMap = ({ fields }: Form) =>
  fields.filter(
    (list) =>
      list.items &&
      list.name !== "terrain" &&
      (placeField(list) || fieldCalled(list.fields, "at")?.kind === "point"),
  );

export function entriesStyle(editor: EditorState): FormStyle["entries"] {
  const [name, index] = editor.chosen;
  const list = fieldCalled(editor.form.fields, `${name}`);
  return {
    fresh: (field, items) => freshEntry(editor, field, items),
    titleOf: titleOfEntry,
    layoutOf,
    chosen: list && { list, index: Number(index) },
  };
}
