// Putting a value that was tried into the scenario. It is one step in the editor, and can be undone there.
import { useState } from "preact/hooks";
import { SaveDialog } from "../editor/SaveDialog";
import { loadScenario, titleOf } from "../editor/StartingPoints";
import { useDraft } from "../editor/useDraft";
import type { KeptReport, Variant } from "../types";
import { useAttempt } from "../ui/hooks";
import { Problem } from "../ui/parts";
import { labelOf, withSetting } from "./knobs";
import { DRAFT, workbenchAddress } from "./places";
import { valuesOf } from "./wording";

/** Gives a way to apply a variant, and a notice of what came of it. */
export function useApplying({ scenario, findings }: KeptReport) {
  const drafting = useDraft();
  const [applied, setApplied] = useState<Variant>();
  const [isSaving, setSaving] = useState(false);
  const [error, attempt] = useAttempt();
  const apply = (variant: Variant) =>
    attempt(async () => {
      const { version, name } = drafting;
      const hasTitle = version && titleOf(version) === findings.title;
      const isOpen = name === scenario || (hasTitle && (applied || scenario === DRAFT));
      if (!isOpen && scenario === DRAFT)
        throw new Error(
          `This report is on a draft. Open “${findings.title}” in the editor, and come back.`,
        );
      if (isOpen) await drafting.settled();
      else drafting.open(await loadScenario(scenario));
      drafting.change((draft) =>
        findings.varied.reduce(
          (so, { path }, i) => withSetting(so, path, variant.values[i] ?? ""),
          draft,
        ),
      );
      setApplied(variant);
    });
  const notice = (
    <>
      <Problem text={error} />
      {applied && !error && (
        <div
          class="notice applied"
          role="status"
          ref={(shown) => shown?.scrollIntoView({ block: "nearest" })}
        >
          {findings.varied.map(({ path }) => labelOf(path)).join(" and ")} is now{" "}
          {valuesOf(applied)}.{" "}
          {drafting.isSaved
            ? `It is saved as ${drafting.name}.`
            : "That is in the editor's draft, and is not saved yet."}
          <div class="row">
            {!drafting.isSaved && (
              <button type="button" class="primary" onClick={() => setSaving(true)}>
                Save…
              </button>
            )}
            <a class="button" href="#/editor">
              Open the editor
            </a>
            <a class="button" href={workbenchAddress("playtest", DRAFT)}>
              Playtest it
            </a>
          </div>
        </div>
      )}
      {isSaving && <SaveDialog drafting={drafting} onClose={() => setSaving(false)} />}
    </>
  );
  return [apply, notice] as const;
}
