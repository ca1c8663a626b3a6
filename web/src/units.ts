// The units that lengths are shown and typed in. The program's numbers are always inches.
import type { Field } from "./types";

export const CM_IN_AN_INCH = 2.54;

// `serve --units cm` puts the choice in the address that it prints.
const address = new URL(location.href);
const given = address.searchParams.get("units");
if (given) {
  localStorage.setItem("units", given);
  address.searchParams.delete("units");
  history.replaceState(history.state, "", address);
}

export const isMetric = localStorage.getItem("units") === "cm";

/** For the query of each request, so that its words come in those units. */
export const units = isMetric ? "cm" : undefined;

/** Every word on the page has to be fetched again. What has been filled in is kept. */
export function switchUnits(): void {
  localStorage.setItem("units", isMetric ? "in" : "cm");
  location.reload();
}

const tenths = (number: number) => Math.round(number * 10) / 10;

export const lengthWords = (inches: number) =>
  isMetric ? `${tenths(inches * CM_IN_AN_INCH)} cm` : `${tenths(inches)}″`;

/** With no more decimals than it takes to mean the same hundredths of an inch. */
function centimetres(inches: number): number {
  const [whole = 0, tenth = 0, hundredth = 0] = [0, 1, 2].map((places) =>
    Number((inches * CM_IN_AN_INCH).toFixed(places)),
  );
  const isSame = (cm: number) =>
    Math.round((100 * cm) / CM_IN_AN_INCH) === Math.round(100 * inches);
  return [whole, tenth].find(isSame) ?? hundredth;
}

/** A number, and any unit after it. A point that begins `..` belongs to a range. */
const MEASURE = /(\d+(?:\.(?!\.)\d*)?|(?<!\.)\.\d+)(\s*[a-z"'″”]+)?/gi;

/** What a box shows for lengths that the program would read as this text. */
export const lengthsShown = (text: string) =>
  isMetric
    ? text.replace(MEASURE, (all, number: string, unit?: string) =>
        unit === "cm" ? number : unit ? all : `${centimetres(Number(number))}`,
      )
    : text;

/** The other way: bare numbers are given their unit. */
export const lengthsTyped = (text: string) =>
  isMetric ? text.replace(MEASURE, (all, _, unit?: string) => (unit ? all : `${all}cm`)) : text;

export const holdsLengths = ({ kind, name }: Pick<Field, "kind" | "name">) =>
  kind === "length" || kind === "point" || name === "inches";

/** A field's name, as its label gives it. */
export function nameShown(field: Pick<Field, "kind" | "name">): string {
  if (!isMetric || !holdsLengths(field)) return field.name;
  return field.name === "inches" ? "cm" : `${field.name} (cm)`;
}
