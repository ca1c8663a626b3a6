import type { OddsRow } from "../types";
import { isMetric, lengthsShown } from "../units";
import { percent, plain, spell } from "../words";

/** A distribution, as a table with a bar in each row. */
export function OddsTable(given: { name: string; chances: OddsRow[] }) {
  const isConverted = isMetric && given.name === "inches";
  const name = isConverted ? "cm" : given.name;
  const chances = given.chances.map(({ value, p }) => ({
    value: isConverted && typeof value === "number" ? Number(lengthsShown(`${value}`)) : value,
    p,
  }));
  const tallest = Math.max(...chances.map(({ p }) => p));
  const isAmount = chances.length > 2 && chances.every(({ value }) => typeof value === "number");
  const mean = chances.reduce((sum, { value, p }) => sum + Number(value) * p, 0);
  let left = 1;
  return (
    <table class="bars">
      <caption>
        {plain(name)} {isAmount && <small>mean {Math.round(mean * 100) / 100}</small>}
      </caption>
      <thead>
        <tr>
          <th>Value</th>
          <th colSpan={2}>Chance</th>
          {isAmount && <th>At least</th>}
        </tr>
      </thead>
      <tbody>
        {chances.map(({ value, p }) => {
          const atLeast = Math.max(left, p);
          left -= p;
          return (
            <tr key={spell(value)}>
              <th scope="row">{plain(spell(value)) || "none"}</th>
              <td>{percent(p)}</td>
              <td class="bar">
                <i style={{ width: `${(100 * p) / tallest}%` }} />
              </td>
              {isAmount && <td>{percent(atLeast)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
