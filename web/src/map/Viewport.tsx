// A table that can be panned and zoomed. Its children draw in inches.
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point, Table } from "../types";
import { PlaceNames, Terrain } from "./Terrain";

const MARGIN = 18;
const SLOP = 5;

export interface Drag {
  move?: (to: Point) => void;
  drop?: (to: Point) => void;
  /** In place of the other two, if the pointer stays where it is. */
  tap?: () => void;
}

export interface Lens {
  /** The inches that one pixel covers. */
  pixel: number;
  /** For the onPointerDown of something marked `data-grab`. */
  grab: (event: PointerEvent, begin: (at: Point) => Drag) => void;
}

interface Props {
  table: Table;
  label: string;
  grid?: boolean;
  onTap?: (at: Point) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: (lens: Lens) => ComponentChildren;
}

function followPointer(down: PointerEvent, drag: Drag, pointOf: (event: MouseEvent) => Point) {
  const listening = new AbortController();
  let hasMoved = false;
  const on = (
    type: "pointermove" | "pointerup" | "pointercancel",
    work: (event: PointerEvent) => void,
  ) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && work(event), listening);
  on("pointermove", (event) => {
    hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP;
    if (hasMoved) drag.move?.(pointOf(event));
  });
  on("pointerup", (event) => {
    listening.abort();
    if (hasMoved) drag.drop?.(pointOf(event));
    else drag.tap?.();
  });
  on("pointercancel", () => listening.abort());
}

export function Viewport({ table, label, grid, onTap, onKeyDown, children }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const sheet = useRef<SVGGElement>(null);
  const grabbed = useRef(false);
  const [[width, height], setSize] = useState([0, 0]);
  const [view, setView] = useState(zoomIdentity);
  const zoomer = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([0.7, 16])
        .clickDistance(SLOP)
        .filter(
          (event) =>
            event.type === "wheel" || (!event.button && !event.target.closest("[data-grab]")),
        )
        .on("zoom", (event) => setView(event.transform)),
    [],
  );
  const canvas = () => select(svg.current as SVGSVGElement);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(
      ([seen]) => seen && setSize([seen.contentRect.width, seen.contentRect.height]),
    );
    watcher.observe(svg.current?.parentElement as Element);
    canvas().call(zoomer).on("dblclick.zoom", null);
    return () => watcher.disconnect();
  }, []);
  const showAll = () => zoomer.transform(canvas(), zoomIdentity);
  useLayoutEffect(showAll, [table.width, table.depth]);

  const fit = Math.max(
    0.01,
    Math.min((width - 2 * MARGIN) / table.width, (height - 2 * MARGIN) / table.depth),
  );
  const corner = [(width - fit * table.width) / 2, (height - fit * table.depth) / 2];
  const pixel = 1 / (fit * view.k);
  const pointOf = (event: MouseEvent): Point => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      sheet.current?.getScreenCTM()?.inverse(),
    );
    return [Math.min(Math.max(x, 0), table.width), Math.min(Math.max(y, 0), table.depth)];
  };
  const grab: Lens["grab"] = (event, begin) => {
    grabbed.current = true;
    if (event.button === 0) followPointer(event, begin(pointOf(event)), pointOf);
  };
  const ground = useMemo(() => <Terrain table={table} grid={grid} />, [table, grid]);
  const names = useMemo(() => <PlaceNames table={table} pixel={pixel} />, [table, pixel]);
  return (
    <div class="viewport">
      <svg
        ref={svg}
        role="application"
        aria-label={label}
        tabindex={0}
        onPointerDownCapture={() => {
          grabbed.current = false;
        }}
        onClick={(event) => grabbed.current || onTap?.(pointOf(event))}
        onKeyDown={onKeyDown}
      >
        <g ref={sheet} class="sheet" transform={`${view} translate(${corner}) scale(${fit})`}>
          <rect class="rim" width={table.width} height={table.depth} />
          {ground}
          {width > 0 && names}
          {width > 0 && children({ pixel, grab })}
        </g>
      </svg>
      <div class="zoomers" data-repeats>
        <button type="button" aria-label="Zoom in" onClick={() => zoomer.scaleBy(canvas(), 1.5)}>
          +
        </button>
        <button
          type="button"
          aria-label="Zoom out"
          onClick={() => zoomer.scaleBy(canvas(), 1 / 1.5)}
        >
          −
        </button>
        <button type="button" aria-label="Show the whole table" onClick={showAll}>
          ⤢
        </button>
      </div>
    </div>
  );
}
