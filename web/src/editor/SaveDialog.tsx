// Saving a draft, and what to do when its file holds something else.
import { useState } from "preact/hooks";
import { post, Refusal } from "../api";
import type { ScenarioAnswer, Values } from "../types";
import { useAttempt, useLoad } from "../ui/hooks";
import { useOpen } from "../ui/kept";
import { Dialog, Problem, submitting } from "../ui/parts";
import { capital, plain, spell } from "../words";
import { leavesOf } from "./draft";
import { type KnockOn, knockOnOf, saveLaterGames } from "./laterGames";
import { loadScenario, SUFFIX } from "./StartingPoints";
import type { Drafting } from "./useDraft";
import { isUnread, wholeText } from "./versions";

const CONFLICT = 409;
const MOST_DIFFERENCES = 8;
const LONGEST_VALUE = 60;

interface Conflict {
  name: string;
  message: string;
  revision: string;
}

/** Each value of a draft, by its place in words. */
const valuesOf = (draft: Values) =>
  new Map(
    leavesOf(draft, []).map(([path, value]) => [
      path.map((step) => (typeof step === "number" ? step + 1 : plain(step))).join(" › "),
      spell(value),
    ]),
  );

function Differences({ file, draft }: { file: Values; draft: Values }) {
  const both = [valuesOf(file), valuesOf(draft)] as const;
  const places = [...new Set(both.flatMap((values) => [...values.keys()]))].filter(
    (place) => both[0].get(place) !== both[1].get(place),
  );
  return places.length === 0 ? null : (
    <table class="differences">
      <caption>
        {places.length > MOST_DIFFERENCES && `${MOST_DIFFERENCES} of ${places.length} differences`}
      </caption>
      <tr>
        <th>What</th>
        <th>In the file</th>
        <th>In this draft</th>
      </tr>
      {places.slice(0, MOST_DIFFERENCES).map((place) => (
        <tr key={place}>
          <th scope="row">{place}</th>
          {both.map((values, index) => (
            <td key={index}>{values.get(place)?.slice(0, LONGEST_VALUE) ?? "–"}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

interface LaterGamesProps {
  knockOn: KnockOn;
  follows: boolean;
  onChange: (follows: boolean) => void;
}

function LaterGames({ knockOn: { renamings, own, shipped }, follows, onChange }: LaterGamesProps) {
  return (
    <div class="notice">
      <p>
        {renamings.map(([from, to]) => `${from} is now ${to}`).join("; ")}. In a later game of the
        story, an old name would be a newcomer's.
      </p>
      {own.length > 0 && (
        <label>
          <input type="checkbox" checked={follows} onChange={() => onChange(!follows)} /> Rename in{" "}
          {own.map(({ name }) => name).join(", ")} too
        </label>
      )}
      {shipped.length > 0 && (
        <p>
          Shipped games cannot be changed: {shipped.join(", ")}. Save copies with the new names, and
          play those next.
        </p>
      )}
    </div>
  );
}

export function SaveDialog({ drafting, onClose }: { drafting: Drafting; onClose: () => void }) {
  const { draft = {} } = drafting;
  const suggested = spell(draft.title)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-");
  const [typed, setTyped] = useOpen<string>("file name");
  const stem = typed ?? drafting.name?.slice(0, -SUFFIX.length) ?? suggested;
  const name = stem.endsWith(SUFFIX) ? stem : stem + SUFFIX;
  const [met, setConflict] = useState<Conflict>();
  const conflict = met?.name === name ? met : undefined;
  const file = useLoad(conflict, () => conflict && loadScenario(conflict.name));
  const theirs = file.isStale ? undefined : file.value;
  const [error, attempt] = useAttempt();
  const [sought] = useState(() => knockOnOf(drafting).catch(() => undefined));
  const knockOn = useLoad(sought, () => sought).value;
  // A copy under another name leaves the first story as it was.
  const [follows = name === drafting.name, setFollows] = useState<boolean>();

  const save = (replaced?: string) =>
    attempt(async () => {
      const saved = await drafting.settled();
      const yaml = wholeText(saved);
      // Nobody's files are changed unseen, so one who was quicker than the search is shown it first.
      if (!knockOn && (await sought)) return;
      try {
        const { revision } = await post<ScenarioAnswer>("scenarios", {
          name,
          revision: replaced ?? (name === saved.name ? saved.revision : undefined),
          ...(yaml === undefined ? { draft: saved.draft } : { yaml }),
        });
        drafting.noteSaved(saved, name, revision);
        setTyped(undefined);
      } catch (failure) {
        if (!(failure instanceof Refusal && failure.status === CONFLICT)) throw failure;
        return setConflict({ ...(failure.body as Conflict), name, message: failure.message });
      }
      if (knockOn && follows) await saveLaterGames(knockOn);
      onClose();
    });
  return (
    <Dialog title="Save the scenario" onClose={onClose}>
      <form onSubmit={submitting(save)}>
        <label class="field">
          File name
          <input value={stem} onInput={(event) => setTyped(event.currentTarget.value)} />
          <small>It is kept with your games, as YAML, and appears on the home page.</small>
        </label>
        {knockOn && <LaterGames {...{ knockOn, follows }} onChange={setFollows} />}
        <Problem
          text={
            error ??
            (conflict && `${capital(conflict.message)}. To keep both, give yours another name.`)
          }
        />
        {theirs && !isUnread(theirs) && <Differences file={theirs.draft} draft={draft} />}
        <div class="row">
          <button type="submit" class="primary" disabled={!!conflict}>
            Save it
          </button>
          {conflict && (
            <button type="button" onClick={() => save(conflict.revision)}>
              Replace the file
            </button>
          )}
          {theirs && (
            <button type="button" onClick={() => drafting.open(theirs)}>
              Open the file
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
