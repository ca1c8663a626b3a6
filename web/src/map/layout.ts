// Where bases and labels are drawn, so that none hides another. Lengths are in inches, and `pixel`
// is the length of one pixel.
import type { Counter, Point } from "../types";
import { type Box, bearingOf, boxOf, clamp, distance, overlap, toward } from "./geometry";
import { isDown, isMarker, isVehicle } from "./Miniature";

const TRUE_BASE = 0.39; // half of 20 mm

export type OnTable = Counter & { at: Point };

export interface Stand {
  counter: OnTable;
  /** Its own place, or the nearest that is free. */
  at: Point;
  radius: number;
  heading: number;
}

/** One of a group's figures, who has no label of his own. */
export const isInRanks = ({ miniature, group }: Counter) =>
  miniature.kind === "figure" && group !== null;

/** Bases are true to scale from close by, and larger than life from afar. */
function wantedRadius(counter: Counter, pixel: number): number {
  const { miniature } = counter;
  const figure = Math.max(TRUE_BASE, 3.6 * Math.sqrt(pixel));
  if (isDown(counter) || isMarker(miniature)) return 0.8 * figure;
  if (miniature.kind === "squad" || isVehicle(miniature)) return 1.65 * figure;
  return isInRanks(counter) ? Math.max(TRUE_BASE, 0.85 * figure) : figure;
}

/** In a crowd a base shrinks, as far as it can and still be read. */
function radiusOf(counter: OnTable, crowd: OnTable[], pixel: number): number {
  const wanted = wantedRadius(counter, pixel);
  const least = Math.max(TRUE_BASE, isInRanks(counter) ? 3 * pixel : 0.68 * wanted);
  const rooms = crowd.map((other) =>
    other === counter ? Infinity : distance(counter.at, other.at) / 2,
  );
  return Math.min(wanted, Math.max(least, Math.min(...rooms) * 0.98));
}

function freePlace(at: Point, radius: number, stands: Stand[], [width, depth]: Point): Point {
  const isFree = (place: Point) =>
    stands.every((other) => distance(place, other.at) >= radius + other.radius);
  if (isFree(at)) return at;
  for (let ring = 1; ; ring++) {
    const count = Math.min(24, 6 * ring);
    for (let i = 0; i < count; i++) {
      const [x, y] = toward(at, 90 + (360 * i) / count, (ring * radius) / 2);
      // A heap too large for the table spills over its edge.
      const place: Point = ring > 20 ? [x, y] : [clamp(x, 0, width), clamp(y, 0, depth)];
      if (isFree(place)) return place;
    }
  }
}

/** He looks at the nearest enemy who is on the map, or else across the table. */
function headingOf({ at, side }: OnTable, fighters: OnTable[], [width, depth]: Point): number {
  const enemies = fighters.filter((other) => other.side !== side).map((other) => other.at);
  const nearest = enemies.sort((a, b) => distance(at, a) - distance(at, b))[0];
  return Math.round(bearingOf(at, nearest ?? [width / 2, depth / 2]));
}

/** Those who can fight keep their places first, and the rest make way. */
export function standAll(counters: OnTable[], pixel: number, size: Point): Stand[] {
  const fighters = counters.filter(
    (each) => !each.out && !isDown(each) && !isMarker(each.miniature),
  );
  const stands: Stand[] = [];
  for (const counter of new Set([...fighters, ...counters])) {
    const radius = radiusOf(counter, fighters, pixel);
    const heading = isDown(counter) ? 97 * counter.name.length : headingOf(counter, fighters, size);
    stands.push({ counter, radius, heading, at: freePlace(counter.at, radius, stands, size) });
  }
  return stands;
}

/** Hands out room for labels, clear of every base and of each other. */
export function labeller(stands: Stand[], pixel: number, [width, depth]: Point) {
  const taken: Box[] = [];
  const margin = 16 * pixel;
  const isFree = (box: Box) =>
    box[0] > -margin &&
    box[1] > -margin &&
    box[2] < width + margin &&
    box[3] < depth + margin &&
    !taken.some((other) => overlap(box, other)) &&
    stands.every(
      ({ at, radius }) =>
        distance(at, [clamp(at[0], box[0], box[2]), clamp(at[1], box[1], box[3])]) >= radius,
    );

  /** The middle of a label of this size in pixels, beside one of these; or nothing, if there is no room. */
  return (beside: Pick<Stand, "at" | "radius">[], [across, down]: Point): Point | undefined => {
    const [half, halfDown] = [(across / 2 + 0.5) * pixel, (down / 2 + 0.5) * pixel];
    const steps = [
      [0, 1],
      [0, -1],
      [1, 0],
      [-1, 0],
      [0.8, 0.9],
      [-0.8, 0.9],
      [0.8, -0.9],
      [-0.8, -0.9],
    ] as Point[];
    for (const [right, below] of steps) {
      for (const { at, radius } of beside) {
        const gap = radius + pixel / 2;
        const [x, y] = [at[0] + right * (gap + half), at[1] + below * (gap + halfDown)];
        const box = boxOf([
          [x - half, y - halfDown],
          [x + half, y + halfDown],
        ]);
        if (isFree(box)) {
          taken.push(box);
          return [x, y];
        }
      }
    }
    return undefined;
  };
}
