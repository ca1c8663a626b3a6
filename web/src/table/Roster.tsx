import { summaryOf } from "../map/Counters";
import type { Counter } from "../types";

interface Props {
  counters: Counter[];
  headingOf: (counter: Counter) => string;
  sides: string[];
  onPick: (name: string) => void;
}

export function Roster({ counters, headingOf, sides, onPick }: Props) {
  const headings = [...new Set(counters.map(headingOf))];
  return (
    <section class="roster scrolls" aria-label="Roster" tabindex={0}>
      {headings.map((heading) => (
        <div key={heading}>
          <h3>{heading}</h3>
          <ul>
            {counters
              .filter((counter) => headingOf(counter) === heading)
              .map((counter, index) => (
                <li key={index} class={counter.out ? "out" : ""}>
                  <span
                    class={`token ${["first", "second"][sides.indexOf(counter.side ?? "")] ?? "neutral"}`}
                    aria-hidden="true"
                  >
                    {counter.badge}
                  </span>
                  <button type="button" class="link" onClick={() => onPick(counter.name)}>
                    {counter.name}
                  </button>
                  <small>{summaryOf(counter)}</small>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
