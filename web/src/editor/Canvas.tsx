// The editor's map: drawing and reshaping terrain, and placing forces.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Counters, placeOf } from "../map/Counters";
import { ARROW_KEYS, distance, listed, middleOf, minus, plus, rounded } from "../map/geometry";
import { PLAIN_FIGURE } from "../map/Key";
import { Label } from "../map/marks";
import { type Drag, type Lens, Viewport } from "../map/Viewport";
import type { Backdrop, Counter, Point, Table, Values } from "../types";
import { recordOf } from "../ui/Fields";
import { useOpen } from "../ui/kept";
import { spell } from "../words";
import {
  fieldCalled,
  listIn,
  listsOfASide,
  type Path,
  pointIn,
  pointsIn,
  recordsIn,
  valueAt,
} from "./draft";
import { Pins } from "./Pins";
import { isLine, kindOf, moved, outlineOf, stretched, tableOf } from "./shapes";
import type { EditorState, Tool } from "./state";

const STRIP_WIDTH = 1.5;

const ADVICE: Record<Tool, string> = {
  select:
    "Drag terrain or a figure to move it, and a handle to reshape it. Drop a map, picture or roster here.",
  outline: "Click each corner, then Finish.",
  line: "Click along the line, then Finish.",
  box: "Drag from one corner to the other.",
  circle: "Drag from the centre outward.",
  zone: "Drag out the zone where those with no place of their own start.",
  picture: "Drag the picture into place, and its handle to scale it.",
};

function Handle({
  at,
  lens,
  faint,
  drag,
}: {
  at: Point;
  lens: Lens;
  faint?: boolean;
  drag: () => Drag;
}) {
  return (
    <circle
      class={faint ? "handle faint" : "handle"}
      cx={at[0]}
      cy={at[1]}
      r={(faint ? 4.5 : 6.5) * lens.pixel}
      data-grab
      onPointerDown={(event) => lens.grab(event, drag)}
    />
  );
}

function FeatureHandles({ editor, lens }: { editor: EditorState; lens: Lens }) {
  const feature = recordOf(valueAt(editor.draft, editor.chosen));
  const put = (changed: Values) => editor.drafting.set(editor.chosen, changed);
  const points = pointsIn(feature.points);
  const corner = outlineOf(feature)[2];
  if (points.length === 0) {
    return corner ? (
      <Handle
        at={corner}
        lens={lens}
        drag={() => ({ move: (to) => put(stretched(feature, to)) })}
      />
    ) : null;
  }
  const splice = (index: number, gone: number, ...added: Point[]) =>
    put({
      ...feature,
      points: [...points.slice(0, index), ...added, ...points.slice(index + gone)],
    });
  const isOpen = isLine(kindOf(editor.form, feature)) || feature.width;
  return (
    <>
      {points.slice(0, isOpen ? -1 : undefined).map((point, index) => (
        <Handle
          key={index}
          faint
          at={middleOf([point, points[(index + 1) % points.length] ?? point])}
          lens={lens}
          drag={() => ({ move: (to) => splice(index + 1, 0, rounded(to)) })}
        />
      ))}
      {points.map((point, index) => (
        <Handle
          key={index}
          at={point}
          lens={lens}
          drag={() => ({ move: (to) => splice(index, 1, rounded(to)) })}
        />
      ))}
    </>
  );
}

function PictureHandle({
  editor,
  lens,
  backdrop: { at, size },
}: {
  editor: EditorState;
  lens: Lens;
  backdrop: Backdrop;
}) {
  // It is held in the middle, since the far corner may be off the table.
  const scale = (to: Point) => {
    const width = Math.max(1, 2 * (to[0] - at[0]));
    editor.drafting.set(
      ["backdrop", "size"],
      rounded([width, Math.max(1, (width * size[1]) / size[0])]),
    );
  };
  return (
    <Handle at={plus(at, [size[0] / 2, size[1] / 2])} lens={lens} drag={() => ({ move: scale })} />
  );
}

/** The draft's units that stand on the table, each by its path. */
function unitsOf({ draft, form }: EditorState): [Path, Values][] {
  const lists = listsOfASide(form).filter(
    ({ fields }) => fieldCalled(fields, "at")?.kind === "point",
  );
  return recordsIn(draft.sides).flatMap((side, number) =>
    lists.flatMap(({ name }) =>
      recordsIn(side[name]).map((unit, index): [Path, Values] => [
        ["sides", number, name, index],
        unit,
      ]),
    ),
  );
}

const PLAIN_COUNTER = {
  kind: "figure",
  storey: 0,
  facing: null,
  ready: false,
  out: false,
  stats: {},
  markers: [],
  is_piece: true,
  in_roster: true,
  group: null,
  men: null,
  wounds: 0,
  stance: null,
  eye: 1,
  ranges: [],
};

/** The counters by which a unit is dragged: a group's figures, or else one of its own. */
function countersOf(
  unit: Values,
  side: string | null,
  setOut: Counter[],
  spare: Counter[],
): Counter[] {
  const name = spell(unit.name);
  const at = pointIn(unit.at) ?? placeOf(setOut, name) ?? placeOf(setOut, `${name} 1`) ?? null;
  const figures = spare.filter((each) => each.group === name && each.miniature.kind === "figure");
  const middle = placeOf(figures, name);
  // They follow a drag at once, and the server then sets them out properly.
  if (at && middle)
    return figures.map((each) => ({
      ...each,
      at: each.at && plus(each.at, pointIn(unit.at) ? minus(at, middle) : [0, 0]),
    }));
  const like = setOut.find((each) => each.name === name && each.kind !== "group");
  const miniature = { ...(like?.miniature ?? PLAIN_FIGURE), signs: [] };
  return [
    {
      ...PLAIN_COUNTER,
      name,
      at,
      side,
      miniature,
      men: like?.men ?? null,
      badge: like?.badge ?? [...name][0] ?? "",
    },
  ];
}

function Forces({ editor, lens, table }: { editor: EditorState; lens: Lens; table: Table }) {
  const { draft, counters: setOut, drafting } = editor;
  const sides = recordsIn(draft.sides).map(({ name }) => spell(name));
  const units = unitsOf(editor);
  const spare = setOut.filter(
    ({ name, is_piece }) => is_piece && !units.some(([, unit]) => spell(unit.name) === name),
  );
  const handles = units.map(([path, unit]) =>
    countersOf(unit, sides[Number(path[1])] ?? null, setOut, spare),
  );
  const counters = handles.flat();
  const take = (event: PointerEvent, counter: Counter) =>
    lens.grab(event, () => {
      const [path = [], unit] = units[handles.findIndex((own) => own.includes(counter))] ?? [];
      editor.choose(path);
      return {
        move: (to) =>
          drafting.set(path, { ...unit, at: rounded(to), places: undefined, in: undefined }),
      };
    });
  return (
    <Counters
      {...{ counters, table, sides }}
      fixed={spare.filter(({ name }) => !counters.some((each) => each.name === name))}
      pixel={lens.pixel}
      chosen={spell(recordOf(valueAt(draft, editor.chosen)).name)}
      onPointerDown={take}
    />
  );
}

function Zones({ draft, pixel }: { draft: Values; pixel: number }) {
  return (
    <g class="overlay">
      {recordsIn(draft.sides).map(({ name, zone }, side) => {
        const [a, b] = pointsIn(zone);
        return (
          a &&
          b && (
            <g key={side}>
              <path
                class={`zone ${side === 0 ? "first" : "second"}`}
                d={`M${a}H${b[0]}V${b[1]}H${a[0]}z`}
              />
              <Label
                at={[(a[0] + b[0]) / 2, Math.min(a[1], b[1]) + 26 * pixel]}
                pixel={pixel}
                text={`${spell(name)} sets up here`}
              />
            </g>
          )
        );
      })}
    </g>
  );
}

export function Canvas({ editor }: { editor: EditorState }) {
  const { draft, form, drafting, tool, chosen } = editor;
  const table = useMemo(
    () => tableOf(draft, form),
    [draft.table, draft.terrain, draft.backdrop, form],
  );
  const [corners = [], setCorners] = useOpen<Point[]>("corners");
  const [shape, setShape] = useState<Values>();
  useLayoutEffect(() => {
    if (tool !== "outline" && tool !== "line") setCorners(undefined);
  }, [tool]);
  const features = recordsIn(draft.terrain);
  const isLinear = isLine(kindOf(form, { kind: editor.kind }));

  const add = (geometry: Values) => {
    drafting.change((old) => ({
      ...old,
      terrain: [...listIn(old.terrain), { kind: editor.kind, ...geometry }],
    }));
    editor.choose(["terrain", features.length]);
    editor.setTool("select");
    setShape(undefined);
  };
  const canFinish = corners.length >= (tool === "line" ? 2 : 3);
  const finish = () =>
    add({
      points: isLinear && tool === "outline" ? [...corners, ...corners.slice(0, 1)] : corners,
      width: tool === "line" && !isLinear ? STRIP_WIDTH : undefined,
    });
  const dragOut = (from: Point): Drag => {
    const start = table.backdrop?.at ?? from;
    const shapeTo = (to: Point) =>
      tool === "circle"
        ? stretched({ at: rounded(from), radius: 1 }, to)
        : stretched({ at: rounded(middleOf([from, to])) }, to);
    if (tool === "picture")
      return {
        move: (to) => drafting.set(["backdrop", "at"], rounded(plus(start, minus(to, from)))),
      };
    if (tool === "zone")
      return {
        move: (to) => drafting.set(["sides", editor.side, "zone"], [rounded(from), rounded(to)]),
        drop: () => editor.setTool("select"),
      };
    return { move: (to) => setShape(shapeTo(to)), drop: (to) => add(shapeTo(to)) };
  };
  const onTap = (at: Point) => {
    const isCorner = corners.some((corner) => distance(corner, at) < 0.3);
    if (tool === "select") editor.choose([]);
    else if (!isCorner) setCorners([...corners, rounded(at)]);
    else if (canFinish) finish();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = ARROW_KEYS[event.key];
    const held = recordOf(valueAt(draft, chosen));
    if (event.key === "Enter" && canFinish) finish();
    else if (event.key === "Escape") editor.setTool("select");
    else if (step && chosen.length > 0 && (pointIn(held.at) || held.points))
      drafting.set(chosen, moved(held, [step[0] / 2, step[1] / 2]));
  };
  const takeFeature = (index: number) => (from: Point) => {
    editor.choose(["terrain", index]);
    return {
      move: (to: Point) =>
        drafting.set(["terrain", index], moved(features[index] ?? {}, rounded(minus(to, from)))),
    };
  };
  return (
    <section class={drafting.isUnread ? "board waiting" : "board"} aria-label="Map">
      <Viewport
        table={table}
        grid
        counters={editor.counters}
        sides={recordsIn(draft.sides).map(({ name }) => spell(name))}
        label="The table. Arrow keys move whatever is chosen."
        onTap={onTap}
        onKeyDown={onKeyDown}
      >
        {(lens) => (
          <>
            {tool === "select" &&
              table.features.map(({ points, closed }, index) => (
                <polyline
                  key={index}
                  class={`hold ${closed ? "closed" : ""} ${chosen[0] === "terrain" && chosen[1] === index ? "chosen" : ""}`}
                  points={listed(closed ? [...points, ...points.slice(0, 1)] : points)}
                  data-grab
                  onPointerDown={(event) => lens.grab(event, takeFeature(index))}
                />
              ))}
            <Zones draft={draft} pixel={lens.pixel} />
            <g class={tool === "select" ? "" : "overlay"}>
              <Pins {...{ editor, lens, table }} />
              <Forces {...{ editor, lens, table }} />
            </g>
            {["box", "circle", "zone", "picture"].includes(tool) && (
              <rect
                width={table.width}
                height={table.depth}
                fill="transparent"
                cursor="crosshair"
                data-grab
                onPointerDown={(event) => lens.grab(event, dragOut)}
              />
            )}
            {tool === "select" && chosen[0] === "terrain" && (
              <FeatureHandles editor={editor} lens={lens} />
            )}
            {tool === "picture" && table.backdrop && (
              <PictureHandle editor={editor} lens={lens} backdrop={table.backdrop} />
            )}
            <g class="overlay">
              <path
                class="arrow wish"
                d={
                  shape || corners.length > 0
                    ? `M${listed(shape ? outlineOf(shape) : corners)}`
                    : ""
                }
              />
              {corners.map(([x, y], index) => (
                <circle key={index} class="ghost" cx={x} cy={y} r={4 * lens.pixel} />
              ))}
            </g>
          </>
        )}
      </Viewport>
      <div class="tools">
        <button
          type="button"
          data-repeats
          disabled={drafting.past.length === 0}
          onClick={drafting.undo}
        >
          Undo
        </button>
        <button
          type="button"
          data-repeats
          disabled={drafting.future.length === 0}
          onClick={drafting.redo}
        >
          Redo
        </button>
        {tool !== "select" && (
          <button
            type="button"
            class="primary"
            onClick={canFinish ? finish : () => editor.setTool("select")}
          >
            {canFinish ? "Finish" : "Stop"}
          </button>
        )}
      </div>
      <p class="caption">
        {drafting.error ? "The map waits until the text can be read." : ADVICE[tool]}
      </p>
    </section>
  );
}
