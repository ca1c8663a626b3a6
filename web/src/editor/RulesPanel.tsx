// How the game is won, and its house rules.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { get } from "../api";
import { loadScenarios } from "../home/Home";
import { shortPath, valueWords } from "../reference/Rules";
import { SourceMark } from "../table/Working";
import type { Field, RuleValues, Value, Values } from "../types";
import { Fields, recordOf } from "../ui/Fields";
import { useLoad } from "../ui/hooks";
import { lengthsShown, lengthsTyped, nameShown } from "../units";
import { keyOf, spell } from "../words";
import { leavesOf, listIn, withValue } from "./draft";
import { entriesStyle } from "./entries";
import { tidied } from "./layouts";
import { rulesKeyOf, rulesOf } from "./ownRules";
import type { EditorState } from "./state";

const ELSEWHERE = ["rules", "rules_text", "table", "terrain", "sides", "backdrop"];
const MOST_FOUND = 25;
/** What most scenarios need comes before the rest. */
const FIRST = ["title", "briefing", "objectives", "tasks", "events", "limits", "options"];

const rankOf = ({ name }: Field) => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);

const useRuleValues = (draft: Values) =>
  useLoad(rulesKeyOf(draft), async () => get<RuleValues>(`rules/${await rulesOf(draft)}`)).value
    ?.values ?? [];

export function GamePanel({ editor }: { editor: EditorState }) {
  const { draft, form, drafting, namesFor } = editor;
  const scenarios = useLoad(listIn(draft.next).length > 0, async () =>
    listIn(draft.next).length > 0 ? loadScenarios() : undefined,
  ).value;
  const sequels = [
    ...Object.keys(recordOf(draft.sequels)),
    ...[...(scenarios?.own ?? []), ...(scenarios?.shipped ?? [])]
      .filter(({ name, to_scale }) => to_scale !== false && name !== drafting.name)
      .map(({ name }) => name),
  ];
  const values = useRuleValues(draft);
  const choicesFor = (field: Field) =>
    field.kind === "changes" ? values.map(({ path }) => path) : namesFor(field);
  return (
    <>
      {form.fields
        .filter(({ name }) => !ELSEWHERE.includes(name))
        .sort((a, b) => rankOf(a) - rankOf(b))
        .map((field) => (
          <Fields
            key={field.name}
            fields={[field]}
            values={draft}
            entries={entriesStyle(editor)}
            namesFor={(inner) => (inner.name === "play" ? sequels : choicesFor(inner))}
            onChange={(changed) =>
              drafting.set([field.name], tidied(field, draft, changed[field.name]))
            }
          />
        ))}
    </>
  );
}

export function HouseRulesPanel({ editor: { draft, drafting } }: { editor: EditorState }) {
  const [sought, setSought] = useState("");
  const values = useRuleValues(draft);
  const found = values.filter(({ path, help }) =>
    `${shortPath(path)} ${help}`.toLowerCase().includes(sought.toLowerCase()),
  );
  const changed = leavesOf(recordOf(draft.house_rules), ["house_rules"]).map(([path, value]) => ({
    path,
    value,
    name: shortPath(path.slice(1).join(".")),
  }));
  // A file may spell the path in another way, or change only a part of the value.
  const changeTo = (path: string) =>
    changed.find(({ name }) => `${keyOf(name)} › `.startsWith(`${keyOf(shortPath(path))} › `));

  const [picked, setPicked] = useState<{ name: string }>();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), [picked]);
  const pick = (path: string, value: Value) => {
    const made = changeTo(path);
    if (!made) drafting.set(["house_rules", path.replace("rules.", "")], value);
    setPicked({ name: made?.name ?? shortPath(path) });
  };
  return (
    <>
      {changed.map(({ path, value, name }) => {
        const isLength = values.some(
          (each) => each.is_length && keyOf(shortPath(each.path)) === keyOf(name),
        );
        return (
          <div class="item" key={name}>
            <label class="field">
              {isLength ? nameShown({ name, kind: "length" }) : name}
              <input
                ref={name === picked?.name ? input : undefined}
                value={isLength ? lengthsShown(spell(value)) : spell(value)}
                onInput={({ currentTarget: { value: typed } }) =>
                  drafting.set(path, isLength ? lengthsTyped(typed) : typed)
                }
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
        {found.slice(0, MOST_FOUND).map(({ path, value, is_length, source, help }) => (
          <button type="button" class="choice" key={path} onClick={() => pick(path, value)}>
            <span>
              {shortPath(path)}: {valueWords({ value, is_length })}
              <SourceMark source={source} />
              {changeTo(path) && (
                <b> changed to {valueWords({ value: changeTo(path)?.value ?? null, is_length })}</b>
              )}
            </span>
            <small>{help}</small>
          </button>
        ))}
      </div>
    </>
  );
}
