// Names the ground that is pointed at, and says what it does.
import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Point, Table } from "../types";
import { capital, plain } from "../words";
import { featureAt } from "./footing";

/** In pixels: how near a wall counts as on it. */
const REACH = 6;

interface Props {
  table: Table;
  pixel: number;
  map: RefObject<SVGSVGElement>;
  pointOf: (event: MouseEvent) => Point;
  /** A place that was picked some other way, such as by the keyboard. */
  pointed?: Point;
}

export function Underfoot({ table, pixel, map, pointOf, pointed }: Props) {
  const [at, setAt] = useState<Point>();
  useEffect(() => pointed && setAt(pointed), [`${pointed}`]);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointermove", "pointerdown"] as const)
      map.current?.addEventListener(type, (event) => setAt(pointOf(event)), listening);
    // A finger leaves as soon as it has touched.
    map.current?.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "mouse" && setAt(undefined),
      listening,
    );
    return () => listening.abort();
  }, [table]);
  if (!at) return null;
  const feature = featureAt(table, at, Math.max(0.3, REACH * pixel));
  const kind = plain(feature?.kind ?? table.ground_kind);
  const name = feature?.name ?? kind;
  return (
    <p class="underfoot">
      <b>{capital(name.toLowerCase().includes(kind.toLowerCase()) ? name : `${name} (${kind})`)}</b>{" "}
      {feature?.effect ?? table.ground_effect}
    </p>
  );
}
