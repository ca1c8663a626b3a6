// Where bases and labels are drawn, so that none hides another. Lengths are in inches, and `pixel`
// is the length of one pixel.
import type { Counter, Point, Table } from "../types";
import {
  type Box,
  bearingOf,
  between,
  boxOf,
  clamp,
  cross,
  distance,
  type Edge,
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
  ["figure", "cannon"].includes(miniature.kind) && group !== null;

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
    const least = Math.max(
      TRUE_BASE,
      isInRanks(counter) && !isVehicle(counter.miniature) ? 3 * pixel : 0.7 * wanted,
    );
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

const wallsByTable = new WeakMap<Table, { edges: Edge[]; box: Box }[]>();

function wallsNear(table: Table, at: Point, reach: number): Edge[] {
  const walls =
    wallsByTable.get(table) ??
    table.features
      .filter(({ form }) => form === "wall" || form === "building")
      .map(({ points, closed }) => ({ edges: edgesOf(points, closed), box: boxOf(points) }));
  wallsByTable.set(table, walls);
  const around = boxOf([at], reach);
  return walls
    .flatMap(({ box, edges }) => (overlap(box, around) ? edges : []))
    .filter((edge) => overlap(boxOf(edge), around));
}

/** A base that is larger than life would straddle the wall that he is behind, so it stands back. */
function standBack(at: Point, radius: number, walls: Edge[]): Point {
  const [foot] = walls
    .map((edge) => nearestOn(edge, at))
    .sort((a, b) => distance(at, a) - distance(at, b));
  const gap = foot ? distance(at, foot) : 0;
  return foot && gap > 0.01 && gap < 0.9 * radius ? between(foot, at, (0.9 * radius) / gap) : at;
}

/** Rings of places are tried, each half a base further out. These many keep to his side of any wall. */
const [RINGS_WITHIN_WALLS, RINGS_ON_THE_TABLE] = [10, 20];

function freePlace(at: Point, radius: number, stands: Stand[], table: Table): Point {
  const walls = wallsNear(table, at, (RINGS_WITHIN_WALLS * radius) / 2);
  const start = standBack(at, radius, walls);
  const onTable = ([x, y]: Point): Point => [
    clamp(x, radius / 2, table.width - radius / 2),
    clamp(y, radius / 2, table.depth - radius / 2),
  ];
  for (let ring = 0; ; ring++) {
    const count = clamp(6 * ring, 1, 24);
    for (let i = 0; i < count; i++) {
      const ahead = toward(start, 90 + (360 * i) / count, (ring * radius) / 2);
      const place = ring > RINGS_ON_THE_TABLE ? ahead : onTable(ahead);
      if (stands.some((other) => distance(place, other.at) < radius + other.radius)) continue;
      if (ring > RINGS_WITHIN_WALLS || !walls.some((wall) => cross([at, place], wall)))
        return place;
    }
  }
}

/** He looks at the nearest enemy who is on the map, or else across the table. */
function headingOf({ at, side }: OnTable, fighters: OnTable[], { width, depth }: Table): number {
  const enemies = fighters.filter((other) => other.side !== side).map((other) => other.at);
  const nearest = enemies.sort((a, b) => distance(at, a) - distance(at, b))[0];
  return Math.round(bearingOf(at, nearest ?? [width / 2, depth / 2]));
}

/** Whether he rides in the other, or in the same vehicle as the other. */
export const ridesWith = ({ miniature, side, at }: Counter, other: Counter) =>
  miniature.signs.includes("riding") &&
  other.side === side &&
  !!at &&
  !!other.at &&
  distance(at, other.at) === 0;

/** Riders sit in two rows on their vehicle's base, and face the way that it does. */
function seat(riders: OnTable[], vehicle: Stand): Stand[] {
  const heading = vehicle.counter.facing ?? vehicle.heading;
  const rows = Math.ceil(riders.length / 2);
  const radius = vehicle.radius * Math.min(0.27, 0.7 / rows);
  return riders.map((counter, i) => {
    const row = toward(vehicle.at, heading + 180, (2 * (i >> 1) - rows + 1.6) * radius);
    const isAlone = i === riders.length - 1 && i % 2 === 0;
    const at = isAlone ? row : toward(row, heading + (i % 2 ? 270 : 90), radius);
    return { counter, radius, heading, at };
  });
}

/** Those that are listed first are drawn on top. */
export function standAll(counters: OnTable[], pixel: number, table: Table): Stand[] {
  const vehicleOf = (rider: OnTable) =>
    counters.find((each) => isVehicle(each.miniature) && !each.out && ridesWith(rider, each));
  const riders = counters.filter(vehicleOf);
  const stands = standApart(
    counters.filter((each) => !riders.includes(each)),
    pixel,
    table,
  );
  const seats = stands.flatMap((stand) =>
    seat(
      riders.filter((rider) => vehicleOf(rider) === stand.counter),
      stand,
    ),
  );
  return [...seats, ...stands];
}

/** Those who can fight keep their places first, and the rest make way. */
function standApart(counters: OnTable[], pixel: number, table: Table): Stand[] {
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
      : headingOf(counter, fighters, table);
    stands.push({
      counter,
      radius,
      heading,
      at: freePlace(counter.at, radius, stands, table),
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
