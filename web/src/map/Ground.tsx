// The painted ground. It is painted once, and then only moved, so that it costs a drag nothing.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../types";
import { type Box, boxOf } from "./geometry";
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
  unroofed: string[];
}

/** The canvas's own pixels to an inch. */
const finenessOf = ({ box: [left, top, right, bottom], scale }: Picture) =>
  Math.min(
    scale * Math.min(2, devicePixelRatio),
    Math.sqrt(MOST_PIXELS / ((right - left) * (bottom - top))),
  );

/** Paints a part of the picture, over whatever was there. */
function paintPart(canvas: HTMLCanvasElement, picture: Picture, part: Box) {
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const scale = finenessOf(picture);
  const [x, y] = picture.box;
  pen.save();
  pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  pen.clip(new Path2D(`M${part[0]} ${part[1]}H${part[2]}V${part[3]}H${part[0]}z`));
  paintTable({ pen, box: part, scale }, picture.table, picture.unroofed);
  pen.restore();
}

function paint(canvas: HTMLCanvasElement, picture: Picture) {
  const [left, top, right, bottom] = picture.box;
  canvas.width = Math.max(1, Math.floor((right - left) * finenessOf(picture)));
  canvas.height = Math.max(1, Math.floor((bottom - top) * finenessOf(picture)));
  paintPart(canvas, picture, picture.box);
}

/** Returns what the canvas then holds. Where the old picture will serve, only roofs are painted. */
function repaint(canvas: HTMLCanvasElement, old: Picture | undefined, wanted: Picture): Picture {
  const { table, box, scale, unroofed } = wanted;
  if (old?.table !== table || `${old.box}` !== `${box}` || Math.abs(scale / old.scale - 1) > 0.1) {
    paint(canvas, wanted);
    return wanted;
  }
  const picture = { ...old, unroofed };
  for (const { name, points } of table.features)
    if (unroofed.includes(name) !== old.unroofed.includes(name))
      paintPart(canvas, picture, boxOf(points, 1));
  return picture;
}

function placeOn({ table: { width, depth }, box: [left, top, right, bottom] }: Picture) {
  const share = (length: number, of: number) => `${(100 * length) / of}%`;
  return {
    left: share(left, width),
    top: share(top, depth),
    width: share(right - left, width),
    height: share(bottom - top, depth),
    visibility: "visible",
  };
}

/** Part of the table. While it waits to be painted again, the last picture stays in its place. */
function Patch({ isDetail, ...picture }: Picture & { isDetail?: boolean }) {
  const { table, box, scale, unroofed } = picture;
  const canvas = useRef<HTMLCanvasElement>(null);
  const last = useRef<Picture>();
  const nextEdit = useRef(0);
  useLayoutEffect(() => {
    const work = () => {
      const start = performance.now();
      last.current = repaint(canvas.current as HTMLCanvasElement, last.current, picture);
      Object.assign(canvas.current?.style ?? {}, placeOn(picture));
      // The editor changes the table at each step of a drag. Painting gets a third of the time.
      nextEdit.current = start + 3 * (performance.now() - start);
    };
    if (!last.current && !isDetail) return work();
    const isEdit = last.current && last.current.table !== table;
    const timer = setTimeout(work, isEdit ? nextEdit.current - performance.now() : REST);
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
      paint(canvas.current as HTMLCanvasElement, { table, box, scale, unroofed: [] }),
    );
    return () => clearTimeout(timer);
  }, [table, width, height]);
  return <canvas ref={canvas} class="thumbnail" />;
}
