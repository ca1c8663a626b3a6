// A draft's objectives, tasks, events and the like, each pinned to the map where it happens.
import { placeOf } from "../map/Counters";
import { listed, rounded } from "../map/geometry";
import { Arrow } from "../map/marks";
import type { Lens } from "../map/Viewport";
import type { Feature, Point, Table, Value, Values } from "../types";
import { keyOf, spell } from "../words";
import { listIn, listsOfASide, type Path, pointIn, recordsIn } from "./draft";
import { listsOnTheMap, placeField, titleOfEntry } from "./entries";
import type { EditorState } from "./state";

const SIGNS: Record<string, string> = { objectives: "⚑", tasks: "⚒", events: "◷" };
const LONGEST_TITLE = 34;
/** In pixels. */
const [ROW, LETTER, PIECE] = [19, 6.2, 36];

interface Pin {
  path: Path;
  text: string;
  at: Point;
  feature?: Feature;
  /** Where a task's load is to be carried. */
  to?: Point;
  /** It has a point of its own, and so can be dragged. */
  isLoose: boolean;
}

const middleOfEdge = ({ width, depth }: Table, edge: Value | undefined) =>
  ({
    north: [width / 2, 0],
    south: [width / 2, depth],
    west: [0, depth / 2],
    east: [width, depth / 2],
  })[spell(edge)] as Point | undefined;

/** Where it stands, or where it will come on. */
function placeOfUnit(
  { draft, form, counters }: EditorState,
  table: Table,
  name: Value | undefined,
) {
  const isIt = (unit: Values) => keyOf(unit.name) === keyOf(name);
  const standing = placeOf(counters, spell(name));
  for (const side of name ? recordsIn(draft.sides) : []) {
    const unit = listsOfASide(form)
      .flatMap((list) => recordsIn(side[list.name]))
      .find(isIt);
    if (unit) return pointIn(unit.at) ?? standing ?? middleOfEdge(table, side.edge);
  }
  return standing;
}

function pinsOf(editor: EditorState, table: Table): Pin[] {
  const featureCalled = (name: Value | undefined) =>
    table.features.find((feature) => keyOf(feature.name) === keyOf(name));
  return listsOnTheMap(editor.form).flatMap((list) =>
    recordsIn(editor.draft[list.name]).map((entry, index) => {
      const feature = featureCalled(entry[placeField(list)?.name ?? ""]);
      const own = pointIn(entry.at);
      const [unit] = [
        entry.piece ?? [],
        ...[entry.arrive, entry.remove, entry.reveal].map(listIn),
      ].flat();
      const title = [...titleOfEntry(list, entry)];
      const short =
        title.length > LONGEST_TITLE ? [...title.slice(0, LONGEST_TITLE - 1), "…"] : title;
      return {
        path: [list.name, index],
        text: `${SIGNS[list.name] ?? "◆"} ${short.join("")}`,
        // What has no place is listed in a corner.
        at: own ??
          feature?.centre ??
          middleOfEdge(table, entry.edge) ??
          placeOfUnit(editor, table, unit) ?? [0, 0],
        feature,
        to: featureCalled(entry.carry_to)?.centre,
        isLoose: !!own,
      };
    }),
  );
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const overlap = (a: Box, b: Box) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** Each pin's tag, in pixels: near its place, on the table, and clear of pieces and other tags. */
function tagsOf(pins: Pin[], pieces: Point[], table: Table, pixel: number): Box[] {
  const taken = pieces.map(([x, y]) => ({
    left: x / pixel - PIECE / 2,
    top: y / pixel - PIECE / 2,
    width: PIECE,
    height: PIECE + ROW / 2,
  }));
  const lowest = table.depth / pixel - ROW;
  return pins.map(({ at, text }) => {
    const width = text.length * LETTER + 12;
    const left = Math.max(2, Math.min(at[0] / pixel - width / 2, table.width / pixel - width - 2));
    const first = Math.min(at[1] / pixel + ROW, lowest);
    const tag = { left, top: first, width, height: ROW - 1 };
    // It tries below, then above, and each time further off.
    const isFree = () =>
      tag.top >= 0 && tag.top <= lowest && !taken.some((box) => overlap(box, tag));
    for (let step = 1; !isFree() && step * ROW < 2 * lowest; step++)
      tag.top += (step % 2 ? step : -step) * ROW;
    if (!isFree()) tag.top = first;
    taken.push(tag);
    return tag;
  });
}

export function Pins({ editor, lens, table }: { editor: EditorState; lens: Lens; table: Table }) {
  const { pixel } = lens;
  const pins = pinsOf(editor, table);
  const pieces = editor.counters.flatMap(({ at }) => (at ? [at] : []));
  const arrivals = pins.flatMap(({ at, feature }) => (feature ? [] : [at]));
  const tags = tagsOf(pins, [...pieces, ...arrivals], table, pixel);
  const take = ({ path, isLoose }: Pin) => {
    editor.choose(path);
    return { move: (to: Point) => isLoose && editor.drafting.set([...path, "at"], rounded(to)) };
  };
  return (
    <g class="pins">
      {pins.map(({ path, at, feature, to }) => (
        <g key={`${path} ground`} class="overlay">
          {feature && (
            <path class="pinned" d={`M${listed(feature.points)}${feature.closed ? "z" : ""}`} />
          )}
          {to && <Arrow from={at} to={to} pixel={pixel} look="wish" />}
        </g>
      ))}
      {pins.map((pin, index) => {
        const { path, text } = pin;
        const { left = 0, top = 0, width = 0 } = tags[index] ?? {};
        const isChosen = `${path}` === `${editor.chosen}`;
        return (
          <g key={`${path}`} class={`pin ${path[0]} ${isChosen ? "chosen" : ""}`}>
            <g
              class="pin-tag"
              transform={`scale(${pixel}) translate(${left} ${top})`}
              data-grab
              onPointerDown={(event) => lens.grab(event, () => take(pin))}
            >
              <rect width={width} height={ROW - 2} rx={4} />
              <text x={width / 2} y={12.5}>
                {text}
              </text>
            </g>
          </g>
        );
      })}
    </g>
  );
}
