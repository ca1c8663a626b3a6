// One question about the table, as small as it can be made.
import { useState } from "preact/hooks";
import type { Field, SheetEntry, Values } from "../types";
import { Fields } from "../ui/Fields";
import { Chips } from "../ui/parts";
import { capital, plain, spell } from "../words";
import { isYesOrNo } from "./answers";

const MOST_NUMBER_CHIPS = 10;

/** A small number is one tap. */
function numbersOf({ kind, items, low = 0, high = Infinity }: Field): string[] | undefined {
  const isSmall = kind === "int" && !items && high - low < MOST_NUMBER_CHIPS;
  return isSmall ? Array.from({ length: high - low + 1 }, (_, i) => `${low + i}`) : undefined;
}

interface Props {
  entry: SheetEntry;
  /** For each field that takes only some names, those that can apply. */
  names: Record<string, string[]> | undefined;
  values: Values;
  onChange: (values: Values) => void;
}

export function FactForm({ entry, names, values, onChange }: Props) {
  const [explains, setExplains] = useState(false);
  // A list with nobody in it is no question.
  const fields = (entry.form ?? [])
    .filter(({ name }) => names?.[name]?.length !== 0 || spell(values[name]))
    // A range is measured, so no figure is suggested for it.
    .map((field) =>
      field.name === "inches" ? { ...field, fallback: undefined, high: undefined } : field,
    );
  if (isYesOrNo(entry)) {
    return values.yes === undefined ? null : (
      <Chips
        label="The answer"
        options={["Yes", "No"]}
        chosen={values.yes ? "Yes" : "No"}
        onChoose={(answer) => onChange({ yes: answer === "Yes" })}
      />
    );
  }
  const flags = fields.filter(({ kind, items }) => kind === "bool" && !items);
  // Naming one piece beside other answers is for the odd case, and a feature tells its own ground.
  const seldom = fields.filter(({ space, items, required, name }, index) =>
    name === "ground"
      ? entry.footings
      : (index > 0 || fields.length === flags.length + 1) &&
        flags.length > 0 &&
        space === "piece" &&
        !items &&
        !required &&
        !values[name],
  );
  // The real table may have ground that the scenario's does not.
  const hasMore = seldom.length > 0 || fields.some(({ name }) => name === "ground");
  const namesFor = (field: Field) => {
    if (explains && field.name === "ground") return undefined;
    const chosen = [values[field.name] ?? []].flat().map(spell);
    const fitting = names?.[field.name];
    return fitting ? [...new Set([...fitting, ...chosen])] : numbersOf(field);
  };
  const change = (to: Values) => {
    const footing = entry.footings?.[spell(to.in)] ?? { ground: null, cover: false };
    onChange(entry.footings && to.in !== values.in ? { ...to, ...footing } : to);
  };
  const shown = fields.filter(
    (field) => !flags.includes(field) && (explains || !seldom.includes(field)),
  );
  // One word on its own does not say what tapping it means.
  const isLoneFlag = flags.length === 1 && shown.length === 0;
  return (
    <>
      <Fields quick namesFor={namesFor} fields={shown} values={values} onChange={change} />
      {(flags.length > 0 || hasMore) && (
        <div class="flags">
          <Chips
            label="What else is so"
            options={flags.map(({ name }) => name)}
            chosen={flags.flatMap(({ name }) => (values[name] ? name : []))}
            onChoose={(name) => onChange({ ...values, [name]: !values[name] })}
            word={plain}
          />
          {(hasMore || explains || !isLoneFlag) && (
            <button
              type="button"
              class="quiet small"
              aria-expanded={explains}
              onClick={() => setExplains(!explains)}
            >
              {explains ? "Less" : hasMore ? "More…" : "Explain"}
            </button>
          )}
        </div>
      )}
      {(explains || isLoneFlag) &&
        flags.map(({ name, help }) => (
          <small key={name} class="meaning">
            <b>{capital(plain(name))}:</b> {help}
          </small>
        ))}
    </>
  );
}
