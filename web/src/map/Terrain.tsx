// The ground, in inches. Each look has a colour and a texture, so that neither is needed alone.
import type { Feature, Table } from "../types";
import { listed } from "./geometry";

/** From web/templates/textures.svg. Not every look has one. */
const textureOf = (look: string) => `url(#texture-${look}) none`;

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
