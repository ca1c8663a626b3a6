// What is wanted only now and then: any order at all, and invitations.
import { useState } from "preact/hooks";
import { address } from "../api";
import { transport } from "../transport";
import type { Links, Value, Values, Verb } from "../types";
import { Fields } from "../ui/Fields";
import { useLoad } from "../ui/hooks";
import { useKept } from "../ui/kept";
import { Chips, Dialog, Problem, submitting } from "../ui/parts";
import { isMetric, units } from "../units";
import { asShown, capital, quoted, spell } from "../words";
import type { Aim } from "./useAim";
import type { Seat } from "./useSeat";

/** What was pointed at when the dialog was opened. Each such aim has a form of its own. */
export type Pointed = Pick<Aim, "actor" | "other" | "place"> & { verb?: string };

export interface DialogProps {
  seat: Seat;
  aim: Pointed;
  onClose: () => void;
}

export const pieceNames = ({ view }: Seat) => [
  ...new Set(
    view.counters.filter((each) => each.is_piece && each.kind !== "man").map(({ name }) => name),
  ),
];

/** Sends a command and, unless it is refused, clears the form and closes the dialog. */
export function useSending(
  { seat, onClose }: DialogProps,
  clearForm: () => void,
  typedIn?: string,
): [string | undefined, (command: string) => void] {
  const [wasRefused, setWasRefused] = useState(false);
  const send = async (command: string) => {
    if (!(await seat.send(command, typedIn))) return setWasRefused(true);
    clearForm();
    onClose();
  };
  return [wasRefused ? seat.reply?.text : undefined, send];
}

function commandOf(verb: Verb, values: Values): string {
  const words = verb.arguments.flatMap(({ name, kind }) => {
    const value = values[name];
    if (kind === "bool") return value ? [name] : [];
    const items = Array.isArray(value) && kind !== "point" ? value : [value];
    const key = isMetric && name === "inches" ? "cm" : name;
    return items.map(spell).flatMap((text) => (text ? [quoted(`${key}=${text}`)] : []));
  });
  return [verb.name, ...words].join(" ");
}

const VERB_GROUPS: Record<Verb["kind"], string> = {
  move: "Moving",
  attack: "Attacking",
  look: "Looking",
  other: "Anything else",
};

export function AnyOrder(props: DialogProps) {
  const { seat, aim, onClose } = props;
  const { verbs } = seat.setting;
  const [form, setForm] = useKept<{ verb?: string; given?: Values; typed?: string }>(
    `order ${seat.id} ${aim.actor} ${aim.other} ${aim.place} ${units}`,
    {},
  );
  const { given, typed } = form;
  const verb = verbs.find(({ name }) => name === (form.verb ?? aim.verb)) ?? verbs[0];
  const [refusal, send] = useSending(props, () => setForm(undefined), units);
  if (!verb) return null;
  const picked: Record<string, Value | undefined> = {
    actor: aim.actor,
    target: aim.other,
    point: aim.place,
  };
  const values = {
    ...Object.fromEntries(verb.arguments.map(({ name, role }) => [name, picked[role]])),
    ...given,
  };
  const command = typed ?? commandOf(verb, asShown(verb.arguments, values));
  return (
    <Dialog title="Give any order" onClose={onClose}>
      <form onSubmit={submitting(() => send(command))}>
        {Object.entries(VERB_GROUPS).map(([kind, heading]) => {
          const names = verbs.flatMap((each) => (each.kind === kind ? each.name : []));
          return (
            names.length > 0 && (
              <div key={kind} class="verbs">
                <small>{heading}</small>
                <Chips
                  label={heading}
                  options={names}
                  chosen={verb.name}
                  onChoose={(chosen) => chosen === verb.name || setForm({ verb: chosen })}
                />
              </div>
            )
          );
        })}
        <p class="aside">{capital(verb.help)}</p>
        <Fields
          fields={verb.arguments}
          values={values}
          onChange={(changed) => setForm({ verb: verb.name, given: changed })}
          namesFor={({ kind, words }) =>
            kind === "name" && words?.length === 0 ? pieceNames(seat) : undefined
          }
        />
        <label class="field">
          As a command
          <input
            value={command}
            onInput={(event) => setForm({ ...form, typed: event.currentTarget.value })}
          />
        </label>
        <Problem text={refusal} />
        <div class="row">
          <button type="submit" class="primary">
            Give the order
          </button>
          {refusal && seat.view.seat.may_override && (
            <button type="button" onClick={() => send(`force ${command}`)}>
              Allow it anyway
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}

const SEAT_WORDS: Record<string, string> = {
  umpire: "The umpire, who sees everything",
  spectator: "Spectators, or a second screen",
};

export function Invitations({ seat, onClose }: DialogProps) {
  const { value, error } = useLoad(0, () => seat.look<Links>("links"));
  const isInPage = transport.StorageSection !== undefined;
  return (
    <Dialog title="A link for each seat" onClose={onClose} wide>
      <Problem text={error} />
      <p class="aside">
        Whoever has a link sees what that seat knows.
        {isInPage
          ? " These open in another tab of this browser. Seats on other devices need the Sandtable program: download this game from the home page, and upload it there."
          : value?.lan === false &&
            " These work only on this computer; start the server with --lan to let other devices join."}
      </p>
      <ul class="invitations">
        {value?.seats
          .filter(({ role }) => role !== "screen")
          .map(({ role, side, player, token, link }) => (
            <li key={token}>
              {!isInPage && (
                <img
                  src={address(`seats/${token}/code`)}
                  alt={`QR code for ${player ?? side ?? role}`}
                />
              )}
              <a
                href={isInPage ? transport.seatAddress(token) : link}
                target="_blank"
                rel="noreferrer"
              >
                {player ? `${player}'s own units` : (side ?? SEAT_WORDS[role])}
              </a>
            </li>
          ))}
      </ul>
    </Dialog>
  );
}
