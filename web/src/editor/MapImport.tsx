// A map from another program. It is shown as it was read before it replaces the ground.
import { useState } from "preact/hooks";
import { post } from "../api";
import { Terrain } from "../map/Terrain";
import type { Fault, MapAnswer, Portal, Values } from "../types";
import { recordOf } from "../ui/Fields";
import { useLoad } from "../ui/hooks";
import { Chips, Dialog, Problem, submitting } from "../ui/parts";
import { isMetric, lengthsShown, lengthsTyped, lengthWords } from "../units";
import { capital, spell } from "../words";
import { listIn, withGround } from "./draft";
import { endsWith, shrunk } from "./files";
import { rulesOf } from "./ownRules";
import { tableOf } from "./shapes";
import type { EditorState } from "./state";

const MAPS = ".dd2vtt,.uvtt,.df2vtt,.tmx,.tmj";
/** These may be a map, or one of its templates or tile sets. */
const EITHER = ".json,.xml";
export const MAP_FILES = `${MAPS},${EITHER},.tx,.tj,.tsx,.tsj`;

const FORMS = ["door", "window"];

export function Warnings({ list = [] }: { list?: Fault[] }) {
  return list.length > 0 ? (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <p class="notice verdict" tabIndex={0}>
      {list.map(({ message }) => capital(message).replace(/[^?]$/, "$&.")).join("\n")}
    </p>
  ) : null;
}

async function textOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not text in UTF-8. Save it as that, and choose it again.`);
  }
}

async function readMap(files: File[], query: Record<string, string>) {
  const map = [MAPS, EITHER].flatMap((endings) =>
    files.filter((file) => endsWith(file, endings)),
  )[0];
  if (!map) throw new Error("That is only a template or a tile set. Choose its map with it.");
  const others = files.filter((file) => file !== map && endsWith(file, MAP_FILES));
  const templates = await Promise.all(others.map(async (file) => [file.name, await textOf(file)]));
  return post<MapAnswer & { ground: { portals?: Portal[] } }>(
    "maps",
    { text: await textOf(map), templates: Object.fromEntries(templates) },
    query,
  );
}

function Preview({
  editor,
  ground,
  portals,
}: {
  editor: EditorState;
  ground: Values;
  portals: Portal[];
}) {
  const table = tableOf(ground, editor.form);
  const unit = Math.max(table.width, table.depth) / 40;
  return (
    <svg
      class="map-preview"
      viewBox={`${-unit} ${-unit} ${table.width + 2 * unit} ${table.depth + 2 * unit}`}
      role="img"
      aria-label={`The map, ${lengthWords(table.width)} by ${lengthWords(table.depth)}`}
    >
      <Terrain table={table} />
      {portals.map(({ number, at }) => (
        <text key={number} transform={`translate(${at}) scale(${unit / 7})`} x={2} y={-3}>
          {number}
        </text>
      ))}
    </svg>
  );
}

interface Props {
  editor: EditorState;
  files: File[];
  onClose: () => void;
}

export function MapImport({ editor, files, onClose }: Props) {
  const { draft, drafting, run } = editor;
  const [scale, setScale] = useState("1");
  const [forAll, setForAll] = useState("door");
  const [forEach, setForEach] = useState<Record<number, string>>({});
  const choices = [forAll, ...Object.entries(forEach).map((choice) => choice.join("="))].join(",");
  const read = useLoad(
    `${scale} ${choices}`,
    async () => readMap(files, { rules: await rulesOf(draft), scale, portals: choices }),
    200,
  );
  const ground = read.value?.ground;
  const portals = ground?.portals ?? [];
  const formOf = ({ number }: Portal) => forEach[number] ?? forAll;
  const use = (whole: Values) =>
    run(async () => {
      onClose();
      const backdrop = recordOf(whole.backdrop);
      const small = backdrop.picture && (await shrunk(spell(backdrop.picture)).catch(() => {}));
      drafting.change((old) =>
        withGround(old, {
          ...whole,
          backdrop: small ? { ...backdrop, picture: small.picture } : undefined,
        }),
      );
      return backdrop.picture && !small ? ["its picture cannot be read, and is left out"] : [];
    });
  const replaces = listIn(draft.terrain).length > 0 || draft.backdrop;
  return (
    <Dialog title="Import a map" onClose={onClose} wide>
      <form class="map-import" onSubmit={submitting(() => ground && use(ground))}>
        <div>{ground && <Preview editor={editor} ground={ground} portals={portals} />}</div>
        <div>
          <label class="field">
            Square
            <input
              value={lengthsShown(scale)}
              onInput={(event) => setScale(lengthsTyped(event.currentTarget.value))}
            />
            <small>
              The {isMetric ? "centimetres" : "inches"} that one of its squares or tiles stands for.
            </small>
          </label>
          {portals.length > 0 && (
            <section class="portals" aria-label="Doors or windows">
              <p>The file does not say whether these are open doors or windows.</p>
              <div class="field">
                <span>All</span>
                <Chips
                  label="All portals"
                  options={FORMS}
                  chosen={FORMS.filter((form) => portals.every((each) => formOf(each) === form))}
                  onChoose={(form) => {
                    setForAll(form);
                    setForEach({});
                  }}
                />
              </div>
              {portals.map((portal) => (
                <div class="field" key={portal.number}>
                  <span>{portal.number}</span>
                  <Chips
                    label={`Portal ${portal.number}`}
                    options={FORMS}
                    chosen={formOf(portal)}
                    onChoose={(form) => setForEach({ ...forEach, [portal.number]: form })}
                  />
                </div>
              ))}
            </section>
          )}
          <Problem text={read.error} />
          <Warnings list={read.value?.warnings} />
          {replaces && <p>It replaces the terrain and the picture. Undo brings them back.</p>}
          <button type="submit" class="primary" disabled={read.isStale || !ground}>
            Use this map
          </button>
        </div>
      </form>
    </Dialog>
  );
}
