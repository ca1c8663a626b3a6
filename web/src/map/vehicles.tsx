// Vehicles and guns, seen from above and facing north, on a base of radius 10.
import type { JSX } from "preact";
import type { Miniature } from "../types";
import { Figure } from "./figures";

/** A rectangle on the centre line. */
function Part({
  look,
  y,
  width,
  length,
  round = 0.6,
}: {
  look: string;
  y: number;
  width: number;
  length: number;
  round?: number;
}) {
  return <rect class={look} x={-width / 2} y={y} width={width} height={length} rx={round} />;
}

const Tracks = () => (
  <>
    <path class="tracks" d="M-4-7.4v14.8M4-7.4v14.8" />
    <path class="links" d="M-4-7.4v14.8M4-7.4v14.8" />
  </>
);

const Gun = ({ y }: { y: number }) => (
  <>
    <circle class="panel" cy={y} r={1.5} />
    <path class="barrel thin" d={`M0 ${y + 0.8}v-5`} />
  </>
);

/** Over a wreck. */
export const Smoke = () => (
  <>
    <path
      class="flame"
      d="M-1.8 1.2q-.8-2.2.8-3.4.2 1.2 1.2 1.2.4-1 0-2 2.4 1.8 1.4 4.2-1.6 1.6-3.4 0z"
    />
    <circle class="smoke" cx={1.8} cy={-4} r={2.2} />
    <circle class="smoke" cx={4} cy={-6.4} r={2.8} />
    <circle class="smoke" cx={7} cy={-8.6} r={3.2} />
  </>
);

type Drawing = (props: { isArmed: boolean }) => JSX.Element;

export const VEHICLES: Partial<Record<Miniature["kind"], Drawing>> = {
  cannon: () => (
    <>
      <path class="timber" d="M-1.5-3h3l-.5 11.6h-2z" />
      <path class="timber" d="M-5-2.6h10v1.4h-10z" />
      <path class="tracks" d="M-4.8-5.8v7.8M4.8-5.8v7.8" />
      <path class="bronze" d="M-1.6 1.2q1.6 1.8 3.2 0l-.5-10.2l.4-1.6h-3l.4 1.6z" />
      <path class="seam" d="M-1.5-.4h3M-1.3-4.4h2.6" />
      <g transform="translate(4.4 5.4) rotate(-35) scale(.55)">
        <Figure dress={{ armament: "none", headgear: "cap", shield: false }} />
      </g>
    </>
  ),
  tank: () => (
    <>
      <Tracks />
      <Part look="hull" y={-6.8} width={7.4} length={13.8} round={1.4} />
      <path class="seam" d="M-2.4 4.2h4.8M-2.4 5.1h4.8M-2.4 6h4.8M-3-4.8h6" />
      <ellipse class="cast" cx={0.5} cy={0.4} rx={3.4} ry={4} />
      <path class="barrel" d="M0-3V-11.5M-.4-11.3h.8" />
      <ellipse class="panel" cy={-0.3} rx={3.2} ry={3.8} />
      <circle class="hull" cx={1.1} cy={0.4} r={1.2} />
      <circle class="flash" cx={-1.4} cy={0.6} r={0.8} />
    </>
  ),
  carrier: ({ isArmed }) => (
    <>
      <Tracks />
      <Part look="hull" y={-7} width={8.6} length={14} />
      <Part look="panel" y={-7} width={8.6} length={2.4} />
      <Part look="panel" y={1.8} width={5.4} length={4} />
      <circle class="flash" cy={3.8} r={1} />
      {isArmed && <Gun y={-1.6} />}
    </>
  ),
  truck: () => (
    <>
      <path class="tracks" d="M-3.2-7v2.6M3.2-7v2.6M-3.4 1.6v5.6M3.4 1.6v5.6" />
      <Part look="hull" y={-8.6} width={5.4} length={4.4} round={1} />
      <Part look="glass" y={-5.4} width={6} length={2} />
      <Part look="panel" y={-4.4} width={6.6} length={2.8} />
      <Part look="canvas" y={-1.2} width={7.6} length={9.4} />
      <path class="seam" d="M-3.8 1.1h7.6M-3.8 3.5h7.6M-3.8 5.9h7.6" />
      <circle class="flash" cy={-7} r={0.9} />
    </>
  ),
  car: ({ isArmed }) => (
    <>
      <path class="tracks" d="M-3.2-5.6v2.8M3.2-5.6v2.8M-3.2 2.4v2.8M3.2 2.4v2.8" />
      <Part look="hull" y={-6.4} width={6.6} length={12.4} round={1} />
      <Part look="glass" y={-2.4} width={6.2} length={0.9} />
      <path class="canvas" d="M-2.6-.8h2.2v2.4h-2.2zM.4-.8h2.2v2.4h-2.2z" />
      <circle class="flash" cy={-4.4} r={1} />
      {isArmed && <Gun y={3.8} />}
    </>
  ),
  helicopter: ({ isArmed }) => (
    <>
      <path class="barrel thin" d="M-3-6.4v7.6M3-6.4v7.6M-3-4h6M-3-.4h6M1 8.4v3" />
      {isArmed && <path class="barrel" d="M-4.2-4.4v2.8M4.2-4.4v2.8" />}
      <Part look="hull" y={6} width={5} length={1.2} />
      <path
        class="hull"
        d="M0-9C2-9 2.5-6.5 2.5-3.5S1.8 1 .9 2L.4 10.6h-.8L-.9 2C-1.8 1-2.5-.5-2.5-3.5S-2-9 0-9z"
      />
      <path class="glass" d="M-1.9-5.8Q-1.7-8 0-8T1.9-5.8Q0-6.6-1.9-5.8z" />
      <Part look="panel" y={-3.6} width={2} length={4.6} round={1} />
      <circle class="disc" cy={-2} r={8} />
      <path class="barrel rotor" d="M-6.5-6.6L6.5 2.6" />
      <circle class="flash" cy={-2} r={0.8} />
    </>
  ),
};
