// The ways in which an event may be shown, and how much it matters: see src/game/display.h.
import type { ShownEvent } from "../types";

export type Show = ShownEvent["show"];

export const [SLIGHT, NOTABLE, GRAVE] = [0, 1, 2];

export const among =
  (...shows: Show[]) =>
  ({ show }: { show: Show }) =>
    shows.includes(show);
export const isThrow = among("throw", "shot", "test", "check");
export const isResult = among("result", "shaken", "harm", "down");
export const isHarm = among("harm", "down");
export const isShown = (event: ShownEvent) => !among("nothing", "heading")(event);
/** A retreat is a move too. */
export const isMove = ({ show, to }: ShownEvent) => show === "move" || (show === "shaken" && !!to);
