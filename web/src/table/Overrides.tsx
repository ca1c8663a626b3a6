// The umpire's word: what he would say of someone, or else any field of the game.
import type { SettablesAnswer, Values } from "../types";
import { Fields, recordOf } from "../ui/Fields";
import { useFresh } from "../ui/hooks";
import { useKept } from "../ui/kept";
import { Dialog, Problem, submitting } from "../ui/parts";
import { pairs, quoted, spell } from "../words";
import { type DialogProps, pieceNames, useSending } from "./dialogs";
import type { Seat } from "./useSeat";

type Said = [words: string, command: string];

const POINTS = [1, 5, -1, -5];

/** All that may be said of a piece or a side. Each follows its name. */
function saidOf(seat: Seat, name: string, { sayings, fields }: SettablesAnswer): Said[] {
  const subject = quoted(name);
  const score = fields.find((field) => field.name === "score")?.value;
  if (typeof score === "number") {
    return POINTS.filter((points) => score + points >= 0).map((points) => [
      `${points > 0 ? "scores" : "loses"} ${Math.abs(points)} ${points * points > 1 ? "points" : "point"}`,
      `set ${subject} score=${score + points}`,
    ]);
  }
  const said = sayings.map((words): Said => [words, `set ${subject} ${words}`]);
  const mayAct = seat.view.counters.some((each) => each.name === name && each.side && !each.out);
  return mayAct && pieceNames(seat).includes(name)
    ? [...said, ["acts now", `activate ${subject}`]]
    : said;
}

export function Overrides(props: DialogProps) {
  const { seat, aim, onClose } = props;
  // With no map nobody can be pointed at, and a piece is wanted more often than the game's own fields.
  const usual = seat.view.seat.has_map ? undefined : pieceNames(seat)[0];
  const pointedAt = aim.other ?? aim.actor ?? usual ?? "";
  const [form, setForm] = useKept(`override ${seat.id} ${pointedAt}`, {
    name: pointedAt,
    note: "",
    changesTo: {} as Values,
    showsFields: false,
  });
  const { name, note, changesTo } = form;
  const changes = recordOf(changesTo[name]);
  const [refusal, send] = useSending(props, () => {
    const { [name]: _sent, ...others } = changesTo;
    setForm(Object.keys(others).length > 0 ? { ...form, note: "", changesTo: others } : undefined);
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
  const said = value ? saidOf(seat, name, value) : [];
  const showsFields = form.showsFields || changed.length > 0 || (!!value && said.length === 0);
  // Beside a real table, what is taken back is offered again, which is not wanted here.
  const unsay = async () => {
    if ((await seat.send("take back")) && !seat.view.seat.has_map) await seat.send("skip all");
    onClose();
  };
  return (
    <Dialog title="The umpire's word" onClose={onClose}>
      <form onSubmit={submitting(() => send(command.filter(Boolean).join(" ")))}>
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
        <fieldset class="sayings" aria-label={`What is said of ${name}`}>
          {said.map(([words, line]) => (
            <button type="button" key={words} onClick={() => send(line)}>
              …{words}
            </button>
          ))}
        </fieldset>
        {showsFields && (
          <>
            <label class="field">
              A note for the log
              <input
                value={note}
                onInput={(event) => setForm({ ...form, note: event.currentTarget.value })}
              />
            </label>
            <Fields fields={fields} values={{ ...present, ...changes }} onChange={change} />
          </>
        )}
        <Problem text={error ?? refusal} />
        <div class="row pinned">
          {showsFields ? (
            <button type="submit" class="primary" disabled={changed.length === 0}>
              Set it
            </button>
          ) : (
            <button type="button" onClick={() => setForm({ ...form, showsFields: true })}>
              Something else…
            </button>
          )}
          {seat.view.step > 0 && (
            <button type="button" onClick={unsay}>
              That did not happen
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
