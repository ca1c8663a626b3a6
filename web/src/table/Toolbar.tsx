// The commands that are the same in every game.
import { useRef } from "preact/hooks";
import type { Query } from "../api";
import { Corrections } from "../real_table/Corrections";
import { SetUp } from "../real_table/SetUp";
import { transport } from "../transport";
import { useKept, useOpen } from "../ui/kept";
import { quoted } from "../words";
import { AnyOrder, Invitations, type Pointed } from "./dialogs";
import { Overrides } from "./Overrides";
import type { Aim } from "./useAim";
import type { Seat } from "./useSeat";

const DIALOGS = { AnyOrder, Corrections, Invitations, Overrides, SetUp };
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

interface Props {
  seat: Seat;
  aim: Aim;
  onReplay: () => void;
  onGoBack: () => void;
}

export function Toolbar({ seat, aim, onReplay, onGoBack }: Props) {
  const [dialog, setDialog] = useOpen<{ name: DialogName; aim: Pointed }>(`dialog ${seat.id}`);
  const Open = dialog && DIALOGS[dialog.name];
  const menu = useRef<HTMLDetailsElement>(null);
  const { view, setting } = seat;
  const { plays, may_answer, may_override, has_map, can_redo, has_asked, role, battle } = view.seat;
  const acts = may_answer && !view.over && !view.ask;
  // One of several players may not hand over, or take back, what the others have a share in.
  const hasSide = !view.seat.player || battle > 0;
  const sending = (command: string) => () => seat.send(command);
  const { actor, other, place, verb } = aim;
  const opening = (name: DialogName) => () =>
    setDialog({ name, aim: { actor, other, place, verb: verb?.name } });
  const showing = (what: string, query?: Query) => () => transport.open(seat.link(what, query));
  const hasSecrets = role === "umpire" && !view.over;
  const hasMiniatures = !has_map && !setting.orders_stand;
  // Each side begins by laying out its figures, whenever it first has the screen.
  const [isSet, markSet] = useKept(`set up ${seat.id}`, false);
  const mustSetUp = hasMiniatures && plays && !isSet && view.turn <= 1 && !view.over;
  const seldom: Entry[] = [
    [hasMiniatures, "Where everything starts", opening("SetUp")],
    [
      !has_map,
      "Log, forces and briefing",
      () => document.querySelector(".records")?.scrollIntoView(),
    ],
    [!has_map && view.step > 0 && !view.over, "Replay", onReplay],
    [hasSide && may_answer && view.step > 0, "Go back to an earlier moment…", onGoBack],
    [hasSide && acts, `Let the computer finish this ${setting.clock}`, sending("auto")],
    [
      hasSide && acts && !!aim.actor,
      `Let the computer play ${aim.actor}`,
      sending(`auto ${quoted(aim.actor ?? "")}`),
    ],
    [hasSide && acts, "Let the computer finish the game", sending("auto game")],
    [hasSide && plays && !view.over, "Take back control", sending("manual")],
    [acts && may_override && !hasMiniatures, "Umpire's overrides…", opening("Overrides")],
    [acts && hasMiniatures, "Any order…", opening("AnyOrder")],
    [
      role === "screen" || role === "umpire",
      "Invite players and spectators…",
      opening("Invitations"),
    ],
    [true, hasSecrets ? "Pages for the players" : "Pages to print", showing("print")],
    [hasSecrets, "Pages for the umpire", showing("print", { for: "umpire" })],
    [battle > 0, "The campaign so far", showing("print", { campaign: 1 })],
    [true, "Report so far", showing("report")],
  ];
  return (
    <div class="toolbar">
      <Buttons
        entries={[
          [plays && (view.step > 0 || !!view.ask || battle > 0), "Undo", sending("take back")],
          [hasMiniatures && plays && may_override, "Correct", opening("Corrections")],
          [has_asked && !may_answer, "Withdraw the request", sending("deny")],
          [may_answer && can_redo, "Redo", sending("redo")],
          [acts && has_map && setting.can_hint, "Hint", sending("hint")],
          [acts && may_override && hasMiniatures, "Overrule", opening("Overrides")],
          [acts && !hasMiniatures, "Any order…", opening("AnyOrder")],
          [has_map && view.step > 0 && !view.over, "Replay", onReplay],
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
          {view.seat.may_download && (
            <a class="button quiet" href={seat.link("save")}>
              Download this game
            </a>
          )}
        </div>
      </details>
      {mustSetUp && <SetUp seat={seat} onClose={() => markSet(true)} />}
      {Open && <Open seat={seat} aim={dialog.aim} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
