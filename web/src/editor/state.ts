// What every part of the editor is handed.
import type { Counter, Field, Values } from "../types";
import type { Check, Form, Path } from "./draft";
import type { Drafting } from "./useDraft";

export interface EditorState {
  drafting: Drafting;
  draft: Values;
  form: Form;
  check?: Check;
  /** As the last draft that had no fault set them out, so that a slip does not clear the table. */
  counters: Counter[];
  /** The draft has changed since `check` was made. */
  isChecking: boolean;
  /** What is in hand: ["terrain", 2], ["events", 0] or ["sides", 0, "figures", 1]. */
  chosen: Path;
  choose: (path: Path, line?: number) => void;
  /** Of the rules' text, to go to. */
  line?: { number: number };
  /** The side whose forces are being worked on. */
  side: number;
  /** What the pointer does on the map. */
  tool: Tool;
  setTool: (tool: Tool) => void;
  /** Of the terrain that is drawn next. */
  kind: string;
  setKind: (kind: string) => void;
  namesFor: (field: Field) => string[] | undefined;
  /** Opens a picture or a scenario, or the dialog for a map or for a roster of this list. */
  take: (files: File[], list?: string) => void;
  /** Runs an import or the like, and shows its warnings or its failure. */
  run: (work: () => Promise<string[] | undefined>) => void;
}

export type Tool = "select" | "outline" | "box" | "circle" | "line" | "zone" | "picture";
