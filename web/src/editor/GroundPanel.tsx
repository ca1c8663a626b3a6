// The table, its terrain, and the picture under it.
import { get } from "../api";
import type { Field, GroundAnswer, Value, Values } from "../types";
import { Fields, recordOf } from "../ui/Fields";
import { useKept } from "../ui/kept";
import { Chips, FilePicker } from "../ui/parts";
import { capital, plain, spell } from "../words";
import { fieldCalled, listIn, namesOf, recordsIn, withGround } from "./draft";
import { freshEntry, listsOnTheMap, placeField, singular } from "./entries";
import { takePicture } from "./files";
import { MAP_FILES } from "./MapImport";
import { rulesOf } from "./ownRules";
import { USUAL_SIDE } from "./shapes";
import type { EditorState, Tool } from "./state";

const SHAPES: Tool[] = ["outline", "box", "circle", "line"];

/** An outline with more corners than this is only dragged. */
const MOST_LISTED_CORNERS = 40;

function EntriesHere({ editor, place }: { editor: EditorState; place: string }) {
  const { draft, form, drafting } = editor;
  const add = (list: Field) => {
    const items = listIn(draft[list.name]);
    drafting.set([list.name], [...items, freshEntry(editor, list, items, place)]);
    editor.choose([list.name, items.length]);
  };
  return (
    <div class="row small">
      {listsOnTheMap(form)
        .filter(placeField)
        .map((list) => (
          <button type="button" key={list.name} onClick={() => add(list)}>
            + {singular(list)} here
          </button>
        ))}
    </div>
  );
}

export function TerrainPanel({ editor }: { editor: EditorState }) {
  const { draft, form, drafting, chosen, namesFor } = editor;
  const features = recordsIn(draft.terrain);
  const index = chosen[0] === "terrain" ? Number(chosen[1]) : -1;
  const feature = features[index];
  const unused = feature?.points
    ? [
        "at",
        "size",
        "turn",
        "radius",
        ...(listIn(feature.points).length > MOST_LISTED_CORNERS ? ["points"] : []),
      ]
    : ["width", ...(feature?.at ? ["points"] : [])];
  const fields =
    fieldCalled(form.fields, "terrain")?.fields?.filter(({ name }) => !unused.includes(name)) ?? [];
  const others = features.filter((_, each) => each !== index);
  const replace = (terrain: Values[], chosenIndex?: number) => {
    drafting.change((old) => ({ ...old, terrain }));
    editor.choose(chosenIndex === undefined ? [] : ["terrain", chosenIndex]);
  };
  return (
    <>
      <label class="field">
        Draw
        <select value={editor.kind} onChange={(event) => editor.setKind(event.currentTarget.value)}>
          {form.kinds.map(({ name }) => (
            <option key={name} value={name}>
              {plain(name)}
            </option>
          ))}
        </select>
      </label>
      <div class="row">
        <Chips
          label="Shape to draw"
          options={SHAPES}
          chosen={editor.tool}
          onChoose={editor.setTool}
          word={capital}
        />
        <button
          type="button"
          class="small quiet"
          onClick={() =>
            replace([...features, { kind: editor.kind, at: [4, 4], size: [4, 4] }], features.length)
          }
        >
          Add by numbers
        </button>
      </div>
      <label class="field">
        Feature
        <select
          value={index}
          onChange={({ currentTarget: { value } }) =>
            editor.choose(value === "-1" ? [] : ["terrain", Number(value)])
          }
        >
          <option value={-1}>–</option>
          {features.map(({ name, kind }, each) => (
            <option key={each} value={each}>
              {spell(name) || `${each + 1}. ${plain(spell(kind))}`}
            </option>
          ))}
        </select>
      </label>
      {feature && (
        <>
          <div class="row">
            <button type="button" class="small" onClick={() => replace(others)}>
              Remove it
            </button>
            <button
              type="button"
              class="small"
              onClick={() => replace([...others, feature], others.length)}
            >
              Lay it on top
            </button>
          </div>
          <EntriesHere editor={editor} place={namesOf(features)[index] ?? ""} />
          <Fields
            fields={fields}
            values={feature}
            namesFor={namesFor}
            onChange={(changed) => drafting.set(chosen, changed)}
          />
        </>
      )}
    </>
  );
}

/** The terrain as it was last generated. Nobody's work goes with that. */
let generated: Value | undefined;

export function TablePanel({ editor }: { editor: EditorState }) {
  const { draft, form, drafting, run } = editor;
  const [given, setGiven] = useKept<Values>("ground", {
    theme: form.themes[0] ?? "",
    seed: 1,
  });
  const generate = () =>
    run(async () => {
      const { width, depth } = recordOf(draft.table);
      const { ground } = await get<GroundAnswer>("ground", {
        rules: await rulesOf(draft),
        theme: spell(given.theme),
        seed: spell(given.seed),
        width: spell(width ?? USUAL_SIDE),
        depth: spell(depth ?? USUAL_SIDE),
      });
      const isWork = listIn(draft.terrain).length > 0 && draft.terrain !== generated;
      if (isWork && !confirm("Replace the terrain? Undo will bring it back.")) return [];
      drafting.change((old) => {
        const changed = withGround(old, { ...old, terrain: ground.terrain });
        generated = changed.terrain;
        return changed;
      });
      return [];
    });
  const areas = form.kinds.filter((kind) => kind.form === "area").map(({ name }) => name);
  const backdrop = recordOf(draft.backdrop);
  return (
    <>
      <Fields
        fields={fieldCalled(form.fields, "table")?.fields ?? []}
        values={recordOf(draft.table)}
        namesFor={({ name }) => (name === "ground" ? areas : undefined)}
        onChange={(table) => drafting.set(["table"], table)}
      />
      <h2>Make up the ground</h2>
      <Fields
        fields={[
          { name: "theme", kind: "word", words: form.themes, required: true },
          { name: "seed", kind: "int", required: true },
        ]}
        values={given}
        onChange={setGiven}
      />
      <button type="button" onClick={generate}>
        Generate ground
      </button>
      <h2>Bring a map</h2>
      <FilePicker accept={MAP_FILES} multiple onPick={editor.take}>
        Import Universal VTT or Tiled
      </FilePicker>
      <h2>A picture to trace</h2>
      <div class="row">
        <FilePicker
          accept="image/*"
          onPick={([file]) => file && run(() => takePicture(drafting, file))}
        >
          Choose a photo or map
        </FilePicker>
        {backdrop.picture && (
          <>
            <button type="button" onClick={() => editor.setTool("picture")}>
              Move and scale it
            </button>
            <button type="button" onClick={() => drafting.set(["backdrop"], undefined)}>
              Remove it
            </button>
          </>
        )}
      </div>
      {backdrop.picture && (
        <Fields
          fields={
            fieldCalled(form.fields, "backdrop")?.fields?.filter(
              ({ name }) => name !== "picture",
            ) ?? []
          }
          values={backdrop}
          onChange={(changed) => drafting.set(["backdrop"], changed)}
        />
      )}
    </>
  );
}
