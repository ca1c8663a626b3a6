// The map of a game, and all that is done on it.
import { useMemo, useRef, useState } from "preact/hooks";
import { Counters, commandName, placeOf, summaryOf } from "../map/Counters";
import { ARROW_KEYS, distance, plus } from "../map/geometry";
import { ridesWith } from "../map/layout";
import { Ranges } from "../map/marks";
import { type Drag, type Lens, Viewport } from "../map/Viewport";
import type { Counter, Point } from "../types";
import { Chips } from "../ui/parts";
import { capital } from "../words";
import { Caption, SecondThought } from "./Caption";
import { InSight, ShadingKey } from "./InSight";
import { Destination, endOf, Reach, useRehearsal, Weighed } from "./moves";
import { readReply } from "./Orders";
import { Tags, Traces } from "./Outcomes";
import { DangerZone } from "./Template";
import { type Span, Tape, useTapeWords } from "./tape";
import type { Aim } from "./useAim";
import type { Narration } from "./useNarration";
import type { Reply, Seat } from "./useSeat";

/** In pixels. A drag that ends nearer than this to where it began is a slip, or a change of mind. */
const LEAST_DRAG = { mouse: 18, finger: 26 };

const INSTRUCTIONS =
  "The table. Arrow keys pick a place, with Shift for longer steps. Enter gives the order, and Escape drops it.";

type Tool = "orders" | "ruler" | "sight";

interface Props {
  seat: Seat;
  aim: Aim;
  narration: Narration;
  isReplay: boolean;
}

type Grabbing = (event: PointerEvent, counter: Counter, lens: Lens) => void;

function Pieces(props: Props & { lens: Lens; onGrab: Grabbing; showsRanges: boolean }) {
  const { seat, aim, narration, lens, onGrab, showsRanges } = props;
  // Drawn again only when they change, and not at each step of a drag.
  const latest = useRef({ onGrab, lens });
  latest.current = { onGrab, lens };
  const { counters, current, account } = narration;
  const chosen = current ? undefined : (aim.other ?? aim.actor);
  return useMemo(
    () => (
      <Counters
        {...{ counters, chosen, showsRanges }}
        table={seat.setting.table}
        sides={seat.setting.sides.map(({ name }) => name)}
        pixel={lens.pixel}
        ready={current ? [] : aim.actors}
        fixed={current ? [] : account?.visitors}
        onPointerDown={(event, counter) =>
          latest.current.onGrab(event, counter, latest.current.lens)
        }
      />
    ),
    [counters, chosen, showsRanges, lens.pixel, seat.view, account, !current],
  );
}

/** Why the last thing that was tried did nothing. It is said until something else is tried. */
function useTrouble({ reply, view }: Seat) {
  const [local, setLocal] = useState<{ heeded?: Reply; text?: string; moment?: string }>({});
  const refusal =
    reply?.refused && reply !== local.heeded ? readReply(reply.text).words : undefined;
  const complain = (text?: string) => setLocal({ heeded: reply, text, moment: view.moment });
  return [refusal ?? (local.moment === view.moment ? local.text : undefined), complain] as const;
}

function Toggle({ name, isOn, set }: { name: string; isOn: boolean; set: (on: boolean) => void }) {
  return (
    <button type="button" aria-pressed={isOn} onClick={() => set(!isOn)}>
      {name}
    </button>
  );
}

export function Board(props: Props) {
  const { seat, aim, narration, isReplay } = props;
  const { view, setting } = seat;
  const { counters, current } = narration;
  const [tool, setTool] = useState<Tool>("orders");
  const [span, setSpan] = useState<Span>();
  const [showsRanges, setShowsRanges] = useState(true);
  const [showsView, setShowsView] = useState(false);
  const [trouble, complain] = useTrouble(seat);
  const dragging = useRef(false);
  const rehearsal = useRehearsal(seat, aim);
  const tapeWords = useTapeWords(seat, span, tool === "sight");
  const origin = placeOf(counters, aim.actor);
  const focus = counters.find(({ name }) => name === (aim.other ?? aim.actor));
  const focusAt = placeOf(counters, focus?.name);

  const measureFrom = (from: Point, looker?: Counter): Drag => {
    const stretch = (to: Point) => setSpan({ from, to, looker, counters });
    return {
      move: stretch,
      drop: stretch,
      tap: () => setSpan(span ? { ...span, to: from } : { from, to: from, looker, counters }),
    };
  };
  const onGrab: Grabbing = (event, counter, { grab, pixel }) =>
    grab(event, (at) => {
      // To drag a vehicle, or anyone in it, is to drag the rider who is to act.
      const rider = counters.find((each) => each.name === aim.actor && ridesWith(each, counter));
      const name = commandName(rider ?? counter);
      if (tool !== "orders") return measureFrom(counter.at ?? at, counter);
      const least = LEAST_DRAG[event.pointerType === "touch" ? "finger" : "mouse"] * pixel;
      const isMeant = (to: Point) => distance(at, to) >= least;
      const tap = () =>
        counter.is_piece || !aim.verb ? aim.pick(commandName(counter)) : aim.setPlace(at);
      if (isReplay || !aim.actors.includes(name) || !aim.commandTo(at, name)) {
        const isStuck = !isReplay && counter.is_piece && counter.side === view.to_act;
        const refuse = () => isStuck && complain(`${name} cannot move now.`);
        return { tap, drop: (to) => (isMeant(to) ? refuse() : tap()) };
      }
      aim.pick(name);
      dragging.current = true;
      const move = (to: Point) => aim.setPlace(dragging.current && isMeant(to) ? to : undefined);
      return { move, drop: (to) => dragging.current && isMeant(to) && aim.giveAt(to, name) };
    });
  const onKeyDown = (event: KeyboardEvent) => {
    const [x = 0, y = 0] = ARROW_KEYS[event.key] ?? [];
    const step: Point = event.shiftKey ? [3 * x, 3 * y] : [x / 2, y / 2];
    const start = focusAt ?? [setting.table.width / 2, setting.table.depth / 2];
    if (event.key === "Escape") {
      dragging.current = false;
      narration.skip();
      aim.setPlace(undefined);
      setSpan(undefined);
    } else if (event.key === "Enter" && aim.place) {
      aim.giveAt(aim.place);
    } else if (x || y) {
      event.preventDefault();
      narration.skip();
      complain();
      const to = plus(span?.to ?? start, step);
      if (tool !== "orders") setSpan({ from: start, looker: focus, counters, ...span, to });
      else if (origin && aim.verb) aim.setPlace(plus(aim.place ?? origin, step));
    }
  };

  const tools: Tool[] = view.seat.by_eye ? ["orders", "sight"] : ["orders", "ruler", "sight"];
  const tried = aim.place && rehearsal;
  const danger = aim.doubt?.danger ?? (aim.place ? rehearsal : aim.weighed)?.danger;
  const isMoving = aim.place && aim.verb?.kind === "move" && rehearsal?.allowed !== false;
  const stop = isMoving && ((origin && rehearsal && endOf(rehearsal, origin)) || aim.place);
  const lookout = setting.uses_sight && !current && (stop || ((showsView || aim.place) && focusAt));
  const caption =
    tool !== "orders"
      ? (tapeWords ?? "Drag from one place or figure to another.")
      : tried
        ? (tried.danger?.warning ??
          `${capital(tried.text)}${tried.needs_dice && tried.to ? " (with good dice)" : ""}`)
        : focus && `${focus.name}: ${summaryOf(focus)}`;
  return (
    <section
      class="board"
      aria-label="Map"
      style={{ "--beat": `${narration.length || 500}ms` }}
      data-telling={current ? "" : undefined}
      onPointerDownCapture={({ target }) => {
        if (!(target as Element).closest("[role=application]")) return;
        narration.skip();
        complain();
      }}
    >
      <Viewport
        table={setting.table}
        counters={counters}
        sides={setting.sides.map(({ name }) => name)}
        pointed={aim.place}
        label={INSTRUCTIONS}
        grid={!view.seat.by_eye && setting.to_scale}
        onTap={(at) => (aim.verb && !isReplay ? aim.setPlace(at) : aim.pick(undefined))}
        onKeyDown={onKeyDown}
      >
        {(lens) => {
          const { pixel } = lens;
          return (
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
              {!current && (
                <g class="overlay">
                  {focus && lookout && (
                    <InSight key={focus.name} seat={seat} looker={focus} at={lookout} />
                  )}
                  {!isReplay && tool === "orders" && origin && <Reach {...{ seat, aim, origin }} />}
                  {showsRanges && focus && focusAt && <Ranges counter={focus} at={focusAt} />}
                </g>
              )}
              {!aim.place && <Traces {...{ narration, setting, pixel }} />}
              <Pieces {...{ ...props, lens, onGrab, showsRanges }} />
              {!aim.place && !aim.doubt && <Tags {...{ narration, setting, pixel }} />}
              {!current && (
                <g class="overlay">
                  <DangerZone {...{ danger, counters, pixel }} />
                  {origin && aim.place && (
                    <Destination
                      {...{ origin, rehearsal, pixel }}
                      place={aim.place}
                      measures={!view.seat.by_eye}
                    />
                  )}
                  {aim.weighed && <Weighed choice={aim.weighed} {...{ origin, counters, pixel }} />}
                  {tool !== "orders" && span && (
                    <Tape span={span} words={tapeWords} pixel={pixel} />
                  )}
                </g>
              )}
            </>
          );
        }}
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
            <Toggle name="Ranges" isOn={showsRanges} set={setShowsRanges} />
            {setting.uses_sight && <Toggle name="In view" isOn={showsView} set={setShowsView} />}
          </div>
        </div>
      )}
      {lookout && <ShadingKey />}
      <Caption {...{ narration, trouble }}>{caption}</Caption>
      {aim.doubt && <SecondThought {...{ seat, aim }} doubt={aim.doubt} />}
    </section>
  );
}
