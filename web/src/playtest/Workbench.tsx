// Where a playtest, a search for balance or a sweep is set up, above the scenario's earlier reports.
import { post, postOnce } from "../api";
import { titleOf } from "../editor/StartingPoints";
import { yamlOf } from "../editor/TextPanel";
import { useDraft } from "../editor/useDraft";
import { loadScenarios } from "../home/Home";
import type { Source } from "../home/NewGame";
import { PLAYERS } from "../home/PlayerChoice";
import type { JobId, Knobs } from "../types";
import { useAttempt, useFresh, useLoad } from "../ui/hooks";
import { useKept } from "../ui/kept";
import { Chips, Problem, submitting } from "../ui/parts";
import { capital } from "../words";
import { KeptReports } from "./KeptReports";
import { type Range, usable, varyOf } from "./knobs";
import { beginPlaytest } from "./Playtest";
import { DRAFT, type Kind, workbenchAddress } from "./places";
import { Varied } from "./Varied";

const KINDS = {
  playtest: {
    lead: "The computer plays both sides many times, and reports whether the scenario is fair, and why.",
    games: ["Games", "1000", 1],
    go: "Run the playtest",
  },
  balance: {
    lead: "Pick one thing to change. The computer finds the value that makes the game fair, and you can put it in the scenario.",
    games: ["Games in all", "4000", 100],
    go: "Find the fair value",
  },
  sweep: {
    lead: "Pick one thing, or two. The computer plays every value on the same dice, and charts the difference that it makes.",
    games: ["Games for each value", "200", 1],
    go: "Run the sweep",
  },
} as const;

interface Plan {
  ranges: (Range | undefined | null)[];
  players: string[];
  side: number;
  target: string;
}

const USUAL: Plan = { ranges: [null], players: ["scripted", "scripted"], side: 0, target: "50" };

interface PartProps {
  knobs: Knobs;
  plan: Plan;
  setPlan: (plan: Plan) => void;
}

function Players({ knobs, plan, setPlan }: PartProps) {
  const { human: _human, ...computers } = PLAYERS;
  return (
    <>
      {knobs.sides.map(
        (name, side) =>
          knobs.is_played[side] && (
            <label class="field" key={name}>
              Who plays {name}
              <select
                value={plan.players[side]}
                onChange={({ currentTarget: { value } }) =>
                  setPlan({
                    ...plan,
                    players: plan.players.map((old, i) => (i === side ? value : old)),
                  })
                }
              >
                {Object.entries(computers).map(([player, words]) => (
                  <option key={player} value={player}>
                    {words}
                  </option>
                ))}
              </select>
            </label>
          ),
      )}
      {plan.players.some((player) => player !== "scripted") && (
        <p class="aside">
          A computer that thinks takes seconds or minutes over each game, so ask for few.
        </p>
      )}
    </>
  );
}

function Aim({ knobs, plan, setPlan }: PartProps) {
  return (
    <div class="field">
      <label for="target">Score to aim at, %</label>
      <div class="row range">
        <input
          id="target"
          type="number"
          min={0}
          max={100}
          required
          value={plan.target}
          onInput={(event) => setPlan({ ...plan, target: event.currentTarget.value })}
        />
        for
        <select
          aria-label="Whose score"
          value={plan.side}
          onChange={(event) => setPlan({ ...plan, side: Number(event.currentTarget.value) })}
        >
          {knobs.sides.map((name, side) => (
            <option key={name} value={side}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <small>A win is a point and a draw is half, so 50% is an even game.</small>
    </div>
  );
}

function Ranges({ kind, knobs, plan, setPlan }: PartProps & { kind: Kind }) {
  const { ranges } = plan;
  const all = usable(knobs);
  return (
    <>
      {ranges.map((range, index) => (
        <Varied
          key={index}
          title={index === 0 ? "What to vary" : "And at the same time"}
          knobs={all}
          range={range ?? undefined}
          steps={kind === "balance" ? 40 : index === 0 ? 12 : 4}
          onChange={(to) =>
            setPlan({ ...plan, ranges: ranges.map((old, i) => (i === index ? to : old)) })
          }
        />
      ))}
      {kind === "sweep" && (ranges[0] || ranges.length > 1) && (
        <button
          type="button"
          class="small"
          onClick={() =>
            setPlan({ ...plan, ranges: ranges.length > 1 ? [ranges[0]] : [ranges[0], null] })
          }
        >
          {ranges.length > 1 ? "Vary only one thing" : "Vary a second thing"}
        </button>
      )}
    </>
  );
}

export function Workbench({ kind, name = "sangin-drill" }: { kind: Kind; name?: string }) {
  const { value } = useLoad(0, loadScenarios);
  const drafting = useDraft();
  const scenarios = [...(value?.own ?? []), ...(value?.shipped ?? [])].filter(
    ({ errors }) => !errors,
  );
  const loaded = useFresh(name, async () => {
    if (name === DRAFT && !drafting.version)
      throw new Error("The editor has no draft. Pick a scenario.");
    const source: Source =
      name === DRAFT
        ? { scenario: drafting.name ?? DRAFT, yaml: await yamlOf(drafting) }
        : { scenario: name };
    return { source, knobs: await post<Knobs>("knobs", source) };
  });
  const { source, knobs } = loaded.value ?? {};
  const {
    lead,
    go,
    games: [gamesLabel, usualGames, fewestGames],
  } = KINDS[kind];
  const [games, setGames] = useKept<string>(`${kind} games`, usualGames);
  const [plan, setPlan] = useKept(`${kind} of ${name} ${knobs?.title}`, USUAL);
  const [error, attempt] = useAttempt();
  const run = async (from: Source) => {
    const { players, side } = plan;
    if (kind === "playtest") return beginPlaytest(from, Number(games), players);
    const vary = plan.ranges.flatMap((range) => (range ? varyOf(range) : []));
    if (vary.length === 0) throw new Error("Pick something to vary from the list.");
    const wishes = { games: Number(games), players, vary, side, target: Number(plan.target) };
    const { id } = await postOnce<JobId>(`${kind}s`, { ...from, ...wishes });
    location.assign(`#/varying/${id}`);
  };
  return (
    <main class="page narrow workbench">
      <h1>{capital(kind)}</h1>
      <Chips
        look="tabs"
        label="What to find out"
        options={Object.keys(KINDS) as Kind[]}
        chosen={kind}
        word={capital}
        onChoose={(to) => location.replace(workbenchAddress(to, name))}
      />
      <p class="lead">{lead}</p>
      <form onSubmit={submitting(() => attempt(() => run(source ?? { scenario: name })))}>
        <label class="field">
          Scenario
          <select
            value={name}
            onChange={(event) =>
              location.replace(workbenchAddress(kind, event.currentTarget.value))
            }
          >
            {drafting.version && (
              <option value={DRAFT}>{titleOf(drafting.version)} (in the editor)</option>
            )}
            {scenarios.map((each) => (
              <option key={each.name} value={each.name}>
                {each.title} ({each.name})
              </option>
            ))}
          </select>
        </label>
        {knobs && kind !== "playtest" && <Ranges {...{ kind, knobs, plan, setPlan }} />}
        {knobs && kind === "balance" && <Aim {...{ knobs, plan, setPlan }} />}
        <label class="field">
          {gamesLabel}
          <input
            type="number"
            min={fewestGames}
            max={100000}
            required
            value={games}
            onInput={(event) => setGames(event.currentTarget.value)}
          />
        </label>
        {knobs && <Players {...{ knobs, plan, setPlan }} />}
        <Problem text={error ?? loaded.error} />
        <button type="submit" class="primary" disabled={!source}>
          {go}
        </button>
      </form>
      {source && knobs && <KeptReports scenario={source.scenario} title={knobs.title} />}
    </main>
  );
}
