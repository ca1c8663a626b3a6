// What has been entered on a sheet, and what each line would be sent as.
import type { Field, SheetEntry, Values } from "../types";
import { pairs, spell } from "../words";

/** By a line's key. A throw has only its `answer`. */
export type Entered = Record<string, { answer: string; values?: Values }>;

/** In a list, a name that is only a number has `#` before it, so that it is not taken for a count. */
const marked = (values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.map((name) => spell(name).replace(/^\d+$/, "#$&")) : value,
    ]),
  );

/** A filled form, as a line that answers its question. */
export const answerOf = (fields: Field[], values: Values) =>
  pairs(fields, marked(values), true) || "ok";

export const isYesOrNo = ({ form }: SheetEntry) => form?.length === 1 && form[0]?.name === "yes";

const hasField = ({ form }: SheetEntry, name: string) => !!form?.some((each) => each.name === name);

/** A yes or no is never suggested, and nor is a range that nobody has measured. */
export function valuesOf(line: SheetEntry, entered: Entered): Values {
  const values = entered[line.key]?.values;
  if (values || line.remembered) return values ?? line.values ?? {};
  const { inches: _unmeasured, yes: _unanswered, ...others } = line.values ?? {};
  // Nobody measures to a target that he cannot see.
  return hasField(line, "clear") ? { ...others, clear: true } : others;
}

export const lacksRange = (line: SheetEntry, { inches, clear }: Values) =>
  hasField(line, "inches") && inches === undefined && clear !== false;

export const spellFact = ({ form = [] }: SheetEntry, values: Values) =>
  answerOf(
    form.filter(({ name }) => name !== "inches" || values.inches !== undefined),
    values,
  );

/** An empty answer leaves a throw to the program. */
export const answerTo = (line: SheetEntry, entered: Entered) =>
  line.dice ? (entered[line.key]?.answer ?? "") : spellFact(line, valuesOf(line, entered));

export const answersOf = (entered: Entered, except?: string) =>
  Object.fromEntries(
    Object.entries(entered).flatMap(([key, { answer }]) =>
      answer && key !== except ? [[key, answer]] : [],
    ),
  );
