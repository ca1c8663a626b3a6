// A campaign's map, on which its orders are given: pick a unit, then a place, then what to do there.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Counters, placeOf, summaryOf } from "../map/Counters";
import { listed } from "../map/geometry";
import { type Lens, Viewport } from "../map/Viewport";
import type { Aim } from "../table/useAim";
import type { Seat } from "../table/useSeat";
import type { Counter, Point, Position, Posting, PostingsAnswer } from "../types";
import { useLoad } from "../ui/hooks";
import { capital } from "../words";
import { OrderMenu } from "./OrderMenu";
import { type Place, placeAt, placesOf } from "./places";

const PIN_PIXELS = 13;

interface Props {
  seat: Seat;
  aim: Aim;
  position: Position;
}

function Pin(props: { place: Place; isLit: boolean; pixel: number; onOpen: () => void }) {
  const { place, isLit, pixel, onOpen } = props;
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onOpen();
  };
  return (
    <>
      {isLit && <polygon class="lit-place" points={listed(place.points)} />}
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no button */}
      <g
        class="pin"
        role="button"
        tabindex={0}
        aria-label={`Orders for ${place.name}`}
        data-place={place.name}
        transform={`translate(${place.pin}) scale(${pixel * PIN_PIXELS})`}
        onKeyDown={onKeyDown}
      >
        <circle r={1} />
        <path d="M-.35 .6V-.6L.55 -.25L-.35 .1" />
      </g>
    </>
  );
}

function Units({ units, aim }: { units: Counter[]; aim: Aim }) {
  return (
    <fieldset class="units" aria-label="Who is to act">
      {units.map(({ name, stats, markers }) => {
        const [order, ...others] = Object.entries(stats);
        return (
          <button
            type="button"
            key={name}
            aria-pressed={name === aim.actor}
            onClick={() => aim.pick(name)}
          >
            <b>{name}</b>
            <span>{capital(order?.[1] ?? "")}</span>
            <small>
              {[...others.slice(0, 2).map((stat) => stat.join(" ")), ...markers].join(" · ")}
            </small>
          </button>
        );
      })}
    </fieldset>
  );
}

function Anywhere({ seat, aim, postings }: Omit<Props, "position"> & { postings: Posting[] }) {
  return (
    <div class="anywhere">
      <span>
        <b>{aim.actor}</b>: pick a flag, or
      </span>
      {postings.map(({ command, verb, label, help }) => (
        <button
          type="button"
          class="small"
          key={command}
          data-verb={verb}
          title={capital(help)}
          onClick={() => seat.send(command)}
        >
          {capital(label)}
        </button>
      ))}
    </div>
  );
}

export function District({ seat, aim, position }: Props) {
  const { view, setting } = seat;
  const { table } = setting;
  const { counters } = position;
  const sides = setting.sides.map(({ name }) => name);
  const unit = position === view ? aim.actor : undefined;
  const loaded = useLoad(`${view.moment} ${unit}`, () =>
    unit ? seat.look<PostingsAnswer>("postings", { piece: unit }) : undefined,
  );
  const postings = (unit && loaded.value?.postings) || [];
  // The old unit's are kept in sight until the new one's come, but cannot be given.
  const orderable = loaded.isStale ? { ...seat, send: async () => false } : seat;
  const places = useMemo(() => placesOf(table), [table]);
  const open = places.filter(({ name }) => postings.some(({ place }) => place === name));
  const [chosen, setChosen] = useState<Place>();
  const [dragged, setDragged] = useState<Point>();
  useLayoutEffect(() => setChosen(undefined), [view.moment]);
  const lit = dragged ? placeAt(open, dragged, table) : chosen;
  const origin = placeOf(counters, unit);
  const tap = (at: Point) => {
    setDragged(undefined);
    setChosen(placeAt(open, at, table));
  };
  const onGrab = (event: PointerEvent, { name }: Counter, { grab }: Lens) =>
    grab(event, () => {
      aim.pick(name);
      setChosen(undefined);
      return aim.actors.includes(name) ? { move: setDragged, drop: tap } : {};
    });
  const about = counters.find(({ name }) => name === chosen?.name);
  return (
    <section class="board district" aria-label="Map">
      {unit && (
        <Anywhere seat={orderable} aim={aim} postings={postings.filter(({ place }) => !place)} />
      )}
      <div class="district-map">
        <Viewport {...{ table, counters, sides }} label="The district" onTap={tap}>
          {(lens) => (
            <>
              <Counters
                {...{ counters, table, sides }}
                pixel={lens.pixel}
                chosen={unit}
                onPointerDown={(event, counter) => onGrab(event, counter, lens)}
              />
              {open.map((place) => (
                <Pin
                  key={place.name}
                  place={place}
                  isLit={place === lit}
                  pixel={lens.pixel}
                  onOpen={() => setChosen(place)}
                />
              ))}
              {origin && dragged && <path class="posting" d={`M${origin}L${dragged}`} />}
            </>
          )}
        </Viewport>
        {unit && chosen && !loaded.isStale && (
          <OrderMenu
            key={`${unit} ${chosen.name}`}
            {...{ seat, unit }}
            place={chosen.name}
            about={about && summaryOf(about)}
            postings={postings.filter(({ place }) => place === chosen.name)}
            onClose={() => setChosen(undefined)}
          />
        )}
      </div>
      <Units units={counters.filter(({ name }) => unit && aim.actors.includes(name))} aim={aim} />
    </section>
  );
}
