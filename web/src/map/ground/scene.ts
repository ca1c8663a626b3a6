import type { Point } from "../../types";
import type { Brush } from "./brush";
import type { Shape } from "./shape";
import type { Theatre } from "./theatres";

/** All that a painter is given. */
export interface Scene {
  brush: Brush;
  shape: Shape;
  theatre: Theatre;
  /** The features beneath this one. */
  beneath: () => Shape[];
  /** Whether this feature is the one on top, all round a place. */
  hasRoom: (at: Point, radius: number) => boolean;
  /** Someone is in it, so its roof is off. */
  isOpen: boolean;
  /** Leaves something tall until all the ground about it is painted. */
  later: (paint: () => void) => void;
  /** Leaves a roof until the doors beneath it are painted. */
  last: (paint: () => void) => void;
}

export type Painter = (scene: Scene) => void;
