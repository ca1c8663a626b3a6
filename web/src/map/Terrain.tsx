// The ground in the plain style, in inches. Each look has a colour and a texture, so that neither is needed alone.
import type { Feature, Table } from "../types";
import { CM_IN_AN_INCH, isMetric } from "../units";
import { isLine } from "./footing";
import { listed } from "./geometry";

/** From web/templates/textures.svg. Not every look has one. */
const textureOf = (look: string) => `url(#texture-${look}) none`;

function Shape({ feature: { look, form, closed, points } }: { feature: Feature }) {
  const outline = listed(points);
  if (isLine({ form })) {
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

const GRID = isMetric ? 15 / CM_IN_AN_INCH : 6;

export function Grid({ table: { width, depth } }: { table: Table }) {
  const lines = (length: number) =>
    Array.from({ length: Math.ceil(length / GRID) - 1 }, (_, i) => (i + 1) * GRID);
  const path = [
    ...lines(width).map((x) => `M${x} 0V${depth}`),
    ...lines(depth).map((y) => `M0 ${y}H${width}`),
  ];
  return <path class="grid" d={path.join("")} />;
}

export function Terrain({ table }: { table: Table }) {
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
    </svg>
  );
}
