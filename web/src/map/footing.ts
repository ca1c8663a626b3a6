// What lies on top of what, as the rules have it.
import type { Counter, Feature, Point, Table } from "../types";
import { areaOf, distance, edgesOf, holds, nearestOn } from "./geometry";

export const isLine = ({ form }: Pick<Feature, "form">) =>
  form === "wall" || form === "door" || form === "window";

/** From the bottom up: hills, the larger first; areas, in the order written; buildings; lines. */
export function stacked(features: Feature[]): Feature[] {
  const of = (...forms: string[]) => features.filter(({ form }) => forms.includes(form));
  return [
    ...of("hill").sort((a, b) => areaOf(b.points) - areaOf(a.points)),
    ...of("area"),
    ...of("building"),
    ...of("wall"),
    ...of("door", "window"),
  ];
}

/** The feature on top at a place. A line counts within `reach` of it. */
export function featureAt(table: Table, at: Point, reach: number): Feature | undefined {
  const isThere = (feature: Feature) =>
    isLine(feature)
      ? edgesOf(feature.points, feature.closed).some(
          (edge) => distance(at, nearestOn(edge, at)) < reach,
        )
      : holds(feature.points, at);
  return stacked(table.features.filter(isThere)).at(-1);
}

/** The buildings that someone is inside. A counter that the viewer is not sent lifts no roof. */
export function unroofedOn(table: Table, counters: Counter[]): string[] {
  const isInside = ({ points, storeys, form }: Feature, { at, storey, is_piece }: Counter) =>
    is_piece && at && (form === "area" || storey < storeys) && holds(points, at);
  return table.features
    .filter((each) => each.form === "building" || each.look === "house")
    .filter((each) => counters.some((counter) => isInside(each, counter)))
    .map(({ name }) => name);
}
