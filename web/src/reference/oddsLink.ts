// A question of odds as the end of an address: #/odds/dice/2d6, or #/odds/popup.fire/SCENARIO?men=5
import type { Values } from "../types";
import { spell } from "../words";

export interface OddsQuestion {
  /** Empty for plain dice. */
  procedure: string;
  dice?: string;
  /** Whose house rules apply. */
  scenario?: string;
  inputs?: Values;
}

const DICE = "dice";
/** Ends the name of an input that is a list, each item of which is given by itself. */
const LISTED = "[]";

export function linkTo({ procedure, dice, scenario, inputs = {} }: OddsQuestion): string {
  const steps = procedure ? [procedure, scenario] : [DICE, dice];
  const path = steps.flatMap((step) => (step ? [encodeURIComponent(step)] : [])).join("/");
  const query = new URLSearchParams(
    Object.entries(procedure ? inputs : {})
      .flatMap(([name, value]) =>
        Array.isArray(value)
          ? value.map((item) => [name + LISTED, spell(item)])
          : [[name, spell(value)]],
      )
      .filter(([, text]) => text),
  ).toString();
  return `#/odds/${path}${query && `?${query}`}`;
}

export function questionIn(hash: string): OddsQuestion | undefined {
  const [, path, query] = hash.match(/^#\/odds\/([^?]+)\??(.*)/) ?? [];
  const [first, second] = path?.split("/").map(decodeURIComponent) ?? [];
  if (!first) return undefined;
  if (first === DICE) return { procedure: "", dice: second ?? "" };
  const given = new URLSearchParams(query);
  const inputs = [...given].map(([name, text]) =>
    name.endsWith(LISTED) ? [name.slice(0, -LISTED.length), given.getAll(name)] : [name, text],
  );
  return { procedure: first, scenario: second, inputs: Object.fromEntries(inputs) };
}
