// What is wanted only now and then: any order at all, the umpire's overrides, and invitations.
import { useState } from "preact/hooks";
import { address } from "../api";
import { transport } from "../transport";
import type { Links, SettablesAnswer, Value, Values, Verb } from "../types";
import { Fields, recordOf } from "../ui/Fields";
import { useFresh, useLoad } from "../ui/hooks";
import { useKept } from "../ui/kept";
import { Chips, Dialog, Problem, submitting } from "../ui/parts";
import { isMetric, units } from "../units";
import { asShown, capital, pairs, quoted, spell } from "../words";
import type { Aim } from "./useAim";
import type { Seat } from "./useSeat";

/** What was pointed at when the dialog was opened. Each such aim has a form of its own. */
export type Pointed = Pick<Aim, "actor" | "other" | "place"> & { verb?: string };

interface DialogProps {
  seat: Seat;
  aim: Pointed;
  onClose: () => void;
}

const pieceNames = ({ view }: Seat) => [
  ...new Set(
    view.counters.filter((each) => each.is_piece && each.kind !== "man").map(({ name }) => name),
  ),
];

/** Sends a command and, unless it is refused, clears the form and closes the dialog. */
function useSending(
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

export function Overrides(props: DialogProps) {
  const { seat, aim, onClose } = props;
  const pointedAt = aim.other ?? aim.actor ?? "";
  const [form, setForm] = useKept(`override ${seat.id} ${pointedAt}`, {
    name: pointedAt,
    note: "",
    changesTo: {} as Values,
  });
  const { name, note, changesTo } = form;
  const changes = recordOf(changesTo[name]);
  const [refusal, send] = useSending(props, () => {
    const { [name]: _sent, ...others } = changesTo;
    setForm(Object.keys(others).length > 0 ? { name, note: "", changesTo: others } : undefined);
  });
  const { value, error } = useFresh(name, () => seat.look<SettablesAnswer>("settables", { name }));
  const fields = value?.fields ?? [];
  const present = Object.fromEntries(fields.map((field) => [field.name, field.value]));
  const changed = fields.filter(
    (field) => field.name in changes && spell(changes[field.name]) !== spell(field.value),
  );
  const wanted = Object.fromEntries(
    changed.map((field) => [field.name, changes[field.name] ?? "none"]),
  );
  // Only what differs is kept, since the rest may have moved on by the time that it is sent.
  const change = (values: Values) => {
    const differing = Object.entries(values)
      .filter(([key, to]) => spell(to) !== spell(present[key]))
      .map(([key, to]) => [key, to ?? null]);
    setForm({ ...form, changesTo: { ...changesTo, [name]: Object.fromEntries(differing) } });
  };
  const command = [
    "set",
    name && quoted(name),
    pairs(changed, wanted),
    note && quoted(note.replaceAll("=", " is ")),
  ];
  const men = seat.view.counters.filter(({ kind }) => kind === "man").map((man) => man.name);
  return (
    <Dialog title="The umpire's word" onClose={onClose}>
      <form onSubmit={submitting(() => send(command.filter(Boolean).join(" ")))}>
        <p class="aside">Set any state, marker or score. The log records it.</p>
        <label class="field">
          Whose
          <select
            value={name}
            onChange={(event) => setForm({ ...form, name: event.currentTarget.value })}
          >
            <option value="">The game's own</option>
            {[...seat.setting.sides.map((side) => side.name), ...pieceNames(seat), ...men].map(
              (each) => (
                <option key={each}>{each}</option>
              ),
            )}
          </select>
        </label>
        <label class="field">
          A note for the log
          <input
            value={note}
            onInput={(event) => setForm({ ...form, note: event.currentTarget.value })}
          />
        </label>
        <Fields fields={fields} values={{ ...present, ...changes }} onChange={change} />
        <Problem text={error ?? refusal} />
        <div class="row pinned">
          <button type="submit" class="primary" disabled={changed.length === 0}>
            Set it
          </button>
          {pieceNames(seat).includes(name) && (
            <button type="button" onClick={() => send(`activate ${quoted(name)}`)}>
              Let {name} act now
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
