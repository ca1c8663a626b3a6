// CodeMirror, set up for Lua.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Check } from "./draft";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, fontWeight: "bold" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: [tags.string, tags.number], color: "var(--accent)" },
]);

const lineOf = (text: Text, number = 1) => text.line(Math.min(Math.max(number, 1), text.lines));

function diagnosticOf(text: Text, { line, message, warning }: Check["faults"][number]): Diagnostic {
  const { from, to } = lineOf(text, line);
  return { from, to, message, severity: warning ? "warning" : "error" };
}

interface Props {
  text: string;
  /** Undefined while they are those of an older text. */
  faults?: Check["faults"];
  /** To go to. Each new object is a new request. */
  line?: { number: number };
  onInput: (text: string) => void;
}

export function LuaEditor({ text, faults, line, onInput }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef({ text, onInput });
  latest.current = { text, onInput };

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        indentOnInput(),
        bracketMatching(),
        StreamLanguage.define(lua),
        syntaxHighlighting(COLOURS),
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "The rules as Lua", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          const typed = docChanged ? state.doc.toString() : latest.current.text;
          if (typed !== latest.current.text) latest.current.onInput(typed);
        }),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  // The draft's own undo, or a file, has changed the text.
  useLayoutEffect(() => {
    const shown = view.current?.state.doc;
    if (shown && shown.toString() !== text)
      view.current?.dispatch({ changes: { from: 0, to: shown.length, insert: text } });
  }, [text]);

  useEffect(() => {
    const state = view.current?.state;
    if (state && faults) {
      const diagnostics = faults.map((fault) => diagnosticOf(state.doc, fault));
      view.current?.dispatch(setDiagnostics(state, diagnostics));
    }
  }, [JSON.stringify(faults)]);

  useEffect(() => {
    if (!line || !view.current) return;
    const anchor = lineOf(view.current.state.doc, line.number).from;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    view.current.dispatch({ selection: { anchor }, effects });
    view.current.focus();
  }, [line]);

  return <div class="lua" ref={parent} />;
}
