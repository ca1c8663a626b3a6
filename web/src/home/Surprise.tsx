// "Surprise me": what the player wishes for, the wait while it is playtested, and the new game.
import { useState } from "preact/hooks";
import { get, post, remove } from "../api";
import type { JobId, MissionLists, ScenarioAnswer, SurpriseProgress } from "../types";
import { useAttempt, useLoad } from "../ui/hooks";
import { useJob } from "../ui/jobs";
import { useKept, useOpen } from "../ui/kept";
import { Chips, Dialog, FilePicker, Problem, submitting } from "../ui/parts";
import { capital } from "../words";
import { NewGame } from "./NewGame";

const SIZES = ["small", "medium", "large"] as const;

interface Wishes {
  rules: string;
  size: (typeof SIZES)[number];
  mission?: string;
  roster?: { name: string; text: string };
}

const USUAL: Wishes = { rules: "sangin", size: "small" };

async function rosterText(file: File): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} is not UTF-8. Save it from your spreadsheet as "CSV UTF-8".`);
  }
}

function WishFields({ wishes, onChange }: { wishes: Wishes; onChange: (wishes: Wishes) => void }) {
  const { value, error } = useLoad(0, () => get<MissionLists>("missions"));
  const [failure, attempt] = useAttempt();
  const sets = value?.rule_sets ?? [];
  const missions = sets.find(({ rules }) => rules === wishes.rules)?.missions ?? [];
  const takeRoster = async (file: File) =>
    onChange({ ...wishes, roster: { name: file.name, text: await rosterText(file) } });
  return (
    <>
      <label class="field">
        Rules
        <select
          value={wishes.rules}
          onChange={({ currentTarget }) =>
            onChange({ rules: currentTarget.value, size: wishes.size })
          }
        >
          {sets.map(({ rules, title }) => (
            <option key={rules} value={rules}>
              {capital(title)}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        Mission
        <select
          value={wishes.mission ?? ""}
          onChange={({ currentTarget }) =>
            onChange({ ...wishes, mission: currentTarget.value || undefined })
          }
        >
          <option value="">Any</option>
          {missions.map(({ name, summary }) => (
            <option key={name} value={name}>
              {summary || name}
            </option>
          ))}
        </select>
      </label>
      <div class="row">
        <Chips
          label="Size"
          options={SIZES}
          chosen={wishes.size}
          word={capital}
          onChoose={(size) => onChange({ ...wishes, size })}
        />
        {wishes.roster ? (
          <button type="button" onClick={() => onChange({ ...wishes, roster: undefined })}>
            Leave out {wishes.roster.name}
          </button>
        ) : (
          <FilePicker
            accept=".csv,.tsv,.txt"
            onPick={([file]) => file && attempt(() => takeRoster(file))}
          >
            Use my own roster
          </FilePicker>
        )}
      </div>
      <Problem text={error ?? failure} />
    </>
  );
}

type Result = NonNullable<SurpriseProgress["result"]>;

function fairnessOf({ games, sides }: Result): string {
  const wins = sides.map(({ name, rate }) => `${name} ${Math.round(100 * rate)}%`);
  return `Wins in ${games} games played by the computer: ${wins.join(", ")}.`;
}

const faultOf = ({ errors }: SurpriseProgress) =>
  errors
    ?.map(({ file, line, message }) => `${file && line ? `${file}:${line}: ` : ""}${message}`)
    .join("\n");

interface MadeProps {
  result: Result;
  scenario: NonNullable<SurpriseProgress["scenario"]>;
  onAnother: () => void;
  onKeep: () => void;
  onClose: () => void;
}

function Made({ result, scenario, onAnother, onKeep, onClose }: MadeProps) {
  const [isKept, setKept] = useState(false);
  const [error, attempt] = useAttempt();
  const name = `${scenario.rules}-${result.mission}-${result.seed}.yaml`;
  const keep = async () => {
    await post<ScenarioAnswer>("scenarios", { name, yaml: result.yaml });
    setKept(true);
    onKeep();
  };
  return (
    <NewGame
      scenario={scenario}
      source={{ scenario: `${scenario.rules}-${result.mission}`, yaml: result.yaml }}
      note={fairnessOf(result)}
      onClose={onClose}
    >
      <button type="button" onClick={onAnother}>
        Another
      </button>
      <button type="button" disabled={isKept} onClick={() => attempt(keep)}>
        {isKept ? "Kept with your scenarios" : "Keep it"}
      </button>
      <Problem text={error} />
    </NewGame>
  );
}

/** `onKeep` is told when the new scenario has been saved among the player's own. */
export function Surprise({ onKeep, onClose }: { onKeep: () => void; onClose: () => void }) {
  const [wishes, setWishes] = useKept("surprise", USUAL);
  const [id, setId] = useOpen<number>("surprise job");
  const path = id === undefined ? undefined : `surprises/${id}`;
  const { value: progress, error } = useJob<SurpriseProgress>(path);
  const [failure, attempt] = useAttempt();
  const [isAsking, setAsking] = useState(false);
  const isBusy = isAsking || (path !== undefined && !error && !progress?.done);
  const begin = () =>
    attempt(async () => {
      setId(undefined);
      setAsking(true);
      const asked = post<JobId>("surprises", { ...wishes, roster: wishes.roster?.text });
      setId((await asked.finally(() => setAsking(false))).id);
    });
  const stop = () => {
    if (path && isBusy) attempt(() => remove(path));
    setId(undefined);
  };
  const close = () => {
    stop();
    onClose();
  };
  if (progress?.result && progress.scenario) {
    const { result, scenario } = progress;
    return <Made {...{ result, scenario, onKeep }} onAnother={begin} onClose={close} />;
  }
  return (
    <Dialog title="Surprise me" onClose={close}>
      <form class="wishes" onSubmit={submitting(begin)}>
        <p>
          New ground, new forces, a mission and a twist or two. The computer plays it hundreds of
          times, and adjusts it until it is fair.
        </p>
        <fieldset disabled={isBusy}>
          <WishFields wishes={wishes} onChange={setWishes} />
        </fieldset>
        <Problem text={failure ?? error ?? (progress && faultOf(progress))} />
        <div class="row pinned">
          {isBusy ? (
            <>
              <label class="field">
                {progress?.stage ?? "Laying out the table"}
                <progress value={progress?.share ?? 0} />
              </label>
              <button key="stop" type="button" disabled={isAsking} onClick={stop}>
                Stop
              </button>
            </>
          ) : (
            <button key="begin" type="submit" class="primary">
              Make me a game
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
