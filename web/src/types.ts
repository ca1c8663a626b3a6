// What the server sends. The build makes most of it from the C: see web/types.mjs.
import type { Choice, GameEvent, View as Position } from "../generated/types";

export type * from "../generated/types";
export type { Position };

export type Point = [x: number, y: number];
export type Value = null | boolean | number | string | Value[] | Values;
export type Values = { [key: string]: Value | undefined };

export type Test = NonNullable<Choice["test"]>;
export type Term = NonNullable<GameEvent["terms"]>[number];

// Exact odds can be too large to hold, so src/report/odds/json.c streams them, and has no JSON_OBJECT.
export type OddsRow = { value: Value; p: number };
export type OddsAnswer = { reading?: string; results?: Record<string, OddsRow[]> };

export type SideRole = "first" | "second";

export interface View extends Position {
  drags: Record<string, string[]>;
  moment: string;
  version: number;
  log: { first: number; continues: boolean; bookmark: string };
  seat: {
    role: string;
    viewer: SideRole | null;
    to_answer: SideRole;
    may_answer: boolean;
    may_override: boolean;
    plays: boolean;
    curtain: boolean;
    busy: boolean;
    has_map: boolean;
    by_eye: boolean;
    can_redo: boolean;
    battle: number;
    players: string[];
    trouble?: string;
  };
}

export interface Rehearsal {
  allowed: boolean;
  text: string;
  from?: Point;
  to?: Point;
  needs_dice: boolean;
}
