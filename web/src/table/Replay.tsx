import { useEffect, useState } from "preact/hooks";
import type { Seat } from "./useSeat";

const STEP_MS = 800;

interface Props {
  seat: Seat;
  step: number;
  /** The map is still playing this step. */
  isTelling: boolean;
  onStep: (step: number | undefined) => void;
}

export function Replay({ seat: { view }, step, isTelling, onStep }: Props) {
  const [runs, setRuns] = useState(false);
  const isRunning = runs && step < view.step;
  useEffect(() => {
    const timer = isRunning && !isTelling ? setTimeout(() => onStep(step + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, isTelling, step]);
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
