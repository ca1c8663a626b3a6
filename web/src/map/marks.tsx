// Lines and labels that are drawn over the table.
import type { Counter, Point } from "../types";
import { distance, toward } from "./geometry";

export function Label({ at, pixel, text }: { at: Point; pixel: number; text: string }) {
  return (
    <text class="map-label" transform={`translate(${at}) scale(${pixel})`} y={-12}>
      {text}
    </text>
  );
}

export function Arrow({
  from,
  to,
  pixel,
  look,
}: {
  from: Point;
  to: Point;
  pixel: number;
  look: string;
}) {
  const back = (Math.atan2(from[0] - to[0], to[1] - from[1]) * 180) / Math.PI;
  const barb = (turn: number) => toward(to, back + turn, Math.min(9 * pixel, distance(from, to)));
  return <path class={`arrow ${look}`} d={`M${from}L${to}M${barb(-25)}L${to}L${barb(25)}`} />;
}

/** Labels names them, where there is room. */
export function Ranges({ counter, at }: { counter: Counter; at: Point }) {
  const facing = counter.facing ?? 0;
  return (
    <g>
      {counter.ranges.map(({ name, length, arc }) => {
        const [left, right] = [
          toward(at, facing - arc / 2, length),
          toward(at, facing + arc / 2, length),
        ];
        return arc < 360 ? (
          <path
            key={name}
            class="range"
            d={`M${at}L${left}A${length} ${length} 0 ${+(arc > 180)} 1 ${right}z`}
          />
        ) : (
          <circle key={name} class="range" cx={at[0]} cy={at[1]} r={length} />
        );
      })}
    </g>
  );
}
