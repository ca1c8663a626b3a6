// All that stands on the table: the pieces, their labels, and the sites that are fought over.
import type { Counter, Point, Table } from "../types";
import { plain } from "../words";
import { distance, listed, middleOf } from "./geometry";
import { Labels } from "./Labels";
import { type OnTable, type Stand, standAll } from "./layout";
import { Base, Miniature, RADIUS, sideOf } from "./Miniature";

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

interface Props {
  counters: Counter[];
  table: Table;
  sides: string[];
  pixel: number;
  chosen?: string;
  /** The chosen piece's ranges are drawn, and so need their names. */
  showsRanges?: boolean;
  ready?: string[];
  /** Those that are only shown, and cannot be taken hold of. */
  fixed?: Counter[];
  onPointerDown?: (event: PointerEvent, counter: Counter) => void;
}

function Sites({ counters, table }: Props) {
  const goals = counters.filter(({ miniature, out }) => miniature.kind === "objective" && !out);
  const sites = table.features.filter(({ name }) => goals.some((goal) => goal.name === name));
  return (
    <g class="sites overlay">
      {sites.map(({ name, points, closed }) => {
        const d = `M${listed(points)}${closed ? "z" : ""}`;
        return (
          <g key={name} data-site={name}>
            <path class="halo" d={d} />
            <path d={d} />
          </g>
        );
      })}
    </g>
  );
}

/** From each base that had to make way, to where its piece truly is. */
function Tethers({ stands, pixel }: { stands: Stand[]; pixel: number }) {
  const moved = stands.filter(({ counter, at, radius }) => distance(at, counter.at) > radius);
  const path = moved.map(({ counter, at }) => `M${at}L${counter.at}`).join("");
  return <path class="tethers" d={path} stroke-width={1.5 * pixel} />;
}

export function Counters(props: Props) {
  const { counters, table, sides, pixel, chosen, ready = [], fixed = [], onPointerDown } = props;
  const groups = new Set(counters.map(({ name, group }) => group !== name && group));
  // A group that has figures on the table is drawn as those figures.
  const shown = [...counters, ...fixed].filter(
    (each): each is OnTable =>
      !!each.at && !(each.kind === "group" && each.group === null && groups.has(each.name)),
  );
  const stands = standAll(shown, pixel, table);
  return (
    <g class="counters">
      <Sites {...props} />
      <Tethers {...{ stands, pixel }} />
      {[...stands].reverse().map(({ counter, at, radius, heading }) => {
        const name = commandName(counter);
        const side = sideOf(counter, sides);
        const isFixed = fixed.includes(counter);
        const ring = counter.out
          ? ""
          : name === chosen
            ? "chosen"
            : ready.includes(name)
              ? "ready"
              : "";
        return (
          <g
            key={`${counter.kind} ${counter.name}`}
            class={`counter ${side} ${counter.out ? "out" : ""} ${isFixed ? "fixed" : ""}`}
            style={{ transform: `translate(${at[0]}px,${at[1]}px)` }}
            data-name={counter.name}
            data-grab={onPointerDown && !isFixed ? "" : undefined}
            onPointerDown={(event) => onPointerDown?.(event, counter)}
          >
            <title>{`${counter.name}\n${summaryOf(counter)}`}</title>
            <g transform={`scale(${radius / RADIUS})`}>
              <Base side={side} look="grip" grow={2.5} />
              {ring && <Base side={side} look={`ring ${ring}`} grow={0.6} />}
              <Miniature {...{ counter, side, heading }} />
            </g>
          </g>
        );
      })}
      <Labels {...{ stands, table, sides, pixel, chosen }} showsRanges={props.showsRanges} />
    </g>
  );
}
