// What a painter needs to know of a feature's outline.
import type { Feature, Point, Table } from "../../types";
import {
  areaOf,
  type Box,
  between,
  boxOf,
  distance,
  type Edge,
  edgesOf,
  middleOf,
  minus,
  plus,
} from "../geometry";
import { chanceAt, seedOf } from "./chance";

/** A rectangle. `angle`, in radians, is that of its length. */
export interface Frame {
  centre: Point;
  length: number;
  width: number;
  angle: number;
}

export interface Shape {
  feature: Feature;
  path: Path2D;
  box: Box;
  edges: Edge[];
  seed: number;
  /** The width of a strip, or the radius of a circle. */
  thickness: number;
  /** Of its longest edge. */
  angle: number;
  /** If it is a rectangle. */
  frame?: Frame;
}

export const angleOf = ([from, to]: Edge) => Math.atan2(to[1] - from[1], to[0] - from[0]);

export const pathOf = (points: Point[], closed = true) =>
  new Path2D(`M${points.join(" ")}${closed ? "z" : ""}`);

export function shapeOf(feature: Feature): Shape {
  const { points, closed, name } = feature;
  const edges = edgesOf(points, closed);
  const lengths = edges.map((edge) => distance(...edge));
  const length = lengths.reduce((a, b) => Math.max(a, b), 0);
  const longest = edges[lengths.indexOf(length)];
  const angle = longest ? angleOf(longest) : 0;
  const area = areaOf(points);
  const width = edges.length === 4 ? Math.min(...lengths) : 0;
  const isRectangle = width > 0 && Math.abs(area / (length * width) - 1) < 0.03;
  return {
    feature,
    path: pathOf(points, closed),
    box: boxOf(points),
    edges,
    seed: seedOf(name),
    thickness: (2 * area) / lengths.reduce((a, b) => a + b, 0.01),
    angle,
    frame: isRectangle
      ? { centre: middleOf(edges.map(([from]) => from)), length, width, angle }
      : undefined,
  };
}

export function cornersOf({ centre, length, width, angle }: Frame): Point[] {
  const [cos, sin] = [Math.cos(angle) / 2, Math.sin(angle) / 2];
  const corner = (x: number, y: number) => minus(centre, [y * sin - x * cos, -x * sin - y * cos]);
  return [
    corner(-length, -width),
    corner(length, -width),
    corner(length, width),
    corner(-length, width),
  ];
}

/** A line along a strip, a share of the way from one side to the other. Empty if it is no strip. */
export function laneOf({ feature, frame, thickness }: Shape, share: number): Point[] {
  const points = frame ? cornersOf(frame) : feature.points;
  const rungs = points
    .slice(0, points.length / 2)
    .map((point, i): Edge => [point, points.at(-1 - i) ?? point]);
  const isStrip =
    points.length % 2 === 0 && rungs.every((rung) => distance(...rung) < 2 * thickness);
  return isStrip ? rungs.map((rung) => between(...rung, share)) : [];
}

/** How far along its edges a corner is rounded, and how far an edge wanders. */
const [ROUNDING, WANDER] = [1.1, 0.09];
const STEP = 0.14;

/**
 * With the corners and edges that nature would give it, which keep within half an inch of the true
 * ones. Where it meets the table's edge, it runs on.
 */
export function weathered(shape: Shape, { width, depth }: Table): Shape {
  const outward = ([x, y]: Point): Point => [
    Number(x > width - 0.25) - Number(x < 0.25),
    Number(y > depth - 0.25) - Number(y < 0.25),
  ];
  const isOff = (point: Point) => outward(point).some(Boolean);
  const cut = (corner: Point, other: Point) =>
    isOff(corner)
      ? corner
      : between(corner, other, Math.min(0.5, ROUNDING / distance(corner, other)));
  const points: Point[] = [];
  const trace = (length: number, at: (share: number) => Point) => {
    const count = Math.ceil(length / STEP);
    for (let i = 0; i < count; i++) points.push(at(i / count));
  };
  shape.edges.forEach(([from, corner], i) => {
    const next = shape.edges[(i + 1) % shape.edges.length]?.[1] ?? from;
    const [start, end, after] = [cut(from, corner), cut(corner, from), cut(corner, next)];
    trace(distance(start, end), (share) => between(start, end, share));
    trace(distance(end, after), (share) =>
      between(between(end, corner, share), between(corner, after, share), share),
    );
  });
  const wandering = points.map((point, i): Point => {
    const chance = chanceAt(shape.seed, i);
    const drift = (phase: number) =>
      WANDER * (Math.sin(i * 0.23 + phase) * Math.sin(i * 0.071 + 2 * phase) + chance(-0.4, 0.4));
    return plus(point, isOff(point) ? outward(point) : [drift(shape.seed % 7), drift(2)]);
  });
  const edges = shape.edges.filter((edge) => !isOff(between(...edge, 0.5)));
  return { ...shape, edges, path: pathOf(wandering) };
}
