// The ground that a blast or a barrage strikes.
import { placeOf } from "../map/Counters";
import type { Counter, Danger, Point } from "../types";

interface Area {
  at: Point;
  radius?: number;
  width?: number;
  depth?: number;
}

export function Template({ area: { at, radius, width, depth } }: { area: Area }) {
  const [x, y] = at;
  if (radius) return <circle class="template" cx={x} cy={y} r={radius} />;
  return width && depth ? (
    <rect class="template" x={x - width / 2} y={y - depth / 2} width={width} height={depth} />
  ) : null;
}

/** Where an order would strike, with a ring round each friend or civilian there. */
export function DangerZone(props: { danger?: Danger; counters: Counter[]; pixel: number }) {
  const { danger, counters, pixel } = props;
  return (
    <>
      {danger?.area && <Template area={danger.area} />}
      {danger?.pieces.map((name) => {
        const at = placeOf(counters, name);
        return (
          at && (
            <g key={name} class="endangered" transform={`translate(${at}) scale(${pixel})`}>
              <circle r={20} />
              <path d="M16-30l10 18h-20z" />
              <text x={16} y={-14.5}>
                !
              </text>
            </g>
          )
        );
      })}
    </>
  );
}
