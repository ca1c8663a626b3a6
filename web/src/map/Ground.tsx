// The painted ground. It is painted once, and then only moved, so that it costs a drag nothing.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../types";
import type { Box } from "./geometry";
import { paintTable } from "./ground/paint";

/** A tablet refuses a canvas that is much larger. */
const MOST_PIXELS = 4_000_000;
/** Milliseconds for which a zoom must rest before the ground is painted afresh. */
export const REST = 160;

interface Picture {
  table: Table;
  box: Box;
  /** The page's pixels to an inch. */
  scale: number;
  unroofed?: string[];
}

function paint(canvas: HTMLCanvasElement, { table, box, scale, unroofed }: Picture) {
  const [width, depth] = [box[2] - box[0], box[3] - box[1]];
  const fine = Math.min(
    scale * Math.min(2, devicePixelRatio),
    Math.sqrt(MOST_PIXELS / (width * depth)),
  );
  canvas.width = Math.max(1, Math.round(width * fine));
  canvas.height = Math.max(1, Math.round(depth * fine));
  paintTable(
    { pen: canvas.getContext("2d") as CanvasRenderingContext2D, box, scale: fine },
    table,
    unroofed,
  );
}

/** Part of the table. While it waits to be painted again, the last picture stays in its place. */
function Patch({ isDetail, ...picture }: Picture & { isDetail?: boolean }) {
  const { table, box, scale, unroofed } = picture;
  const canvas = useRef<HTMLCanvasElement>(null);
  const last = useRef<{ box: Box; table: Table; next: number }>();
  const fit = (to: Box) => {
    const [left, top, right, bottom] = to.map(
      (side, i) => (100 * side) / (i % 2 ? table.depth : table.width),
    ) as Box;
    const style = {
      left: `${left}%`,
      top: `${top}%`,
      width: `${right - left}%`,
      height: `${bottom - top}%`,
    };
    Object.assign(canvas.current?.style ?? {}, style, { visibility: "visible" });
  };
  useLayoutEffect(() => {
    const work = () => {
      const start = performance.now();
      paint(canvas.current as HTMLCanvasElement, picture);
      fit(box);
      // The editor changes the table at each step of a drag, and painting may take a third of the time.
      last.current = { box, table, next: 3 * performance.now() - 2 * start };
    };
    if (!last.current && !isDetail) return work();
    const isEdit = last.current && last.current.table !== table;
    const timer = setTimeout(work, isEdit ? (last.current?.next ?? 0) - performance.now() : REST);
    return () => clearTimeout(timer);
  }, [table, `${box}`, scale, JSON.stringify(unroofed)]);
  return <canvas ref={canvas} />;
}

interface Props {
  table: Table;
  /** Pixels to an inch, with the whole table in view; and how much closer the view is than that. */
  fit: number;
  zoom: number;
  /** Where the table's corner is in the view, and the view's size, in pixels. */
  corner: number[];
  size: number[];
  unroofed: string[];
}

export function Ground({
  table,
  fit,
  zoom,
  corner: [x = 0, y = 0],
  size: [width = 0, height = 0],
  unroofed,
}: Props) {
  const scale = fit * zoom;
  const seen: Box = [
    Math.max(0, -x / scale),
    Math.max(0, -y / scale),
    Math.min(table.width, (width - x) / scale),
    Math.min(table.depth, (height - y) / scale),
  ];
  const isClose = zoom > 1.05 && seen[0] < seen[2] && seen[1] < seen[3];
  return (
    <div class="painting-frame">
      {" "}
      <div
        class="painting"
        style={{ left: x, top: y, width: table.width * scale, height: table.depth * scale }}
      >
        <Patch {...{ table, unroofed }} box={[0, 0, table.width, table.depth]} scale={fit} />
        {isClose && <Patch {...{ table, unroofed, scale }} box={seen} isDetail />}
      </div>
    </div>
  );
}

/** The middle of a table. It is painted when it comes into view. */
export function Thumbnail({ table }: { table: Table }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [[width = 0, height = 0], setSize] = useState<number[]>([]);
  useEffect(() => {
    const watcher = new IntersectionObserver(([seen]) => {
      if (seen?.isIntersecting)
        setSize([seen.boundingClientRect.width, seen.boundingClientRect.height]);
    });
    watcher.observe(canvas.current as Element);
    return () => watcher.disconnect();
  }, []);
  useEffect(() => {
    if (!width || !height) return;
    const scale = Math.max(width / table.width, height / table.depth);
    const [x, y] = [(table.width - width / scale) / 2, (table.depth - height / scale) / 2];
    const box: Box = [x, y, table.width - x, table.depth - y];
    const timer = setTimeout(() =>
      paint(canvas.current as HTMLCanvasElement, { table, box, scale }),
    );
    return () => clearTimeout(timer);
  }, [table, width, height]);
  return <canvas ref={canvas} class="thumbnail" />;
}
