// The throws behind a rule's odds, with the figures that make up each.
import { Marked, needs, SourceMark, Terms } from "../table/Working";
import type { Working } from "../types";
import { capital, plain, signed } from "../words";

type Step = Working["steps"][number];

function askedOf({ kind, dice, keep, modifier, total, ...event }: Step["event"]): string {
  if (kind !== "throw") return `${total}`;
  const thrown = `${dice}${keep ? `, keeping the best ${keep}` : ""}`;
  return (
    needs({ ...event, modifier, dice: thrown }) ||
    `${thrown}${modifier ? ` ${signed(modifier)}` : ""}`
  );
}

function StepRow({ event, outcomes }: Step) {
  const { terms = [] } = event;
  const saysMore = terms.length > 1 || terms.some(({ reason, source }) => reason || source);
  const told = outcomes
    .filter((outcome) => outcome !== "yes" && outcome !== "no")
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return (
    <li>
      {event.label ? (
        <>
          <b>{capital(event.label)}:</b> {askedOf(event)}
        </>
      ) : (
        <Marked text={capital(event.text)} />
      )}
      <Terms terms={saysMore ? terms : []} />
      {told.length > 0 && (
        <small>
          For example: <Marked text={told.join("; ")} />
        </small>
      )}
    </li>
  );
}

export function OddsWorking({ working: { steps, trials, variant } }: { working: Working }) {
  return steps.length === 0 ? null : (
    <section class="odds-working" aria-label="The working">
      <h2>The working{variant && `, for ${plain(variant)}`}</h2>
      <ol>
        {steps.map((step, index) => (
          <StepRow key={index} {...step} />
        ))}
      </ol>
      <p class="aside">
        <SourceMark source="ruling" /> is our ruling, where the rule book is silent.{" "}
        <SourceMark source="house" /> is a house rule.{" "}
        {steps.some(({ event }) => event.kind === "throw")
          ? `These are the throws met in ${trials} trials, and a rare one may be missing. The odds count them all.`
          : "No dice are thrown."}
      </p>
    </section>
  );
}
