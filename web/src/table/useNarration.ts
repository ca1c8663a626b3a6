// Plays what has just happened, a beat at a time. The player need not wait for it.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { keep, recall } from "../storage";
import type { Counter, News, Position } from "../types";
import { useLoad } from "../ui/hooks";
import { type Account, accountOf, type Beat } from "./deeds";
import { isThrow, SLIGHT } from "./shows";
import type { Seat } from "./useSeat";

/** What each multiplies the length of a beat by. */
export const SPEEDS = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
export type Speed = keyof typeof SPEEDS;

/** In milliseconds, at normal speed. A long account is hurried, as far as it can be and be followed. */
const [SHORT_BEAT, LONG_BEAT, LONGEST_ACCOUNT, MOST_HURRY] = [520, 1050, 25_000, 0.3];

export interface Narration {
  account?: Account;
  /** The beats up to this key have been played. */
  told: number;
  current?: Beat;
  /** How long the current one lasts, in milliseconds. */
  length: number;
  /** As they stand at this point in the account. */
  counters: Counter[];
  skip: () => void;
  again: () => void;
  speed: Speed;
  setSpeed: (speed: Speed) => void;
}

function usualSpeed(): Speed {
  const kept = recall<Speed>(localStorage, "speed");
  if (kept && kept in SPEEDS) return kept;
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "normal";
}

const lengthOf = (beat: Beat) =>
  isThrow(beat) ||
  beat.show === "blast" ||
  beat.events.some(({ weight, caption }) => caption && weight > SLIGHT)
    ? LONG_BEAT
    : SHORT_BEAT;

function hurryFor({ beats }: Account): number {
  const whole = beats.reduce((sum, beat) => sum + lengthOf(beat), 0);
  return Math.max(MOST_HURRY, Math.min(1, LONGEST_ACCOUNT / whole));
}

/** `past` is a position from the replay, whose one step is told in place of the latest. */
export function useNarration(seat: Seat, past: Position | undefined): Narration {
  const { view, setting } = seat;
  const [speed, setSpeed] = useState(usualSpeed);
  const { value: news, isStale } = useLoad(
    past ? past.step : `${view.moment} ${view.log.bookmark}`,
    () => seat.look<News>("news", { step: past?.step }),
  );
  const account = useMemo(() => news && accountOf(news, setting.table), [news]);

  // What happened before the page was opened is not played, unless a curtain has just risen on it.
  const progress = useRef({
    told: view.seat.curtain ? 0 : Infinity,
    account,
    isReplay: false,
  }).current;
  if (progress.isReplay !== !!past) Object.assign(progress, { told: Infinity, isReplay: !!past });
  const end = account?.beats.at(-1)?.key ?? 0;
  const plays = speed !== "instant" && view.seat.has_map;
  if (progress.account !== account) {
    Object.assign(progress, { told: Math.min(progress.told, end), account });
  }
  if (account && !plays) progress.told = Math.max(progress.told, end);
  const [, redraw] = useState({});
  const goTo = (told: number) => {
    progress.told = told;
    redraw({});
  };

  const current = account?.beats.find(({ key }) => key > progress.told);
  const length = account && current ? lengthOf(current) * hurryFor(account) * SPEEDS[speed] : 0;
  useEffect(() => {
    const timer = current && setTimeout(() => goTo(current.key), length);
    return () => clearTimeout(timer);
  }, [current?.key, speed]);

  // The view comes before its news, and would show a man dead before he is shot.
  const awaited = isStale && plays ? account?.counters : undefined;
  return {
    account,
    told: progress.told,
    current,
    length,
    counters: current?.counters ?? awaited ?? (past ?? view).counters,
    skip: () => current && goTo(end),
    again: () => goTo(0),
    speed,
    setSpeed: (chosen) => {
      keep(localStorage, "speed", chosen);
      setSpeed(chosen);
    },
  };
}
