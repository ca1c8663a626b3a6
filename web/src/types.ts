// What the server sends. docs/http.md describes each.

export type Point = [x: number, y: number];
export type Value = null | boolean | number | string | Value[] | Values;
export type Values = { [key: string]: Value | undefined };

export interface Field {
  name: string;
  kind:
    | "int"
    | "decimal"
    | "length"
    | "bool"
    | "word"
    | "name"
    | "text"
    | "point"
    | "dice"
    | "record";
  help?: string;
  required: boolean;
  fallback?: string;
  low?: number;
  high?: number;
  words?: string[];
  space?: string;
  items?: [fewest: number, most: number];
  keys?: string[];
  defines?: string;
  fields?: Field[];
}

export interface Fault {
  message: string;
  file: string | null;
  line?: number;
  column?: number;
}

export interface Feature {
  name: string;
  kind: string;
  form: string;
  look: string;
  closed: boolean;
  points: Point[];
  centre: Point;
  height: number;
  storeys: number;
}

export interface Backdrop {
  picture: string;
  at: Point;
  size: Point;
}

export interface Table {
  width: number;
  depth: number;
  ground: string;
  features: Feature[];
  openings: { form: string; points: Point[] }[];
  backdrop?: Backdrop;
}

export interface Scenario {
  rules: string;
  title: string;
  briefing: string | null;
  clock: string;
  campaign: boolean;
  sides: { name: string; played: boolean; briefing?: string | null }[];
  table: Table;
}

export interface Argument extends Field {
  role: "actor" | "target" | "feature" | "point" | "other";
}

export interface Verb {
  name: string;
  help: string;
  arguments: Argument[];
}

export interface Setting extends Scenario {
  verbs: Verb[];
}

export interface Counter {
  name: string;
  badge: string;
  kind: string;
  side: string | null;
  at: Point | null;
  storey: number;
  facing: number | null;
  ready: boolean;
  out: boolean;
  stats: Record<string, string>;
  markers: string[];
  is_piece: boolean;
  in_roster: boolean;
  group: string | null;
  men: number | null;
  wounds: number;
  stance: string | null;
  eye: number;
  ranges: { name: string; length: number; arc: number }[];
}

export interface Term {
  amount: number;
  reason: string;
  rule?: string;
  source?: string;
}

export interface Test {
  label?: string;
  dice?: string;
  goal?: string;
  needed?: number;
  terms?: Term[];
}

export interface GameEvent extends Test {
  kind: string;
  text: string;
  side?: string;
  actor?: string;
  target?: string;
  from?: Point;
  to?: Point;
  faces?: number[];
  total?: number;
  passed?: boolean;
}

export interface Chance {
  value: Value;
  p: number;
  exact?: string;
}

export interface Choice {
  command: string;
  label: string;
  actor: string | null;
  verb: string | null;
  target: string | null;
  to: Point | null;
  blast?: number;
  test?: Test;
  odds?: Record<string, Chance[]>;
}

export interface Ask {
  label: string;
  example: string;
  dice: boolean;
  form?: Field[];
  usual?: Values;
  repeats?: boolean;
  has_usual?: boolean;
  among?: string[];
}

export interface Position {
  step: number;
  turn: number;
  to_act: string | null;
  prompt: string | null;
  over: boolean;
  winner: string | null;
  status: Record<string, string>;
  counters: Counter[];
  events: GameEvent[];
}

export type SideRole = "first" | "second";

export interface View extends Position {
  actions: Choice[];
  ask?: Ask;
  error?: string;
  notice?: string;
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

export interface Links {
  name: string;
  lan: boolean;
  seats: { role: string; side: string | null; token: string; link: string }[];
}

export interface RuleValues {
  id: string;
  credit: string;
  values: { path: string; value: Value; source: string; help: string | null }[];
}

export interface RuleSet {
  id: string;
  title: string;
  credit: string;
  procedures: { name: string; help: string; example: string | null; inputs: Field[] }[];
}
