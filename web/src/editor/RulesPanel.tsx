// How the game is won, its house rules, and the whole as text.
import { useState } from "preact/hooks";
import { get, post } from "../api";
import { shortPath } from "../reference/Rules";
import { SourceMark } from "../table/Working";
import type { RuleValues, Value, Values } from "../types";
import { Fields, recordOf } from "../ui/Fields";
import { useLoad } from "../ui/hooks";
import { FilePicker, submitting } from "../ui/parts";
import { spell } from "../words";
import { type Check, type Path, withValue } from "./draft";
import { download, takeYaml } from "./files";
import type { EditorState } from "./state";

const ELSEWHERE = ["rules", "table", "terrain", "sides", "backdrop"];
const MOST_FOUND = 25;

export function GamePanel({
  editor: { draft, form, drafting, namesFor },
}: {
  editor: EditorState;
}) {
  return (
    <>
      {form.fields
        .filter(({ name }) => !ELSEWHERE.includes(name))
        .map((field) => (
          <Fields
            key={field.name}
            fields={[field]}
            values={draft}
            namesFor={namesFor}
            onChange={(changed) => drafting.set([field.name], changed[field.name])}
          />
        ))}
    </>
  );
}

function leavesOf(value: Value | undefined, path: Path): [Path, Value][] {
  if (value === undefined) return [];
  if (Array.isArray(value) && value.some((item) => typeof item === "object"))
    return value.flatMap((item, index) => leavesOf(item, [...path, index]));
  const isRecord = value !== null && typeof value === "object" && !Array.isArray(value);
  return isRecord
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
    : [[path, value]];
}

export function HouseRulesPanel({ editor: { draft, drafting } }: { editor: EditorState }) {
  const [sought, setSought] = useState("");
  const values =
    useLoad(draft.rules, () => get<RuleValues>(`rules/${draft.rules}`)).value?.values ?? [];
  const found = values.filter(({ path, help }) =>
    `${shortPath(path)} ${help}`.toLowerCase().includes(sought.toLowerCase()),
  );
  return (
    <>
      {leavesOf(recordOf(draft.house_rules), ["house_rules"]).map(([path, value]) => {
        const name = shortPath(path.slice(1).join("."));
        return (
          <div class="item" key={name}>
            <label class="field">
              {name}
              <input
                value={spell(value)}
                onInput={(event) => drafting.set(path, event.currentTarget.value)}
              />
            </label>
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${name}`}
              onClick={() => drafting.change((old) => withValue(old, path, undefined))}
            >
              ✕
            </button>
          </div>
        );
      })}
      <label class="field">
        Find a rule to change
        <input
          type="search"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      </label>
      <div class="choices">
        {found.slice(0, MOST_FOUND).map(({ path, value, source, help }) => (
          <button
            type="button"
            class="choice"
            key={path}
            onClick={() => drafting.set(["house_rules", path.replace("rules.", "")], value)}
          >
            <span>
              {shortPath(path)}: {spell(value)}
              <SourceMark source={source} />
            </span>
            <small>{help}</small>
          </button>
        ))}
      </div>
    </>
  );
}

export const yamlOf = async (draft: Values) => (await post<Check>("checks", { draft })).yaml;

export function TextPanel({
  editor: { draft, drafting, check, isChecking, run },
}: {
  editor: EditorState;
}) {
  const [typed, setTyped] = useState<string>();
  const apply = () =>
    run(async () => {
      // The picture is too long to show, and is kept out of the text.
      await takeYaml(
        {
          ...drafting,
          change: (work) => drafting.change((old) => ({ backdrop: old.backdrop, ...work(old) })),
        },
        new Blob([typed ?? ""]),
      );
      setTyped(undefined);
      return [];
    });
  return (
    <form onSubmit={submitting(apply)}>
      <textarea
        class="yaml"
        aria-label="The scenario as YAML"
        rows={18}
        spellcheck={false}
        value={typed ?? check?.yaml}
        readOnly={typed === undefined && isChecking}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div class="row">
        <button type="submit" class="primary" disabled={typed === undefined}>
          Apply the text
        </button>
        <button
          type="button"
          onClick={() =>
            run(async () => void download(drafting.name ?? "scenario.yaml", await yamlOf(draft)))
          }
        >
          Download
        </button>
        <FilePicker
          accept=".yaml,.yml"
          onPick={([file]) => file && run(() => takeYaml(drafting, file))}
        >
          Read a file
        </FilePicker>
      </div>
    </form>
  );
}
