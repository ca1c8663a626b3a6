// The whole scenario as YAML. The draft follows it as it is typed.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { post } from "../api";
import type { Fault } from "../types";
import { FilePicker } from "../ui/parts";
import type { Check } from "./draft";
import { download } from "./files";
import type { EditorState } from "./state";
import type { Drafting } from "./useDraft";
import { shownText, wholeText } from "./versions";

export async function yamlOf(drafting: Drafting): Promise<string> {
  const version = await drafting.settled();
  return wholeText(version) ?? (await post<Check>("checks", { draft: version.draft })).yaml;
}

function goTo(box: HTMLTextAreaElement, { line, column }: Fault): void {
  const lines = box.value.split("\n");
  const row = Math.min(line ?? 1, lines.length) - 1;
  const start = lines.slice(0, row).reduce((sum, each) => sum + each.length + 1, 0);
  const at = start + [...(lines[row] ?? "")].slice(0, (column ?? 1) - 1).join("").length;
  box.focus();
  box.setSelectionRange(at, at);
  box.scrollTop = (box.scrollHeight * row) / lines.length - box.clientHeight / 2;
}

export function TextPanel({
  editor: { drafting, check, isChecking, run },
}: {
  editor: EditorState;
}) {
  const { version, unread, slip, name = "scenario.yaml" } = drafting;
  const text = useMemo(() => version && shownText(version), [version]);
  const box = useRef<HTMLTextAreaElement>(null);
  const showSlip = () => slip && box.current && goTo(box.current, slip);
  // The caret is not taken from someone who is typing.
  useLayoutEffect(() => {
    if (document.activeElement !== box.current) showSlip();
  }, [!!slip]);
  // Text that cannot be read can still be taken away.
  const whole = () => yamlOf(drafting).catch((failure) => unread || Promise.reject(failure));
  return (
    <>
      <textarea
        ref={box}
        class="yaml"
        aria-label="The scenario as YAML"
        rows={18}
        spellcheck={false}
        value={text ?? check?.yaml}
        readOnly={text === undefined && (isChecking || !check)}
        onInput={(event) => drafting.type(event.currentTarget.value)}
      />
      <div class="row">
        {slip?.line && (
          <button type="button" onClick={showSlip}>
            Go to line {slip.line}
          </button>
        )}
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
