// Values as people read them, and as commands spell them.
import type { Field, Value, Values } from "./types";
import { holdsLengths, lengthsShown } from "./units";

export const plain = (name: string) => name.replaceAll("_", " ");

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** It never rounds a chance to certainty, or to nothing. */
export function percent(p: number): string {
  if (p > 0 && p < 0.001) return "<0.1%";
  if (p < 1 && p > 0.999) return ">99.9%";
  return `${Math.round(p * 1000) / 10}%`;
}

export function spell(value: Value | undefined): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? value.map(spell).join(",") : `${value}`;
}

/** Names with one key are the same name to the program. */
export const keyOf = (name: Value | undefined) =>
  spell(name)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();

export const quoted = (word: string) =>
  /^[^\s"\\]+$/.test(word) ? word : `"${word.replace(/["\\]/g, "\\$&")}"`;

/** A form's values as its boxes show them, for a request that is read in those units. */
export const asShown = (fields: Field[], values: Values): Values => ({
  ...values,
  ...Object.fromEntries(
    fields.filter(holdsLengths).map(({ name }) => [name, lengthsShown(spell(values[name]))]),
  ),
});

function spellField(field: Field, value: Value | undefined): string {
  if (!field.items || !Array.isArray(value)) return spell(value);
  return value.map((item) => spell(item).replace(/[,\\]/g, "\\$&")).join(",");
}

/** Words such as `cover=light`. With `blanks`, an empty value is given as `cover=`. */
export function pairs(fields: Field[], values: Values, blanks = false): string {
  return fields
    .map((field) => [field.name, spellField(field, values[field.name])])
    .filter(([, text]) => blanks || text)
    .map(([name, text]) => quoted(`${name}=${text}`))
    .join(" ");
}
