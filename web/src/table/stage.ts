// Where the pieces stand, and how they look, part of the way through a step.
import { commandName, placeOf } from "../map/Counters";
import { bearingOf, clamp, distance, minus, plus, toward } from "../map/geometry";
import { isInRanks } from "../map/layout";
import type { Counter, Point, ShownEvent, Table } from "../types";
import { isHarm, isMove } from "./shows";

/** In inches: the least that one who appears is drawn from whom he meets. */
const MEETING_GAP = 5;

export const pieceIn = (counters: Counter[], name?: string) =>
  counters.find((each) => each.is_piece && each.name === name);

function unharmed(counter: Counter): Counter {
  const { miniature } = counter;
  const kind = miniature.kind === "casualty" ? "figure" : miniature.kind;
  return { ...counter, out: false, wounds: 0, stance: null, miniature: { ...miniature, kind } };
}

/** Each piece stays as it was until its last event is told. */
export class Stage {
  counters: Counter[];

  constructor(
    private readonly before: Counter[],
    private readonly after: Counter[],
  ) {
    this.counters = before;
  }

  wasInRanks(name?: string): boolean {
    const piece = pieceIn(this.before, name);
    return !!piece && isInRanks(piece);
  }

  hadPlace(name?: string): boolean {
    return !!pieceIn(this.before, name)?.at;
  }

  placeOf = (name?: string) => placeOf(this.counters, name);

  /** One that was not in sight comes on where the event has it, or else where it ends the step. */
  bringOn(name: string | undefined, at: Point | undefined, later: ShownEvent[]): void {
    for (const member of this.membersWith(name)) {
      const place = (member.name === name ? at : undefined) ?? member.at;
      if (place && !pieceIn(this.counters, member.name)?.at) {
        const isDoomed = later.some((event) => event.actor === member.name && isHarm(event));
        this.put({ ...(isDoomed ? unharmed(member) : member), at: place });
      }
    }
  }

  move({ actor, from, to }: ShownEvent, later: ShownEvent[]): void {
    const members = this.membersWith(actor);
    const movesAgain = later.some(
      (event) => isMove(event) && members.some(({ name }) => name === event.actor),
    );
    for (const member of members) {
      const now = pieceIn(this.counters, member.name);
      const shifted = now?.at && from && to && plus(now.at, minus(to, from));
      const told = member.name === actor ? to : undefined;
      const at = (movesAgain ? undefined : member.at) ?? told ?? shifted;
      if (now?.at && at) this.put({ ...now, at, facing: member.facing });
    }
  }

  /** One that has gone is left standing until the step ends, so that its tag has a place. */
  settle(name: string | undefined): void {
    const last = pieceIn(this.after, name);
    if (last) this.put({ ...last, at: last.at ?? pieceIn(this.counters, name)?.at ?? null });
  }

  put(counter: Counter): void {
    const old = pieceIn(this.counters, counter.name);
    this.counters = old
      ? this.counters.map((each) => (each === old ? counter : each))
      : [...this.counters, counter];
  }

  private membersWith(name: string | undefined): Counter[] {
    const piece = pieceIn(this.after, name) ?? pieceIn(this.counters, name);
    const mates = this.after.filter(
      (each) => piece && each.is_piece && each.name !== name && each.group === commandName(piece),
    );
    return piece ? [piece, ...mates] : [];
  }
}

/** Toward the middle of the site, and then round to either side until there is room. */
function meetingPlace(met: Point, site: Point | undefined, stage: Stage, table: Table): Point {
  const aim: Point = site && distance(met, site) > 0.5 ? site : [table.width / 2, table.depth / 2];
  const gap = Math.max(MEETING_GAP, site ? distance(met, site) : 0);
  const places = [0, 35, -35, 70, -70, 110, -110].map((turn): Point => {
    const [x, y] = toward(met, bearingOf(met, aim) + turn, gap);
    return [clamp(x, 1, table.width - 1), clamp(y, 1, table.depth - 1)];
  });
  const hasRoom = (place: Point) =>
    stage.counters.every(({ at }) => !at || distance(at, place) > MEETING_GAP / 2);
  return places.find(hasRoom) ?? aim;
}

/** Brings the stage up to this event. `met` is whom it would face, if it is an enemy appearing. */
export function enact(
  event: ShownEvent,
  later: ShownEvent[],
  stage: Stage,
  met: Point | undefined,
  table: Table,
) {
  const { actor, target, from, to, show } = event;
  const visitor = show === "appear" && !stage.hadPlace(actor) && pieceIn(stage.counters, actor);
  if (visitor && met) stage.put({ ...visitor, at: meetingPlace(met, to, stage, table) });
  if (show === "blast") return;
  stage.bringOn(actor, isMove(event) || target ? from : undefined, [event, ...later]);
  stage.bringOn(target, to, later);
  if (isMove(event)) stage.move(event, later);
  if (!later.some((each) => each.actor === actor)) stage.settle(actor);
}
