// Laying the table: the ground, and where each figure or unit starts.
import { useMemo, useState } from "preact/hooks";
import { Counters } from "../map/Counters";
import { Viewport } from "../map/Viewport";
import type { Seat } from "../table/useSeat";
import { transport } from "../transport";
import type { FeaturePlace, SetUpAnswer, Start } from "../types";
import { useLoad } from "../ui/hooks";
import { Dialog, Problem } from "../ui/parts";
import { lengthWords } from "../units";
import { plain } from "../words";

const toHalfInch = (inches: number) => lengthWords(Math.round(inches * 2) / 2);

function span({ from, to }: FeaturePlace, axis: 0 | 1): string {
  const [low, high] = [toHalfInch(from[axis]), toHalfInch(to[axis])];
  return low === high ? low : `${low} to ${high}`;
}

function Row({ start }: { start: Start }) {
  const { name, badge, men, x, y, ground, storey, facing, is_hidden } = start;
  const notes = [
    men && `${men} figures`,
    ground && plain(ground),
    storey && `on storey ${storey}`,
    facing && `facing ${facing}`,
    is_hidden && "hidden",
  ];
  return (
    <tr>
      <th scope="row">
        <b>{badge}</b> {name}
        <small>{notes.filter(Boolean).join(", ")}</small>
      </th>
      {x === undefined || y === undefined ? (
        <td colSpan={2}>not on the table</td>
      ) : (
        [x, y].map((inches, axis) => <td key={axis}>{toHalfInch(inches)}</td>)
      )}
    </tr>
  );
}

const Heading = ({ words }: { words: string }) => (
  <thead>
    <tr>
      <th>{words}</th>
      <th>From west</th>
      <th>From north</th>
    </tr>
  </thead>
);

export function SetUp({ seat, onClose }: { seat: Seat; onClose: () => void }) {
  const [all, setAll] = useState<1>();
  const { value, error } = useLoad(all, () => seat.look<SetUpAnswer>("set-up", { all }));
  // The ground is painted afresh whenever its table is another object.
  const table = useMemo(() => value?.table, [!value]);
  const sides = seat.setting.sides.map(({ name }) => name);
  const counters = value?.counters ?? [];
  return (
    <Dialog title="Set up the table" onClose={onClose}>
      <Problem text={error} />
      {table && (
        <div class="set-up">
          <div class="district-map">
            <Viewport {...{ table, counters, sides }} label="Where everything starts" grid>
              {({ pixel }) => <Counters {...{ counters, table, sides, pixel }} />}
            </Viewport>
          </div>
          <p class="aside">
            {lengthWords(table.width)} by {lengthWords(table.depth)}, with north at the top.
            {value?.may_hide && " What the other side has hidden is not shown. "}
            {value?.may_hide && value.may_see_all && (
              <button type="button" class="small" onClick={() => setAll(1)}>
                Show it: I move both sides
              </button>
            )}
          </p>
          <table>
            <Heading words="Terrain" />
            {value?.places.features.map((feature, index) => (
              <tr key={index}>
                <th scope="row">
                  {plain(feature.name)}
                  {feature.kind !== feature.name && <small>{plain(feature.kind)}</small>}
                </th>
                <td>{span(feature, 0)}</td>
                <td>{span(feature, 1)}</td>
              </tr>
            ))}
          </table>
          {value?.places.sides.map(({ side, starts }) => (
            <table key={side}>
              <Heading words={side} />
              {starts.map((start, index) => (
                <Row key={index} start={start} />
              ))}
            </table>
          ))}
        </div>
      )}
      <div class="dock">
        <div class="row">
          <button type="button" class="go primary" onClick={onClose}>
            The table is set
          </button>
          <button type="button" onClick={() => transport.open(seat.link("print"))}>
            Print, with cards
          </button>
        </div>
      </div>
    </Dialog>
  );
}
