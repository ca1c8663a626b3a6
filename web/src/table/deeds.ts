// Turns the steps since a player's last order into deeds, for him to read, and beats, for the map
// to play one after another.
import { distance } from "../map/geometry";
import type { Counter, News, Point, ShownEvent, Table } from "../types";
import {
  among,
  GRAVE,
  isHarm,
  isMove,
  isResult,
  isShown,
  isThrow,
  type Show,
  SLIGHT,
} from "./shows";
import { enact, pieceIn, Stage } from "./stage";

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

export interface Account {
  deeds: Deed[];
  beats: Beat[];
  beginsWithOrder: boolean;
  /** How it leaves the pieces. */
  counters: Counter[];
  /** Those that appeared, and have no place of their own. */
  visitors: Counter[];
}

const KEYS_IN_STEP = 100_000;
const unmarked = (text: string) => text.replace(/ \[[RH]\]/g, "");

function sentenceOf(event: ShownEvent): string {
  return isThrow(event)
    ? `${event.actor ?? event.label}: ${unmarked(event.caption ?? "")}.`
    : unmarked(event.text).replace(/ \([^()]*\)\.$/, ".");
}

/** That a man who is hit drops prone; or to one who saw the firer, that a shot came in. */
function goesWithoutSaying({ show, actor, caption, weight }: ShownEvent, deed: Deed): boolean {
  return show === "incoming"
    ? deed.head.show === "fire" && deed.target === actor
    : show === "note" &&
        !caption &&
        weight === SLIGHT &&
        deed.tags.some(({ name }) => name === actor);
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
  const subject = subjectOf(event, deed);
  const isAimed = among("look", "fire", "fight")(event);
  const isPlaced = isAimed || isMove(event) || among("blast", "note")(event);
  const from = (isPlaced ? event.from : undefined) ?? stage.placeOf(event.actor);
  const to =
    (isMove(event) ? pieceIn(stage.counters, event.actor)?.at : undefined) ??
    (isPlaced ? event.to : undefined) ??
    stage.placeOf(isAimed ? event.target : subject);
  const at = stage.placeOf(subject) ?? to;
  // What befalls a group's figures is told of the group.
  const name =
    event.side !== deed.head.side && stage.wasInRanks(subject) ? (deed.target ?? subject) : subject;
  const tags = caption
    ? [{ name, at, text: unmarked(caption).replace(/,.*/, ""), show, weight }]
    : [];
  return { key, deed, show, events: [event], side, from, to, tags, counters: stage.counters };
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

function addStep(
  account: Account,
  { step, events, counters }: News["steps"][number],
  table: Table,
) {
  const after = counters.flatMap((each, index) => each ?? account.counters[index] ?? []);
  const stage = new Stage(account.counters, after);
  let inHand: Deed | undefined;
  let working: ShownEvent[] = [];
  events.forEach((event, index) => {
    working.push(event);
    if (event.show === "heading") {
      inHand?.events.push(...working.slice(0, -1));
      [inHand, working] = [undefined, event.kind === "throw" ? [event] : []];
    }
    if (!isShown(event) || (inHand && goesWithoutSaying(event, inHand))) return;
    const later = events.slice(index + 1).filter(isShown);
    const deed = deedFor(event, inHand, account.deeds);
    for (const each of working) {
      const isLeftOver = each !== event && each.actor !== event.actor;
      ((isLeftOver && inHand) || deed).events.push(each);
    }
    // A note about nobody, such as the points for a kill, does not end what is going on.
    const isAside = event.show === "note" && !event.actor;
    [inHand, working] = [(isAside && inHand) || deed, []];
    enact(event, later, stage, stage.placeOf(deed.head.actor), table);
    const beat = beatOf(event, deed, stage, step * KEYS_IN_STEP + index);
    deed.weight = Math.max(deed.weight, event.weight);
    if (event !== deed.head && event.show !== "appear") deed.tags.push(...beat.tags);
    if (event.show !== "note" || beat.tags.length > 0 || event.weight === GRAVE) {
      addBeat(beat, account.beats);
    }
    deed.toldAt = account.beats.at(-1)?.key ?? 0;
  });
  inHand?.events.push(...working);

  for (const { actor } of events.filter(among("appear"))) {
    const others = account.visitors.filter(({ name }) => name !== actor);
    const hasStayed = pieceIn(after, actor)?.at;
    const visitor = hasStayed ? undefined : pieceIn(stage.counters, actor);
    account.visitors = visitor ? [...others, visitor] : others;
  }
  const hasMoved = ({ name, at }: Counter) => {
    const was = pieceIn(stage.counters, name)?.at;
    return at && was && distance(at, was) > 0.1;
  };
  if (after.some(hasMoved)) {
    const key = (step + 1) * KEYS_IN_STEP - 1;
    account.beats.push({ key, show: "move", events: [], tags: [], counters: after });
  }
  account.counters = after;
}

export function accountOf(news: News, table: Table): Account {
  const { counters, begins_with_order: beginsWithOrder } = news;
  const account = { deeds: [], beats: [], visitors: [], counters, beginsWithOrder };
  for (const step of news.steps) addStep(account, step, table);
  return account;
}

/** For each piece, what matters most, with repeats counted: "a miss ×3". */
export function gistOf(tags: Tag[]): Tag[] {
  const tallies = new Map<string, { tag: Tag; count: number }>();
  for (const tag of tags) {
    if (tags.some(({ name, weight }) => name === tag.name && weight > tag.weight)) continue;
    const key = `${tag.name} ${tag.text}`;
    tallies.set(key, { tag, count: (tallies.get(key)?.count ?? 0) + 1 });
  }
  return [...tallies.values()].map(({ tag, count }) =>
    count > 1 ? { ...tag, text: `${tag.text} ×${count}` } : tag,
  );
}
