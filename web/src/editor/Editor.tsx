// The scenario editor.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { post, postOnce, sitDown } from "../api";
import { NewGame, type Source } from "../home/NewGame";
import { beginPlaytest } from "../playtest/Playtest";
import { DRAFT, workbenchAddress } from "../playtest/places";
import type { Counter, Values } from "../types";
import { useAttempt, useFresh, useLoad } from "../ui/hooks";
import { useOpen } from "../ui/kept";
import { Chips, Dialog, Problem } from "../ui/parts";
import { capital, spell } from "../words";
import { Canvas } from "./Canvas";
import { type Check, type Form, namesFor, type Path } from "./draft";
import { ForcesPanel } from "./ForcesPanel";
import { endsWith, takePicture } from "./files";
import { TablePanel, TerrainPanel } from "./GroundPanel";
import { MAP_FILES, MapImport } from "./MapImport";
import { PrintDialog } from "./PrintDialog";
import { RosterImport } from "./RosterImport";
import { GamePanel, HouseRulesPanel } from "./RulesPanel";
import { RulesTextPanel } from "./RulesTextPanel";
import { SaveDialog } from "./SaveDialog";
import { loadScenario, StartingPoints, titleOf } from "./StartingPoints";
import type { EditorState, Tool } from "./state";
import { TextPanel, yamlOf } from "./TextPanel";
import { type Drafting, useDraft } from "./useDraft";

const PANELS = {
  Table: TablePanel,
  Terrain: TerrainPanel,
  Forces: ForcesPanel,
  Game: GamePanel,
  Rules: HouseRulesPanel,
  "Rules text": RulesTextPanel,
  Text: TextPanel,
};
type Tab = keyof typeof PANELS;

const TAB_OF_KEY: Record<string, Tab> = {
  table: "Table",
  backdrop: "Table",
  terrain: "Terrain",
  sides: "Forces",
  house_rules: "Rules",
  rules_text: "Rules text",
};
const PLAYTEST_GAMES = 1000;
const MOST_FAULTS_SHOWN = 20;

/** The feature, unit, side or other entry that holds the value at a fault's path. */
function ownerOf(path: string): Path {
  const steps = path.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  if (steps[0] === "sides") return steps.slice(0, typeof steps[3] === "number" ? 4 : 2);
  return steps.slice(0, typeof steps[1] === "number" ? 2 : 1);
}

function CheckResult({ editor: { check, isChecking, choose } }: { editor: EditorState }) {
  const sides = check?.scenario?.sides.map(({ name }) => name) ?? [];
  const totals = Object.entries(check?.position?.status ?? {}).filter(([name]) =>
    sides.includes(name),
  );
  return (
    <div class="verdict" role="status" aria-busy={isChecking}>
      {check?.scenario &&
        !check.faults.some(({ path, warning }) => path === "rules_text" && !warning) && (
          <p>
            ✓ Ready to play.{" "}
            <small>{totals.map(([name, total]) => `${name}: ${total}`).join("; ")}</small>
          </p>
        )}
      {check?.faults.slice(0, MOST_FAULTS_SHOWN).map(({ message, path, line, warning }, index) => (
        <button
          type="button"
          key={index}
          class={warning ? "notice" : "problem"}
          onClick={() => choose(ownerOf(path), line)}
        >
          {warning && "Warning: "}
          {line && `Line ${line}: `}
          {message}
        </button>
      ))}
    </div>
  );
}

/** In place of a form, which would undo the typing. */
function UnreadText({ editor: { drafting, draft } }: { editor: EditorState }) {
  return drafting.error ? (
    <>
      <p>The forms wait until the text can be read. Mend it in the Text tab.</p>
      {draft.sides && (
        <button type="button" onClick={() => drafting.change((old) => old)}>
          Discard the typing
        </button>
      )}
    </>
  ) : (
    <p class="aside">Reading the text…</p>
  );
}

/** In a dialog or a text box, the keys are the browser's, and undo the typing. */
function useUndoKeys({ undo, redo }: Drafting): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const isZ = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (
        !isZ ||
        document.querySelector("dialog[open], :is(input, textarea, .cm-content):focus:read-write")
      )
        return;
      event.preventDefault();
      (event.shiftKey ? redo : undo)();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

interface Props {
  drafting: Drafting;
  draft: Values;
  form: Form;
  /** Why another scenario could not be opened. */
  failure?: string;
}

function DraftEditor({ drafting, draft, form, failure }: Props) {
  const tabs = (Object.keys(PANELS) as Tab[]).filter(
    (each) => each !== "Rules text" || form.source,
  );
  const [pickedTab, setTab] = useOpen<Tab>("tab");
  const tab = tabs.find((each) => each === pickedTab) ?? "Table";
  // A file that cannot be read opens where it can be mended.
  useLayoutEffect(() => {
    if (drafting.isUnread && !draft.sides) setTab("Text");
  }, [draft]);
  const [line, setLine] = useState<{ number: number }>();
  const [chosen, setChosen] = useState<Path>([]);
  const [side = 0, setSide] = useOpen<number>("side");
  const [tool = "select", setTool] = useOpen<Tool>("tool");
  const [pickedKind, setKind] = useOpen<string>("kind");
  const { name: kind = "" } =
    form.kinds.find(({ name }) => name === pickedKind) ??
    form.kinds.find(({ look }) => look === "trees") ??
    {};
  const [dialog, setDialog] = useOpen<"open" | "save" | "play" | "print">("dialog");
  const [map, setMap] = useState<File[]>();
  const [roster, setRoster] = useState<{ file: File; list: string }>();
  const [warnings, setWarnings] = useState<string[]>([]);
  const [error, attempt] = useAttempt();
  const checked = useLoad(
    draft,
    () =>
      post<Check>("checks", {
        draft: { ...draft, backdrop: undefined },
        scenario: drafting.name,
        play: tab === "Rules text",
      }),
    200,
  );
  const check = checked.value;
  const counters = useRef<Counter[]>([]);
  counters.current = check?.position?.counters ?? counters.current;

  const choose = (path: Path, number?: number) => {
    setLine(number ? { number } : undefined);
    setChosen(path.length > 1 ? path : []);
    if (path[0]) setTab(TAB_OF_KEY[path[0]] ?? "Game");
    if (path[0] === "sides") setSide(Number(path[1] ?? 0));
  };
  const run: EditorState["run"] = (work) => {
    setWarnings([]);
    attempt(async () => setWarnings((await work()) ?? []));
  };
  const take: EditorState["take"] = (files, list = form.roster) => {
    const [file] = files;
    if (files.some((each) => endsWith(each, MAP_FILES))) setMap(files);
    else if (file?.type.startsWith("image/")) run(() => takePicture(drafting, file));
    else if (file && endsWith(file, ".yaml,.yml"))
      run(() => drafting.readFile(file).then(() => []));
    else if (file) setRoster({ file, list });
  };
  const editor: EditorState = {
    drafting,
    draft,
    form,
    check,
    counters: counters.current,
    isChecking: checked.isStale || drafting.isUnread,
    chosen,
    choose,
    line,
    side,
    tool,
    setTool,
    kind,
    setKind,
    namesFor: (field) => namesFor(draft, form, field),
    take,
    run,
  };
  const sourceOf = async (): Promise<Source> => ({
    scenario: drafting.name ?? "draft",
    yaml: await yamlOf(drafting),
  });
  const withSource = (work: (source: Source) => unknown) => () =>
    attempt(async () => work(await sourceOf()));
  const source = useFresh(dialog, () =>
    dialog === "play" || dialog === "print" ? sourceOf() : undefined,
  );
  const canPlay = check?.scenario && !drafting.error;
  const Panel = drafting.isUnread && tab !== "Text" ? UnreadText : PANELS[tab];
  useUndoKeys(drafting);
  const close = () => setDialog(undefined);
  return (
    <main
      class={tab === "Rules text" ? "editor writing" : "editor"}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        const files = [...(event.dataTransfer?.files ?? [])];
        if (files.length > 0) event.preventDefault();
        if (!document.querySelector("dialog[open]")) take(files);
      }}
    >
      <Canvas editor={editor} />
      <div class="records">
        <div class="summary">
          <h1>
            {spell(draft.title) || "Untitled"}{" "}
            <small>{drafting.isSaved ? drafting.name : "not saved"}</small>
          </h1>
          <div class="row small">
            <button
              type="button"
              class="primary"
              disabled={!canPlay}
              onClick={withSource(async (source) => sitDown(await postOnce("games", source)))}
            >
              Play
            </button>
            <button type="button" disabled={!canPlay} onClick={() => setDialog("play")}>
              Play as…
            </button>
            <button
              type="button"
              disabled={!canPlay}
              onClick={withSource((source) => beginPlaytest(source, PLAYTEST_GAMES))}
            >
              Playtest
            </button>
            <button
              type="button"
              disabled={!canPlay}
              onClick={() => location.assign(workbenchAddress("balance", DRAFT))}
            >
              Balance
            </button>
            <button type="button" disabled={!canPlay} onClick={() => setDialog("print")}>
              Print…
            </button>
            <button type="button" onClick={() => setDialog("save")}>
              Save
            </button>
            <button type="button" onClick={() => setDialog("open")}>
              Open…
            </button>
          </div>
          <Problem
            text={
              drafting.error ??
              error ??
              failure ??
              source.error ??
              checked.error ??
              (drafting.isKept
                ? undefined
                : "This browser has no room to keep the draft. Save it before you leave.")
            }
          />
          {drafting.setAside && (
            <p class="notice">
              “{titleOf(drafting.setAside)}” was not saved. It is kept under Open…
            </p>
          )}
          {warnings.length > 0 && (
            <p class="notice verdict">{warnings.map(capital).join(".\n")}.</p>
          )}
          {!drafting.error && <CheckResult editor={editor} />}
        </div>
        <Chips
          look="tabs"
          label="Part of the scenario"
          options={tabs}
          chosen={tab}
          onChoose={setTab}
        />
        <div class="scrolls">
          <Panel editor={editor} />
        </div>
      </div>
      {map && <MapImport editor={editor} files={map} onClose={() => setMap(undefined)} />}
      {roster && <RosterImport editor={editor} {...roster} onClose={() => setRoster(undefined)} />}
      {dialog === "save" && <SaveDialog drafting={drafting} onClose={close} />}
      {dialog === "open" && (
        <Dialog title="Begin again" onClose={close} wide>
          <StartingPoints drafting={drafting} />
        </Dialog>
      )}
      {dialog === "print" && source.value && check?.scenario && (
        <PrintDialog scenario={check.scenario} source={source.value} onClose={close} />
      )}
      {dialog === "play" && source.value && check?.scenario && (
        <NewGame scenario={check.scenario} source={source.value} onClose={close} />
      )}
    </main>
  );
}

export function Editor({ name }: { name?: string }) {
  const drafting = useDraft();
  const { draft, form, openings } = drafting;
  const [failure, attempt] = useAttempt();
  useEffect(() => attempt(async () => {}), [draft]);
  useEffect(() => {
    if (!name) return;
    location.replace("#/editor");
    attempt(async () => drafting.open(await loadScenario(name)));
  }, [name]);
  if (draft && form) return <DraftEditor key={openings} {...{ drafting, draft, form, failure }} />;
  return (
    <main class="page">
      <h1>Write a scenario</h1>
      <Problem text={failure ?? drafting.error} />
      {(!draft || drafting.error) && <StartingPoints drafting={drafting} />}
    </main>
  );
}
