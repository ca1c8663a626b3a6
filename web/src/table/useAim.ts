// What the player has picked out, on the way to giving an order.
import { useLayoutEffect, useState } from "preact/hooks";
import { commandName } from "../map/Counters";
import { rounded } from "../map/geometry";
import type { Choice, Point, Verb } from "../types";
import { quoted } from "../words";
import type { Seat } from "./useSeat";

export interface Aim {
  /** Those who can be given an order now. */
  actors: string[];
  actor?: string;
  /** Anyone else who was pointed at. */
  other?: string;
  pick: (name: string | undefined) => void;

  /** The orders that take a place on the map, and the one that a drag gives. */
  verbs: Verb[];
  verb?: Verb;
  setVerb: (name: string) => void;
  commandTo: (at: Point, actor?: string) => string | undefined;

  /** A place that waits to be confirmed. */
  place?: Point;
  setPlace: (at: Point | undefined) => void;

  /** The choice under the pointer, or in focus. */
  weighed?: Choice;
  weigh: (choice: Choice | undefined) => void;
}

interface Picked {
  actor?: string;
  other?: string;
  verb?: string;
  place?: Point;
  weighed?: Choice;
}

function actorsOf({ view }: Seat): string[] {
  const orders = view.actions.filter(({ verb }) => verb);
  const named = [...orders.flatMap(({ actor }) => actor ?? []), ...Object.keys(view.drags)];
  const ready = view.counters.filter(({ ready, side }) => ready && side === view.to_act);
  return [
    ...new Set(
      named.length === 0 && orders.length > 0 ? ready.slice(0, 1).map(commandName) : named,
    ),
  ];
}

export function useAim(seat: Seat): Aim {
  const { view, setting } = seat;
  const [picked, setPicked] = useState<Picked>({});
  const change = (changes: Picked) => setPicked((old) => ({ ...old, ...changes }));
  useLayoutEffect(() => setPicked(({ actor }) => ({ actor })), [view.moment]);

  const actors = actorsOf(seat);
  const actor = actors.find((name) => name === picked.actor) ?? actors[0];
  const verbsFor = (name = "") =>
    setting.verbs.filter(
      (verb) => Object.hasOwn(view.drags, name) && view.drags[name]?.includes(verb.name),
    );
  const verbFor = (name?: string) =>
    verbsFor(name).find((verb) => verb.name === picked.verb) ?? verbsFor(name)[0];
  return {
    ...picked,
    actors,
    actor,
    verbs: verbsFor(actor),
    verb: verbFor(actor),
    pick: (name) =>
      change({
        ...(name && actors.includes(name) ? { actor: name, other: undefined } : { other: name }),
        place: undefined,
      }),
    setVerb: (verb) => change({ verb }),
    setPlace: (place) => change({ place: place && rounded(place), other: undefined }),
    weigh: (weighed) => change({ weighed }),
    commandTo(at, name = actor) {
      const verb = verbFor(name);
      const words = verb?.arguments.flatMap(({ role, name: key }) =>
        role === "actor"
          ? [quoted(`${key}=${name}`)]
          : role === "point"
            ? [`${key}=${rounded(at)}`]
            : [],
      );
      return verb && `${verb.name} ${words?.join(" ")}`;
    },
  };
}
