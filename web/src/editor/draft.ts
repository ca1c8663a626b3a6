// A scenario while it is being written: JSON in the shape of its YAML.
import type { Field, FormAnswer as Form, Point, Value, Values } from "../types";
import { recordOf } from "../ui/Fields";
import { keyOf, spell } from "../words";

export type Path = (string | number)[];

export type { CheckAnswer as Check, FormAnswer as Form, TerrainKind as Kind } from "../types";

export const listIn = (value: Value | undefined) => (Array.isArray(value) ? value : []);

export const recordsIn = (value: Value | undefined) => listIn(value).map(recordOf);

export function valueAt(value: Value | undefined, path: Path): Value | undefined {
  return path.reduce(
    (within, step) => (typeof step === "number" ? listIn(within)[step] : recordOf(within)[step]),
    value,
  );
}

export function withValue(draft: Values, path: Path, value: Value | undefined): Values {
  const put = (within: Value | undefined, [step, ...rest]: Path): Value | undefined => {
    if (step === undefined) return value;
    if (typeof step === "string")
      return { ...recordOf(within), [step]: put(recordOf(within)[step], rest) };
    return listIn(within).map((item, index) => (index === step ? (put(item, rest) ?? null) : item));
  };
  return recordOf(put(draft, path));
}

const INCHES_IN: Record<string, number> = { ft: 12, cm: 1 / 2.54, mm: 1 / 25.4 };

/** A length as it stands in a form, which may be half typed. */
export function lengthIn(value: Value | undefined, fallback = 0): number {
  const text = spell(value).trim();
  const length = Number.parseFloat(text) * (INCHES_IN[text.slice(-2)] ?? 1);
  return Number.isFinite(length) ? length : fallback;
}

export function pointIn(value: Value | undefined): Point | undefined {
  const parts = spell(value).split(",");
  return parts.length === 2 ? [lengthIn(parts[0]), lengthIn(parts[1])] : undefined;
}

export const pointsIn = (value: Value | undefined) =>
  listIn(value).flatMap<Point>((each) => (pointIn(each) ? [pointIn(each) as Point] : []));

export const fieldCalled = (fields: Field[] | undefined, name: string) =>
  fields?.find((field) => field.name === name);

/** A side's lists of named things, such as its figures. */
export const listsOfASide = (form: Form) =>
  fieldCalled(form.fields, "sides")?.fields?.filter(({ defines }) => defines) ?? [];

/** The names that the draft itself gives in a space, such as "side". */
function namesDefined(fields: Field[], values: Values, space: string): string[] {
  return fields.flatMap((field) =>
    (field.fields ? recordsIn(values[field.name]) : []).flatMap((item) => [
      ...(field.defines === space ? [spell(item.name)] : []),
      ...namesDefined(field.fields ?? [], item, space),
    ]),
  );
}

export const FEATURE_SPACE = "terrain feature";

/** The names that a field may take, unless the form itself lists them. */
export function namesFor(draft: Values, form: Form, { space, words }: Field) {
  if (!space || words?.length) return undefined;
  if (space === "trigger") return form.triggers;
  if (space === "ending") return form.endings;
  return space === FEATURE_SPACE
    ? namesOf(recordsIn(draft.terrain))
    : namesDefined(form.fields, draft, space === "unit or piece" ? "unit" : space);
}

/** Each plain value, or list of them, with its path. */
export function leavesOf(value: Value | undefined, path: Path): [Path, Value][] {
  if (value === undefined) return [];
  if (Array.isArray(value) && value.some((item) => typeof item === "object"))
    return value.flatMap((item, index) => leavesOf(item, [...path, index]));
  const isRecord = value !== null && typeof value === "object" && !Array.isArray(value);
  return isRecord
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
    : [[path, value]];
}

/** What the program calls each feature. One with no name is "wood 1" or the like, but none of `avoided`. */
export function namesOf(features: Values[], avoided: Iterable<string> = []): string[] {
  const taken = new Set([...features.map(({ name }) => keyOf(name)), ...avoided]);
  const counts = new Map<string, number>();
  return features.map((feature) => {
    if (feature.name) return spell(feature.name);
    const kind = keyOf(feature.kind);
    let count = (counts.get(kind) ?? 0) + 1;
    while (taken.has(`${kind} ${count}`)) count++;
    counts.set(kind, count);
    return `${kind} ${count}`;
  });
}

/** Its name is only its kind and a number. */
export const isNumbered = ({ name, kind }: Values) =>
  keyOf(name).replace(/ \d+$/, "") === keyOf(kind);

/**
 * New ground, with any of the old features that the rest of the draft names. A new feature of the
 * same name takes over, unless that name is only a kind and a number.
 */
export function withGround(draft: Values, ground: Values): Values {
  const words = new Set(
    leavesOf({ ...draft, terrain: [], backdrop: [] }, []).flatMap(([, value]) =>
      [value].flat().map(keyOf),
    ),
  );
  const fresh = recordsIn(ground.terrain).map((each) =>
    isNumbered(each) && words.has(keyOf(each.name)) ? { ...each, name: undefined } : each,
  );
  const taken = new Set(fresh.map(({ name }) => keyOf(name)));
  const old = recordsIn(draft.terrain);
  const needed = namesOf(old).flatMap((name, index) =>
    words.has(keyOf(name)) && !taken.has(keyOf(name)) ? [{ ...old[index], name }] : [],
  );
  return {
    ...draft,
    table: { ...recordOf(draft.table), ...recordOf(ground.table) },
    terrain: [...fresh, ...needed],
    backdrop: ground.backdrop,
  };
}
