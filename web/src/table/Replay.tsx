import { useEffect, useState } from "preact/hooks";
import { Line } from "../ui/charts";
import { useLoad } from "../ui/hooks";
import type { Seat } from "./useSeat";

const STEP_MS = 800;

interface Props {
  seat: Seat;
  step: number;
  onStep: (step: number | undefined) => void;
}

export function Replay({ seat: { view }, step, onStep }: Props) {
  const [runs, setRuns] = useState(false);
  const isRunning = runs && step < view.step;
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => onStep(step + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, step]);
  return (
    <>
      <h2 class="prompt">
        Replay: action {step} of {view.step}
      </h2>
      {view.over && <p class="aside">The game is over, so whatever was hidden is shown.</p>}
      <input
        type="range"
        aria-label="Action"
        min={0}
        max={view.step}
        value={step}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <button type="button" data-repeats disabled={step === 0} onClick={() => onStep(step - 1)}>
          Back
        </button>
        <button type="button" onClick={() => setRuns(!isRunning)}>
          {isRunning ? "Pause" : "Play"}
        </button>
        <button
          type="button"
          data-repeats
          disabled={step === view.step}
          onClick={() => onStep(step + 1)}
        >
          Next
        </button>
        <button type="button" class="primary" onClick={() => onStep(undefined)}>
          Leave the replay
        </button>
      </div>
    </>
  );
}

export function Ending({ seat, onReplay }: { seat: Seat; onReplay: () => void }) {
  const { value } = useLoad(seat.view.moment, () =>
    seat.look<{ chances: { step: number; chance: number }[] }>("chances"),
  );
  const points =
    value?.chances.map(({ step, chance }): [number, number] => [step, 100 * chance]) ?? [];
  return (
    <>
      {points.length > 1 && (
        <Line
          title={`The chance that ${seat.setting.sides[0]?.name} would win`}
          points={points}
          top={100}
          unit="%"
          along="action"
        />
      )}
      <div class="row">
        <button type="button" class="primary" onClick={onReplay}>
          Watch the replay
        </button>
        <a class="button" href={seat.link("report")} download={`${seat.setting.title}.html`}>
          After-action report
        </a>
        {seat.view.seat.battle === 0 && (
          <a class="button" href={seat.link("save")}>
            Download the save
          </a>
        )}
      </div>
    </>
  );
}
