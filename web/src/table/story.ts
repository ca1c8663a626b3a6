// Turns the steps since a player's last order into deeds, for him to read, and beats, for the map
// to play one after another.
import { commandName, placeOf } from "../map/Counters";
import { distance, minus, plus } from "../map/geometry";
import type { Counter, News, Point, ShownEvent, Table } from "../types";

type Show = ShownEvent["show"];

export const [SLIGHT, NOTABLE, GRAVE] = [0, 1, 2];

/** A word or two over a piece. */
export interface Tag {
  name?: string;
  at?: Point;
  text: string;
  show: Show;
  weight: number;
}

/** Something that was done, with all that came of it. */
export interface Deed {
  head: ShownEvent;
  text: string;
  target?: string;
  tags: Tag[];
  /** Its working, and the rest that the log has of it. */
  events: ShownEvent[];
  weight: number;
  /** The key of its last beat. */
  toldAt: number;
}

export interface Beat {
  /** It rises through the game. */
  key: number;
  deed?: Deed;
  show: Show;
  /** One; or for throws, as many as were made together. */
  events: ShownEvent[];
  side?: string;
  from?: Point;
  to?: Point;
  tags: Tag[];
  /** As they stand at this point. */
  counters: Counter[];
}

export interface Story {
  deeds: Deed[];
  beats: Beat[];
  beginsWithOrder: boolean;
  /** How it leaves the pieces. */
  counters: Counter[];
  /** Those that appeared, and have no place of their own. */
  visitors: Counter[];
}

const KEYS_IN_STEP = 100_000;
/** In inches: the least that one who appears is drawn from whom he meets. */
const MEETING_GAP = 3.5;

const among =
  (...shows: Show[]) =>
  ({ show }: { show: Show }) =>
    shows.includes(show);
export const isThrow = among("throw", "shot", "test", "check");
const isResult = among("result", "shaken", "harm", "down");
const isHarm = among("harm", "down");
const isShown = (event: ShownEvent) => !among("nothing", "heading")(event);

const pieceIn = (counters: Counter[], name?: string) =>
  counters.find((each) => each.is_piece && each.name === name);

const unmarked = (text: string) => text.replace(/ \[[RH]\]/g, "");

function unharmed(counter: Counter): Counter {
  const { miniature } = counter;
  const kind = miniature.kind === "casualty" ? "figure" : miniature.kind;
  return { ...counter, out: false, wounds: 0, stance: null, miniature: { ...miniature, kind } };
}

/** The pieces part of the way through a step. Each stays as it was until its last event is told. */
class Stage {
  constructor(
    public counters: Counter[],
    private readonly after: Counter[],
  ) {}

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
      (event) => event.show === "move" && members.some(({ name }) => name === event.actor),
    );
    for (const member of members) {
      const now = pieceIn(this.counters, member.name);
      const shifted = now?.at && from && to && plus(now.at, minus(to, from));
      const told = member.name === actor ? to : undefined;
      const at = told ?? (movesAgain ? shifted : (member.at ?? shifted));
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

function meetingPlace(met: Point, site: Point | undefined, { width, depth }: Table): Point {
  const isApart = (point: Point) => distance(met, point) > 0.5;
  const aim = [site ?? met, [width / 2, depth / 2] as Point].find(isApart) ?? plus(met, [0, -1]);
  const stretch = Math.max(1, MEETING_GAP / distance(met, aim));
  const [x, y] = plus(met, minus(aim, met).map((part) => part * stretch) as Point);
  return [Math.min(Math.max(x, 1), width - 1), Math.min(Math.max(y, 1), depth - 1)];
}

function sentenceOf(event: ShownEvent): string {
  return isThrow(event)
    ? `${event.actor ?? event.label}: ${unmarked(event.caption ?? "")}.`
    : unmarked(event.text).replace(/ \([^()]*\)\.$/, ".");
}

/** Whether the event is more of this deed, and not the start of another. */
function continues(deed: Deed, event: ShownEvent): boolean {
  const { head } = deed;
  const isOwnAffair = isResult(head) || isThrow(head) || head.show === "note";
  if (event.show === "test" || event.show === "check") {
    return [head.actor, deed.target].includes(event.actor) || head.show === "blast";
  }
  if (isThrow(event) || isResult(event)) {
    return !isOwnAffair || isHarm(event) || [head.actor, undefined].includes(event.actor);
  }
  return event.show === "appear" || (!event.actor && event.kind === head.kind && !!head.actor);
}

/** Adds the event to the deed in hand, or to a new one, and gives that deed. */
function deedFor(event: ShownEvent, inHand: Deed | undefined, deeds: Deed[]): Deed {
  if (inHand && continues(inHand, event)) {
    if (!isThrow(event) && !isResult(event)) inHand.text += ` ${sentenceOf(event)}`;
    if (event.show === "appear") inHand.target = event.actor;
    return inHand;
  }
  const target = event.show === "incoming" ? event.actor : event.target;
  const start = { head: event, text: sentenceOf(event), target };
  // Being seen to open fire, say, is only the start of firing.
  if (inHand?.head.show === "result" && inHand.head.actor === event.actor) {
    return Object.assign(inHand, start);
  }
  const deed = { ...start, tags: [], events: [], weight: SLIGHT, toldAt: 0 };
  deeds.push(deed);
  return deed;
}

function subjectOf(event: ShownEvent, { head, target }: Deed): string | undefined {
  if (event.show === "shot") return event.side === head.side ? target : head.actor;
  if (event.show === "throw") return target ?? head.actor;
  return event.actor ?? (isResult(event) ? (target ?? head.actor) : undefined);
}

function beatOf(event: ShownEvent, deed: Deed, stage: Stage, key: number): Beat {
  const { show, side, caption, weight } = event;
  const name = subjectOf(event, deed);
  const isAimed = among("look", "fire", "fight")(event);
  const isPlaced = isAimed || among("move", "blast", "note")(event);
  const from = (isPlaced ? event.from : undefined) ?? stage.placeOf(event.actor);
  const to = (isPlaced ? event.to : undefined) ?? stage.placeOf(isAimed ? event.target : name);
  const at = stage.placeOf(name) ?? to;
  const tags = caption ? [{ name, at, text: unmarked(caption), show, weight }] : [];
  return { key, deed, show, events: [event], side, from, to, tags, counters: stage.counters };
}

function enact(event: ShownEvent, later: ShownEvent[], deed: Deed, stage: Stage, table: Table) {
  const { actor, target, from, to, show } = event;
  const met = stage.placeOf(deed.head.actor);
  const visitor = show === "appear" ? pieceIn(stage.counters, actor) : undefined;
  if (visitor && met) stage.put({ ...visitor, at: meetingPlace(met, to, table) });
  if (show === "blast") return;
  stage.bringOn(actor, show === "move" || target ? from : undefined, [event, ...later]);
  stage.bringOn(target, to, later);
  if (show === "move") stage.move(event, later);
  if (!later.some((each) => each.actor === actor)) stage.settle(actor);
}

/** Throws that are made together are shown together. */
function addBeat(beat: Beat, beats: Beat[]): void {
  const last = beats.at(-1);
  const isAlike = last && last.deed === beat.deed && last.show === beat.show;
  if (isAlike && (beat.show === "throw" || (beat.show === "shot" && last.side === beat.side))) {
    last.key = beat.key;
    last.events.push(...beat.events);
    last.tags.push(...beat.tags);
    last.counters = beat.counters;
  } else {
    beats.push(beat);
  }
}

function addStep(story: Story, { step, events, counters }: News["steps"][number], table: Table) {
  const after = counters.flatMap((each, index) => each ?? story.counters[index] ?? []);
  const stage = new Stage(story.counters, after);
  let inHand: Deed | undefined;
  let working: ShownEvent[] = [];
  events.forEach((event, index) => {
    working.push(event);
    if (event.show === "heading") {
      inHand?.events.push(...working.slice(0, -1));
      [inHand, working] = [undefined, []];
    }
    if (!isShown(event)) return;
    const later = events.slice(index + 1).filter(isShown);
    const deed = deedFor(event, inHand, story.deeds);
    for (const each of working) {
      const isLeftOver = each !== event && each.actor !== event.actor;
      ((isLeftOver && inHand) || deed).events.push(each);
    }
    [inHand, working] = [deed, []];
    enact(event, later, deed, stage, table);
    const beat = beatOf(event, deed, stage, step * KEYS_IN_STEP + index);
    deed.weight = Math.max(deed.weight, event.weight);
    if (event !== deed.head && event.show !== "appear") deed.tags.push(...beat.tags);
    if (event.show !== "note" || beat.tags.length > 0 || event.weight === GRAVE) {
      addBeat(beat, story.beats);
    }
    deed.toldAt = story.beats.at(-1)?.key ?? 0;
  });
  inHand?.events.push(...working);

  for (const { actor } of events.filter(among("appear"))) {
    const others = story.visitors.filter(({ name }) => name !== actor);
    story.visitors = [...others, ...[pieceIn(stage.counters, actor) ?? []].flat()];
  }
  const hasMoved = ({ name, at }: Counter) => {
    const was = pieceIn(stage.counters, name)?.at;
    return at && was && distance(at, was) > 0.1;
  };
  if (after.some(hasMoved)) {
    const key = (step + 1) * KEYS_IN_STEP - 1;
    story.beats.push({ key, show: "move", events: [], tags: [], counters: after });
  }
  story.counters = after;
}

export function storyOf(news: News, table: Table): Story {
  const { counters, begins_with_order: beginsWithOrder } = news;
  const story = { deeds: [], beats: [], visitors: [], counters, beginsWithOrder };
  for (const step of news.steps) addStep(story, step, table);
  return story;
}

/** For each piece, what matters most, with repeats counted: "a miss ×3". */
export function gistOf(tags: Tag[], groupOf = (name?: string) => name): Tag[] {
  const tallies = new Map<string, { tag: Tag; count: number }>();
  for (const tag of tags) {
    const name = groupOf(tag.name);
    if (tags.some((other) => groupOf(other.name) === name && other.weight > tag.weight)) continue;
    const key = `${name} ${tag.text}`;
    tallies.set(key, { tag: { ...tag, name }, count: (tallies.get(key)?.count ?? 0) + 1 });
  }
  return [...tallies.values()].map(({ tag, count }) =>
    count > 1 ? { ...tag, text: `${tag.text} ×${count}` } : tag,
  );
}
