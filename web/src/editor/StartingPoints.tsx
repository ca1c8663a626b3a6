// What a draft can begin from: a blank table, a scenario, or an earlier draft that was not saved.
import { useState } from "preact/hooks";
import { faultsOf, get } from "../api";
import { loadScenarios } from "../home/Home";
import type { DraftAnswer, RuleSetsAnswer, ScenarioTextAnswer } from "../types";
import { useAttempt, useLoad } from "../ui/hooks";
import { Problem } from "../ui/parts";
import { spell } from "../words";
import type { Form } from "./draft";
import { FIRST_RULES, STAND_IN } from "./ownRules";
import type { Drafting } from "./useDraft";
import { backups, removeBackup, type Version, versionOf, versionToMend } from "./versions";

export const SUFFIX = ".yaml";

export const titleOf = ({ draft }: Version) => spell(draft.title) || "Untitled";

export async function loadScenario(name: string): Promise<Version> {
  const path = `scenarios/${encodeURIComponent(name)}`;
  try {
    const answer = await get<DraftAnswer>(path);
    const { revision } = answer;
    return { ...versionOf(answer, true), ...(revision && { name, revision }) };
  } catch (failure) {
    if (!faultsOf(failure)[0]?.line) throw failure;
    const { yaml = "", revision } = await get<ScenarioTextAnswer>(`${path}/text`);
    return { ...versionToMend(yaml, true), name, revision };
  }
}

async function ownRules(): Promise<Version> {
  const { starter } = await get<Form>("form", { rules: STAND_IN });
  return { draft: { ...starter, rules: "mine.lua", rules_text: FIRST_RULES }, isSaved: true };
}

function UnsavedDrafts({ drafting }: { drafting: Drafting }) {
  const others = () => backups().filter(({ key }) => key !== drafting.backup);
  const [listed, setListed] = useState(others);
  const discard = (key: string, title: string) => {
    if (confirm(`Discard the unsaved draft “${title}”?`)) removeBackup(key);
    setListed(others());
  };
  return listed.length === 0 ? null : (
    <section aria-label="Unsaved drafts">
      <h2 class="heading">Unsaved drafts</h2>
      <ul class="saves">
        {listed.map(({ key, version, time }) => (
          <li key={key}>
            <div>
              <h3>{titleOf(version)}</h3>
              <small>
                {[
                  version.name ?? spell(version.draft.rules),
                  time && new Date(time).toLocaleString(),
                ]
                  .filter(Boolean)
                  .join(", ")}
              </small>
            </div>
            <div class="row">
              <button type="button" class="primary" onClick={() => drafting.open(version, key)}>
                Go on with it
              </button>
              <button type="button" onClick={() => discard(key, titleOf(version))}>
                Discard
              </button>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function StartingPoints({ drafting }: { drafting: Drafting }) {
  const { value } = useLoad(0, () => Promise.all([get<RuleSetsAnswer>("rules"), loadScenarios()]));
  const [error, attempt] = useAttempt();
  const begin = (load: () => Promise<Version>) => () =>
    attempt(async () => drafting.open(await load()));
  const shelves = value
    ? [
        { heading: "Your own", scenarios: value[1].own },
        ...value[0].rule_sets.map(({ id, title }) => ({
          heading: title,
          scenarios: value[1].shipped.filter(({ rules }) => rules === id),
        })),
      ]
    : [];
  return (
    <>
      <Problem text={error} />
      <UnsavedDrafts drafting={drafting} />
      <h2 class="heading">A blank table</h2>
      <div class="choices even">
        {value?.[0].rule_sets.map(({ id, title }) => (
          <button
            type="button"
            class="choice"
            key={id}
            onClick={begin(async () => ({
              draft: (await get<Form>("form", { rules: id })).starter,
              isSaved: true,
            }))}
          >
            {title} <small>{id}</small>
          </button>
        ))}
        <button type="button" class="choice" onClick={begin(ownRules)}>
          Your own rules <small>written in Lua, under Rules text</small>
        </button>
      </div>
      <h2 class="heading">Or start from a scenario</h2>
      {shelves
        .filter(({ scenarios }) => scenarios.length > 0)
        .map(({ heading, scenarios }) => (
          <section key={heading}>
            <h3 class="subheading">{heading}</h3>
            <div class="choices even">
              {scenarios.map(({ name, title }) => (
                <button
                  type="button"
                  class="choice"
                  key={name}
                  onClick={begin(() => loadScenario(name))}
                >
                  {title} <small>{name}</small>
                </button>
              ))}
            </div>
          </section>
        ))}
    </>
  );
}
