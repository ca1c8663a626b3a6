// A campaign's choices that are no unit's: to let the days go by, or how to settle a battle.
import { useState } from "preact/hooks";
import { ChoiceButton } from "../table/Choices";
import type { Aim } from "../table/useAim";
import type { Seat } from "../table/useSeat";
import { transport } from "../transport";
import type { Choice } from "../types";

const FEW = 4;

const firstWord = ({ command }: Choice) => command.split(" ")[0];

/** Where there are many, of several kinds, only the first of each kind is shown until he asks. */
export function Decisions({ seat: { view, link }, aim }: { seat: Seat; aim: Aim }) {
  const [unfolded, setUnfolded] = useState<string>();
  const all = view.actions.filter(({ actor }) => !actor);
  const usual = all.filter(
    (choice) => choice === all.find((other) => firstWord(other) === firstWord(choice)),
  );
  const shown = all.length > FEW && usual.length > 1 && unfolded !== view.moment ? usual : all;
  return (
    <div class="choices">
      {shown.map((choice) => (
        <ChoiceButton key={choice.command} {...{ choice, aim }} />
      ))}
      {all.some(({ command }) => command === "report") && (
        <div class="row">
          <button type="button" onClick={() => transport.open(link("battle-sheet"))}>
            Print the battle sheet
          </button>
          {view.seat.role === "umpire" && (
            <button
              type="button"
              onClick={() => transport.open(link("battle-sheet", { for: "umpire" }))}
            >
              The umpire's copy
            </button>
          )}
        </div>
      )}
      {shown.length < all.length && (
        <button type="button" class="quiet" onClick={() => setUnfolded(view.moment)}>
          Show {all.length - shown.length} other ways
        </button>
      )}
    </div>
  );
}
