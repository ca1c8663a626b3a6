// A story of linked games: what has happened, the roll of honour, and the way on to the next game.
import { postOnce, sitDown } from "../api";
import type { Seat } from "../table/useSeat";
import type { Honours, Links, StoryAnswer, StoryProgress } from "../types";
import { useAttempt, useLoad } from "../ui/hooks";
import { Problem } from "../ui/parts";

/** Nothing until it has come, or for a game that is no part of a story. */
export function useStory(seat: Seat): StoryProgress | undefined {
  const { view, setting } = seat;
  const load = async () =>
    setting.in_a_story ? (await seat.look<StoryAnswer>("story")).story : undefined;
  return useLoad(view.over ? view.moment : "in play", load).value;
}

export function GoOn({ seat, story }: { seat: Seat; story: StoryProgress }) {
  const [error, attempt] = useAttempt();
  const { role } = seat.view.seat;
  const then = story.games.at(-1)?.then;
  const goOn = () =>
    attempt(async () => sitDown(await postOnce<Links>(`seats/${seat.token}/next`, {})));
  return (
    <section class="go-on" aria-label="What comes next">
      <small class="chapter">{`${story.title} · ${story.ended ? "the end" : `after game ${story.games.length}`}`}</small>
      {then && <p>{then}</p>}
      {story.next &&
        (role === "screen" || role === "umpire" ? (
          <button type="button" class="primary" onClick={goOn}>
            Go on to {story.next}
          </button>
        ) : (
          <p>
            Next comes <b>{story.next}</b>. The host will begin it, and give you a new link.
          </p>
        ))}
      <Problem text={error} />
    </section>
  );
}

function RollOfHonour({ side, men, isOpen }: Honours & { isOpen: boolean }) {
  return (
    <details class="unit" open={isOpen}>
      <summary>
        <b>Roll of honour: {side}</b>
        <span class="pips" aria-hidden="true">
          {men.map(({ name, lot }) => (
            <i key={name} class={lot} />
          ))}
        </span>
      </summary>
      <ul class="fates">
        {men.map(({ name, lot, service, games }) => (
          <li key={name} class={lot}>
            <b>{name}</b> <span>{service}</span>
            <small>{games === 1 ? "1 game" : `${games} games`}</small>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function StorySoFar({ story }: { story: StoryProgress }) {
  const title = story.ended ? "The whole story" : "The story so far";
  return (
    <section class="story" aria-label={title}>
      <h3>{title}</h3>
      <ol>
        {story.games.map((game) => (
          <li key={game.number}>
            <b>{game.title}.</b> {game.result}. {game.why}
            {game.then && <p>{game.then}</p>}
          </li>
        ))}
      </ol>
      {story.rolls.map((roll, index) => (
        <RollOfHonour key={roll.side} {...roll} isOpen={index === 0} />
      ))}
    </section>
  );
}
