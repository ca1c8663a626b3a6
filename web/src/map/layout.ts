// Where bases and labels are drawn, so that none hides another. Lengths are in inches, and `pixel`
// is the length of one pixel.
import type { Counter, Feature, Point, Table } from "../types";
import {
  type Box,
  bearingOf,
  between,
  boxOf,
  clamp,
  distance,
  edgesOf,
  nearestOn,
  overlap,
  plus,
  toward,
} from "./geometry";
import { chanceAt, seedOf } from "./ground/chance";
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

/** Bases are true to scale from very close, and larger than life from further off. */
function wantedRadius(counter: Counter, pixel: number): number {
  const { miniature } = counter;
  const figure = Math.max(TRUE_BASE, Math.min(4.6 * pixel ** 0.55, 2.4 * pixel ** 0.33));
  if (isVehicle(miniature)) return 1.9 * figure;
  if (miniature.kind === "squad" && !isDown(counter)) return 1.55 * figure;
  return isMarker(miniature) && miniature.kind !== "objective" ? 0.75 * figure : 0.95 * figure;
}

/** In a crowd bases shrink, as far as they can and still be read; and those of a kind stay much alike. */
function radiiOf(counters: OnTable[], crowd: OnTable[], pixel: number): number[] {
  const fitted = counters.map((counter) => {
    const wanted = wantedRadius(counter, pixel);
    const least = Math.max(TRUE_BASE, isInRanks(counter) ? 3 * pixel : 0.7 * wanted);
    const room = crowd.reduce(
      (nearest, other) =>
        other === counter ? nearest : Math.min(nearest, distance(counter.at, other.at)),
      Infinity,
    );
    return { kind: counter.miniature.kind, radius: Math.min(wanted, Math.max(least, 0.49 * room)) };
  });
  const bySize = [...fitted].sort((a, b) => a.radius - b.radius);
  return fitted.map(({ kind, radius }) => {
    const alike = bySize.filter((other) => other.kind === kind);
    return Math.min(radius, 1.2 * (alike[alike.length >> 1]?.radius ?? radius));
  });
}

/** A base that is larger than life would straddle the wall that he is behind, so it stands back. */
function clearOfWalls(at: Point, radius: number, walls: Wall[]): Point {
  const near = walls
    .filter(({ box }) => overlap(box, boxOf([at], radius)))
    .flatMap(({ points, closed }) => edgesOf(points, closed));
  const foot = near
    .map((edge) => nearestOn(edge, at))
    .sort((a, b) => distance(at, a) - distance(at, b))[0];
  const gap = foot ? distance(at, foot) : 0;
  return foot && gap > 0.01 && gap < 0.9 * radius ? between(foot, at, (0.9 * radius) / gap) : at;
}

type Wall = Feature & { box: Box };
const wallsByTable = new WeakMap<Table, Wall[]>();

function wallsOf(table: Table): Wall[] {
  const walls =
    wallsByTable.get(table) ??
    table.features
      .filter(({ form }) => form === "wall" || form === "building")
      .map((wall) => ({ ...wall, box: boxOf(wall.points) }));
  wallsByTable.set(table, walls);
  return walls;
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
export function standAll(counters: OnTable[], pixel: number, table: Table): Stand[] {
  const size: Point = [table.width, table.depth];
  const fighters = counters.filter(
    (each) => !each.out && !isDown(each) && !isMarker(each.miniature),
  );
  const stands: Stand[] = [];
  const inTurn = [...new Set([...fighters, ...counters])];
  const radii = radiiOf(inTurn, fighters, pixel);
  for (const [index, counter] of inTurn.entries()) {
    const radius = radii[index] ?? TRUE_BASE;
    const heading = isDown(counter)
      ? chanceAt(seedOf(counter.name))(0, 360)
      : headingOf(counter, fighters, size);
    stands.push({
      counter,
      radius,
      heading,
      at: freePlace(clearOfWalls(counter.at, radius, wallsOf(table)), radius, stands, size),
    });
  }
  return stands;
}

/** Where a label of this size might go, all round each of these: the best places first. */
export function placesBeside(
  things: Pick<Stand, "at" | "radius">[],
  [across, down]: Point,
): Point[] {
  const ways: Point[] = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
    [0.7, 0.9],
    [-0.7, 0.9],
    [0.7, -0.9],
    [-0.7, -0.9],
  ];
  return ways.flatMap(([right, below]) =>
    things.map(({ at, radius }) =>
      plus(at, [right * (1.02 * radius + across / 2), below * (1.02 * radius + down / 2)]),
    ),
  );
}

/** Gives each label the first of its places that is clear of every base and earlier label, if any is. */
export function labeller(stands: Stand[], [width, depth]: Point, margin: number) {
  const taken: Box[] = [];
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
  return (places: Point[], [across, down]: Point): Point | undefined => {
    const boxAt = ([x, y]: Point): Box => [
      x - across / 2,
      y - down / 2,
      x + across / 2,
      y + down / 2,
    ];
    const place = places.find((each) => isFree(boxAt(each)));
    if (place) taken.push(boxAt(place));
    return place;
  };
}
