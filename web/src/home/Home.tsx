import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { get, postOnce, sitDown } from "../api";
import { Thumbnail } from "../map/Ground";
import { transport } from "../transport";
import type { Links, RuleSetsAnswer, Scenario, ScenarioEntry, Scenarios } from "../types";
import { useAttempt, useLoad } from "../ui/hooks";
import { useOpen } from "../ui/kept";
import { Problem } from "../ui/parts";
import { capital } from "../words";
import { Housekeeping } from "./Housekeeping";
import { NewGame } from "./NewGame";
import { SavedGames } from "./SavedGames";
import { Surprise } from "./Surprise";

const FIRST_LESSON = "sangin-lesson";
const BACKDROP = "village-search";

export const loadScenarios = () => get<Scenarios>("scenarios");

const loads = (entry: ScenarioEntry): entry is ScenarioEntry & Scenario => !entry.errors;

/** "Blue against Red", or for one whose enemy is the dice, "Solo". */
const matchOf = ({ sides }: Scenario) =>
  sides.every(({ played }) => played) ? sides.map(({ name }) => name).join(" against ") : "Solo";

interface CardProps {
  scenario: ScenarioEntry;
  note?: string;
  onChoose: (name: string) => void;
  children?: ComponentChildren;
}

function Card({ scenario, note, onChoose, children }: CardProps) {
  const { name, errors } = scenario;
  return (
    <li>
      {loads(scenario) ? (
        <button type="button" class="card" data-name={name} onClick={() => onChoose(name)}>
          <Thumbnail table={scenario.table} />
          <b>{scenario.title}</b>
          <small>{note ?? matchOf(scenario)}</small>
          <span>{scenario.briefing}</span>
        </button>
      ) : (
        <a class="card" href={`#/editor/${encodeURIComponent(name)}`}>
          <b>{name}</b>
          <span>This has a fault: {errors?.[0]?.message}</span>
        </a>
      )}
      {children && <div class="row">{children}</div>}
    </li>
  );
}

function Shelf(props: {
  title: string;
  note?: string;
  isSmall?: boolean;
  children: JSX.Element[];
}) {
  const { title, note, isSmall, children } = props;
  return children.length === 0 ? null : (
    <section aria-label={title}>
      <h2>
        {title} <small>{note}</small>
      </h2>
      <ul class={isSmall ? "cards small" : "cards"}>{children}</ul>
    </section>
  );
}

function Hero(props: { backdrop?: Scenario; onStart?: () => void; onSurprise: () => void }) {
  const { backdrop, onStart, onSurprise } = props;
  return (
    <div class="hero">
      {backdrop && <Thumbnail table={backdrop.table} />}
      <div>
        <h1>The table is set. Take command.</h1>
        <p>
          Sandtable keeps the rules, throws the dice and plays the other side, on this screen or
          beside your own miniatures.
        </p>
        <div class="row">
          <button type="button" disabled={!onStart} onClick={onStart}>
            Play a guided first game
          </button>
          <button type="button" class="outlined" onClick={onSurprise}>
            Surprise me
          </button>
        </div>
      </div>
    </div>
  );
}

export function Home() {
  const [changes, setChanges] = useState(0);
  const reload = () => setChanges((count) => count + 1);
  const { value, error } = useLoad(changes, () =>
    Promise.all([loadScenarios(), get<RuleSetsAnswer>("rules")]),
  );
  const [failure, attempt] = useAttempt();
  const [opened, open] = useOpen<string>("new game");
  const [isSurprising, setSurprising] = useOpen<boolean>("surprise");
  const [{ shipped, own }, { rule_sets }] = value ?? [{ shipped: [], own: [] }, { rule_sets: [] }];
  const chosen = [...own, ...shipped].filter(loads).find(({ name }) => name === opened);
  const under = (id: string) =>
    shipped.filter(loads).filter(({ rules, in_a_story }) => rules === id && !in_a_story);
  const sequels = shipped.flatMap(({ leads_to }) => leads_to ?? []);
  const stories = shipped.filter(({ name, in_a_story }) => in_a_story && !sequels.includes(name));
  const sets = [...rule_sets].sort((a, b) => under(b.id).length - under(a.id).length);
  const lessons = sets.flatMap(({ id }) => under(id).filter(({ has_lessons }) => has_lessons));
  const learn = (scenario: string) =>
    attempt(async () => sitDown(await postOnce<Links>("games", { scenario })));
  const first = lessons.find(({ name }) => name === FIRST_LESSON);
  return (
    <main class="page">
      <Hero
        backdrop={shipped.filter(loads).find(({ name }) => name === BACKDROP)}
        onStart={first && (() => learn(first.name))}
        onSurprise={() => setSurprising(true)}
      />
      <Problem text={error ?? failure} />
      <SavedGames key={changes} />
      {transport.StorageSection && <transport.StorageSection onChange={reload} />}
      <Shelf title="Your scenarios">
        {own.map((scenario) => (
          <Card key={scenario.name} scenario={scenario} onChoose={open}>
            <small class="stem">{scenario.name.replace(/\.yaml$/, "")}</small>
            <Housekeeping
              shelf="scenarios"
              name={scenario.name}
              title={scenario.title}
              onChange={reload}
            >
              The scenario will be gone. Games that were begun from it can still be played.
            </Housekeeping>
          </Card>
        ))}
      </Shelf>
      <Shelf title="Learn by playing" note="A short guided game for each set of rules" isSmall>
        {lessons.map((scenario) => (
          <Card
            key={scenario.name}
            scenario={scenario}
            note={sets.find(({ id }) => id === scenario.rules)?.title}
            onChoose={learn}
          />
        ))}
      </Shelf>
      <Shelf title="Stories" note="Linked games, in which the survivors of one go on to the next">
        {stories.map((scenario) => (
          <Card
            key={scenario.name}
            scenario={scenario}
            note={`The first game of ${scenario.story_title}`}
            onChoose={open}
          />
        ))}
      </Shelf>
      {sets.map(({ id, title, credit }) => (
        <Shelf key={id} title={capital(title)} note={`Rules: ${credit}`}>
          {under(id)
            .filter(({ has_lessons }) => !has_lessons)
            .map((scenario) => (
              <Card key={scenario.name} scenario={scenario} onChoose={open} />
            ))}
        </Shelf>
      ))}
      {chosen && (
        <NewGame
          scenario={chosen}
          source={{ scenario: chosen.name }}
          onClose={() => open(undefined)}
        />
      )}
      {isSurprising && <Surprise onKeep={reload} onClose={() => setSurprising(undefined)} />}
    </main>
  );
}
