// What has just happened, drawn on the map: vividly as it is told, and faintly until the next order.
import { placeOf } from "../map/Counters";
import { distance, minus, plus, toward } from "../map/geometry";
import { widthOf } from "../map/Labels";
import type { Point, Setting, ShownEvent } from "../types";
import { type Beat, gistOf, type Tag } from "./deeds";
import { among, isHarm, isMove, isThrow, SLIGHT } from "./shows";
import { Template } from "./Template";
import type { Narration } from "./useNarration";
import { needs } from "./Working";

const [MOST_TRACES, FEWEST_TAGS, MOST_DICE] = [60, 3, 8];
/** In pixels. */
const [TAG_HEIGHT, ROOM_FOR_TAG, ABOVE_PIECE, DIE, DIE_PITCH] = [20, 75, 30, 24, 27];
const TAG_FONT = '700 12.5px system-ui, "Liberation Sans", sans-serif';
const STAR = "M0-10L2.4-3.6L9-6.5L4.4 0L9.5 5.5L2.5 4L0 10L-2.6 3.8L-9 6.5L-4.4 0L-9.5-5.5L-2.5-4z";
/** As shares of a barrage's width and depth, from its middle. */
const FALL_OF_SHOT: Point[] = [
  [0, 0],
  [-0.26, -0.3],
  [0.24, 0.28],
  [0.2, -0.24],
  [-0.22, 0.2],
  [0.02, 0.38],
];

interface Props {
  narration: Narration;
  setting: Setting;
  pixel: number;
}

export const sideClass = ({ sides }: Setting, side?: string) =>
  ["first", "second"][sides.findIndex(({ name }) => name === side)] ?? "";

const at = (point: Point, pixel: number) => `translate(${point}) scale(${pixel})`;

function Flash({ point, pixel, look }: { point: Point; pixel: number; look: string }) {
  return (
    <g transform={at(point, pixel)}>
      <path class={`flash ${look}`} d={STAR} />
    </g>
  );
}

/** From the edge of one base to the edge of the other, with a head. */
function Line({ from, to, pixel }: { from: Point; to: Point; pixel: number }) {
  const [x, y] = minus(to, from);
  const length = distance(from, to) / pixel;
  const gap = Math.min(13, length / 4);
  const end = length - gap;
  const d = `M${gap} 0H${end - 6}`;
  return (
    <g transform={`${at(from, pixel)} rotate(${(Math.atan2(y, x) * 180) / Math.PI})`}>
      <path class="under" d={d} />
      <path class="line" d={d} />
      <path class="head" d={`M${end} 0l-10-4.5v9z`} />
      <path class="tracer" d={d} pathLength={100} />
    </g>
  );
}

/** Shots that land round a point. */
function Strikes({ point, pixel }: { point: Point; pixel: number }) {
  return (
    <>
      <circle class="shock" transform={at(point, pixel)} r={22} />
      {[70, 130, 245].map((bearing) => (
        <Flash
          key={bearing}
          point={toward(point, bearing, 22 * pixel)}
          pixel={0.7 * pixel}
          look="strike"
        />
      ))}
    </>
  );
}

/** One fireball; or for a barrage, several across its ground. A save may not say how large it was. */
function Blast({ event, point, pixel }: { event?: ShownEvent; point: Point; pixel: number }) {
  const { radius, width = 0, depth = 0 } = event ?? {};
  const size = width > 0 ? Math.min(width, depth) / 4 : radius ? 0.45 * radius : 30 * pixel;
  return (
    <>
      <Template area={{ radius, width, depth, at: point }} />
      <radialGradient id="fireball">
        <stop offset="0.15" stop-color="#fff8d0" />
        <stop offset="0.45" stop-color="#ffa02b" />
        <stop offset="0.7" stop-color="#5a2a14" stop-opacity="0.85" />
        <stop offset="1" stop-color="#221a14" stop-opacity="0" />
      </radialGradient>
      <radialGradient id="scorch">
        <stop stop-color="#1c150f" stop-opacity="0.75" />
        <stop offset="1" stop-color="#1c150f" stop-opacity="0" />
      </radialGradient>
      {FALL_OF_SHOT.slice(0, width > 0 ? undefined : 1).map(([x, y], index) => (
        <g key={index} transform={at(plus(point, [x * width, y * depth]), size)}>
          <circle r={0.75} fill="url(#scorch)" />
          <circle class="fireball" r={1} fill="url(#fireball)" style={{ "--order": index }} />
        </g>
      ))}
    </>
  );
}

function Trace({ beat, look, pixel }: { beat: Beat; look: string; pixel: number }) {
  const { show, from, to, events } = beat;
  const kind = events.some(isMove) ? "move" : show === "shot" ? "fire" : show;
  if (!to || !["move", "look", "fire", "fight", "incoming", "blast"].includes(kind)) return null;
  const hasLine = from && distance(from, to) > 4 * pixel;
  return (
    <g class={`trace is-${kind} ${look}`}>
      {kind === "blast" ? (
        <Blast event={events[0]} point={to} pixel={pixel} />
      ) : hasLine ? (
        <Line {...{ from, to, pixel }} />
      ) : (
        kind !== "move" && kind !== "look" && <Strikes point={to} pixel={pixel} />
      )}
      {hasLine && kind === "fire" && <Flash point={from} pixel={pixel} look="muzzle" />}
    </g>
  );
}

/** Beneath the pieces. */
export function Traces({ narration: { account, told, current }, setting, pixel }: Props) {
  const matters = ({ show }: Beat) => show !== "look";
  const beats = (account?.beats ?? []).filter(
    (beat) =>
      (current && beat.deed === current.deed && beat.key <= current.key) ||
      (beat.key <= told && matters(beat)),
  );
  return (
    <g class="overlay">
      {beats.slice(-MOST_TRACES).map((beat) => {
        const age = beat === current ? "now" : beat.deed === current?.deed ? "lately" : "earlier";
        const look = `${age} ${sideClass(setting, beat.side)}`;
        return <Trace key={beat.key} {...{ beat, look, pixel }} />;
      })}
    </g>
  );
}

/** Keeps the middle of something so many pixels wide on the table. */
const within = (x: number, width: number, { setting, pixel }: Props) => {
  const half = (width / 2 - 14) * pixel;
  return Math.max(half, Math.min(x, setting.table.width - half));
};

/** Beside the thrower, away from his target. Throws that oppose each other have a row each. */
function Dice({ beat: { events, from, to }, ...props }: Props & { beat: Beat }) {
  if (!from) return null;
  const { pixel, setting } = props;
  const facesOf = ({ faces, total, passed }: ShownEvent) =>
    (faces ?? [total]).map((face) => ({ face, passed }));
  const rows = [...new Set(events.map(({ label }) => label))].map((label) =>
    events
      .filter((event) => event.label === label)
      .flatMap(facesOf)
      .slice(0, MOST_DICE),
  );
  const goal = events.length === 1 && events[0] ? needs(events[0]) : "";
  const width = Math.max(...rows.map((row) => row.length * DIE_PITCH), goal.length * 6);
  const room = (rows.length * DIE_PITCH + (goal ? 14 : 0) + 22) * pixel;
  const isAbove =
    from[1] + room > setting.table.depth || (!!to && to[1] > from[1] && from[1] > room);
  const y = isAbove ? from[1] - room + (DIE / 2) * pixel : from[1] + (22 + DIE / 2) * pixel;
  return (
    <g class="thrown" transform={at([within(from[0], width, props), y], pixel)}>
      {rows.map((dice, row) =>
        dice.map(({ face, passed }, index) => (
          <g
            key={`${row} ${index}`}
            transform={`translate(${(index - (dice.length - 1) / 2) * DIE_PITCH},${row * DIE_PITCH})`}
          >
            <g class={`cube ${passed ? "passed" : row > 0 ? "opposed" : ""}`}>
              <rect x={-DIE / 2} y={-DIE / 2} width={DIE} height={DIE} rx={5} />
              <text y={4.5}>{face}</text>
            </g>
          </g>
        )),
      )}
      {goal && (
        <text class="goal" y={26}>
          {goal}
        </text>
      )}
    </g>
  );
}

/** For each piece, the weightiest; and all that came of the player's own order. */
function lastingTags({ narration: { account, counters }, setting, pixel }: Props): Tag[] {
  const own = account?.beginsWithOrder && account.deeds[0];
  const tags = account?.beats.flatMap(({ deed, show, tags }) =>
    among("shot", "appear")({ show })
      ? []
      : tags.filter(({ weight }) => deed === own || weight > SLIGHT),
  );
  const rank = (tag: Tag) => tag.weight + Number(isHarm(tag));
  const hasGone = (tag: Tag) => tag.name && tag.show === "down" && !placeOf(counters, tag.name);
  return gistOf(tags ?? [])
    .filter(
      (tag, index, all) => all.slice(index).filter(({ name }) => name === tag.name).length <= 2,
    )
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, Math.max(FEWEST_TAGS, setting.table.width / pixel / ROOM_FOR_TAG))
    .map((tag) => (hasGone(tag) ? { ...tag, text: `${tag.name}: ${tag.text}` } : tag));
}

/** Above the pieces. */
export function Tags(props: Props) {
  const { narration, pixel } = props;
  const { current, counters } = narration;
  const tags = current ? gistOf(current.tags) : lastingTags(props);
  const taken: { x: number; y: number; width: number }[] = [];
  const laidOut = tags.flatMap((tag) => {
    // The fallen stay where they fell, though their group may have moved on.
    const place = (current || tag.show === "down" ? tag.at : placeOf(counters, tag.name)) ?? tag.at;
    if (!place) return [];
    const width = widthOf(tag.text, TAG_FONT) + 12;
    const [, drop] = minus(place, current?.from ?? place);
    const hidesFirer = drop > 0 && drop < 2 * ABOVE_PIECE * pixel;
    const up = hidesFirer || place[1] < (ABOVE_PIECE + TAG_HEIGHT) * pixel ? -1 : 1;
    const box = {
      x: within(place[0], width, props),
      y: place[1] - up * ABOVE_PIECE * pixel,
      width,
    };
    const hides = (other: typeof box) =>
      Math.abs(other.x - box.x) < ((other.width + width) / 2) * pixel &&
      Math.abs(other.y - box.y) < TAG_HEIGHT * pixel;
    while (taken.some(hides)) box.y -= up * (TAG_HEIGHT + 1) * pixel;
    taken.push(box);
    return { tag, place, ...box };
  });
  const look = !current ? "" : isThrow(current) ? "now after-dice" : "now";
  return (
    <g class="overlay" key={current?.key}>
      {current && isThrow(current) && <Dice {...props} beat={current} />}
      {laidOut.reverse().map(({ tag, place, x, y, width }) => (
        <g key={`${tag.name} ${tag.text}`} transform={at([x, y], pixel)}>
          <g class={`outcome is-${tag.show} ${look}`} data-over={tag.name}>
            <path d={`M-4 0L${minus(place, [x, y]).map((part) => (0.7 * part) / pixel)}L4 0z`} />
            <rect x={-width / 2} y={-TAG_HEIGHT / 2} width={width} height={TAG_HEIGHT} rx={5} />
            <text y={4.2}>{tag.text}</text>
          </g>
        </g>
      ))}
    </g>
  );
}
