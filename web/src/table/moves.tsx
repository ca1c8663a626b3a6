// What an order would do, drawn on the map. The server works it out by the rules themselves.
import { placeOf } from "../map/Counters";
import { distance, listed, minus, plus } from "../map/geometry";
import { Arrow, Label } from "../map/marks";
import type { Choice, Counter, Point, Preview, ReachAnswer } from "../types";
import { useFresh, useLoad } from "../ui/hooks";
import { lengthWords } from "../units";
import type { Aim } from "./useAim";
import type { Seat } from "./useSeat";

// A group's move is told by one of its figures.
export const endOf = ({ from, to }: Preview, origin: Point) =>
  from && to && plus(origin, minus(to, from));

export function useRehearsal(seat: Seat, aim: Aim): Preview | undefined {
  const command = aim.place && aim.commandTo(aim.place);
  return useLoad(
    command,
    () => (command ? seat.look<Preview>("rehearsal", { command }) : undefined),
    25,
  ).value;
}

export function Reach({ seat, aim, origin }: { seat: Seat; aim: Aim; origin: Point }) {
  const command = aim.verb?.kind === "move" ? aim.commandTo(origin) : undefined;
  const { value } = useFresh(`${command} ${seat.view.moment}`, () =>
    command ? seat.look<ReachAnswer>("reach", { command }) : undefined,
  );
  if (!value || value.moves.length < 3) return null;
  return (
    <polygon
      class="reach"
      points={listed(value.moves.map((move) => endOf(move, origin) ?? origin))}
    />
  );
}

interface DestinationProps {
  origin: Point;
  place: Point;
  rehearsal?: Preview;
  pixel: number;
  measures: boolean;
}

export function Destination({ origin, place, rehearsal, pixel, measures }: DestinationProps) {
  const end = rehearsal && endOf(rehearsal, origin);
  const isRefused = rehearsal?.allowed === false;
  return (
    <>
      <Arrow from={origin} to={place} pixel={pixel} look={isRefused ? "refused" : "wish"} />
      {end && <circle class="ghost" cx={end[0]} cy={end[1]} r={10 * pixel} />}
      <Label
        at={place}
        pixel={pixel}
        text={isRefused ? "✕ not allowed" : measures ? lengthWords(distance(origin, place)) : ""}
      />
    </>
  );
}

export function Weighed({
  choice,
  origin,
  counters,
  pixel,
}: {
  choice: Choice;
  origin?: Point;
  counters: Counter[];
  pixel: number;
}) {
  const to = placeOf(counters, choice.target) ?? choice.to;
  if (!to) return null;
  return (
    <>
      {origin && (
        <Arrow
          from={origin}
          to={to}
          pixel={pixel}
          look={choice.kind === "attack" ? "attack" : "wish"}
        />
      )}
      {choice.chances && (
        <Label
          at={plus(to, [0, -14 * pixel])}
          pixel={pixel}
          text={choice.chances.split(";")[0] ?? ""}
        />
      )}
    </>
  );
}
