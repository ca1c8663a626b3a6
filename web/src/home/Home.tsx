import { useState } from "preact/hooks";
import { get } from "../api";
import { Thumbnail } from "../map/Terrain";
import { transport } from "../transport";
import type { RuleSetsAnswer, Scenario, ScenarioEntry, Scenarios } from "../types";
import { useLoad } from "../ui/hooks";
import { useOpen } from "../ui/kept";
import { Problem } from "../ui/parts";
import { capital } from "../words";
import { NewGame } from "./NewGame";
import { SavedGames } from "./SavedGames";

export const loadScenarios = () => get<Scenarios>("scenarios");

const loads = (entry: ScenarioEntry): entry is ScenarioEntry & Scenario => !entry.errors;

const isForLearning = ({ name }: ScenarioEntry) =>
  name.endsWith("-drill") || name === "prison-raid";

function Shelf({
  title,
  note,
  scenarios,
  onChoose,
}: {
  title: string;
  note: string;
  scenarios: ScenarioEntry[];
  onChoose: (name: string) => void;
}) {
  return scenarios.length === 0 ? null : (
    <section aria-label={title}>
      <h2>
        {title} <small>{note}</small>
      </h2>
      <ul class="cards">
        {scenarios.map((scenario) => (
          <li key={scenario.name}>
            {!loads(scenario) ? (
              <a class="card" href={`#/editor/${encodeURIComponent(scenario.name)}`}>
                <b>{scenario.name}</b>
                <span>This has a fault: {scenario.errors?.[0]?.message}</span>
              </a>
            ) : (
              <button
                type="button"
                class="card"
                data-name={scenario.name}
                onClick={() => onChoose(scenario.name)}
              >
                <Thumbnail table={scenario.table} />
                <b>{scenario.title}</b>
                <span>{scenario.briefing}</span>
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home() {
  const [changes, setChanges] = useState(0);
  const { value, error } = useLoad(changes, () =>
    Promise.all([loadScenarios(), get<RuleSetsAnswer>("rules")]),
  );
  const [opened, open] = useOpen<string>("new game");
  const [{ shipped, own }, { rule_sets }] = value ?? [{ shipped: [], own: [] }, { rule_sets: [] }];
  const chosen = [...own, ...shipped].filter(loads).find(({ name }) => name === opened);
  const sizeOf = (id: string) => shipped.filter(({ rules }) => rules === id).length;
  return (
    <main class="page">
      <h1>Pick a game</h1>
      <p class="lead">
        Sandtable keeps the rules, throws the dice and plays the other side, on this screen or
        beside your own table.
      </p>
      <Problem text={error} />
      <SavedGames key={changes} />
      {transport.StorageSection && (
        <transport.StorageSection onChange={() => setChanges(changes + 1)} />
      )}
      <Shelf title="Your scenarios" note="" scenarios={own} onChoose={open} />
      <Shelf
        title="Start here"
        note="A first game under each set of rules"
        scenarios={shipped.filter(isForLearning)}
        onChoose={open}
      />
      {[...rule_sets]
        .sort((a, b) => sizeOf(b.id) - sizeOf(a.id))
        .map(({ id, title, credit }) => (
          <Shelf
            key={id}
            title={capital(title)}
            note={`Rules: ${credit}`}
            scenarios={shipped.filter((each) => each.rules === id && !isForLearning(each))}
            onChoose={open}
          />
        ))}
      {chosen && (
        <NewGame
          scenario={chosen}
          source={{ scenario: chosen.name }}
          onClose={() => open(undefined)}
        />
      )}
    </main>
  );
}
