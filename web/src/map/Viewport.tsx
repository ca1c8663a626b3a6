// A table that can be panned and zoomed. Its children draw in inches.
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { keep, recall } from "../storage";
import type { Counter, Point, Table } from "../types";
import { unroofedOn } from "./footing";
import { Ground, REST } from "./Ground";
import { Key } from "./Key";
import { Grid, Terrain } from "./Terrain";
import { Underfoot } from "./Underfoot";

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
  /** For the key, and to lift the roofs that they are under. */
  counters: Counter[];
  sides: string[];
  /** A place whose ground is to be named. */
  pointed?: Point;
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

/** Laying out every base and label at each step of a pinch would make it stutter. */
function useRested(zoom: number): number {
  const [rested, setRested] = useState(zoom);
  useEffect(() => {
    const timer = setTimeout(() => setRested(zoom), REST / 2);
    return () => clearTimeout(timer);
  }, [zoom]);
  return rested;
}

function usePlainStyle(): [boolean, (isPlain: boolean) => void] {
  const [isPlain, setPlain] = useState(
    () =>
      recall<boolean>(localStorage, "plain map") ??
      matchMedia("(prefers-contrast: more), (forced-colors: active)").matches,
  );
  const choose = (chosen: boolean) => {
    keep(localStorage, "plain map", chosen);
    setPlain(chosen);
  };
  return [isPlain, choose];
}

export function Viewport(props: Props) {
  const { table, label, grid, counters, sides, pointed, onTap, onKeyDown, children } = props;
  const [isPlain, onPlain] = usePlainStyle();
  const [showsKey, setShowsKey] = useState(false);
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
  const corner: Point = [(width - fit * table.width) / 2, (height - fit * table.depth) / 2];
  const pixel = 1 / (fit * useRested(view.k));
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
  const ground = useMemo(() => <Terrain table={table} />, [table]);
  const unroofed = useMemo(() => unroofedOn(table, counters), [table, counters]);
  // A backdrop is a picture of the ground already.
  const isPainted = !isPlain && !table.backdrop;
  return (
    <div
      class={`viewport ${table.theatre} ${isPainted ? "painted" : ""} ${isPlain ? "plain-style" : ""}`}
    >
      {isPainted && width > 0 && (
        <Ground
          {...{ table, fit, unroofed }}
          zoom={view.k}
          corner={view.apply(corner)}
          size={[width, height]}
        />
      )}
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
          {grid && <Grid table={table} />}
          {width > 0 && children({ pixel, grab })}
        </g>
      </svg>
      <Underfoot {...{ table, pixel, pointOf, pointed }} map={svg} />
      {showsKey && (
        <Key {...{ table, counters, sides, isPlain, onPlain }} onClose={() => setShowsKey(false)} />
      )}
      <div class="zoomers" data-repeats>
        <button type="button" class="opens-key" onClick={() => setShowsKey(true)}>
          Key
        </button>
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
