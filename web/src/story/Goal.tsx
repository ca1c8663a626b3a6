// What the game is played for and how it stands, always in sight.
import { useState } from "preact/hooks";
import type { Position } from "../types";

// The list of objectives starts open where it leaves room for the map.
const MOST_AIMS_OPEN = 6;
const WIDE = 1000;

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

/** Each objective and task that the viewer knows of, with how it stands. */
export function Aims({ position }: { position: Pick<Position, "scoreboard" | "sides"> }) {
  const aims = position.scoreboard?.aims ?? [];
  return aims.length > 0 ? (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ul class="aims" aria-label="Objectives and tasks" tabIndex={0}>
      {aims.map(({ text, status, side, points, met, secret }, index) => (
        <li key={index} class={colourOf(position, side)}>
          <i role="img" aria-label={met ? "Met" : "Not met"}>
            {met ? "✓" : "○"}
          </i>
          <span>
            {text}
            {secret && <em> secret</em>}
            {status && <small> {status}</small>}
          </span>
          <span>{points > 0 && `${points} ${points === 1 ? "point" : "points"}`}</span>
        </li>
      ))}
    </ul>
  ) : null;
}

/** On a narrow screen each part is cut to a line, until it is pressed. */
export function Goal({ position }: { position: Position }) {
  const { scoreboard, over } = position;
  const aims = scoreboard?.aims.length ?? 0;
  const [startsOpen] = useState(() => aims > 0 && aims <= MOST_AIMS_OPEN && innerWidth >= WIDE);
  return scoreboard && !over ? (
    <details class="goal" open={startsOpen}>
      <summary>
        <span>
          {aims > 0 && (
            <b class="count">
              {scoreboard.aims.filter(({ met }) => met).length} of {aims} met
            </b>
          )}
          <b>Goal</b> {scoreboard.goal}
        </span>
        <span class="standing">
          <b>Now</b> {scoreboard.standing}
        </span>
      </summary>
      <Aims position={position} />
    </details>
  ) : null;
}
