// The map of a game, and all that is done on it.
import { useMemo, useRef, useState } from "preact/hooks";
import { Counters, commandName, placeOf, summaryOf } from "../map/Counters";
import { ARROW_KEYS, plus } from "../map/geometry";
import { Arrow, Ranges } from "../map/marks";
import { type Lens, Viewport } from "../map/Viewport";
import type { Counter, Point, Position } from "../types";
import { Chips } from "../ui/parts";
import { capital } from "../words";
import { Destination, Reach, useRehearsal, Weighed } from "./moves";
import { type Span, Tape, useTapeWords } from "./tape";
import type { Aim } from "./useAim";
import { useNarration } from "./useNarration";
import type { Seat } from "./useSeat";

const TRAILS = 12;

const INSTRUCTIONS =
  "The table. Arrow keys pick a place, with Shift for longer steps. Enter gives the order, and Escape drops it.";

type Tool = "orders" | "ruler" | "sight";

interface Props {
  seat: Seat;
  aim: Aim;
  /** A position from the replay, to show in place of the present one. */
  past?: Position;
}

function Pieces({
  counters,
  seat,
  aim,
  lens,
  onGrab,
}: Props & {
  counters: Counter[];
  lens: Lens;
  onGrab: (event: PointerEvent, counter: Counter, lens: Lens) => void;
}) {
  // Drawn again only when they change, and not at each step of a drag.
  const latest = useRef({ onGrab, lens });
  latest.current = { onGrab, lens };
  const chosen = aim.other ?? aim.actor;
  return useMemo(
    () => (
      <Counters
        {...{ counters, chosen }}
        table={seat.setting.table}
        sides={seat.setting.sides.map(({ name }) => name)}
        pixel={lens.pixel}
        ready={aim.actors}
        onPointerDown={(event, counter) =>
          latest.current.onGrab(event, counter, latest.current.lens)
        }
      />
    ),
    [counters, chosen, lens.pixel, seat.view],
  );
}

export function Board({ seat, aim, past }: Props) {
  const { view, setting } = seat;
  const [tool, setTool] = useState<Tool>("orders");
  const [span, setSpan] = useState<Span>();
  const [showsRanges, setShowsRanges] = useState(true);
  const { told, current, counters } = useNarration(
    past?.events ?? seat.news,
    (past ?? view).counters,
  );
  const rehearsal = useRehearsal(seat, aim);
  const tapeWords = useTapeWords(seat, span, tool === "sight");
  const origin = placeOf(counters, aim.actor);
  const focus = counters.find(({ name }) => name === (aim.other ?? aim.actor));
  const focusAt = placeOf(counters, focus?.name);

  const measureFrom = (from: Point, looker?: Counter) => {
    const stretch = (to: Point) => setSpan({ from, to, looker, counters });
    return {
      move: stretch,
      drop: stretch,
      tap: () => setSpan(span ? { ...span, to: from } : { from, to: from, looker, counters }),
    };
  };
  const orderTo = (at: Point, actor?: string) => {
    const command = aim.commandTo(at, actor);
    if (command) seat.send(command).then(() => aim.setPlace(undefined));
  };
  const onGrab = (event: PointerEvent, counter: Counter, { grab }: Lens) =>
    grab(event, (at) => {
      const name = commandName(counter);
      if (tool !== "orders") return measureFrom(counter.at ?? at, counter);
      const tap = () => (counter.is_piece || !aim.verb ? aim.pick(name) : aim.setPlace(at));
      if (past || !aim.actors.includes(name) || !aim.commandTo(at, name)) return { tap };
      aim.pick(name);
      return { move: aim.setPlace, drop: (to) => orderTo(to, name) };
    });
  const onKeyDown = (event: KeyboardEvent) => {
    const [x = 0, y = 0] = ARROW_KEYS[event.key] ?? [];
    const step: Point = event.shiftKey ? [3 * x, 3 * y] : [x / 2, y / 2];
    const start = focusAt ?? [setting.table.width / 2, setting.table.depth / 2];
    if (event.key === "Escape") {
      aim.setPlace(undefined);
      setSpan(undefined);
    } else if (event.key === "Enter" && aim.place) {
      orderTo(aim.place);
    } else if (x || y) {
      event.preventDefault();
      if (tool !== "orders")
        setSpan({
          from: start,
          looker: focus,
          counters,
          ...span,
          to: plus(span?.to ?? start, step),
        });
      else if (origin && aim.verb) aim.setPlace(plus(aim.place ?? origin, step));
    }
  };

  const tools: Tool[] = view.seat.by_eye ? ["orders", "sight"] : ["orders", "ruler", "sight"];
  const caption = current
    ? `${current.event.text}${current.reason ? ` “${current.reason}”` : ""}`
    : tool !== "orders"
      ? (tapeWords ?? "Drag from one place or figure to another.")
      : aim.place && rehearsal
        ? `${capital(rehearsal.text)}${rehearsal.needs_dice ? " (with good dice)" : ""}`
        : focus && `${focus.name}: ${summaryOf(focus)}`;
  return (
    <section class="board" aria-label="Map">
      <Viewport
        table={setting.table}
        counters={counters}
        sides={setting.sides.map(({ name }) => name)}
        pointed={aim.place}
        label={INSTRUCTIONS}
        grid={!view.seat.by_eye && setting.to_scale}
        onTap={(at) => (aim.verb && !past ? aim.setPlace(at) : aim.pick(undefined))}
        onKeyDown={onKeyDown}
      >
        {(lens) => (
          <>
            {tool !== "orders" && (
              <rect
                width={setting.table.width}
                height={setting.table.depth}
                fill="transparent"
                data-grab
                onPointerDown={(event) => lens.grab(event, measureFrom)}
              />
            )}
            <g class="overlay">
              {!past && tool === "orders" && origin && !current && (
                <Reach seat={seat} aim={aim} origin={origin} />
              )}
              {showsRanges && focus && focusAt && (
                <Ranges counter={focus} at={focusAt} pixel={lens.pixel} />
              )}
              {told.slice(-TRAILS).map((beat, index) => (
                <Arrow
                  key={index}
                  from={beat.event.from ?? [0, 0]}
                  to={beat.event.to ?? [0, 0]}
                  pixel={lens.pixel}
                  look={`${beat.event.target ? "attack" : "trail"} ${beat === current ? "now" : "faint"}`}
                />
              ))}
            </g>
            <Pieces {...{ seat, aim, counters, lens, onGrab }} />
            <g class="overlay">
              {origin && aim.place && (
                <Destination
                  {...{ origin, rehearsal }}
                  place={aim.place}
                  pixel={lens.pixel}
                  measures={!view.seat.by_eye}
                />
              )}
              {aim.weighed && (
                <Weighed choice={aim.weighed} {...{ origin, counters }} pixel={lens.pixel} />
              )}
              {tool !== "orders" && span && (
                <Tape span={span} words={tapeWords} pixel={lens.pixel} />
              )}
            </g>
          </>
        )}
      </Viewport>
      {setting.to_scale && (
        <div class="tools">
          <Chips
            label="What the pointer does"
            options={tools}
            chosen={tool}
            word={capital}
            onChoose={(chosen) => {
              setTool(chosen);
              setSpan(undefined);
            }}
          />
          <div class="chips">
            <button
              type="button"
              aria-pressed={showsRanges}
              onClick={() => setShowsRanges(!showsRanges)}
            >
              Ranges
            </button>
          </div>
        </div>
      )}
      <p class="caption" role="status">
        {caption}
      </p>
    </section>
  );
}
