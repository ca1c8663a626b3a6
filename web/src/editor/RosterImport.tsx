// A roster from a file or from pasted cells. It is shown as it was read before it is added.
import { useState } from "preact/hooks";
import { post } from "../api";
import type { RosterAnswer, Values } from "../types";
import { useLoad } from "../ui/hooks";
import { useKept } from "../ui/kept";
import { Dialog, Problem, submitting } from "../ui/parts";
import { keyOf, plain, spell } from "../words";
import { listsOfASide, recordsIn, valueAt, withValue } from "./draft";
import { Warnings } from "./MapImport";
import { rulesOf } from "./ownRules";
import type { EditorState } from "./state";

const ENCODINGS = {
  "UTF-8": "any language",
  "UTF-16": "Excel's Unicode Text",
  "windows-1252": "western European",
  MACINTOSH: "western European, from an old Mac",
  "windows-1250": "central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  CP932: "Japanese",
  GB18030: "simplified Chinese",
  BIG5: "traditional Chinese",
  CP949: "Korean",
};

interface Props {
  editor: EditorState;
  list: string;
  /** Without one, cells are pasted. */
  file?: File;
  onClose: () => void;
}

export function RosterImport({ editor, list, file, onClose }: Props) {
  const { draft, drafting, form, side } = editor;
  const [text, setText] = useKept(`pasted ${list}`, "");
  const [encoding, setEncoding] = useState("UTF-8");
  const read = useLoad(
    file ? encoding : text,
    async () =>
      file || text.trim()
        ? post<RosterAnswer>("rosters", file ?? new Blob([text]), {
            rules: await rulesOf(draft),
            list,
            encoding,
          })
        : undefined,
    file ? 0 : 200,
  );
  const entries = read.value?.entries ?? [];
  const path = ["sides", side, list];
  const isIn = (units: Values[], { name }: Values) =>
    units.some((unit) => keyOf(unit.name) === keyOf(name));
  const present = recordsIn(valueAt(draft, path));
  const add = () => {
    drafting.change((old) => {
      const kept = recordsIn(valueAt(old, path)).filter((unit) => !isIn(entries, unit));
      return withValue(old, path, [...kept, ...entries]);
    });
    if (!file) setText(undefined);
    onClose();
  };
  const columns = listsOfASide(form).find(({ name }) => name === list)?.fields ?? [];
  return (
    <Dialog title={file ? `Import ${file.name}` : `Paste ${plain(list)}`} onClose={onClose}>
      <form onSubmit={submitting(add)}>
        {file ? (
          <label class="field">
            Encoding
            <select value={encoding} onChange={(event) => setEncoding(event.currentTarget.value)}>
              {Object.entries(ENCODINGS).map(([name, use]) => (
                <option key={name} value={name}>
                  {name}: {use}
                </option>
              ))}
            </select>
            <small>Choose the one under which the names look right.</small>
          </label>
        ) : (
          <label class="field">
            Cells copied from a spreadsheet, with their header
            <textarea
              rows={8}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
            <small>Columns: {columns.map(({ name }) => name).join(", ")}</small>
          </label>
        )}
        <Problem text={read.error} />
        <ol class="names" aria-label="The names as they were read">
          {entries.map((entry, index) => (
            <li key={index}>
              <bdi>{spell(entry.name)}</bdi>
              {isIn(present, entry) && <small> replaces the one that is there</small>}
            </li>
          ))}
        </ol>
        <Warnings list={read.value?.warnings} />
        <button type="submit" class="primary" disabled={read.isStale || entries.length === 0}>
          Add them to {spell(valueAt(draft, ["sides", side, "name"])) || "this side"}
        </button>
      </form>
    </Dialog>
  );
}
