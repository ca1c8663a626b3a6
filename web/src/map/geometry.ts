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
