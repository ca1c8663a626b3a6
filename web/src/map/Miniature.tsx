// One piece on its base, of radius 10 about 0,0. The first side's bases are round, and the second's
// square. The rule set says what it is (src/game/miniature.h); this says how that looks.
import type { JSX } from "preact";
import type { Counter, Miniature as Model } from "../types";
import { Casualty, Figure, Squad } from "./figures";
import { Icon } from "./Icon";
import { Smoke, VEHICLES } from "./vehicles";

export const RADIUS = 10;

export type Side = "first" | "second" | "neutral";

export const sideOf = (counter: Counter, sides: string[]) =>
  (["first", "second"][sides.indexOf(counter.side ?? "")] ?? "neutral") as Side;

export const isVehicle = ({ kind }: Model) => kind in VEHICLES;

export const isMarker = (model: Model) =>
  !isVehicle(model) && !["figure", "squad", "casualty"].includes(model.kind);

export const isDown = ({ out, miniature }: Pick<Counter, "out" | "miniature">) =>
  miniature.kind === "casualty" || (out && !isMarker(miniature) && !isVehicle(miniature));

export function Base({ side, look, grow = 0 }: { side: Side; look: string; grow?: number }) {
  const half = (side === "second" ? 0.86 * RADIUS : RADIUS) + grow;
  const corner = side === "second" ? half - 0.4 * RADIUS : half;
  return (
    <rect
      class={look}
      x={-half}
      y={-half}
      width={2 * half}
      height={2 * half}
      rx={corner}
      pathLength={8}
    />
  );
}

type Shown = Pick<Counter, "miniature" | "badge" | "facing" | "men" | "out" | "stance" | "wounds">;

function Sculpt({ counter }: { counter: Shown }) {
  const { miniature, men, stance } = counter;
  const Vehicle = VEHICLES[miniature.kind];
  if (Vehicle) return <Vehicle isArmed={miniature.armament !== "none"} />;
  if (isDown(counter)) return <Casualty dress={miniature} />;
  if (miniature.kind === "squad") return <Squad dress={miniature} men={men ?? 5} />;
  return <Figure dress={miniature} stance={stance} />;
}

/** Markers that are modelled, and have no icon. */
const WORKS: Partial<Record<Model["kind"], () => JSX.Element>> = {
  trench: () => (
    <g class="works">
      <path class="cutting" d="M-5.5 3l3.5-2.5h4l3.5 2.5" />
      <path class="bags" d="M-6.4-.6l3.6-2.6h5.6l3.6 2.6" />
    </g>
  ),
  bunker: () => (
    <g class="works">
      <rect class="bags" x={-5} y={-5} width={10} height={10} rx={2} />
      <path class="logs" d="M-2.7-3.5v7M-.9-3.5v7M.9-3.5v7M2.7-3.5v7" />
    </g>
  ),
};

const BLOOD = "M-6.4 2.6q1.4-1.6 3-.2t1.4 2.8q-.6 2-2.6 1.6t-1.8-4.2zM-1.6 7.4a.7.7 0 1 0 0 .1z";

interface Props {
  counter: Shown;
  side: Side;
  /** Which way he looks, if the rules give him no facing. */
  heading?: number;
}

export function Miniature({ counter, side, heading = 0 }: Props) {
  const { miniature, facing, wounds, badge } = counter;
  const isWreck = counter.out && isVehicle(miniature);
  const state = isDown(counter) ? "down" : isWreck ? "wreck" : "";
  const looks = [side, miniature.kind, ...miniature.signs, state];
  const turn = `rotate(${facing ?? heading})`;
  return (
    <g
      class={`miniature ${looks.join(" ")} ${isMarker(miniature) ? "is-marker" : isVehicle(miniature) ? "is-vehicle" : ""}`}
    >
      <g class="drop" transform="translate(.7 1)">
        <Base side={side} look="cast" grow={0.3} />
      </g>
      {facing !== null && <path class="facing" d="M-4-8L0-13L4-8z" transform={turn} />}
      <Base side={side} look="body" />
      <Base side={side} look="top" grow={-1.8} />
      {miniature.signs.includes("hidden") && <Base side={side} look="broken" grow={-0.9} />}
      {isMarker(miniature) ? (
        (WORKS[miniature.kind]?.() ?? <Icon name={miniature.kind} size={12} />)
      ) : (
        <>
          <g class="sculpt">
            {miniature.kind === "figure" && (
              <ellipse class="cast" cx={1.2} cy={1.8} rx={5.4} ry={4.8} />
            )}
            {(wounds > 0 || isDown(counter)) && <path class="blood" d={BLOOD} />}
            <g transform={miniature.kind === "figure" ? `${turn} scale(.92)` : turn}>
              <Sculpt counter={counter} />
            </g>
            {isWreck && <Smoke />}
          </g>
          <text class="letters" y={3.4}>
            {isDown(counter) || isWreck ? "✕" : badge}
          </text>
        </>
      )}
    </g>
  );
}
