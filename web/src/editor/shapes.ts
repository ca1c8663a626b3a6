// A draft's ground as a table to draw. It follows every drag at once, even while the draft has faults.
import { bearingOf, distance, middleOf, minus, plus, toward } from "../map/geometry";
import { isTheatre } from "../map/ground/theatres";
import type { Feature, Point, Table, Values } from "../types";
import { recordOf } from "../ui/Fields";
import { spell } from "../words";
import {
  type Form,
  type Kind,
  lengthIn,
  listIn,
  namesOf,
  pointIn,
  pointsIn,
  recordsIn,
} from "./draft";

export const USUAL_SIDE = 48;
const CIRCLE_SIDES = 18;

export const isLine = (kind: Kind | undefined) =>
  ["wall", "door", "window"].includes(kind?.form ?? "");

export const kindOf = (form: Form, feature: Values) =>
  form.kinds.find(({ name }) => name === feature.kind);

function strip(line: Point[], width: number): Point[] {
  const edge = (points: Point[]) =>
    points.map((point, index) => {
      const ahead = (from = point, to = point): Point =>
        distance(from, to) > 0 ? toward([0, 0], bearingOf(from, to), 1) : [0, 0];
      const along = plus(ahead(points[index - 1], point), ahead(point, points[index + 1]));
      return toward(point, bearingOf([0, 0], along) - 90, width / 2);
    });
  return [...edge(line), ...edge([...line].reverse())];
}

export function sizeOf(feature: Values): Point {
  const [width, depth = width] = spell(feature.size).split(",");
  return [lengthIn(width, 1), lengthIn(depth, 1)];
}

export function outlineOf(feature: Values): Point[] {
  const points = pointsIn(feature.points);
  const at = pointIn(feature.at);
  if (!at) return feature.width ? strip(points, lengthIn(feature.width)) : points;
  if (feature.radius) {
    return Array.from({ length: CIRCLE_SIDES + 1 }, (_, i) =>
      toward(at, (360 * i) / CIRCLE_SIDES, lengthIn(feature.radius)),
    );
  }
  const [width, depth] = sizeOf(feature);
  const turn = lengthIn(feature.turn);
  const corners: Point[] = [
    [-1, 1],
    [1, 1],
    [1, -1],
    [-1, -1],
    [-1, 1],
  ];
  return corners.map(([right, ahead]) =>
    toward(toward(at, turn, (ahead * depth) / 2), turn + 90, (right * width) / 2),
  );
}

export function moved(feature: Values, by: Point): Values {
  const shift = (point: Point) => plus(point, by).map((length) => Math.round(length * 100) / 100);
  const at = pointIn(feature.at);
  return at
    ? { ...feature, at: shift(at) }
    : { ...feature, points: pointsIn(feature.points).map(shift) };
}

/** One that is written with `at`, stretched until its edge is at this point. */
export function stretched(feature: Values, to: Point): Values {
  const at = pointIn(feature.at) ?? to;
  const tenths = (length: number) => Math.max(0.1, Math.round(Math.abs(length) * 10) / 10);
  if (feature.radius) return { ...feature, radius: tenths(distance(at, to)) };
  const unturned = minus(
    toward(at, bearingOf(at, to) - lengthIn(feature.turn), distance(at, to)),
    at,
  );
  return { ...feature, size: unturned.map((half) => tenths(2 * half)) };
}

export function tableOf(draft: Values, form: Form): Table {
  const size = recordOf(draft.table);
  const [width, depth] = [size.width, size.depth].map((side) =>
    Math.min(600, Math.max(1, lengthIn(side, USUAL_SIDE))),
  ) as Point;
  const names = namesOf(recordsIn(draft.terrain));
  const features = recordsIn(draft.terrain).map((feature, index): Feature => {
    const kind = kindOf(form, feature) ?? { name: "", form: "area", look: "plain" };
    const points = outlineOf(feature);
    return {
      ...kind,
      name: names[index] ?? "",
      kind: kind.name,
      closed: !isLine(kind),
      points,
      centre: pointIn(feature.at) ?? (points.length > 0 ? middleOf(points) : [0, 0]),
      height: lengthIn(feature.height),
      storeys: Number(feature.storeys) || 1,
      effect: "",
    };
  });
  const ground = kindOf(form, { kind: size.ground ?? form.ground });
  const backdrop = recordOf(draft.backdrop);
  const picture = spell(backdrop.picture);
  return {
    width,
    depth,
    ground: ground?.look ?? "plain",
    ground_kind: ground?.name ?? "open ground",
    ground_effect: "",
    theatre: isTheatre(size.theatre) ? size.theatre : form.theatre,
    features,
    openings: features.filter((feature) => ["door", "window"].includes(feature.form)),
    backdrop: picture.startsWith("data:image/")
      ? {
          picture,
          at: pointIn(backdrop.at) ?? [0, 0],
          size: listIn(backdrop.size).length > 0 ? sizeOf(backdrop) : [width, depth],
        }
      : undefined,
  };
}
