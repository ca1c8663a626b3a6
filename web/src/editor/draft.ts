// A scenario while it is being written: JSON in the shape of its YAML.
import type { Field, Point, Position, Scenario, Value, Values } from "../types";
import { recordOf } from "../ui/Fields";
import { spell } from "../words";

export type Path = (string | number)[];

export interface Kind {
  name: string;
  form: string;
  look: string;
}

/** What the server says of a rule set's scenarios. */
export interface Form {
  fields: Field[];
  kinds: Kind[];
  ground: string | null;
  triggers: string[];
  themes: string[];
  roster: string;
  starter: Values;
}

export interface Check {
  faults: { message: string; path: string; warning: boolean }[];
  scenario?: Scenario;
  position?: Position;
  yaml: string;
}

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
export function namesDefined(fields: Field[], values: Values, space: string): string[] {
  return fields.flatMap((field) =>
    (field.fields ? recordsIn(values[field.name]) : []).flatMap((item) => [
      ...(field.defines === space ? [spell(item.name)] : []),
      ...namesDefined(field.fields ?? [], item, space),
    ]),
  );
}

/** New ground, with any of the old features that the rest of the draft names. */
export function withGround(draft: Values, ground: Values): Values {
  const rest = JSON.stringify({ ...draft, terrain: [], backdrop: null });
  const fresh = recordsIn(ground.terrain);
  const needed = recordsIn(draft.terrain).filter(
    ({ name }) =>
      name && rest.includes(JSON.stringify(name)) && !fresh.some((each) => each.name === name),
  );
  return {
    ...draft,
    table: ground.table,
    terrain: [...fresh, ...needed],
    backdrop: ground.backdrop,
  };
}
