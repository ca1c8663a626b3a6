// One thing to vary: first a list to pick it from, and then the values to try.
import { useState } from "preact/hooks";
import { valueWords } from "../reference/Rules";
import type { Knob } from "../types";
import { Chips, Help } from "../ui/parts";
import { capital, plain } from "../words";
import {
  GROUPS,
  type Group,
  isIn,
  labelOf,
  likelihoodOf,
  type Range,
  rangeAround,
  wordsOf,
} from "./knobs";

const MOST_LISTED = 60;

const nowOf = ({ value, field }: Knob) =>
  plain(valueWords({ value, is_length: field.kind === "length" || undefined }));

function Picker({ knobs, onPick }: { knobs: Knob[]; onPick: (knob: Knob) => void }) {
  const groups = GROUPS.filter((each) => knobs.some((knob) => isIn(each, knob)));
  const [picked, setGroup] = useState<Group>();
  const [sought, setSought] = useState("");
  const group = picked ?? groups[0] ?? "Rules";
  const words = sought.toLowerCase().split(" ").filter(Boolean);
  const found = knobs.filter((knob) => {
    const text = `${labelOf(knob.path)} ${knob.field.help ?? ""}`.toLowerCase();
    return words.length > 0 ? words.every((word) => text.includes(word)) : isIn(group, knob);
  });
  if (group === "Likely") found.sort((a, b) => likelihoodOf(b) - likelihoodOf(a));
  const choose = (to: Group) => {
    setGroup(to);
    setSought("");
  };
  return (
    <>
      <div class="row">
        <Chips
          label="Kind of value"
          options={groups}
          chosen={sought ? undefined : group}
          onChoose={choose}
        />
        <input
          type="search"
          aria-label="Find something to vary"
          placeholder="Find…"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </div>
      <div class="knobs">
        {found.slice(0, MOST_LISTED).map((knob) => (
          <button type="button" key={knob.path} onClick={() => onPick(knob)}>
            <span>{labelOf(knob.path)}</span> <b>{nowOf(knob)}</b>
            <Help text={knob.field.help} />
          </button>
        ))}
        {found.length === 0 && <p class="aside">Nothing has those words.</p>}
        {found.length > MOST_LISTED && (
          <p class="aside">
            There are {found.length - MOST_LISTED} more. Type a word to find them.
          </p>
        )}
      </div>
    </>
  );
}

interface Props {
  title: string;
  knobs: Knob[];
  range?: Range;
  /** About how many to suggest. */
  steps: number;
  onChange: (range: Range | undefined) => void;
}

export function Varied({ title, knobs, range, steps, onChange }: Props) {
  const knob = knobs.find(({ path }) => path === range?.path);
  return (
    <fieldset class="items">
      <legend>{title}</legend>
      {!knob || !range ? (
        <Picker knobs={knobs} onPick={(picked) => onChange(rangeAround(picked, steps))} />
      ) : (
        <>
          <div class="item">
            <p>
              <b>{labelOf(knob.path)}</b>, now {nowOf(knob)}.{" "}
              <Help text={capital(knob.field.help ?? "")} />
            </p>
            <button type="button" class="small" onClick={() => onChange(undefined)}>
              Pick another
            </button>
          </div>
          {range.words ? (
            <Chips
              label="Values to try"
              options={wordsOf(knob)}
              chosen={range.words}
              word={plain}
              onChoose={(word) =>
                onChange({
                  ...range,
                  words: wordsOf(knob).filter(
                    (each) => range.words?.includes(each) !== (each === word),
                  ),
                })
              }
            />
          ) : (
            <div class="row range">
              {(
                Object.entries({ low: "From", high: "To", step: "In steps of" }) as [
                  "low",
                  string,
                ][]
              ).map(([key, label]) => (
                <label key={key}>
                  {label}{" "}
                  <input
                    type="number"
                    step="any"
                    required
                    value={range[key]}
                    onInput={(event) => onChange({ ...range, [key]: event.currentTarget.value })}
                  />{" "}
                  {range.unit}
                </label>
              ))}
            </div>
          )}
        </>
      )}
    </fieldset>
  );
}
