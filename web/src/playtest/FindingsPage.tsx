// A kept report, or two side by side.
import { address, get } from "../api";
import type { ComparisonAnswer, Findings, KeptReport, Variant } from "../types";
import { Chart } from "../ui/Chart";
import { useFresh } from "../ui/hooks";
import { Problem } from "../ui/parts";
import { ServedFrame } from "../ui/Served";
import { percent, plain, spell } from "../words";
import { useApplying } from "./Applying";
import { labelOf } from "./knobs";
import { workbenchAddress } from "./places";
import {
  detailsOf,
  headingOf,
  intervalOf,
  isFlat,
  outcomeOf,
  summaryOf,
  valuesOf,
} from "./wording";

const MOST_CHANGES_SHOWN = 30;

const isPresent = ({ varied, values }: Findings, variant: Variant) =>
  varied.every(({ path }, i) => spell(values[path]) === variant.values[i]);

function Variants({ findings, apply }: { findings: Findings; apply: (variant: Variant) => void }) {
  const { varied, variants, sides, side, clock } = findings;
  return (
    <div class="wide-table">
      <table class="values">
        <thead>
          <tr>
            <th>{varied.map(({ path }) => labelOf(path)).join(" and ")}</th>
            <th>Score of {sides[side]}</th>
            <th>95% interval</th>
            {sides.map((name) => (
              <th key={name}>{name} won</th>
            ))}
            <th>Length in {clock}s</th>
            <th>Games</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {variants.map((variant) => {
            const values = valuesOf(variant);
            const score = variant.scores[side];
            return (
              <tr key={values} aria-current={findings.best && values === valuesOf(findings.best)}>
                <th>
                  {values} {isPresent(findings, variant) && <small>as it was</small>}
                </th>
                <td>{score && percent(score.rate)}</td>
                <td>{score && intervalOf(score)}</td>
                {variant.wins.map((rate, index) => (
                  <td key={index}>{percent(rate)}</td>
                ))}
                <td>{variant.turns.toFixed(1)}</td>
                <td>{variant.games}</td>
                <td>
                  <button
                    type="button"
                    class="small"
                    aria-label={`Use ${values}`}
                    onClick={() => apply(variant)}
                  >
                    Use
                  </button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function OneReport({ report, chart }: ComparisonAnswer) {
  const { findings, name } = report;
  const { kind } = findings;
  const best = isFlat(findings) ? undefined : findings.best;
  const [apply, notice] = useApplying(report);
  const page = address(`reports/${encodeURIComponent(name)}/page`);
  return (
    <>
      <h2>{headingOf(findings)}</h2>
      <p class="aside">
        {detailsOf(report)} · seed {findings.seed}
      </p>
      <p class="finding">{summaryOf(findings)}</p>
      <div class="row">
        {best && (
          <button
            type="button"
            class={kind === "sweep" || findings.is_reached ? "primary" : ""}
            onClick={() => apply(best)}
          >
            Put {valuesOf(best)} in the scenario
          </button>
        )}
        {kind === "playtest" && (
          <a class="button" href={page} download="playtest.html">
            Download the report
          </a>
        )}
      </div>
      {notice}
      {kind === "playtest" ? (
        <ServedFrame title="The report" address={page} />
      ) : (
        <>
          <Chart svg={chart} />
          {kind === "balance" && (
            <p class="aside">
              Values that were plainly wrong were dropped after a few games, so their figures are
              rough.
            </p>
          )}
          <Variants {...{ findings, apply }} />
        </>
      )}
    </>
  );
}

/** Two runs have their own dice, so the margin of their difference is the root of the squares. */
function gapBetween(a: Findings, b: Findings): string | undefined {
  const [before, after] = [a, b].map((each) => outcomeOf(each)?.scores[a.side]);
  if (!before || !after || a.kind !== "playtest" || b.kind !== "playtest") return undefined;
  const gap = 100 * (after.rate - before.rate);
  const margin = 50 * Math.hypot(before.high - before.low, after.high - after.low);
  const judgement =
    Math.abs(gap) > margin ? "That is more than chance would explain" : "Chance could explain that";
  return `${a.sides[a.side]} scored ${Math.abs(gap).toFixed(1)} points ${gap < 0 ? "less" : "more"} in B than in A, give or take ${margin.toFixed(1)}. ${judgement}.`;
}

function Changes({ a, b }: { a: Findings; b: Findings }) {
  const paths = Object.keys({ ...a.values, ...b.values }).filter(
    (path) => spell(a.values[path]) !== spell(b.values[path]),
  );
  if (paths.length === 0) return <p>The scenario's values were the same for both.</p>;
  return (
    <table class="values">
      <thead>
        <tr>
          <th>What was different in the scenario</th>
          <th>A</th>
          <th>B</th>
        </tr>
      </thead>
      <tbody>
        {paths.slice(0, MOST_CHANGES_SHOWN).map((path) => (
          <tr key={path}>
            <th>{labelOf(path)}</th>
            {[a, b].map(({ values }, index) => (
              <td key={index}>
                {plain(spell(values[path])) || (path.startsWith("rules.") ? "as usual" : "–")}
              </td>
            ))}
          </tr>
        ))}
        {paths.length > MOST_CHANGES_SHOWN && (
          <tr>
            <td colSpan={3}>And {paths.length - MOST_CHANGES_SHOWN} more.</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

function TwoReports({ a, b, chart }: { a: KeptReport; b: KeptReport; chart?: string | null }) {
  return (
    <>
      <div class="compared">
        {Object.entries({ A: a, B: b }).map(([letter, report]) => (
          <section key={letter}>
            <h2>
              {letter}: {headingOf(report.findings)}
            </h2>
            <p class="aside">{detailsOf(report)}</p>
            <p>{summaryOf(report.findings)}</p>
          </section>
        ))}
      </div>
      <p class="finding">{gapBetween(a.findings, b.findings)}</p>
      <Changes a={a.findings} b={b.findings} />
      <Chart svg={chart} />
    </>
  );
}

export function FindingsPage({ name, other }: { name: string; other?: string }) {
  const narrow = innerWidth < 600 ? 1 : undefined;
  const { value, error } = useFresh(`${name} ${other}`, () =>
    get<ComparisonAnswer>(`reports/${encodeURIComponent(name)}`, { with: other, narrow }),
  );
  const report = value?.report;
  return (
    <main class="page findings">
      <h1>{report?.findings.title ?? "Report"}</h1>
      <Problem text={error} />
      {value &&
        (value.other ? (
          <TwoReports a={value.report} b={value.other} chart={value.chart} />
        ) : (
          <OneReport {...value} />
        ))}
      {report && (
        <div class="row">
          <a class="button" href={workbenchAddress(report.findings.kind, report.source)}>
            Run another, or compare reports
          </a>
        </div>
      )}
    </main>
  );
}
