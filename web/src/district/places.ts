// The places on a district's map that an order may name.
import { areaOf, distance, holds } from "../map/geometry";
import type { Feature, Point, Table } from "../types";

/** How far apart pins are kept, and how near to one a drop may fall, as a share of the map's width. */
const ROOM = 1 / 14;

export interface Place extends Feature {
  pin: Point;
}

/** The smallest come first. A road that runs through a town has its pin moved along it. */
export function placesOf({ features, width, depth }: Table): Place[] {
  const places: Place[] = [];
  const room = ROOM * width;
  const isFree = ([x, y]: Point) =>
    Math.min(x, y, width - x, depth - y) > room / 3 &&
    places.every(({ pin }) => distance(pin, [x, y]) > room * 1.5);
  for (const feature of [...features].sort((a, b) => areaOf(a.points) - areaOf(b.points))) {
    const { centre, points } = feature;
    const along = points.map(([x, y], index): Point => {
      const [nextX, nextY] = points[index + 1] ?? [x, y];
      return [(x + nextX) / 2, (y + nextY) / 2];
    });
    // Its name is written across its centre, if there is room.
    const above: Point = [centre[0], centre[1] - room * 0.6];
    const isRoomy = holds(points, [above[0], above[1] - room / 3]);
    const spots = [isRoomy ? above : centre].filter((spot) => holds(points, spot)).concat(along);
    places.push({ ...feature, pin: spots.find(isFree) ?? centre });
  }
  return places;
}

export const placeAt = (places: Place[], at: Point, { width }: Table) =>
  places.find(({ pin }) => distance(pin, at) < (ROOM * width) / 2) ??
  places.find(({ points }) => holds(points, at));
