// The values that a designer may vary: their names in words, ranges to try, and their places in a draft.
import { leavesOf, namesOf, type Path, recordsIn, withValue } from "../editor/draft";
import { shortPath } from "../reference/Rules";
import type { Knob, Knobs, Value, Values } from "../types";
import { recordOf } from "../ui/Fields";
import { CM_IN_AN_INCH, isMetric } from "../units";
import { capital, keyOf, plain, spell } from "../words";

export const GROUPS = ["Likely", "Forces", "Game", "Terrain", "Rules"] as const;
export type Group = (typeof GROUPS)[number];

const MOST_WORDS_TRIED = 8;

/** "sides.Sarn.groups.Throwers.figures" is "Throwers (Sarn): figures". */
export function labelOf(path: string): string {
  const [first = "", ...steps] = path.split(".");
  const last = plain(steps.pop() ?? "");
  if (first === "rules") return `Rule: ${shortPath(path)}`;
  if (first === "sides" && steps.length > 2)
    return `${steps.slice(2).join(" ")} (${steps[0]}): ${last}`;
  const list = /^\d+$/.test(steps[0] ?? "") ? first.replace(/s$/, "") : first;
  const owner = ["sides", "terrain"].includes(first) ? steps : [plain(list), ...steps];
  return [capital(owner.join(" ")), last].filter(Boolean).join(": ");
}

/** Some counts may also be dice, and so come as text. */
export const isNumber = ({ field, value }: Knob) =>
  ["int", "decimal", "length", "dice"].includes(field.kind) && Number.isFinite(Number(value));

/** A comma or two points would be read as several values. */
export const wordsOf = ({ field }: Knob) =>
  (field.kind === "bool" ? ["no", "yes"] : (field.words ?? [])).filter(
    (word) => !/,|\.\./.test(word),
  );

export const usable = ({ of_scenario, of_rules }: Knobs) =>
  [...of_scenario, ...of_rules].filter((knob) => isNumber(knob) || wordsOf(knob).length > 1);

export function isIn(group: Group, { path }: Knob): boolean {
  const within = (pattern: RegExp) => pattern.test(path);
  if (group === "Likely")
    return within(
      /^sides\..*\.(count|figures|men|strength|broken_at)$|^limits\.|^objectives\..*\.(points|figures)$/,
    );
  if (group === "Game") return !within(/^(sides|terrain|table|rules|backdrop|lessons)\./);
  return within({ Forces: /^sides\./, Terrain: /^(terrain|table)\./, Rules: /^rules\./ }[group]);
}

/** For sorting: a body of men comes first, and a count that is only one man comes last. */
export const likelihoodOf = ({ path, value }: Knob) =>
  !/\.(count|figures|men)$/.test(path) ? 0 : Number(value) > 1 ? 1 : -1;

/** What is to be tried, as the form holds it. */
export interface Range {
  path: string;
  low?: string;
  high?: string;
  step?: string;
  /** "cm", if that is what the three are in. */
  unit?: string;
  words?: string[];
}

/** In about so many steps, of which the present value is one. */
export function rangeAround(knob: Knob, steps: number): Range {
  const { path, field } = knob;
  if (!isNumber(knob)) {
    const all = wordsOf(knob);
    const first = Math.min(
      all.indexOf(spell(knob.value)) - MOST_WORDS_TRIED / 2,
      all.length - MOST_WORDS_TRIED,
    );
    return { path, words: all.slice(Math.max(0, first)).slice(0, MOST_WORDS_TRIED) };
  }
  const scale = field.kind === "length" && isMetric ? CM_IN_AN_INCH : 1;
  const value = scale === 1 ? Number(knob.value) : Math.round(Number(knob.value) * scale);
  const finest = field.kind === "decimal" ? 0.05 : field.kind === "length" && scale === 1 ? 0.5 : 1;
  const reach = Math.max(Math.abs(value), 4 * finest);
  const least = Math.max(scale * (field.low ?? 0), value > 0 ? finest : value - reach);
  const most = Math.min(scale * (field.high ?? Infinity), value + reach);
  const sizes = [0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 1000];
  const step = sizes.find((size) => size >= finest && size * steps >= most - least) ?? reach;
  const toward = (end: number) =>
    `${Number((value + Math.trunc((end - value) / step) * step).toFixed(2))}`;
  return {
    path,
    low: toward(least),
    high: toward(most),
    step: `${step}`,
    unit: scale === 1 ? "" : "cm",
  };
}

/** As `--vary` takes it. */
export const varyOf = ({ path, low, high, step, unit = "", words }: Range) =>
  `${path}=${words ? words.join(",") : `${low}${unit}..${high}${unit}:${step}${unit}`}`;

/** A path names the items of a list, or counts them from 1. A name may hold points. */
function placeIn(within: Value | undefined, steps: string[], isTerrain = false): Path {
  const [step, ...rest] = steps;
  if (step === undefined) return [];
  if (!Array.isArray(within))
    return [step, ...placeIn(recordOf(within)[step], rest, step === "terrain")];
  const items = recordsIn(within);
  const names = (isTerrain ? namesOf(items) : items.map(({ name }) => name)).map(keyOf);
  for (let length = steps.length - 1; length > 0; length--) {
    const index = names.indexOf(keyOf(steps.slice(0, length).join(".")));
    if (index >= 0) return [index, ...placeIn(within[index], steps.slice(length))];
  }
  const index = Number(step) - 1;
  if (within[index] === undefined) throw new Error(`The scenario no longer has “${step}”.`);
  return [index, ...placeIn(within[index], rest)];
}

/** A rule's value goes among the house rules, in place of any that is there under another spelling. */
function placeOfRule(draft: Values, path: string): Path {
  const [known] =
    leavesOf(recordOf(draft.house_rules), ["house_rules"]).find(
      ([place]) => keyOf(shortPath(place.slice(1).join("."))) === keyOf(shortPath(path)),
    ) ?? [];
  return known ?? ["house_rules", path.replace("rules.", "")];
}

export function withSetting(draft: Values, path: string, text: string): Values {
  const place = path.startsWith("rules.")
    ? placeOfRule(draft, path)
    : placeIn(draft, path.split("."));
  return withValue(draft, place, Number.isFinite(Number(text)) ? Number(text) : text);
}
