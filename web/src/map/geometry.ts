import type { Point } from "../types";

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];

export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];

export const distance = (a: Point, b: Point) => Math.hypot(...minus(a, b));

export const rounded = ([x, y]: Point): Point => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];

export function middleOf(points: Point[]): Point {
  const [x, y] = points.reduce(plus, [0, 0]);
  return [x / points.length, y / points.length];
}

/** A bearing is in degrees clockwise from north. */
export function toward(from: Point, bearing: number, length: number): Point {
  const angle = (bearing * Math.PI) / 180;
  return plus(from, [length * Math.sin(angle), -length * Math.cos(angle)]);
}

export const listed = (points: Point[]) => points.join(" ");

export const ARROW_KEYS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const bearingOf = (from: Point, to: Point) =>
  (Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI;

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export type Box = [left: number, top: number, right: number, bottom: number];

export const boxOf = (points: Point[], margin = 0): Box =>
  points.reduce<Box>(
    ([left, top, right, bottom], [x, y]) => [
      Math.min(left, x - margin),
      Math.min(top, y - margin),
      Math.max(right, x + margin),
      Math.max(bottom, y + margin),
    ],
    [Infinity, Infinity, -Infinity, -Infinity],
  );

export const overlap = (a: Box, b: Box) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

export type Edge = [from: Point, to: Point];

export function edgesOf(points: Point[], closed: boolean): Edge[] {
  const edges = points.map((from, i): Edge => [from, points[(i + 1) % points.length] ?? from]);
  return edges.slice(0, closed ? undefined : -1).filter(([from, to]) => distance(from, to) > 0);
}

export const areaOf = (outline: Point[]) =>
  Math.abs(edgesOf(outline, true).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0)) / 2;

export function holds(outline: Point[], [x, y]: Point): boolean {
  let isInside = false;
  let [fromX, fromY] = outline.at(-1) ?? [0, 0];
  for (const [toX, toY] of outline) {
    if (fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY))
      isInside = !isInside;
    [fromX, fromY] = [toX, toY];
  }
  return isInside;
}

export function nearestOn([from, to]: Edge, point: Point): Point {
  const [along, off] = [minus(to, from), minus(point, from)];
  const share = (along[0] * off[0] + along[1] * off[1]) / distance(from, to) ** 2;
  return between(from, to, clamp(share, 0, 1));
}

export function cross([a, b]: Edge, [c, d]: Edge): boolean {
  const sideOf = (from: Point, to: Point, [x, y]: Point) =>
    Math.sign((to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]));
  return sideOf(a, b, c) !== sideOf(a, b, d) && sideOf(c, d, a) * sideOf(c, d, b) < 0;
}
