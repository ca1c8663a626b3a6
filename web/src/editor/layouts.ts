// Which of an entry's fields its form shows, and in what order. The program's check has the last
// word on what goes together, so a key that has a value is never hidden.
import type { Field, Value, Values } from "../types";
import { type Layout, recordOf } from "../ui/Fields";
import { keyOf, spell } from "../words";
import { listIn, recordsIn } from "./draft";

const KEYS_OF_KIND: Record<string, string[]> = {
  hold: ["site", "figures", "held_by"],
  reach: ["site", "piece", "figures"],
  leave: ["edge", "piece", "figures", "each"],
  destroy: ["site", "piece", "figures"],
  capture: ["site", "piece", "figures"],
  protect: ["site", "piece", "figures"],
  survive: ["piece", "figures"],
};

const ANY_TRIGGER = ["by", "count", "after"];
const KEYS_OF_TRIGGER: Record<string, string[]> = {
  enters: ["where", "piece", ...ANY_TRIGGER],
  loses: ["piece", ...ANY_TRIGGER],
  finishes: ["task", ...ANY_TRIGGER],
};

/** The keys that only some entries of a list may have, and those of them that suit this one. */
function keysOf(list: Field, { kind = "hold", when }: Values): [some: string[], suit: string[]] {
  if (list.name === "objectives")
    return [Object.values(KEYS_OF_KIND).flat(), KEYS_OF_KIND[keyOf(kind)] ?? []];
  if (list.name !== "events") return [[], []];
  const suit = when ? (KEYS_OF_TRIGGER[keyOf(when)] ?? ["where", ...ANY_TRIGGER]) : [];
  return [Object.values(KEYS_OF_TRIGGER).flat(), suit];
}

function unsuited(list: Field, entry: Values): string[] {
  const [some, suit] = keysOf(list, entry);
  return some.filter((key) => !suit.includes(key));
}

const words = (text: string) => text.split(" ");
const OF_A_UNIT = words(
  "name type figures men count experience body weapon weapons hand shield regulars role vehicle at",
);

/** What most entries need, in order. The rest wait under "More". */
const USUAL: Record<string, string[]> = {
  objectives: words("kind side site piece edge each points secret guards prisoners demolish"),
  events: words("at when by where piece task count message arrive points to deadline"),
  characters: OF_A_UNIT,
  figures: OF_A_UNIT,
  groups: OF_A_UNIT,
  pieces: OF_A_UNIT,
};

export function layoutOf(list: Field, entry: Values): Layout {
  const idle = unsuited(list, entry).filter((key) => entry[key] === undefined);
  const fields = list.fields?.filter(({ name }) => !idle.includes(name)) ?? [];
  // A campaign's units have a roll of men, and nothing that can wait.
  const isSquad = list.name === "units" && fields.some(({ name }) => name === "men");
  const order = isSquad ? OF_A_UNIT : USUAL[list.name];
  if (!order) return { usual: fields, more: [] };
  const usual = order.flatMap((key) => fields.filter(({ name }) => name === key));
  return { usual, more: fields.filter((field) => !usual.includes(field)) };
}

/** What an objective of a new kind cannot do without: whose it is, and an edge to leave by. */
function withNeedsMet(objective: Values, draft: Values): Values {
  const kind = keyOf(objective.kind);
  const sides = recordsIn(draft.sides);
  const isAnyones = ["", "hold"].includes(kind) || objective.piece;
  const side = objective.side ?? (isAnyones ? undefined : sides[0]?.name);
  const far = sides.find(({ name }) => spell(name) !== spell(side))?.edge ?? "north";
  return { ...objective, side, edge: objective.edge ?? (kind === "leave" ? far : undefined) };
}

function tidiedEntry(list: Field, old: Values, entry: Values, draft: Values): Values {
  const isNew = (key: string) => entry[key] !== undefined && old[key] === undefined;
  const without = (keys: string[], from = entry) =>
    Object.fromEntries(Object.entries(from).filter(([key]) => !keys.includes(key)));
  if (list.name === "events") {
    // An event is timed or triggered, so giving it the one takes away the other.
    const event = without(isNew("at") ? ["when"] : isNew("when") ? ["at"] : []);
    return event.when === old.when ? event : without(unsuited(list, event), event);
  }
  if (list.name !== "objectives") return entry;
  if (entry.kind !== old.kind) return withNeedsMet(without(unsuited(list, entry)), draft);
  // But for reaching a place, it is about a place or a piece.
  const rival = isNew("piece") ? "site" : isNew("site") ? "piece" : undefined;
  return rival && keyOf(entry.kind) !== "reach" ? without([rival]) : entry;
}

/** The list after one edit in its form, less the keys that this edit has made senseless. */
export function tidied(list: Field, draft: Values, after: Value | undefined): Value | undefined {
  const before = listIn(draft[list.name]);
  if (!list.fields || !Array.isArray(after) || after.length !== before.length) return after;
  return after.map((item, index) =>
    item === before[index]
      ? item
      : tidiedEntry(list, recordOf(before[index]), recordOf(item), draft),
  );
}
