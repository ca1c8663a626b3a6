// What has just happened, drawn on the map: vividly as it is told, and faintly until the next order.
import { placeOf } from "../map/Counters";
import { distance, minus, plus } from "../map/geometry";
import type { Point, Setting, ShownEvent } from "../types";
import { type Beat, gistOf, isThrow, SLIGHT, type Tag } from "./story";
import { Template } from "./Template";
import type { Narration } from "./useNarration";
import { needs } from "./Working";

const [MOST_TRACES, MOST_TAGS, MOST_DICE] = [60, 12, 10];
/** In pixels. */
const [TAG_HEIGHT, LETTER_WIDTH, ABOVE_PIECE, DIE] = [20, 7, 30, 24];
const STAR = "M0-10L2.4-3.6L9-6.5L4.4 0L9.5 5.5L2.5 4L0 10L-2.6 3.8L-9 6.5L-4.4 0L-9.5-5.5L-2.5-4z";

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

function Trace({ beat, look, pixel }: { beat: Beat; look: string; pixel: number }) {
  const { show, from, to, events } = beat;
  const kind = show === "shot" ? "fire" : show;
  if (!to || !["move", "look", "fire", "fight", "incoming", "blast"].includes(kind)) return null;
  const hasLine = from && kind !== "blast" && distance(from, to) > 4 * pixel;
  return (
    <g class={`trace is-${kind} ${look}`}>
      {kind === "blast" && <Template area={{ ...events[0], at: to }} />}
      {hasLine && <Line {...{ from, to, pixel }} />}
      {hasLine && kind === "fire" && <Flash point={from} pixel={pixel} look="muzzle" />}
      {!hasLine && kind !== "move" && kind !== "look" && (
        <>
          <circle class="shock" transform={at(to, pixel)} r={22} />
          {[
            [-19, 9],
            [17, 14],
            [21, -9],
          ].map(([x = 0, y = 0]) => (
            <Flash
              key={x}
              point={plus(to, [x * pixel, y * pixel])}
              pixel={0.7 * pixel}
              look="strike"
            />
          ))}
        </>
      )}
    </g>
  );
}

/** Beneath the pieces. */
export function Traces({ narration: { story, told, current }, setting, pixel }: Props) {
  const matters = ({ show }: Beat) => show !== "look";
  const beats = (story?.beats ?? []).filter(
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

function Dice({ beat: { events, from }, ...props }: Props & { beat: Beat }) {
  const facesOf = ({ faces, total, passed }: ShownEvent) =>
    (faces ?? [total]).map((face) => ({ face, passed }));
  const dice = events.flatMap(facesOf).slice(0, MOST_DICE);
  const goal = events.length === 1 && events[0] ? needs(events[0]) : "";
  if (!from) return null;
  const { pixel, setting } = props;
  const width = Math.max(dice.length * (DIE + 3), goal.length * 6);
  const y = from[1] + (from[1] + 70 * pixel > setting.table.depth ? -76 : 34) * pixel;
  return (
    <g class="thrown" transform={at([within(from[0], width, props), y], pixel)}>
      {dice.map(({ face, passed }, index) => (
        <g key={index} transform={`translate(${(index - (dice.length - 1) / 2) * (DIE + 3)})`}>
          <g class={passed ? "cube passed" : "cube"}>
            <rect x={-DIE / 2} y={-DIE / 2} width={DIE} height={DIE} rx={5} />
            <text y={4.5}>{face}</text>
          </g>
        </g>
      ))}
      {goal && (
        <text class="goal" y={26}>
          {goal}
        </text>
      )}
    </g>
  );
}

/** The weightiest that each piece has had, and of those the latest. */
function lastingTags({ story, told }: Narration): Tag[] {
  const kept = new Map<string | undefined, Tag[]>();
  for (const deed of story?.deeds.filter(({ toldAt }) => toldAt <= told) ?? []) {
    const isOwn = story?.beginsWithOrder && deed === story.deeds[0];
    const all = story?.beats.flatMap((beat) => (beat.deed === deed ? beat.tags : [])) ?? [];
    const tags = gistOf(
      all.filter(({ show, weight }) => show !== "shot" && (isOwn || weight > SLIGHT)),
    );
    for (const tag of tags) {
      if (tag.weight >= (kept.get(tag.name)?.[0]?.weight ?? SLIGHT)) {
        kept.set(tag.name, tags.filter(({ name }) => name === tag.name).slice(-2));
      }
    }
  }
  return [...kept.values()]
    .flat()
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TAGS);
}

/** Above the pieces. */
export function Tags(props: Props) {
  const { narration, pixel } = props;
  const { current, counters } = narration;
  const tags = current ? gistOf(current.tags) : lastingTags(narration);
  const taken: { x: number; y: number; width: number }[] = [];
  const laidOut = tags.flatMap((tag) => {
    const place = placeOf(counters, tag.name) ?? tag.at;
    if (!place) return [];
    const width = tag.text.length * LETTER_WIDTH + 14;
    const up = place[1] < (ABOVE_PIECE + TAG_HEIGHT) * pixel ? -1 : 1;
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
