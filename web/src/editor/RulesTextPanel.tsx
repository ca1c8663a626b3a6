// The Lua of the rules. Changing a shipped game's gives the draft a copy of its own.

import { FilePicker } from "../ui/parts";
import { spell } from "../words";
import { download } from "./files";
import { LuaEditor } from "./LuaEditor";
import { luaOf } from "./ownRules";
import type { EditorState } from "./state";

export function RulesTextPanel({
  editor: { draft, form, drafting, check, isChecking, run, line },
}: {
  editor: EditorState;
}) {
  const own = luaOf(draft);
  const text = own ?? form.source ?? "";
  const name = spell(draft.rules).replace(/^.*[/\\]|\.lua$/g, "");
  const write = (typed: string) =>
    drafting.change((old) => ({ ...old, rules: `${name}.lua`, rules_text: typed }), "the rules");
  const faults = check?.faults.filter(({ path }) => path === "rules_text") ?? [];
  return (
    <>
      <LuaEditor text={text} faults={isChecking ? undefined : faults} line={line} onInput={write} />
      <p class="aside">
        {own === undefined
          ? `These are the ${name} rules. Change them, and this scenario has a copy of its own.`
          : "These rules are kept in the scenario, and in every game of it."}{" "}
        Escape and then Tab leaves the text.
      </p>
      <div class="row">
        <button type="button" onClick={() => download(`${name}.lua`, text)}>
          Download
        </button>
        <FilePicker
          accept=".lua"
          onPick={([file]) => file && run(async () => void write(await file.text()))}
        >
          Read a file
        </FilePicker>
      </div>
    </>
  );
}
