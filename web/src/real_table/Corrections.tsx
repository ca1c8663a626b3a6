// Putting one throw or fact right. All else that was typed stands.
import { useState } from "preact/hooks";
import { type DialogProps, useSending } from "../table/dialogs";
import { Marked } from "../table/Working";
import type { EntriesAnswer, TypedEntry } from "../types";
import { useFresh } from "../ui/hooks";
import { Dialog, Problem, submitting } from "../ui/parts";
import { holdsLengths, lengthsShown, nameShown } from "../units";
import { capital, plain, quoted, spell } from "../words";
import { answerOf, isYesOrNo } from "./answers";
import { FactForm } from "./FactForm";
import { hintFor, Pad } from "./Pad";
import { VERDICTS } from "./volley";

function inBrief(entry: TypedEntry): string {
  const { thrown, form = [], values = {} } = entry;
  if (thrown || isYesOrNo(entry)) return thrown ?? spell(values.yes);
  const said = form.flatMap((field) => {
    const value = values[field.name];
    const text = holdsLengths(field) ? lengthsShown(spell(value)) : spell(value);
    if (field.kind === "bool") return value ? plain(field.name) : [];
    return text ? `${plain(nameShown(field))} ${text.replaceAll(",", ", ")}` : [];
  });
  return said.join("; ") || "none";
}

function Correction({ entry, onSend }: { entry: TypedEntry; onSend: (answer: string) => void }) {
  const [values, setValues] = useState(entry.values ?? {});
  const [thrown, setThrown] = useState("");
  const { dice, form = [] } = entry;
  return (
    <form
      class="answers"
      onSubmit={submitting(() => onSend(dice ? thrown : answerOf(form, values)))}
    >
      {dice ? (
        <label class="cast active">
          <span>
            <Marked text={entry.label} />. It was {entry.thrown}.
          </span>
          <input
            ref={(box) => box?.focus({ preventScroll: true })}
            inputMode="none"
            autoComplete="off"
            placeholder={hintFor(dice)}
            value={thrown}
            onInput={(event) => setThrown(event.currentTarget.value)}
          />
        </label>
      ) : (
        <div class="question">
          <h3>{entry.label}</h3>
          <FactForm entry={entry} names={entry.names} values={values} onChange={setValues} />
        </div>
      )}
      <div class="dock">
        {dice && (
          <Pad
            dice={dice}
            thrown={thrown}
            words={VERDICTS.includes(entry.thrown ?? "") ? VERDICTS : undefined}
            onChange={setThrown}
          />
        )}
        <button type="submit" class="go primary" disabled={dice && !thrown}>
          Correct it
        </button>
      </div>
    </form>
  );
}

export function Corrections(props: DialogProps) {
  const { seat, onClose } = props;
  const { moment } = seat.view;
  const { value, error } = useFresh(moment, () => seat.look<EntriesAnswer>("entries"));
  const [chosen, choose] = useState<{ moment: string; index: number }>();
  const [refusal, send] = useSending(props, () => choose(undefined));
  const entries = value?.typed ?? [];
  const entry = chosen?.moment === moment ? entries[chosen.index] : undefined;
  const steps = [...new Set(entries.map(({ step }) => step))];
  return (
    <Dialog title="Correct an entry" onClose={onClose}>
      <Problem text={error ?? refusal} />
      {value && entries.length === 0 && <p class="aside">Nothing has been typed yet.</p>}
      {entry ? (
        <Correction
          entry={entry}
          onSend={(answer) => send(`correct ${entries.indexOf(entry) + 1} ${quoted(answer)}`)}
        />
      ) : (
        steps.map((step) => {
          const own = entries.filter((each) => each.step === step).reverse();
          return (
            <div key={step} class="typed">
              <h3>{capital(own[0]?.action ?? "")}</h3>
              {own.map((each) => (
                <button
                  type="button"
                  key={each.key}
                  onClick={() => choose({ moment, index: entries.indexOf(each) })}
                >
                  <span>
                    <Marked text={each.label} />
                  </span>
                  <b>{inBrief(each)}</b>
                </button>
              ))}
            </div>
          );
        })
      )}
    </Dialog>
  );
}
