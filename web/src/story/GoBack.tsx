// Going back: choose a moment, see it on the map, and return to it.
import { useState } from "preact/hooks";
import type { Seat } from "../table/useSeat";
import { Marked } from "../table/Working";
import type { Milestone, MilestonesAnswer } from "../types";
import { useFresh } from "../ui/hooks";
import { Problem } from "../ui/parts";
import { capital } from "../words";
import { colourOf } from "./Goal";

const A_PAGE = 40;

interface Props {
  seat: Seat;
  /** Has the map show that step, or the present. */
  onShow: (step: number | undefined) => void;
  onClose: () => void;
}

/** Give it the moment as its key, since a count of commands holds for one moment only. */
export function GoBack({ seat, onShow, onClose }: Props) {
  const { view, setting } = seat;
  const { value, error } = useFresh(view.moment, () => seat.look<MilestonesAnswer>("milestones"));
  const [chosen, setChosen] = useState<Milestone>();
  const [shown, setShown] = useState(A_PAGE);
  const milestones = value?.milestones ?? [];
  const choose = (milestone: Milestone) => {
    setChosen(milestone);
    onShow(milestone.step);
  };
  return (
    <div class="going-back">
      <h2 class="prompt">Go back to just before…</h2>
      <Problem text={error} />
      {value && milestones.length === 0 && <p class="aside">No order has been given yet.</p>}
      <ol class="moments" aria-label="Moments, the latest first">
        {milestones.slice(0, shown).map((milestone, index) => (
          <li key={milestone.commands} class={colourOf(view, milestone.side)}>
            <button
              type="button"
              class="quiet"
              ref={(button) => void (index === 0 && !chosen && shown === A_PAGE && button?.focus())}
              aria-pressed={milestone === chosen}
              onClick={() => choose(milestone)}
            >
              <small>{`${capital(setting.clock)} ${milestone.turn}`}</small>{" "}
              <span>
                <Marked text={milestone.text} />
              </span>
            </button>
          </li>
        ))}
      </ol>
      {milestones.length > shown && (
        <button type="button" class="quiet" onClick={() => setShown(shown + A_PAGE)}>
          Show earlier moments
        </button>
      )}
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={!chosen}
          onClick={() => seat.send(`rewind ${chosen?.commands}`).then(onClose)}
        >
          Go back to this moment
        </button>
        <button type="button" onClick={onClose}>
          Stay here
        </button>
      </div>
    </div>
  );
}
