// Beginning a draft, and saving one.
import { useState } from "preact/hooks";
import { get, post, Refusal } from "../api";
import { loadScenarios } from "../home/Home";
import type { RuleSet, Values } from "../types";
import { useAttempt, useLoad } from "../ui/hooks";
import { Dialog, Problem, submitting } from "../ui/parts";
import { spell } from "../words";
import type { Form } from "./draft";
import type { Drafting } from "./useDraft";

const SUFFIX = ".yaml";

export async function openScenario(drafting: Drafting, name: string): Promise<void> {
  const { draft } = await get<{ draft: Values }>(`scenarios/${encodeURIComponent(name)}`);
  drafting.open(draft, name.endsWith(SUFFIX) ? name : undefined);
}

export const mayDiscard = ({ isSaved }: Drafting) =>
  isSaved || confirm("The draft in the editor is not saved. Discard it?");

export function StartingPoints({ drafting, onBegun }: { drafting: Drafting; onBegun: () => void }) {
  const { value } = useLoad(0, () =>
    Promise.all([get<{ rule_sets: RuleSet[] }>("rules"), loadScenarios()]),
  );
  const [error, attempt] = useAttempt();
  const begin = (work: () => Promise<void>) => () =>
    mayDiscard(drafting) && attempt(() => work().then(onBegun));
  return (
    <>
      <Problem text={error} />
      <h2 class="heading">A blank table</h2>
      <div class="choices even">
        {value?.[0].rule_sets.map(({ id, title }) => (
          <button
            type="button"
            class="choice"
            key={id}
            onClick={begin(async () =>
              drafting.open((await get<Form>("form", { rules: id })).starter),
            )}
          >
            {title} <small>{id}</small>
          </button>
        ))}
      </div>
      <h2 class="heading">Or start from a scenario</h2>
      <div class="choices even">
        {[...(value?.[1].own ?? []), ...(value?.[1].shipped ?? [])].map(({ name, title }) => (
          <button
            type="button"
            class="choice"
            key={name}
            onClick={begin(() => openScenario(drafting, name))}
          >
            {title} <small>{name}</small>
          </button>
        ))}
      </div>
    </>
  );
}

export function Save({ drafting, onClose }: { drafting: Drafting; onClose: () => void }) {
  const suggested = spell(drafting.draft?.title)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-");
  const [stem, setStem] = useState(drafting.name?.slice(0, -SUFFIX.length) ?? suggested);
  const [error, attempt] = useAttempt();
  const save = async () => {
    const name = stem.endsWith(SUFFIX) ? stem : stem + SUFFIX;
    const write = (replace: boolean) => post("scenarios", { name, draft: drafting.draft, replace });
    try {
      await write(false);
    } catch (failure) {
      if (!(failure instanceof Refusal && failure.status === 409)) throw failure;
      if (!confirm(`Replace ${name}? Any comments in that file will be lost.`)) return;
      await write(true);
    }
    drafting.noteSaved(name);
    onClose();
  };
  return (
    <Dialog title="Save the scenario" onClose={onClose}>
      <form onSubmit={submitting(() => attempt(save))}>
        <label class="field">
          File name
          <input value={stem} onInput={(event) => setStem(event.currentTarget.value)} />
          <small>It is kept with your games, as YAML, and appears on the home page.</small>
        </label>
        <Problem text={error} />
        <button type="submit" class="primary">
          Save it
        </button>
      </form>
    </Dialog>
  );
}
