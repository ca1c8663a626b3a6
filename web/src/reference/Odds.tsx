// Exact odds, for dice or for any procedure of any rule set.
import { address, get } from "../api";
import type { Seat } from "../table/useSeat";
import type { OddsAnswer, RuleSetsAnswer, Values } from "../types";
import { Fields } from "../ui/Fields";
import { useLoad } from "../ui/hooks";
import { useKept } from "../ui/kept";
import { Problem } from "../ui/parts";
import { ServedImage } from "../ui/Served";
import { asShown, capital, pairs, plain } from "../words";
import { OddsTable } from "./OddsTable";

const MOST_ROWS = 60;

function valuesIn(example: string | null | undefined): Values {
  const given = (example ?? "").split(" ").map((word) => word.split("="));
  return Object.fromEntries(given.map(([name, value]) => [name, value ?? true]));
}

/** From a seat, the odds are under that game's house rules. */
export function Odds({ seat }: { seat?: Seat }) {
  const look = seat?.look ?? get;
  const link = seat?.link ?? address;
  const sets =
    useLoad(0, () => look<RuleSetsAnswer>(seat ? "procedures" : "rules")).value?.rule_sets ?? [];
  const form = `odds ${seat?.id}`;
  const [name, setName] = useKept(form, "");
  const [dice, setDice] = useKept(`${form} dice`, "2d6");
  const procedures = sets.flatMap((set) => set.procedures);
  const procedure = procedures.find((each) => each.name === name);
  const [values, setValues] = useKept(`${form} inputs ${name}`, valuesIn(procedure?.example));
  const query = procedure
    ? { procedure: name, inputs: pairs(procedure.inputs, asShown(procedure.inputs, values)) }
    : { dice };
  const { value, error, isStale } = useLoad(
    JSON.stringify(query),
    async () => ({ query, ...(await look<OddsAnswer>("odds", query)) }),
    150,
  );
  const results = Object.entries(value?.results ?? {});
  const fitsInRows =
    results.length > 0 && results.every(([, chances]) => chances.length <= MOST_ROWS);
  return (
    <div class="beside">
      <div>
        <label class="field">
          The odds of
          <select value={name} onChange={(event) => setName(event.currentTarget.value)}>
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
            <Fields fields={procedure.inputs} values={values} onChange={setValues} quick={false} />
          </>
        ) : (
          <label class="field">
            Dice
            <input
              value={dice}
              autoCapitalize="off"
              onInput={(event) => setDice(event.currentTarget.value)}
            />
            <small>Such as 2d6+1, 3d6kh2, 10d6 4+, (d3)d6, d6!, 3dAv, D66 or 2d6&gt;=11</small>
          </label>
        )}
      </div>
      <div class="answer" aria-live="polite" aria-busy={isStale}>
        <Problem text={error} />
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
    </div>
  );
}
