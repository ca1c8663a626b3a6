// A rule set in our words, and its values.
import { useState } from "preact/hooks";
import { get } from "../api";
import { SourceMark } from "../table/Working";
import { transport } from "../transport";
import type { RuleSetsAnswer, RuleValues } from "../types";
import { useFresh, useLoad } from "../ui/hooks";
import { Chips, Problem } from "../ui/parts";
import { isMetric, lengthsShown } from "../units";
import { plain, spell } from "../words";

export const shortPath = (path: string) =>
  plain(path.replace(/^rules\.?/, "")).replaceAll(".", " › ");

export const valueWords = ({
  value,
  is_length,
}: Pick<RuleValues["values"][number], "value" | "is_length">) =>
  is_length && isMetric && value !== null ? `${lengthsShown(spell(value))} cm` : spell(value);

function ValueTable({ values, sought }: { values: RuleValues["values"]; sought?: string }) {
  const [filter, setFilter] = useState(sought ? shortPath(sought.replace(/\.[^.]*$/, "")) : "");
  const shown = values.filter(({ path, help }) =>
    `${shortPath(path)} ${help}`.toLowerCase().includes(filter.toLowerCase()),
  );
  return (
    <>
      <label class="field">
        Find a value
        <input
          type="search"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      </label>
      <p class="aside">
        <SourceMark source="ruling" /> is our ruling, where the rule book is silent.{" "}
        <SourceMark source="house" /> is a house rule, or the scenario's own.
      </p>
      <table class="values">
        <thead>
          <tr>
            <th>Rule</th>
            <th>Value</th>
            <th>Meaning</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ path, source, help, exceptions, ...rest }) => (
            <tr key={path} aria-current={path === sought}>
              <th scope="row">{shortPath(path)}</th>
              <td>
                {plain(valueWords(rest)) || "–"}
                <SourceMark source={source} />
                {exceptions && ` (here: ${exceptions})`}
              </td>
              <td>{help}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function RulePage({
  id,
  sought,
  load,
}: {
  id: string;
  sought?: string;
  load: () => Promise<RuleValues>;
}) {
  const [picked, setTab] = useState(sought ? "Values" : "How to play");
  const { value, error } = useFresh(id, load);
  const page = useFresh(id, async () => {
    const response = await transport.fetch(`/assets/${id}.html${isMetric ? "?units=cm" : ""}`);
    return response.ok ? response.text() : "";
  }).value;
  // A user's own rules have no page.
  const parts = page === "" ? ["Values"] : ["How to play", "Values"];
  const tab = parts.includes(picked) ? picked : "Values";
  return (
    <>
      <Chips look="tabs" label="Part" options={parts} chosen={tab} onChoose={setTab} />
      <Problem text={error} />
      {tab === "Values" ? (
        value && <ValueTable values={value.values} sought={sought} />
      ) : (
        // Our own manual, built into the program
        <article class="prose" dangerouslySetInnerHTML={{ __html: page ?? "" }} />
      )}
    </>
  );
}

export function Rules({ id }: { id?: string }) {
  const sets = useLoad(0, () => get<RuleSetsAnswer>("rules")).value?.rule_sets ?? [];
  const chosen = sets.find((set) => set.id === id) ?? sets[0];
  return (
    <main class="page">
      <h1>Rules</h1>
      <Chips
        label="Rule set"
        options={sets.map((set) => set.id)}
        chosen={chosen?.id}
        onChoose={(to) => location.assign(`#/rules/${to}`)}
        word={(each) => sets.find((set) => set.id === each)?.title}
      />
      {chosen && <RulePage id={chosen.id} load={() => get(`rules/${chosen.id}`)} />}
    </main>
  );
}
