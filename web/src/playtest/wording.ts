// A kept report in words.
import { PLAYERS } from "../home/PlayerChoice";
import type { Findings, KeptReport, Rate, Variant } from "../types";
import { capital, percent, plain } from "../words";
import { labelOf } from "./knobs";

const ENOUGH_TO_CONFIRM = 1000;
const FAR_OFF = 0.2;

export const headingOf = ({ kind, varied }: Findings) =>
  [capital(kind), varied.map(({ path }) => `“${labelOf(path)}”`).join(" and ")]
    .filter(Boolean)
    .join(" of ");

export const valuesOf = ({ values }: Variant) => values.map(plain).join(" and ");

export const intervalOf = ({ low, high }: Rate) => `${percent(low)} to ${percent(high)}`;

/** The variant that stands for the whole report. */
export const outcomeOf = ({ kind, best, variants }: Findings) =>
  kind === "playtest" ? variants[0] : best;

/** Every value gave about the same score, far from the target, so none is worth offering. */
export function isFlat({ kind, variants, side, target }: Findings): boolean {
  const rates = variants.map(({ scores }) => scores[side]?.rate ?? target);
  const [least, most] = [Math.min(...rates), Math.max(...rates)];
  const miss = Math.max(least - target, target - most);
  return kind !== "playtest" && rates.length > 1 && miss > FAR_OFF && most - least < miss / 4;
}

export function summaryOf(findings: Findings): string {
  const { kind, sides, side, verdict = "", is_reached, target } = findings;
  const outcome = outcomeOf(findings);
  const score = outcome?.scores[side];
  if (!outcome || !score) return "It was stopped before it had an answer.";
  const scored = `${sides[side]} scored ${percent(score.rate)} (${intervalOf(score)})`;
  if (kind === "playtest") return `${verdict} ${scored}.`;
  if (isFlat(findings))
    return `It made little difference: with ${valuesOf(outcome)}, ${scored}, and no other value did much better. Try a wider range, or vary something else.`;
  const best =
    kind === "sweep"
      ? "most even"
      : !is_reached
        ? "nearest"
        : target === 0.5
          ? "fair value"
          : "best value";
  const games = `${outcome.games.toLocaleString("en")} ${kind === "balance" ? "fresh " : ""}games`;
  const isRough = kind === "balance" && !is_reached && outcome.games < ENOUGH_TO_CONFIRM;
  const doubt = isRough ? " With so few games it may have missed a better one." : "";
  return `${verdict}The ${best} is ${valuesOf(outcome)}. With it, ${scored} in ${games}.${doubt}`;
}

export function detailsOf({ made, findings }: KeptReport): string {
  const { kind, variants, best, players, was_stopped } = findings;
  const games = variants.reduce(
    (sum, each) => sum + each.games,
    kind === "balance" ? (best?.games ?? 0) : 0,
  );
  const who = players.map((player) =>
    (PLAYERS[player as keyof typeof PLAYERS] ?? player).replace("Computer: ", ""),
  );
  return [
    new Date(1000 * made).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
    `${games.toLocaleString("en")} games${was_stopped ? ", stopped early" : ""}`,
    [...new Set(who)].join(" against "),
  ].join(" · ");
}
