import type { Chance } from "../types";
import { percent, plain, spell } from "../words";

/** A distribution, as a table with a bar in each row. */
export function Bars({ name, chances }: { name: string; chances: Chance[] }) {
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

interface LineProps {
  title: string;
  points: [x: number, y: number][];
  top: number;
  unit?: string;
  along: string;
}

const [WIDTH, HEIGHT, LEFT, FOOT] = [360, 130, 38, 20];

export function Line({ title, points, top, unit = "", along }: LineProps) {
  const [last, latest] = points.at(-1) ?? [1, 0];
  const xOf = (x: number) => LEFT + (x / Math.max(last, 1)) * (WIDTH - LEFT - 6);
  const yOf = (y: number) => 8 + (1 - y / top) * (HEIGHT - FOOT - 8);
  return (
    <figure class="line">
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${title}: it ends at ${Math.round(latest)}${unit}`}
      >
        {[0, top / 2, top].map((y) => (
          <g key={y}>
            <path class="rule" d={`M${LEFT} ${yOf(y)}H${WIDTH}`} />
            <text x={LEFT - 4} y={yOf(y) + 4}>{`${y}${unit}`}</text>
          </g>
        ))}
        <polyline points={points.map(([x, y]) => `${xOf(x)},${yOf(y)}`).join(" ")} />
        <text x={WIDTH} y={HEIGHT - 4}>{`${along} ${last}`}</text>
      </svg>
    </figure>
  );
}
