// People, seen from above and facing north, on a base of radius 10.
import type { Miniature } from "../types";

type Dress = Pick<Miniature, "armament" | "headgear" | "shield">;

/** The wooden or painted part of each weapon, and its metal. */
const WEAPONS: Record<Miniature["armament"], [stock: string, metal: string]> = {
  none: ["", ""],
  pistol: ["", "M1.2-4.5h1.2v-4.5h-1.2z"],
  rifle: ["M1.1.5h1.5v-8.5h-1.5z", "M1.2-2h1.3v-3.6h-.25v-6h-.8v6h-.25z"],
  sniper_rifle: ["M1.1.5h1.5v-10h-1.5z", "M1-2h1.7v-4.5h-.5v-7.5h-.7v7.5h-.5z"],
  machine_gun: [
    "M-2-3h3v-2.6h-3z",
    "M.7.5h2.3v-7.5h-.55v-3l2 1.8l.4-.5l-2.4-2.3v-2h-1.2v2l-2.4 2.3l.4.5l2-1.8v3h-.55z",
  ],
  launcher: ["M3-7l-.7-2l1.6-3.6l1.6 3.6l-.7 2z", "M3-7h1.8v12l.7 2.4h-3.2l.7-2.4z"],
  spear: ["M4.4 8h.9v-17.5h-.9z", "M4.85-14l1.1 3.4l-1.1 1.6l-1.1-1.6z"],
  bow: [
    "M-5-4.5q6.8-8.5 13.6 0q-6.8-6.3-13.6 0z",
    "M1.55-1h.5v-10.5h-.5zM-5-4.7l6.8 3.3l6.8-3.3v.3l-6.8 3.4l-6.8-3.4z",
  ],
  blade: ["M3.7-4.2h2.4v-.8h-2.4z", "M4.3-5q-.4-4.5 1.6-7q.3 3.5-.4 7z"],
};

/** From each shoulder to its hand. */
const AIMING = "M4.2.8L4.6-2L2-3M-4.2.6L-3-3.2L1.3-6";
const AT_SIDES = "M4.2.8L5.6-1L4.9-3.6M-4.2.8L-5.4-1L-4.4-3.4";

const LEGS: Record<string, [legs: string, boots: string]> = {
  standing: ["M-2 0L-2.4-2M2 2L2.4 3.6", "M-2.4-2.5v-1.5M2.5 4l.2 1.2"],
  running: ["M-2 0L-2-4M2 2L2.2 6.4", "M-2-4.6v-1.6M2.2 7v1.2"],
  kneeling: ["M-2.2 1L-3.8-2.4M2 3L3.6 4.6L.4 6.8", "M-.2 7.1l-1.6.7"],
  prone: ["M-1.4 7L-3.4 13M1.4 7L4.4 9.6L3.6 13M0 2V7", "M-3.6 13.6l-1 1M3.6 13.6l1 1"],
};

function Head({ headgear }: Dress) {
  const brim = { straw_hat: 4.4, sun_helmet: 3.5 }[headgear as string];
  return (
    <>
      {headgear === "cap" && <path class="hat" d="M-1.9-1.2q1.9-4.6 3.8 0z" />}
      {headgear === "scarf" && <path class="hat" d="M.4 2l2.6 4l1.2-1.2l-2-3.4z" />}
      {brim && <circle class="hat" cy={0.4} r={brim} />}
      <circle
        class="hat"
        cy={0.4}
        r={headgear === "straw_hat" ? 0.5 : headgear === "helmet" ? 2.9 : 2.5}
      />
      <path class="gleam" d="M-1.7.2a1.8 1.8 0 0 1 1.5-1.5" />
    </>
  );
}

function Limbs({ d }: { d: string }) {
  return (
    <>
      <path class="limb edge" d={d} />
      <path class="limb" d={d} />
    </>
  );
}

export function Figure({ dress, stance }: { dress: Dress; stance?: string | null }) {
  const { armament, headgear, shield } = dress;
  const [stock, metal] = WEAPONS[armament];
  const [legs, boots] = LEGS[stance ?? ""] ?? LEGS.standing ?? ["", ""];
  const isHandArm = ["none", "spear", "blade"].includes(armament);
  return (
    <g
      class={`person ${headgear}-headed ${armament}`}
      data-stance={stance}
      transform={stance === "prone" ? "translate(0 -3) scale(.8)" : undefined}
    >
      <path class="boots" d={boots} />
      <Limbs d={legs} />
      {stance === "prone" && <rect class="coat" x={-3.6} y={0} width={7.2} height={8} rx={2.5} />}
      <Limbs d={isHandArm ? AT_SIDES : AIMING} />
      <path class="hands" d={isHandArm ? "M4.9-3.8h0M-4.4-3.6h0" : "M2-3h0M1.4-6.1h0"} />
      <ellipse class="coat" cy={1.2} rx={5.3} ry={2.7} />
      {headgear !== "none" && <rect class="pack" x={-2.7} y={2.4} width={5.4} height={3} rx={1} />}
      <path class="sash" d="M-3.9-.2v2.8M3.9-.2v2.8" />
      <path class="stock" d={stock} />
      <path class="metal" d={metal} />
      {shield && (
        <ellipse
          class="shield"
          cx={-4.4}
          cy={-4.6}
          rx={4.4}
          ry={1.8}
          transform="rotate(-30 -4.4 -4.6)"
        />
      )}
      <Head {...dress} />
    </g>
  );
}

export function Casualty({ dress }: { dress: Dress }) {
  return (
    <g class={`person ${dress.headgear}-headed`} transform="rotate(55) translate(0 -4) scale(.8)">
      <path class="boots" d="M-3 14.6l-1 1M2.4 14l1 1" />
      <Limbs d="M-1.4 8L-2.8 14M1.4 8L4.4 10.4L2.4 13.4M3.4 3L6.6 1L5.6-2.4M-3.4 3L-5.4 6L-5.4 9" />
      <rect class="coat" x={-3.6} y={1.6} width={7.2} height={7.6} rx={2.5} />
      <Head {...dress} />
    </g>
  );
}

/** Where the men stand on a squad's base, by how many there are to show. */
const PLACES = [
  ["0 .5"],
  ["-3.6-1", "3.6 2"],
  ["0-3.2", "-4.4 3", "4.4 3.4"],
  ["-3-3.4", "3.6-2.6", "-3.8 4", "3 4.6"],
  ["0-4", "-5.4-.8", "5.3-.4", "-2.8 5", "3 5.3"],
];

export function Squad({ dress, men }: { dress: Dress; men: number }) {
  const places = PLACES[Math.min(men, PLACES.length) - 1] ?? [];
  const rest: Dress = { ...dress, armament: dress.armament === "none" ? "none" : "rifle" };
  return (
    <>
      {places.map((place, index) => (
        <g
          key={index}
          transform={`translate(${place}) scale(${men < 3 ? 0.62 : 0.5}) rotate(${[0, -14, 12, -6, 8][index]})`}
        >
          <circle class="cast" cx={1} cy={2} r={5.5} />
          <Figure dress={index === 0 ? dress : rest} stance={index % 2 ? "kneeling" : "standing"} />
        </g>
      ))}
    </>
  );
}
