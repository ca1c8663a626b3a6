import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameEvent } from "../types";
import { Marked, Terms } from "./Working";

const PAGE = 150;
const MOST_DICE_SHOWN = 12;

const isWorking = ({ kind }: GameEvent) => kind === "throw" || kind === "working";

export function Entry({ event, sides }: { event: GameEvent; sides: string[] }) {
  const { kind, text, faces = [], terms = [] } = event;
  const side = ["first", "second"][sides.indexOf(event.side ?? "")] ?? "";
  return (
    <li class={`entry is-${kind} ${side}`}>
      {faces.slice(0, MOST_DICE_SHOWN).map((face, index) => (
        <b key={index} class={`die ${event.passed ? "passed" : ""}`} aria-hidden="true">
          {face}
        </b>
      ))}
      {terms.some(({ rule }) => rule) ? (
        <details>
          <summary>
            <Marked text={text} />
          </summary>
          <Terms terms={terms} linked />
        </details>
      ) : (
        <span>
          <Marked text={text} />
        </span>
      )}
    </li>
  );
}

interface Props {
  events: GameEvent[];
  sides: string[];
  /** Leaves out the dice, and days on which nothing happened. */
  asDiary?: boolean;
  loadEarlier?: () => void;
}

export function Log({ events, sides, asDiary, loadEarlier }: Props) {
  const [length, setLength] = useState(PAGE);
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const log = scroller.current;
    if (!log) return undefined;
    const showLatest = () => log.scrollTo(0, log.scrollHeight);
    showLatest();
    // What is above the log may grow later, as the graph of chances does.
    const watcher = new ResizeObserver(showLatest);
    watcher.observe(log);
    return () => watcher.disconnect();
  }, [events, asDiary]);
  const [entries, hasMore] = useMemo(() => {
    const told = asDiary
      ? events.filter((event) => !isWorking(event) && event.kind !== "reason")
      : events;
    const kept = told.filter(
      ({ kind }, index) => !asDiary || kind !== "turn" || told[index + 1]?.kind !== "turn",
    );
    const first = Math.max(0, kept.length - length);
    return [
      kept
        .slice(first)
        .map((event, index) => <Entry key={first + index} event={event} sides={sides} />),
      first > 0,
    ];
  }, [events, asDiary, length]);
  return (
    <section class="log scrolls" ref={scroller} aria-label={asDiary ? "Diary" : "Log"} tabindex={0}>
      {(hasMore || loadEarlier) && (
        <button
          type="button"
          class="quiet"
          onClick={() => {
            setLength(length + 4 * PAGE);
            loadEarlier?.();
          }}
        >
          Show earlier
        </button>
      )}
      <ol>{entries}</ol>
    </section>
  );
}
