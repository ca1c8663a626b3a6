// What the player has picked out, on the way to giving an order.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { commandName } from "../map/Counters";
import { rounded } from "../map/geometry";
import type { Choice, Danger, Point, Preview, Verb } from "../types";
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

  /** These give the order at once, unless the rules have a warning about it. */
  give: (choice: Choice) => void;
  giveAt: (at: Point, actor?: string) => void;
  /** An order that waits for its warning to be heeded or waved away. */
  doubt?: Doubt;
  dropDoubt: () => void;
}

export interface Doubt {
  command: string;
  danger: Danger;
}

interface Picked {
  actor?: string;
  other?: string;
  verb?: string;
  place?: Point;
  weighed?: Choice;
  doubt?: Doubt;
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

function commandOf(verb: Verb, actor: string | undefined, at: Point): string {
  const words = verb.arguments.flatMap(({ role, name }) =>
    role === "actor"
      ? quoted(`${name}=${actor}`)
      : role === "point"
        ? `${name}=${rounded(at)}`
        : [],
  );
  return [verb.name, ...words].join(" ");
}

/** Sends an order, or hands it back with its warning. Without a `danger`, it is rehearsed for one. */
function useGiving(seat: Seat, onDoubt: (doubt: Doubt) => void) {
  const latest = useRef({ moment: "", isRehearsing: false }).current;
  latest.moment = seat.view.moment;
  return async (command: string, known?: { danger?: Danger }) => {
    if (latest.isRehearsing) return;
    const { moment } = latest;
    latest.isRehearsing = true;
    // If there is no answer, sending it will fail too, and say why.
    const tried =
      known ?? (await seat.look<Preview>("rehearsal", { command }).catch(() => undefined));
    latest.isRehearsing = false;
    if (latest.moment !== moment) return;
    if (tried?.danger?.warning) onDoubt({ command, danger: tried.danger });
    else await seat.send(command);
  };
}

export function useAim(seat: Seat): Aim {
  const { view, setting } = seat;
  const [picked, setPicked] = useState<Picked>({});
  const change = (changes: Picked) => setPicked((old) => ({ ...old, ...changes }));
  useLayoutEffect(() => setPicked(({ actor }) => ({ actor })), [view.moment]);
  const send = useGiving(seat, (doubt) => change({ doubt }));

  const actors = actorsOf(seat);
  const actor = actors.find((name) => name === picked.actor) ?? actors[0];
  const verbsFor = (name = "") =>
    setting.verbs.filter(
      (verb) => Object.hasOwn(view.drags, name) && view.drags[name]?.includes(verb.name),
    );
  // A drag only moves a piece, unless something else has been chosen for that piece.
  const verbFor = (name?: string) =>
    verbsFor(name).find((verb) => name === actor && verb.name === picked.verb) ??
    verbsFor(name).find(({ kind }) => kind === "move");
  const commandTo = (at: Point, name = actor) => {
    const verb = verbFor(name);
    return verb && commandOf(verb, name, at);
  };
  return {
    ...picked,
    actors,
    actor,
    verbs: verbsFor(actor),
    verb: verbFor(actor),
    commandTo,
    pick: (name) =>
      change({
        ...(name && actors.includes(name)
          ? { actor: name, other: undefined, verb: name === actor ? picked.verb : undefined }
          : { other: name }),
        place: undefined,
        doubt: undefined,
      }),
    setVerb: (verb) => change({ verb, doubt: undefined }),
    setPlace: (place) =>
      change({ place: place && rounded(place), other: undefined, doubt: undefined }),
    weigh: (weighed) => change({ weighed }),
    give: (choice) =>
      send(choice.command, choice.kind === "move" && view.seat.has_map ? undefined : choice),
    giveAt(at, name) {
      const command = commandTo(at, name);
      if (command) send(command);
    },
    dropDoubt: () => change({ doubt: undefined, place: undefined }),
  };
}
