// Plays what has just happened, one deed at a time. The player need not wait for it.
import { useEffect, useMemo, useState } from "preact/hooks";
import { commandName } from "../map/Counters";
import { minus, plus } from "../map/geometry";
import type { Counter, GameEvent } from "../types";

const LONGEST_BEAT = 900;
const LONGEST_TELLING = 6000;

export interface Beat {
  event: GameEvent;
  reason?: string;
}

export interface Narration {
  /** Those told so far, of which the last may be still in the telling. */
  told: Beat[];
  current?: Beat;
  /** Each where it stood at that point in the story. */
  counters: Counter[];
}

function beatsOf(events: GameEvent[]): Beat[] {
  let reason: string | undefined;
  return events.flatMap((event) => {
    if (event.kind === "reason") reason = event.text;
    if (!event.from || !event.to) return [];
    const beat = { event, reason };
    reason = undefined;
    return [beat];
  });
}

function heldBack(counters: Counter[], untold: Beat[]): Counter[] {
  const moves = untold.map(({ event }) => event).filter(({ target }) => !target);
  return moves.length === 0
    ? counters
    : counters.map((counter) => {
        const moverOf = ({ actor }: GameEvent) => counters.find(({ name }) => name === actor);
        const move = moves.find(
          (event) =>
            commandName(moverOf(event) ?? { ...counter, group: "" }) === commandName(counter),
        );
        const end = move && moverOf(move)?.at;
        return move?.from && end && counter.at
          ? { ...counter, at: plus(counter.at, minus(move.from, end)) }
          : counter;
      });
}

export function useNarration(news: GameEvent[], counters: Counter[]): Narration {
  const beats = useMemo(() => beatsOf(news), [news]);
  const [progress, setProgress] = useState({ beats, index: 0 });
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const index = isStill ? beats.length : progress.beats === beats ? progress.index : 0;
  useEffect(() => {
    if (index >= beats.length) return;
    const timer = setTimeout(
      () => setProgress({ beats, index: index + 1 }),
      Math.min(LONGEST_BEAT, LONGEST_TELLING / beats.length),
    );
    return () => clearTimeout(timer);
  }, [beats, index]);
  return {
    told: beats.slice(0, index + 1),
    current: beats[index],
    counters: useMemo(() => heldBack(counters, beats.slice(index + 1)), [counters, beats, index]),
  };
}
