// The whole scenario as YAML. The draft follows it as it is typed.
import { post } from "../api";
import { FilePicker } from "../ui/parts";
import type { Check } from "./draft";
import { download } from "./files";
import type { EditorState } from "./state";
import type { Drafting } from "./useDraft";
import { wholeText } from "./versions";

export async function yamlOf(drafting: Drafting): Promise<string> {
  const version = await drafting.settled();
  return wholeText(version) ?? (await post<Check>("checks", { draft: version.draft })).yaml;
}

export function TextPanel({
  editor: { drafting, check, isChecking, run },
}: {
  editor: EditorState;
}) {
  const { text, isUnread, name = "scenario.yaml" } = drafting;
  // Text that cannot be read can still be taken away.
  const whole = () =>
    yamlOf(drafting).catch((failure) => (isUnread && text) || Promise.reject(failure));
  return (
    <>
      <textarea
        class="yaml"
        aria-label="The scenario as YAML"
        rows={18}
        spellcheck={false}
        value={text ?? check?.yaml}
        readOnly={text === undefined && (isChecking || !check)}
        onInput={(event) => drafting.type(event.currentTarget.value)}
      />
      <div class="row">
        <button type="button" onClick={() => run(async () => void download(name, await whole()))}>
          Download
        </button>
        <FilePicker
          accept=".yaml,.yml"
          onPick={([file]) => file && run(async () => void (await drafting.readFile(file)))}
        >
          Read a file
        </FilePicker>
      </div>
    </>
  );
}
