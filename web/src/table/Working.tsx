// How a chance was arrived at, with a link from each figure to its rule.
import type { Term, Test } from "../types";
import { signed } from "../words";

const MARKS: Record<string, [mark: string, meaning: string]> = {
  ruling: ["R", "our ruling, where the rule book is silent"],
  house: ["H", "a house rule"],
};

export function SourceMark({ source }: { source: string | undefined }) {
  const [mark, meaning] = MARKS[source ?? ""] ?? [];
  return mark ? (
    <abbr class="source" title={meaning}>
      {mark}
    </abbr>
  ) : null;
}

/** Marks the rulings and house rules that a line of the log cites. */
export function Marked({ text }: { text: string }) {
  return (
    <>
      {text
        .split(/ (\[[RH]\])/)
        .map((part, index) =>
          index % 2 ? (
            <SourceMark key={index} source={part === "[R]" ? "ruling" : "house"} />
          ) : (
            part
          ),
        )}
    </>
  );
}

export function Terms({ terms, linked }: { terms: Term[]; linked?: boolean }) {
  return (
    <span class="terms">
      {terms.map(({ amount, reason, rule, source }, index) => {
        const words = `${index > 0 ? signed(amount) : amount} ${reason}`;
        return (
          <span key={index}>
            {linked && rule ? <a href={`#/rules/${rule}`}>{words}</a> : words}
            <SourceMark source={source} />
          </span>
        );
      })}
    </span>
  );
}

export function needs({ goal, needed = 0, modifier = 0, dice }: Test): string {
  return goal ? `${needed - modifier} or ${goal === "at_most" ? "less" : "more"} on ${dice}` : "";
}
