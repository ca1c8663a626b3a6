// The result of a battle that was fought on a real table, on two screens: the men, and then the
// counts with what the whole would do to the campaign.
import { useState } from "preact/hooks";
import type { Seat } from "../table/useSeat";
import type { Ask, Consequences, Field } from "../types";
import { useLoad } from "../ui/hooks";
import { useKept } from "../ui/kept";
import { Chips, Dialog, Problem } from "../ui/parts";
import { capital, pairs, plain, signed } from "../words";

const FATES = ["wounded", "killed", "captured"] as const;
type Fate = (typeof FATES)[number];

interface Entered {
  won?: boolean;
  /** As pairs, since a man may have any name. */
  fates: [name: string, fate: Fate][];
  counts: Record<string, number>;
  isOnCounts?: boolean;
}

const LABELS: Record<string, string> = {
  weapons: "weapons taken",
  heavy_weapons: "heavy weapons taken",
  caches: "caches found",
  civilians: "civilians killed",
  bodies_lost: "bodies left behind",
};

const menWho = ({ fates }: Entered, fate: Fate) =>
  fates.filter(([, own]) => own === fate).map(([name]) => name);

export const isBattleReport = ({ form }: Ask) => !!form?.some(({ name }) => name === "bodies_lost");

function lineOf(fields: Field[], entered: Entered): string {
  // A name that is only a number has `#` before it, so that it is not taken for a count.
  const lists = FATES.map((fate) => [
    fate,
    menWho(entered, fate).map((name) => name.replace(/^\d+$/, "#$&")),
  ]);
  const { won = false, counts } = entered;
  return pairs(fields, {
    ...counts,
    ...Object.fromEntries(lists),
    won,
    tank_lost: !!counts.tank_lost,
  });
}

interface ScreenProps {
  entered: Entered;
  enter: (entered: Entered) => void;
}

function Men({ entered, enter, men, others }: ScreenProps & { men: string[]; others: string[] }) {
  const [fate, setFate] = useState<Fate>("wounded");
  const fates = new Map(entered.fates);
  const mark = (name: string) => {
    const rest = entered.fates.filter(([other]) => other !== name);
    enter({ ...entered, fates: fates.get(name) === fate ? rest : [...rest, [name, fate]] });
  };
  return (
    <>
      <Chips
        label="What a tap on a man means"
        look="tabs"
        options={FATES}
        chosen={fate}
        onChoose={setFate}
        word={(each) => `${capital(each)} ${menWho(entered, each).length || ""}`}
      />
      <p class="aside">Tap each man who was {fate}.</p>
      <fieldset class="muster" aria-label="The men">
        {[...new Set([...men, ...fates.keys()])].map((name) => (
          <button type="button" key={name} data-fate={fates.get(name)} onClick={() => mark(name)}>
            {name} <small>{fates.get(name)}</small>
          </button>
        ))}
        {others.length > 0 && (
          <select
            aria-label="A man of another unit"
            value=""
            onChange={(event) => mark(event.currentTarget.value)}
          >
            <option value="">Another…</option>
            {others.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </fieldset>
    </>
  );
}

function Count({ entered, enter, field }: ScreenProps & { field: Field }) {
  const label = LABELS[field.name] ?? plain(field.name);
  const count = entered.counts[field.name] ?? 0;
  const most = field.high ?? 1;
  const set = (to: number) =>
    enter({ ...entered, counts: { ...entered.counts, [field.name]: Math.min(to, most) } });
  return (
    <div class="count" title={field.help} data-repeats>
      <span>{capital(label)}</span>
      <button
        type="button"
        aria-label={`Fewer ${label}`}
        disabled={count === 0}
        onClick={() => set(count - 1)}
      >
        −
      </button>
      <input
        aria-label={label}
        inputMode="numeric"
        autoComplete="off"
        placeholder="0"
        value={count || ""}
        onInput={(event) => set(Number(event.currentTarget.value.replace(/\D/g, "")))}
      />
      <button
        type="button"
        aria-label={`More ${label}`}
        disabled={count === most}
        onClick={() => set(count + 1)}
      >
        +
      </button>
    </div>
  );
}

const hundredths = (number: number) => Math.round(100 * number) / 100;

function Preview({ entered, found }: { entered: Entered; found: Consequences }) {
  const { news, ledger, throws } = found;
  const losses = FATES.filter((fate) => menWho(entered, fate).length > 0).map(
    (fate) => `${capital(fate)}: ${menWho(entered, fate).join(", ")}.`,
  );
  const told = news.filter(({ is_casualty }) => !is_casualty).map(({ text }) => text);
  return (
    <>
      <p>
        {told.join(" ")} {losses.join(" ") || "The roster does not change."}
      </p>
      {[...new Set(ledger.map(({ track }) => track))].map((track) => {
        const lines = ledger.filter((line) => line.track === track);
        const before = lines[0]?.before ?? 0;
        const after = lines.reduce((total, { change }) => total + change, before);
        return (
          <p key={track}>
            <b>
              {capital(track)} {before} → {hundredths(after)}
            </b>{" "}
            <small>
              {lines.map(({ cause, change }) => `${cause} (${signed(change)})`).join(", ")}
            </small>
          </p>
        );
      })}
      {ledger.length === 0 && throws.length === 0 && <p>Neither track moves.</p>}
      {throws.length > 0 && <p class="aside">Still to be thrown for: {throws.join("; ")}.</p>}
    </>
  );
}

export function BattleReport({ seat, ask }: { seat: Seat; ask: Ask }) {
  const [entered, enter] = useKept<Entered>(`result ${seat.id} ${seat.view.step} ${ask.label}`, {
    fates: [],
    counts: {},
  });
  const [isOpen, setOpen] = useState(seat.view.seat.may_answer);
  const [showsAll, setShowsAll] = useState(false);
  const fields = ask.form ?? [];
  const line = lineOf(fields, entered);
  const preview = useLoad(
    line,
    () => seat.look<Consequences>("consequences", { report: line }),
    80,
  );
  const found = preview.value;
  if (!isOpen) {
    return (
      <button type="button" class="primary" onClick={() => setOpen(true)}>
        Give the result
      </button>
    );
  }
  const { may_override } = seat.view.seat;
  const men = ask.among ?? [];
  const anyone = may_override
    ? seat.view.counters.filter(({ kind, out }) => kind === "man" && !out).map(({ name }) => name)
    : [];
  // The one that comes and goes is last, so that the others keep their places.
  const counts = fields
    .filter(({ name, items }) => !items && name !== "won")
    .sort((a, b) => Number(a.name === "bodies_lost") - Number(b.name === "bodies_lost"));
  const applies = ({ name }: Field) =>
    found?.fields.includes(name) &&
    (name !== "bodies_lost" || menWho(entered, "killed").length > 0);
  const shown = counts.filter((field) => showsAll || entered.counts[field.name] || applies(field));
  const isForced = !!found?.can_force && may_override;
  const send = async () => (await seat.send(isForced ? `force ${line}` : line)) && enter(undefined);
  return (
    <Dialog
      title={entered.isOnCounts ? "The rest of the result" : "Your casualties"}
      onClose={() => setOpen(false)}
    >
      {entered.isOnCounts ? (
        <div class="battle-report">
          <div class="counts">
            {shown.map((field) => (
              <Count key={field.name} {...{ entered, enter, field }} />
            ))}
          </div>
          <section
            class="consequences"
            aria-label="What it will do"
            aria-live="polite"
            aria-busy={preview.isStale}
          >
            <Problem
              text={capital(
                preview.error || found?.objection || (seat.reply?.refused && seat.reply.text) || "",
              ).replaceAll("`", "")}
            />
            {found && found.news.length > 0 && <Preview {...{ entered, found }} />}
          </section>
          <div class="row pinned">
            <button type="button" onClick={() => enter({ ...entered, isOnCounts: false })}>
              Back
            </button>
            {may_override && shown.length < counts.length && (
              <button type="button" class="quiet" onClick={() => setShowsAll(true)}>
                All boxes
              </button>
            )}
            <button
              type="button"
              class="primary"
              disabled={preview.isStale || (!!found?.objection && !isForced)}
              onClick={send}
            >
              {isForced ? "Allow it anyway" : "Send the result"}
            </button>
          </div>
        </div>
      ) : (
        <div class="battle-report">
          <Men {...{ entered, enter, men }} others={anyone.filter((name) => !men.includes(name))} />
          <div class="row pinned">
            {[false, true].map((won) => (
              <button
                type="button"
                class="primary"
                key={won}
                onClick={() => enter({ ...entered, won, isOnCounts: true })}
              >
                {won ? "We won" : "We lost"} ›
              </button>
            ))}
          </div>
        </div>
      )}
    </Dialog>
  );
}
