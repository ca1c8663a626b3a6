// The scenario editor.
import { useEffect, useState } from "preact/hooks";
import { get, post, sitDown } from "../api";
import { NewGame, type Source } from "../home/NewGame";
import { beginPlaytest } from "../playtest/Playtest";
import type { Field, Values } from "../types";
import { useAttempt, useFresh, useLoad } from "../ui/hooks";
import { Chips, Dialog, Problem } from "../ui/parts";
import { capital, spell } from "../words";
import { Canvas } from "./Canvas";
import { mayDiscard, openScenario, Save, StartingPoints } from "./dialogs";
import { type Check, type Form, namesDefined, type Path, recordsIn } from "./draft";
import { ForcesPanel } from "./ForcesPanel";
import { takeDropped } from "./files";
import { TablePanel, TerrainPanel } from "./GroundPanel";
import { GamePanel, HouseRulesPanel, TextPanel, yamlOf } from "./RulesPanel";
import type { EditorState, Tool } from "./state";
import { type Drafting, useDraft } from "./useDraft";

const PANELS = {
  Table: TablePanel,
  Terrain: TerrainPanel,
  Forces: ForcesPanel,
  Game: GamePanel,
  Rules: HouseRulesPanel,
  Text: TextPanel,
};
type Tab = keyof typeof PANELS;

const TAB_OF_KEY: Record<string, Tab> = {
  table: "Table",
  backdrop: "Table",
  terrain: "Terrain",
  sides: "Forces",
  house_rules: "Rules",
};
const PLAYTEST_GAMES = 1000;
const MOST_FAULTS_SHOWN = 20;

/** The feature, unit or side that holds the value at a fault's path. */
function ownerOf(path: string): Path {
  const steps = path.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  if (steps[0] === "sides") return steps.slice(0, typeof steps[3] === "number" ? 4 : 2);
  return steps.slice(0, steps[0] === "terrain" ? 2 : 1);
}

function CheckResult({ editor: { check, isChecking, choose } }: { editor: EditorState }) {
  const sides = check?.scenario?.sides.map(({ name }) => name) ?? [];
  const totals = Object.entries(check?.position?.status ?? {}).filter(([name]) =>
    sides.includes(name),
  );
  return (
    <div class="verdict" role="status" aria-busy={isChecking}>
      {check?.scenario && (
        <p>
          ✓ Ready to play.{" "}
          <small>{totals.map(([name, total]) => `${name}: ${total}`).join("; ")}</small>
        </p>
      )}
      {check?.faults.slice(0, MOST_FAULTS_SHOWN).map(({ message, path, warning }, index) => (
        <button
          type="button"
          key={index}
          class={warning ? "notice" : "problem"}
          onClick={() => choose(ownerOf(path))}
        >
          {warning && "Warning: "}
          {message}
        </button>
      ))}
    </div>
  );
}

function DraftEditor({ drafting, draft, form }: { drafting: Drafting; draft: Values; form: Form }) {
  const [tab, setTab] = useState<Tab>("Table");
  const [chosen, setChosen] = useState<Path>([]);
  const [side, setSide] = useState(0);
  const [tool, setTool] = useState<Tool>("select");
  const [kind, setKind] = useState(form.kinds.find(({ look }) => look === "trees")?.name ?? "");
  const [dialog, setDialog] = useState<"new" | "save" | Source>();
  const [warnings, setWarnings] = useState<string[]>([]);
  const [error, attempt] = useAttempt();
  const checked = useLoad(
    draft,
    () => post<Check>("checks", { draft: { ...draft, backdrop: undefined } }),
    200,
  );
  const check = checked.value;

  const namesFor = ({ space, words }: Field) => {
    if (!space || words?.length) return undefined;
    if (space === "trigger") return form.triggers;
    if (space !== "terrain feature") return namesDefined(form.fields, draft, space);
    return (
      check?.scenario?.table.features.map(({ name }) => name) ??
      recordsIn(draft.terrain).map(({ name }) => spell(name))
    );
  };
  const choose = (path: Path) => {
    setChosen(path.length > 1 ? path : []);
    if (path[0]) setTab(TAB_OF_KEY[path[0]] ?? "Game");
    if (path[0] === "sides") setSide(Number(path[1] ?? 0));
  };
  const run: EditorState["run"] = (work) => {
    setWarnings([]);
    attempt(async () => setWarnings((await work()) ?? []));
  };
  const editor: EditorState = {
    drafting,
    draft,
    form,
    check,
    isChecking: checked.isStale,
    chosen,
    choose,
    side,
    tool,
    setTool,
    kind,
    setKind,
    namesFor,
    run,
  };
  const withSource = (work: (source: Source) => unknown) => () =>
    attempt(async () => work({ scenario: drafting.name ?? "draft", yaml: await yamlOf(draft) }));
  const Panel = PANELS[tab];
  const close = () => setDialog(undefined);
  return (
    <main
      class="editor"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        const files = [...(event.dataTransfer?.files ?? [])];
        if (files.length > 0) event.preventDefault();
        run(() => takeDropped(drafting, files, side, form.roster));
      }}
      onKeyDown={(event) => {
        if (
          !(event.ctrlKey || event.metaKey) ||
          event.key.toLowerCase() !== "z" ||
          event.target instanceof HTMLTextAreaElement
        )
          return;
        event.preventDefault();
        (event.shiftKey ? drafting.redo : drafting.undo)();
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
              disabled={!check?.scenario}
              onClick={withSource(async (source) => sitDown(await post("games", source)))}
            >
              Play
            </button>
            <button type="button" disabled={!check?.scenario} onClick={withSource(setDialog)}>
              Play as…
            </button>
            <button
              type="button"
              disabled={!check?.scenario}
              onClick={withSource((source) => beginPlaytest(source, PLAYTEST_GAMES))}
            >
              Playtest
            </button>
            <button type="button" onClick={() => setDialog("save")}>
              Save
            </button>
            <button type="button" onClick={() => setDialog("new")}>
              Open…
            </button>
          </div>
          <Problem
            text={
              error ??
              checked.error ??
              (drafting.isKept
                ? undefined
                : "This browser has no room to keep the draft. Save it before you leave.")
            }
          />
          {warnings.length > 0 && (
            <p class="notice verdict">{warnings.map(capital).join(".\n")}.</p>
          )}
          <CheckResult editor={editor} />
        </div>
        <Chips
          look="tabs"
          label="Part of the scenario"
          options={Object.keys(PANELS) as Tab[]}
          chosen={tab}
          onChoose={setTab}
        />
        <div class="scrolls">
          <Panel editor={editor} />
        </div>
      </div>
      {dialog === "save" && <Save drafting={drafting} onClose={close} />}
      {dialog === "new" && (
        <Dialog title="Begin again" onClose={close} wide>
          <StartingPoints drafting={drafting} onBegun={close} />
        </Dialog>
      )}
      {typeof dialog === "object" && check?.scenario && (
        <NewGame scenario={check.scenario} source={dialog} onClose={close} />
      )}
    </main>
  );
}

export function Editor({ name }: { name?: string }) {
  const drafting = useDraft();
  const [error, attempt] = useAttempt();
  useEffect(() => {
    if (!name) return;
    location.replace("#/editor");
    if (mayDiscard(drafting)) attempt(() => openScenario(drafting, name));
  }, [name]);
  const { draft } = drafting;
  const rules = draft && spell(draft.rules);
  const form = useFresh(rules, () => (rules ? get<Form>("form", { rules }) : undefined));
  if (draft && form.value && !error) {
    return (
      <DraftEditor key={drafting.openings} drafting={drafting} draft={draft} form={form.value} />
    );
  }
  return (
    <main class="page">
      <h1>Write a scenario</h1>
      <Problem text={error ?? form.error} />
      {(!draft || error || form.error) && (
        <StartingPoints drafting={drafting} onBegun={() => attempt(async () => {})} />
      )}
    </main>
  );
}
