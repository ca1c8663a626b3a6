// The ruler, and the line of sight.
import { distance, rounded } from "../map/geometry";
import { Label } from "../map/marks";
import type { Counter, Point, SightAnswer } from "../types";
import { useLoad } from "../ui/hooks";
import { lengthWords } from "../units";
import { plain } from "../words";
import type { Seat } from "./useSeat";

/** An end this near a figure takes his stance and storey. */
const NEAR = 0.6;

export interface Span {
  from: Point;
  to: Point;
  looker?: Counter;
  counters: Counter[];
}

function lookAlong(seat: Seat, { from, to, looker, counters }: Span): Promise<SightAnswer> {
  const seen = counters.find(({ at, is_piece }) => is_piece && at && distance(at, to) < NEAR);
  return seat.look("sight", {
    from: `${looker?.at ?? rounded(from)}`,
    from_eye: looker?.eye,
    from_storey: looker?.storey,
    to: `${seen?.at ?? rounded(to)}`,
    to_eye: seen?.eye,
    to_storey: seen?.storey,
  });
}

export function useTapeWords(
  seat: Seat,
  span: Span | undefined,
  looks: boolean,
): string | undefined {
  const sight = useLoad(span, () => (span && looks ? lookAlong(seat, span) : undefined), 25).value;
  if (!span) return undefined;
  const words = seat.view.seat.by_eye ? [] : [lengthWords(distance(span.from, span.to))];
  if (sight?.clear)
    words.push(sight.cover ? `in sight, with cover from ${plain(sight.cover)}` : "in plain sight");
  else if (sight) words.push(`blocked by ${plain(sight.blocker ?? "the ground")}`);
  return words.join(", ");
}

export function Tape({ span, words, pixel }: { span: Span; words?: string; pixel: number }) {
  return (
    <>
      <path
        class={`arrow ${words?.includes("blocked") ? "refused" : "tape"}`}
        d={`M${span.from}L${span.to}`}
      />
      <Label at={span.to} pixel={pixel} text={words ?? ""} />
    </>
  );
}
