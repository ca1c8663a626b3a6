// What the server sends. `node web/types.mjs` makes it from the C.
import type { Choice, GameEvent, View as Position, ViewAnswer as View } from "../generated/types";

export type * from "../generated/types";
/** A Position is the game as someone sees it. A View adds what belongs to his seat. */
export type { Position, View };

export type Point = [x: number, y: number];
export type Value = null | boolean | number | string | Value[] | Values;
export type Values = { [key: string]: Value | undefined };

export type Test = NonNullable<Choice["test"]>;
export type Term = NonNullable<GameEvent["terms"]>[number];

// Exact odds can be too large to hold, so src/report/odds/json.c streams them, and has no JSON_OBJECT.
export type OddsRow = { value: Value; p: number };
export type OddsAnswer = { reading?: string; results?: Record<string, OddsRow[]> };

export type SideRole = NonNullable<View["seat"]["viewer"]>;
