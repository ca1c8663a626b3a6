// The commands that are the same in every game.
import { useRef } from "preact/hooks";
import { useOpen } from "../ui/kept";
import { quoted } from "../words";
import { AnyOrder, Invitations, Overrides, type Pointed, Rewind } from "./dialogs";
import type { Aim } from "./useAim";
import type { Seat } from "./useSeat";

const DIALOGS = { AnyOrder, Invitations, Overrides, Rewind };
type DialogName = keyof typeof DIALOGS;

type Entry = [shown: boolean, words: string, work: () => void];

function Buttons({ entries }: { entries: Entry[] }) {
  return (
    <>
      {entries.map(
        ([shown, words, work]) =>
          shown && (
            <button type="button" class="quiet" key={words} onClick={work}>
              {words}
            </button>
          ),
      )}
    </>
  );
}

export function Toolbar({ seat, aim, onReplay }: { seat: Seat; aim: Aim; onReplay: () => void }) {
  const [dialog, setDialog] = useOpen<{ name: DialogName; aim: Pointed }>(`dialog ${seat.id}`);
  const Open = dialog && DIALOGS[dialog.name];
  const menu = useRef<HTMLDetailsElement>(null);
  const { view, setting } = seat;
  const { plays, may_answer, may_override, has_map, can_redo, role, battle } = view.seat;
  const acts = may_answer && !view.over && !view.ask;
  const sending = (command: string) => () => seat.send(command);
  const { actor, other, place, verb } = aim;
  const opening = (name: DialogName) => () =>
    setDialog({ name, aim: { actor, other, place, verb: verb?.name } });
  const showing = (what: string, campaign?: number) => () => open(seat.link(what, { campaign }));
  const seldom: Entry[] = [
    [may_answer && view.step > 0, "Go back several steps…", opening("Rewind")],
    [acts, `Let the computer finish this ${setting.clock}`, sending("auto")],
    [
      acts && !!aim.actor,
      `Let the computer play ${aim.actor}`,
      sending(`auto ${quoted(aim.actor ?? "")}`),
    ],
    [acts, "Let the computer finish the game", sending("auto game")],
    [plays && !view.over, "Take back control", sending("manual")],
    [acts && may_override, "Umpire's overrides…", opening("Overrides")],
    [
      role === "screen" || role === "umpire",
      "Invite players and spectators…",
      opening("Invitations"),
    ],
    [true, "Pages to print", showing("print")],
    [battle > 0, "The campaign so far", showing("print", 1)],
    [true, "Report so far", showing("report")],
  ];
  return (
    <div class="toolbar">
      <Buttons
        entries={[
          [plays && (view.step > 0 || !!view.ask), "Undo", sending("take back")],
          [may_answer && can_redo, "Redo", sending("redo")],
          [acts && has_map && !setting.campaign, "Hint", sending("hint")],
          [acts, "Any order…", opening("AnyOrder")],
          [view.step > 0 && !view.over, "Replay", onReplay],
        ]}
      />
      <details class="menu" ref={menu}>
        <summary>More</summary>
        <div>
          <Buttons
            entries={seldom.map(([shown, words, work]) => [
              shown,
              words,
              () => {
                menu.current?.removeAttribute("open");
                work();
              },
            ])}
          />
        </div>
      </details>
      {Open && <Open seat={seat} aim={dialog.aim} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
