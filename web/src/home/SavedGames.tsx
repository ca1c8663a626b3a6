import { useState } from "preact/hooks";
import { address, get, postOnce, sitDown } from "../api";
import type { SavedGames as Page, SavedGame } from "../types";
import { useAttempt, useLoad } from "../ui/hooks";
import { FilePicker, Problem } from "../ui/parts";
import { capital } from "../words";
import { Housekeeping } from "./Housekeeping";

const AT_FIRST = 3;

async function loadGames(wanted: number): Promise<Page> {
  const games: SavedGame[] = [];
  for (;;) {
    const page = await get<Page>("games", { from: games.length });
    games.push(...page.games);
    if (games.length >= wanted || page.games.length === 0 || games.length >= page.count) {
      return { games: games.slice(0, wanted), count: page.count };
    }
  }
}

export function SavedGames() {
  const [wanted, setWanted] = useState(AT_FIRST);
  const [changes, setChanges] = useState(0);
  const reload = () => setChanges((count) => count + 1);
  const loaded = useLoad(`${wanted} ${changes}`, () => loadGames(wanted));
  const [error, attempt] = useAttempt();
  const { games = [], count = 0 } = loaded.value ?? {};
  return (
    <section aria-label="Saved games">
      {count > 0 && <h2>Your games</h2>}
      <Problem text={error ?? loaded.error} />
      <ul class="saves">
        {games.map(({ name, errors, title, clock = "", turn, over, prompt, recap = [] }) => (
          <li key={name}>
            <div>
              <h3>{title ?? name}</h3>
              <p>
                {errors
                  ? capital(errors[0]?.message ?? "")
                  : over
                    ? prompt
                    : `${capital(clock)} ${turn}. ${recap.join(" ")}`}
              </p>
            </div>
            <div class="row">
              {!errors && (
                <>
                  <button
                    type="button"
                    class="primary"
                    onClick={() =>
                      attempt(async () => sitDown(await get(`games/${encodeURIComponent(name)}`)))
                    }
                  >
                    {over ? "Look back" : "Resume"}
                  </button>
                  <a class="button" href={address(`games/${encodeURIComponent(name)}/file`)}>
                    Download
                  </a>
                </>
              )}
              <Housekeeping shelf="games" {...{ name, title }} onChange={reload}>
                The game will be gone, and every link to it will stop working.
              </Housekeeping>
            </div>
          </li>
        ))}
      </ul>
      <div class="row">
        {count > games.length && (
          <button type="button" onClick={() => setWanted(wanted + 20)}>
            Show more of the {count}
          </button>
        )}
        <FilePicker
          accept=".sandtable"
          onPick={([file]) => file && attempt(() => postOnce("uploads", file).then(reload))}
        >
          Upload a saved game
        </FilePicker>
      </div>
    </section>
  );
}
