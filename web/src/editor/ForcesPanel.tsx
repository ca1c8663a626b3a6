// One side at a time: its units, its rosters, and the rest of what it has.
import type { Field, Values } from "../types";
import { Entry, Fields, recordOf } from "../ui/Fields";
import { useOpen } from "../ui/kept";
import { Chips, FilePicker } from "../ui/parts";
import { capital, plain, spell } from "../words";
import { fieldCalled, listsOfASide, pointIn, recordsIn, valueAt } from "./draft";
import { entriesStyle, freshEntry, freshName } from "./entries";
import { exportRoster } from "./files";
import { rulesOf } from "./ownRules";
import { RosterImport } from "./RosterImport";
import type { EditorState } from "./state";

function Units({ editor, list }: { editor: EditorState; list: Field }) {
  const { draft, drafting, side, chosen, run } = editor;
  const [pastes, setPastes] = useOpen<boolean>(`paste ${list.name}`);
  const path = ["sides", side, list.name];
  const units = recordsIn(valueAt(draft, path));
  const index = chosen[2] === list.name ? Number(chosen[3]) : -1;
  const unit = units[index];
  const replace = (changed: Values[], chosenIndex?: number) => {
    drafting.set(path, changed);
    editor.choose(chosenIndex === undefined ? ["sides", side] : [...path, chosenIndex]);
  };
  const add = (entry: Values) => replace([...units, entry], units.length);
  const copy = (model: Values) =>
    add({
      ...model,
      name: freshName(draft, list, units),
      // Two cannot share a spot, or their men's names.
      at: pointIn(model.at) ? undefined : model.at,
      places: undefined,
      names: undefined,
      nco: undefined,
    });
  return (
    <section aria-label={plain(list.name)}>
      <h2>{capital(plain(list.name))}</h2>
      <Chips
        label={`Which of the ${plain(list.name)}`}
        options={units.map((_, each) => `${each}`)}
        chosen={`${index}`}
        word={(each) => spell(units[Number(each)]?.name) || "?"}
        onChoose={(each) =>
          editor.choose(Number(each) === index ? ["sides", side] : [...path, Number(each)])
        }
      />
      <div class="row small">
        <button type="button" onClick={() => add(freshEntry(editor, list, units))}>
          Add one
        </button>
        <FilePicker accept=".csv,.tsv,.txt" onPick={(files) => editor.take(files, list.name)}>
          Import
        </FilePicker>
        <button type="button" onClick={() => setPastes(true)}>
          Paste
        </button>
        <button
          type="button"
          onClick={() =>
            run(async () =>
              exportRoster(
                await rulesOf(draft),
                list.name,
                units,
                spell(valueAt(draft, ["sides", side, "name"])),
              ).then(() => []),
            )
          }
        >
          Export
        </button>
      </div>
      {unit && (
        <div class="items">
          <div class="row small">
            <button type="button" onClick={() => copy(unit)}>
              Add a copy
            </button>
            <button type="button" onClick={() => replace(units.filter((other) => other !== unit))}>
              Remove {spell(unit.name)}
            </button>
          </div>
          <Entry
            key={index}
            list={list}
            entries={entriesStyle(editor)}
            values={unit}
            namesFor={editor.namesFor}
            onChange={(changed) => drafting.set([...path, index], changed)}
          />
        </div>
      )}
      {pastes && <RosterImport editor={editor} list={list.name} onClose={() => setPastes(false)} />}
    </section>
  );
}

export function ForcesPanel({ editor }: { editor: EditorState }) {
  const { draft, form, drafting, side } = editor;
  const lists = listsOfASide(form);
  const rest =
    fieldCalled(form.fields, "sides")?.fields?.filter((field) => !lists.includes(field)) ?? [];
  return (
    <>
      <Chips
        label="Side"
        options={["0", "1"]}
        chosen={`${side}`}
        word={(each) => spell(valueAt(draft, ["sides", Number(each), "name"])) || "?"}
        onChoose={(each) => editor.choose(["sides", Number(each)])}
      />
      {lists.map((list) => (
        <Units key={`${side} ${list.name}`} editor={editor} list={list} />
      ))}
      <h2>The side</h2>
      <button type="button" onClick={() => editor.setTool("zone")}>
        Draw its set-up zone
      </button>
      <Fields
        fields={rest}
        entries={entriesStyle(editor)}
        values={recordOf(valueAt(draft, ["sides", side]))}
        namesFor={editor.namesFor}
        onChange={(changed) => drafting.set(["sides", side], changed)}
      />
    </>
  );
}
