// The ground, in inches. Each look has a colour and a texture, so that neither is needed alone.
import type { Feature, Table } from "../types";
import { listed } from "./geometry";

const TEXTURES: Record<string, [size: number, path: string]> = {
  trees: [
    2.4,
    "M1 3a2 2 0 1 1 4 0a2 2 0 1 1-4 0M5.2 7.4a2.2 2.2 0 1 1 4.4 0a2.2 2.2 0 1 1-4.4 0M6.6 2a1.2 1.2 0 1 1 2.4 0a1.2 1.2 0 1 1-2.4 0M1 8a1.3 1.3 0 1 1 2.6 0a1.3 1.3 0 1 1-2.6 0",
  ],
  scrub: [
    2,
    "M2 3.5l-.7-1.4M2.4 3.5v-1.8M2.8 3.5l.7-1.4M7 8.5l-.7-1.4M7.4 8.5v-1.8M7.8 8.5l.7-1.4",
  ],
  crops: [1.2, "M2.5 0v10M7.5 0v10"],
  water: [2, "M0 3q1.25-1.2 2.5 0t2.5 0M5 8q1.25-1.2 2.5 0t2.5 0"],
  marsh: [2, "M1 4h4M3 4v-2M2 4l-.6-1.3M4 4l.6-1.3M5.5 8.5h4"],
  rocks: [1.6, "M1 4l1-2.5l2.5.4l.5 2.1zM5.5 9l.8-2l2-.5l1 2.5z"],
  house: [
    3.4,
    "M1 1.2h3v2.2h-3zM1 2.3h3M6 4.5h2.2v3.2h-2.2zM7.1 4.5v3.2M1.6 6.6h2.4v2h-2.4zM1.6 7.6h2.4",
  ],
  hollow: [0.9, "M0 10L10 0"],
  rise: [2.2, "M1 4q2-3 4 0M5.5 9q2-3 4 0"],
};

/** Once in a page, for every map in it. */
export function Textures() {
  return (
    <svg class="unseen" aria-hidden="true">
      {Object.entries(TEXTURES).map(([look, [size, path]]) => (
        <pattern
          key={look}
          id={`texture-${look}`}
          width={size}
          height={size}
          viewBox="0 0 10 10"
          patternUnits="userSpaceOnUse"
        >
          <path class={`texture ${look}`} d={path} />
        </pattern>
      ))}
    </svg>
  );
}

const textureOf = (look: string) => (look in TEXTURES ? `url(#texture-${look})` : "none");

function Shape({ feature: { look, form, closed, points } }: { feature: Feature }) {
  const outline = listed(points);
  if (["wall", "door", "window"].includes(form)) {
    return (
      <polyline class={`barrier ${look}`} points={closed ? `${outline} ${points[0]}` : outline} />
    );
  }
  return (
    <>
      {form === "building" && (
        <polygon class="shadow" points={outline} transform="translate(.2 .25)" />
      )}
      <polygon class={`area ${look} ${form}`} points={outline} />
      {form !== "building" && <polygon fill={textureOf(look)} points={outline} />}
    </>
  );
}

const GRID = 6;

function gridPath({ width, depth }: Table): string {
  const lines = (length: number) =>
    Array.from({ length: Math.ceil(length / GRID) - 1 }, (_, i) => (i + 1) * GRID);
  return [
    ...lines(width).map((x) => `M${x} 0V${depth}`),
    ...lines(depth).map((y) => `M0 ${y}H${width}`),
  ].join("");
}

export function Terrain({ table, grid }: { table: Table; grid?: boolean }) {
  const { width, depth, backdrop } = table;
  return (
    <svg
      width={width}
      height={depth}
      class={backdrop ? "terrain traced" : "terrain"}
      aria-hidden="true"
    >
      <rect class={`ground ${table.ground}`} width={width} height={depth} />
      <rect fill={textureOf(table.ground)} opacity={0.4} width={width} height={depth} />
      {backdrop && (
        <image
          href={backdrop.picture}
          x={backdrop.at[0]}
          y={backdrop.at[1]}
          width={backdrop.size[0]}
          height={backdrop.size[1]}
          preserveAspectRatio="none"
        />
      )}
      <g class="features">
        {table.features.map((feature) => (
          <Shape key={feature.name} feature={feature} />
        ))}
        {table.openings.map(({ form, points }) => (
          <polyline key={listed(points)} class={`gap ${form}`} points={listed(points)} />
        ))}
      </g>
      {grid && <path class="grid" d={gridPath(table)} />}
    </svg>
  );
}

const LETTER_PIXELS = 5.5;

/** A name waits until the map is close enough for it to fit. `pixel` is in inches. */
export function PlaceNames({ table, pixel }: { table: Table; pixel: number }) {
  const fits = ({ name, points, form, kind }: Feature) => {
    const across = Math.max(...points.map(([x]) => x)) - Math.min(...points.map(([x]) => x));
    const isUnnamed = name.replace(/ \d+$/, "") === kind.replaceAll("_", " ");
    return (
      !["wall", "door", "window"].includes(form) &&
      across * (isUnnamed ? 0.7 : 1.6) > name.length * LETTER_PIXELS * pixel
    );
  };
  return (
    <g class="place-names">
      {table.features.filter(fits).map(({ name, centre }) => (
        <text key={name} transform={`translate(${centre}) scale(${pixel})`} y={-14}>
          {name}
        </text>
      ))}
    </g>
  );
}

export function Thumbnail({ table }: { table: Table }) {
  return (
    <svg
      class="thumbnail"
      viewBox={`0 0 ${table.width} ${table.depth}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Terrain table={table} />
    </svg>
  );
}
