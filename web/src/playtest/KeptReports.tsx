// A scenario's reports, of which any two can be compared.
import { useState } from "preact/hooks";
import { get, remove } from "../api";
import type { KeptReportsAnswer } from "../types";
import { useAttempt, useLoad } from "../ui/hooks";
import { Problem } from "../ui/parts";
import { findingsAddress } from "./places";
import { detailsOf, headingOf, summaryOf } from "./wording";

export function KeptReports({ scenario, title }: { scenario: string; title: string }) {
  const [deletions, setDeletions] = useState(0);
  const [ticked, setTicked] = useState<string[]>([]);
  const [error, attempt] = useAttempt();
  const reports =
    useLoad(`${scenario} ${title} ${deletions}`, () =>
      get<KeptReportsAnswer>("reports", { scenario, title }),
    ).value?.reports ?? [];
  if (reports.length === 0) return null;
  const names = reports.map(({ name }) => name);
  const pair = names.filter((name) => ticked.includes(name) || names.length === 2).reverse();
  const tick = (name: string) =>
    setTicked(
      ticked.includes(name)
        ? ticked.filter((other) => other !== name)
        : [...ticked.slice(-1), name],
    );
  const discard = async (name: string) => {
    if (!confirm("Delete this report?")) return;
    await remove(`reports/${encodeURIComponent(name)}`);
    setDeletions(deletions + 1);
  };
  return (
    <section aria-label="Reports">
      <h2>Reports on {title}</h2>
      <Problem text={error} />
      {names.length > 1 && (
        <div class="row">
          <button
            type="button"
            disabled={pair.length !== 2}
            onClick={() => location.assign(findingsAddress(...pair))}
          >
            {pair.length === 2 ? "Compare the two" : "Tick two to compare them"}
          </button>
        </div>
      )}
      <ul class="saves reports">
        {reports.map((report) => (
          <li key={report.name}>
            <div>
              <h3>
                <a href={findingsAddress(report.name)}>{headingOf(report.findings)}</a>
              </h3>
              <p>{summaryOf(report.findings)}</p>
              <small>{detailsOf(report)}</small>
            </div>
            {names.length > 2 && (
              <label class="tick">
                <input
                  type="checkbox"
                  checked={ticked.includes(report.name)}
                  onChange={() => tick(report.name)}
                />
                Compare
              </label>
            )}
            <button type="button" class="quiet" onClick={() => attempt(() => discard(report.name))}>
              Delete
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
