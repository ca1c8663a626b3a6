// What the game is played for and how it stands, always in sight.
import type { Position } from "../types";

/** The class that colours a side. */
export const colourOf = ({ sides }: Pick<Position, "sides">, side: string | null) =>
  ["first", "second"][sides.findIndex(({ name }) => name === side)] ?? "neutral";

export function Gauge({ position, status }: { position: Position; status: string }) {
  const gauge = position.scoreboard?.gauges.find((each) => each.status === status);
  return gauge ? (
    <span class={`gauge ${colourOf(position, gauge.side)}`} aria-hidden="true">
      <i style={{ width: `${100 * gauge.share}%` }} />
    </span>
  ) : null;
}

/** On a narrow screen each part is cut to a line, until it is pressed. */
export function Goal({ position: { scoreboard, over } }: { position: Position }) {
  return scoreboard && !over ? (
    <details class="goal">
      <summary>
        <span>
          <b>Goal</b> {scoreboard.goal}
        </span>
        <span class="standing">
          <b>Now</b> {scoreboard.standing}
        </span>
      </summary>
    </details>
  ) : null;
}
