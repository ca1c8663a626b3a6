// Exact odds, for dice or for any procedure of any rule set.
import { useLayoutEffect, useState } from "preact/hooks";
import { address, get } from "../api";
import { loadScenarios } from "../home/Home";
import type { Seat } from "../table/useSeat";
import { transport } from "../transport";
import type { OddsAnswer, RuleSetsAnswer, Values, Working } from "../types";
import { Fields } from "../ui/Fields";
import { useAddress, useLoad } from "../ui/hooks";
import { useKept } from "../ui/kept";
import { Problem } from "../ui/parts";
import { ServedImage } from "../ui/Served";
import { asShown, capital, pairs, plain } from "../words";
import { OddsTable } from "./OddsTable";
import { OddsWorking } from "./OddsWorking";
import { linkTo, type OddsQuestion, questionIn } from "./oddsLink";

const MOST_ROWS = 60;

function valuesIn(example: string | null | undefined): Values {
  const given = (example ?? "").split(" ").map((word) => word.split("="));
  return Object.fromEntries(given.map(([name, value]) => [name, value ?? true]));
}

interface ChoiceProps {
  chosen: string;
  /** The id of the rule set that is being asked about. */
  rules?: string;
  onChoose: (name: string) => void;
}

function ScenarioChoice({ chosen, rules, onChoose }: ChoiceProps) {
  const { own = [], shipped = [] } = useLoad(0, loadScenarios).value ?? {};
  const its = [...own, ...shipped].find(({ name }) => name === chosen)?.rules;
  const titles = new Map([...own, ...shipped].map(({ name, title }) => [name, title ?? name]));
  if (chosen && !titles.has(chosen)) titles.set(chosen, chosen);
  return (
    <label class="field">
      House rules
      <select value={chosen} onChange={(event) => onChoose(event.currentTarget.value)}>
        <option value="">None</option>
        {[...titles].map(([name, title]) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
      {its && rules && its !== rules && (
        <small>These are for {its}, and change nothing here.</small>
      )}
    </label>
  );
}

/** It is made from `transport.home`, and so never holds the host's key. */
function Share({ hash }: { hash: string }) {
  const link = new URL(transport.home + hash, location.href).href;
  const [copied, setCopied] = useState<string>();
  return (
    <div class="share">
      <input
        aria-label="A link to these odds"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {navigator.clipboard && (
        <button
          type="button"
          onClick={() =>
            navigator.clipboard.writeText(link).then(
              () => setCopied(link),
              () => {},
            )
          }
        >
          {copied === link ? "Copied" : "Copy link"}
        </button>
      )}
    </div>
  );
}

interface Asked {
  procedure: string;
  dice: string;
  scenario: string;
  /** For each procedure that has been asked about. */
  inputs: Record<string, Values | undefined>;
}

const FIRST_ASKED: Asked = { procedure: "", dice: "2d6", scenario: "", inputs: {} };

const withQuestion = (
  asked: Asked,
  { procedure, dice, scenario = "", inputs }: OddsQuestion,
): Asked => ({
  procedure,
  dice: dice ?? asked.dice,
  scenario,
  inputs: { ...asked.inputs, [procedure]: inputs },
});

/** From a seat, the odds are under that game's house rules. Elsewhere, a scenario's may be chosen. */
export function Odds({ seat }: { seat?: Seat }) {
  const look = seat?.look ?? get;
  const link = seat?.link ?? address;
  const [asked, setAsked] = useKept(`odds asked ${seat?.id}`, FIRST_ASKED);
  const { procedure: name, dice } = asked;
  const scenario = asked.scenario || undefined;
  // A link is taken up once. The address then goes, so that a reload keeps what was changed since.
  const linked = useAddress(() => location.hash);
  useLayoutEffect(() => {
    const question = seat ? undefined : questionIn(linked);
    if (!question) return;
    setAsked(withQuestion(asked, question));
    location.replace("#/odds");
  }, [linked]);
  const rules = useLoad(scenario, () =>
    look<RuleSetsAnswer>(seat ? "procedures" : "rules", { scenario }),
  );
  const sets = rules.value?.rule_sets ?? [];
  const procedure = sets.flatMap((set) => set.procedures).find((each) => each.name === name);
  const values = asked.inputs[name] ?? valuesIn(procedure?.example);
  const query = procedure
    ? {
        procedure: name,
        scenario,
        inputs: pairs(procedure.inputs, asShown(procedure.inputs, values)),
      }
    : { dice };
  const { value, error, isStale } = useLoad(
    JSON.stringify([query, rules.isStale]),
    async () => {
      if (name && (rules.isStale || rules.error)) return undefined;
      const odds = await look<OddsAnswer>("odds", query);
      const working = procedure && (await look<Working>("odds", { ...query, working: 1 }));
      return { query, working, ...odds };
    },
    150,
  );
  const results = Object.entries(value?.results ?? {});
  const fitsInRows =
    results.length > 0 && results.every(([, chances]) => chances.length <= MOST_ROWS);
  return (
    <div class="beside odds-page">
      <div>
        {!seat && (
          <ScenarioChoice
            chosen={asked.scenario}
            rules={sets.find((set) => procedure && set.procedures.includes(procedure))?.id}
            onChoose={(chosen) => setAsked({ ...asked, scenario: chosen })}
          />
        )}
        <label class="field">
          The odds of
          <select
            value={procedure ? name : ""}
            onChange={(event) => setAsked({ ...asked, procedure: event.currentTarget.value })}
          >
            <option value="">Any dice</option>
            {sets.map((set) => (
              <optgroup key={set.id} label={set.title}>
                {set.procedures.map((each) => (
                  <option key={each.name} value={each.name}>
                    {capital(plain(each.name.replace(/^\w+\./, "")))}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        {procedure ? (
          <>
            <p class="aside">
              {capital(procedure.help)}. For a table, give one number a range, such as 3..30.
            </p>
            <Fields
              fields={[...procedure.inputs].sort((a, b) => Number(b.required) - Number(a.required))}
              values={values}
              onChange={(changed) =>
                setAsked({ ...asked, inputs: { ...asked.inputs, [name]: changed } })
              }
              quick={false}
            />
          </>
        ) : (
          <label class="field">
            Dice
            <input
              value={dice}
              autoCapitalize="off"
              onInput={(event) => setAsked({ ...asked, dice: event.currentTarget.value })}
            />
            <small>Such as 2d6+1, 3d6kh2, 10d6 4+, (d3)d6, d6!, 3dAv, D66 or 2d6&gt;=11</small>
          </label>
        )}
        {!seat && (
          <Share
            hash={linkTo({ procedure: procedure ? name : "", dice, scenario, inputs: values })}
          />
        )}
      </div>
      <div>
        <div class="answer" aria-live="polite" aria-busy={isStale}>
          <Problem text={rules.error ?? error} />
          {value?.reading && <p>{capital(value.reading)}.</p>}
          {fitsInRows
            ? results.map(([result, chances]) => (
                <OddsTable key={result} name={result} chances={chances} />
              ))
            : value && (
                <ServedImage
                  class="paper"
                  address={link("odds", { ...value.query, svg: 1 })}
                  alt="A chart of the odds"
                />
              )}
        </div>
        {value?.working && <OddsWorking working={value.working} />}
      </div>
    </div>
  );
}
