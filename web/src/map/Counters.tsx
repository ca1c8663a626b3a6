// The first side's counters are round, and the second's square. Markers are diamonds.
import type { Counter, Point } from "../types";
import { plain } from "../words";
import { middleOf, plus } from "./geometry";

const BASE = 0.39; // half of 20 mm
const RADIUS = 10; // in the units that a counter is drawn in

const STANCES: Record<string, string> = { kneeling: "k", prone: "p", running: "r" };

export const isFigure = (counter: Counter) =>
  counter.kind === "extra" || counter.kind === "casualty";

/** The name by which orders are given to it. */
export const commandName = (counter: Counter) => counter.group ?? counter.name;

/** Where the piece or group with this name is. */
export function placeOf(counters: Counter[], name: string | null | undefined): Point | undefined {
  const group = counters.flatMap((each) => (each.at && each.group === name ? [each.at] : []));
  if (name && group.length > 0) return middleOf(group);
  return counters.find((each) => each.name === name && each.at)?.at ?? undefined;
}

export function summaryOf(counter: Counter): string {
  const stats = Object.entries(counter.stats).filter(([, value]) => value);
  return plain(
    [...stats.map(([name, value]) => `${name} ${value}`), ...counter.markers].join(" · "),
  );
}

function Body({ shape, grow = 0, look }: { shape: string; grow?: number; look: string }) {
  const r = RADIUS + grow;
  if (shape === "first") return <circle class={look} r={r} />;
  const half = r * (shape === "second" ? 0.92 : 0.72);
  return (
    <rect
      class={look}
      x={-half}
      y={-half}
      width={2 * half}
      height={2 * half}
      rx={2}
      transform={shape === "second" ? undefined : "rotate(45)"}
    />
  );
}

function Pip({ at, look, text }: { at: Point; look: string; text: string | number }) {
  return (
    <g class={`pip ${look}`} transform={`translate(${at})`}>
      <circle r={5} />
      <text y={2.6}>{text}</text>
    </g>
  );
}

function Face({ counter, shape, ring }: { counter: Counter; shape: string; ring?: string }) {
  const { badge, facing, men, storey, wounds, out, markers } = counter;
  const stance = STANCES[counter.stance ?? ""];
  return (
    <>
      {ring && <Body shape={shape} grow={ring === "chosen" ? 4 : 3} look={`ring ${ring}`} />}
      {facing !== null && (
        <path class="facing" d="M-5-9L0-15L5-9z" transform={`rotate(${facing})`} />
      )}
      <Body shape={shape} look="body" />
      <text class={badge.length > 1 ? "badge long" : "badge"} y={3.8}>
        {out && counter.is_piece ? "✕" : badge}
      </text>
      {!out && (
        <>
          {men !== null && <Pip at={[9, 9]} look="" text={men} />}
          {stance && <Pip at={[9, 9]} look="" text={stance} />}
          {wounds > 0 && <Pip at={[9, -9]} look="wound" text="✚" />}
          {storey > 0 && <Pip at={[-9, -9]} look="" text={`↑${storey}`} />}
          {markers.length > 0 && counter.kind !== "objective" && !isFigure(counter) && (
            <Pip at={[-9, 9]} look="marked" text={markers.length} />
          )}
        </>
      )}
    </>
  );
}

interface Props {
  counters: Counter[];
  sides: string[];
  pixel: number;
  chosen?: string;
  ready?: string[];
  onPointerDown?: (event: PointerEvent, counter: Counter) => void;
}

/** Roughly, in pixels. */
const [LETTER_WIDTH, LINE_HEIGHT] = [8, 14];

/** Where two names would overlap, the chosen group's stands, or else the earlier. */
function GroupNames({ counters, pixel, chosen }: Props) {
  const groups = counters
    .filter((each) => each.kind === "group" && each.in_roster && !each.out)
    .sort((a, b) => Number(b.name === chosen) - Number(a.name === chosen));
  const labels: { text: string; x: number; y: number }[] = [];
  for (const { name, markers } of groups) {
    const at = placeOf(counters, name);
    if (!at) continue;
    const tops = counters.flatMap((each) => (each.at && each.group === name ? [each.at[1]] : []));
    const text = markers.length > 0 ? `${name} •` : name;
    const [x, y] = [at[0], Math.min(at[1], ...tops) - BASE];
    const isCrowded = labels.some(
      (other) =>
        Math.abs(other.x - x) < ((other.text.length + text.length) * LETTER_WIDTH * pixel) / 2 &&
        Math.abs(other.y - y) < LINE_HEIGHT * pixel,
    );
    if (!isCrowded) labels.push({ text, x, y });
  }
  return (
    <g class="group-names">
      {labels.map(({ text, x, y }) => (
        <text key={text} transform={`translate(${x},${y}) scale(${pixel})`} y={-7}>
          {text}
        </text>
      ))}
    </g>
  );
}

export function Counters(props: Props) {
  const { counters, sides, pixel, chosen, ready = [], onPointerDown } = props;
  const rank = (counter: Counter) => (counter.out || !counter.is_piece ? 0 : 1);
  const stacks = new Map<string, number>();
  const hasFigures = (name: string) =>
    counters.some((each) => each.group === name && each.name !== name);
  const shown = counters.filter(
    (each) => each.at && !(each.kind === "group" && each.group === null && hasFigures(each.name)),
  );
  return (
    <g class="counters">
      <GroupNames {...props} />
      {shown
        .sort((a, b) => rank(a) - rank(b))
        .map((counter) => {
          const name = commandName(counter);
          const isSmall = isFigure(counter) || counter.out || counter.kind === "group";
          const radius = Math.max(
            BASE,
            pixel *
              (isSmall ? 5 : counter.kind === "character" ? 8 : counter.men === null ? 10.5 : 13),
          );
          // Counters in one place fan out, so that each can be seen and taken hold of.
          const below = stacks.get(`${counter.at}`) ?? 0;
          stacks.set(`${counter.at}`, below + 1);
          const [x, y] = plus(counter.at ?? [0, 0], [below * radius * 1.7, 0]);
          const shape = ["first", "second"][sides.indexOf(counter.side ?? "")] ?? "neutral";
          const isHidden = counter.markers.includes("hidden") || counter.markers.includes("secret");
          return (
            <g
              key={`${counter.kind} ${counter.name}`}
              class={`counter ${shape} ${counter.out ? "out" : ""} ${isHidden ? "concealed" : ""}`}
              style={{ transform: `translate(${x}px,${y}px)` }}
              data-name={counter.name}
              data-grab={onPointerDown ? "" : undefined}
              onPointerDown={(event) => onPointerDown?.(event, counter)}
            >
              <title>{`${counter.name}\n${summaryOf(counter)}`}</title>
              <g transform={`scale(${radius / RADIUS})`}>
                <circle r={RADIUS * 1.3} fill="transparent" />
                <Face
                  counter={counter}
                  shape={counter.kind === "marker" ? "neutral" : shape}
                  ring={
                    name === chosen
                      ? "chosen"
                      : ready.includes(name) && !isSmall
                        ? "ready"
                        : undefined
                  }
                />
              </g>
            </g>
          );
        })}
    </g>
  );
}
