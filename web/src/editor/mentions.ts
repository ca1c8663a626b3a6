// Where a draft gives names, and where it mentions them. Both are found from the field tables, so
// that a new name is followed in any rule set.
import type { Field, Value, Values } from "../types";
import { recordOf } from "../ui/Fields";
import { keyOf, spell } from "../words";
import { listIn, type Path, valueAt, withValue } from "./draft";

/** These hold whatever may stand on the table. */
const PIECE_SPACES = ["piece", "unit or piece"];
const NOT_PIECES = ["side", "task", "project"];

type Rename = (name: Value, space: string) => Value;

/** Passes every mention through `rename`. Whatever holds no changed one stays the same object. */
export function withMentions(fields: Field[], values: Values, rename: Rename): Values {
  const visit = (field: Field, value: Value): Value => {
    if (Array.isArray(value)) {
      const items = value.map((item) => visit(field, item));
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (value !== recordOf(value)) return field.space ? rename(value, field.space) : value;
    const keyed = field.keys?.map((name) => ({ ...field, name, keys: undefined }));
    return withMentions(keyed ?? field.fields ?? [], value, rename);
  };
  let whole = values;
  for (const field of fields) {
    const value = values[field.name];
    const changed = value && visit(field, value);
    if (changed !== value) whole = { ...whole, [field.name]: changed };
  }
  return whole;
}

/** The keys of the names that are mentioned in the spaces that are wanted. */
export function mentionsIn(fields: Field[], draft: Values, isWanted: (space: string) => boolean) {
  const keys = new Set<string>();
  withMentions(fields, draft, (name, space) => {
    if (isWanted(space)) keys.add(keyOf(name));
    return name;
  });
  keys.delete("");
  return keys;
}

interface Naming {
  path: Path;
  name: string;
  /** Undefined for one that only a rule set could tell is a piece's, such as an NCO's or a trap's. */
  space?: string;
}

function namingsIn(fields: Field[], draft: Values, within: Path = [], owner?: Field): Naming[] {
  return fields.flatMap((field): Naming[] => {
    const whole = [...within, field.name];
    const paths = field.items
      ? listIn(valueAt(draft, whole)).map((_, i) => [...whole, i])
      : [whole];
    // Features have rules of their own, in features.ts.
    if (field.name === "terrain") return [];
    if (field.fields) return paths.flatMap((at) => namingsIn(field.fields ?? [], draft, at, field));
    const isName = field.name === "name";
    if (field.kind !== "text" || !(isName || owner?.defines === "unit")) return [];
    const space = isName ? owner?.defines : undefined;
    return paths.map((path) => ({ path, name: spell(valueAt(draft, path)), space }));
  });
}

const isHeardIn = ({ space }: Naming, mentioned: string) =>
  mentioned === space || (PIECE_SPACES.includes(mentioned) && !NOT_PIECES.includes(space ?? ""));

/** `naming` is mentioned as `from`. Returns undefined if its new name cannot yet be followed. */
function following(fields: Field[], draft: Values, naming: Naming, from: string, rivals: string[]) {
  const to = naming.name;
  const mentioned = mentionsIn(fields, draft, (space) => isHeardIn(naming, space));
  // Its mentions could not afterwards be told from another's.
  const isTaken = (name: string) =>
    keyOf(to) !== keyOf(from) && (rivals.includes(keyOf(name)) || mentioned.has(keyOf(name)));
  let isClear = keyOf(to) !== "" && !isTaken(to);
  const renamed = withMentions(fields, draft, (name, space) => {
    if (!isHeardIn(naming, space) || rivals.includes(keyOf(name))) return name;
    if (keyOf(name) === keyOf(from)) return to;
    // A group's figures are numbered after it.
    const [, group, number] = keyOf(name).match(/^(.+) (\d+)$/) ?? [];
    if (group !== keyOf(from) || !PIECE_SPACES.includes(space)) return name;
    isClear &&= !isTaken(`${to} ${number}`);
    return `${to} ${number}`;
  });
  return isClear ? renamed : undefined;
}

/** While a name that is being typed is blank or taken, its mentions keep the one before. */
const mentionedAs = new WeakMap<Values, string[]>();

/** Returns `after`, with the mentions of whatever has been renamed since `before` renamed too. */
export function followingRenames(before: Values, after: Values, fields: Field[]): Values {
  const [old, namings] = [namingsIn(fields, before), namingsIn(fields, after)];
  const placesOf = (list: Naming[]) => list.map(({ path }) => path).join(" ");
  const changes = namings.filter(({ name }, index) => name !== old[index]?.name);
  if (placesOf(old) !== placesOf(namings) || changes.length > 1) return after;
  const known = [...(mentionedAs.get(before) ?? old.map(({ name }) => name))];
  let draft = after;
  // The one that has just changed goes first, since it may give up a name that another waits for.
  for (const naming of [...changes, ...namings]) {
    const index = namings.indexOf(naming);
    const from = known[index] ?? "";
    if (from === naming.name) continue;
    const isRival = (other: Naming) =>
      other !== naming &&
      (other.space
        ? other.space === naming.space || [other, naming].every((one) => isHeardIn(one, "piece"))
        : !naming.space);
    const rivals = namings.flatMap((other, each) => (isRival(other) ? [keyOf(known[each])] : []));
    const renamed = keyOf(from) ? following(fields, draft, naming, from, rivals) : draft;
    if (renamed) [draft, known[index]] = [renamed, naming.name];
  }
  mentionedAs.set(draft, known);
  return draft;
}

export type Renaming = [from: string, to: string];

/** The sides, units and men whose names have changed: in one list, as many names went as came. */
export function renamingsBetween(before: Values, after: Values, fields: Field[]): Renaming[] {
  const lasting = (draft: Values) =>
    namingsIn(fields, draft).filter(({ path, name }) => path[0] === "sides" && name);
  const [old, present] = [lasting(before), lasting(after)];
  const listOf = ({ path }: Naming) => path.filter((step, i) => i < 2 || typeof step === "string");
  const onlyIn = (these: Naming[], those: Naming[], like: Naming) =>
    these.filter(
      (each) =>
        `${listOf(each)}` === `${listOf(like)}` &&
        !those.some(({ name }) => keyOf(name) === keyOf(each.name)),
    );
  return old.flatMap((naming): Renaming[] => {
    const [gone, come] = [onlyIn(old, present, naming), onlyIn(present, old, naming)];
    const to = gone.length === come.length ? come[gone.indexOf(naming)] : undefined;
    return to ? [[naming.name, to.name]] : [];
  });
}

/** For another game of the same story. It is the same object if it has none of the old names. */
export const withRenamings = (draft: Values, renamings: Renaming[], fields: Field[]) =>
  renamings.reduce((so, [from, to]) => {
    const { path } =
      namingsIn(fields, so).find(
        ({ path, name }) => path[0] === "sides" && keyOf(name) === keyOf(from),
      ) ?? {};
    return path ? followingRenames(so, withValue(so, path, to), fields) : so;
  }, draft);
