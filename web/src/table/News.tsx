// "Since your last order": what matters, in a few lines, each of which opens on its working.
import { useState } from "preact/hooks";
import { capital } from "../words";
import { type Account, type Deed, gistOf, type Tag } from "./deeds";
import { Entry } from "./Log";
import { sideClass } from "./Outcomes";
import { type Narration, SPEEDS, type Speed } from "./useNarration";
import type { Seat } from "./useSeat";

const [FEW_LINES, FEW_LINES_ON_PHONE, MOST_TAGS] = [4, 3, 4];

/** A deed in a line. `tags` are those of its tags that have been told. */
export function Gist({ deed, tags }: { deed: Deed; tags: Tag[] }) {
  const gist = gistOf(tags.filter(({ show }) => show !== "shot"));
  const shown = [...gist].sort((a, b) => b.weight - a.weight).slice(0, MOST_TAGS);
  // Where two have had something happen to them, each tag says whose it is.
  const isOneSided = gist.every(({ name }) => name === (deed.target ?? deed.head.actor));
  return (
    <>
      {deed.text}
      {gist
        .filter((tag) => shown.includes(tag))
        .map((tag) => (
          <>
            {" "}
            <b class={`chip is-${tag.show}`}>
              {isOneSided || tag.show === "throw" || !tag.name ? "" : `${tag.name}: `}
              {tag.text}
            </b>
          </>
        ))}
      {gist.length > MOST_TAGS && " …"}
    </>
  );
}

function Line({ deed }: { deed: Deed }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Gist deed={deed} tags={deed.tags} />
      </summary>
      {isOpen && (
        <ol>
          {deed.events.map((event, index) => (
            <Entry key={index} event={event} sides={[]} />
          ))}
        </ol>
      )}
    </details>
  );
}

/** One thing done again and again, such as three shots at one man, makes one line. */
function withoutRepeats({ deeds }: Account): Deed[] {
  const lines: Deed[] = [];
  // A volley has no words until its dice are thrown.
  for (const deed of deeds.filter(({ text }) => text)) {
    const last = lines.at(-1);
    if (last?.text === deed.text) {
      lines[lines.length - 1] = {
        ...deed,
        tags: [...last.tags, ...deed.tags],
        events: [...last.events, ...deed.events],
        weight: Math.max(last.weight, deed.weight),
      };
    } else {
      lines.push(deed);
    }
  }
  return lines;
}

/** What came of his own order, and then the weightiest and latest. */
function choose(deeds: Deed[], beginsWithOrder: boolean, count: number): Deed[] {
  const rank = (deed: Deed) => (beginsWithOrder && deed === deeds[0] ? 9 : deed.weight);
  const chosen = [...deeds]
    .reverse()
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, count);
  return deeds.filter((deed) => chosen.includes(deed));
}

function Pace({ narration: { speed, setSpeed, account, again } }: { narration: Narration }) {
  return (
    <>
      {speed !== "instant" && !!account?.beats.length && (
        <button
          type="button"
          class="quiet again"
          aria-label="Watch again"
          title="Watch again"
          onClick={again}
        >
          ↻
        </button>
      )}
      <select
        aria-label="Speed of the action"
        value={speed}
        onChange={(event) => setSpeed(event.currentTarget.value as Speed)}
      >
        {Object.keys(SPEEDS).map((name) => (
          <option key={name} value={name}>
            {capital(name)}
          </option>
        ))}
      </select>
    </>
  );
}

export function News(props: { seat: Seat; narration: Narration; isReplay: boolean }) {
  const { seat, narration, isReplay } = props;
  const { account, told } = narration;
  const [unfolded, setUnfolded] = useState<string>();
  const { view, setting } = seat;
  if (!account || (account.deeds.length === 0 && !account.beginsWithOrder)) return null;
  const few = matchMedia("(max-width: 600px)").matches ? FEW_LINES_ON_PHONE : FEW_LINES;
  const deeds = withoutRepeats(account);
  const lines = choose(deeds, account.beginsWithOrder, unfolded === view.moment ? Infinity : few);
  const more = deeds.length - lines.length;
  const title = isReplay
    ? "In this action"
    : account.beginsWithOrder && view.seat.plays
      ? "Since your last order"
      : "The latest";
  return (
    <section class="news" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {more > 0 && (
          <button type="button" class="quiet" onClick={() => setUnfolded(view.moment)}>
            {more} more
          </button>
        )}
        {view.seat.has_map && <Pace narration={narration} />}
      </header>
      {lines.length === 0 && <p class="aside">Nothing that you could see.</p>}
      <ol aria-live="polite">
        {lines.map((deed) => (
          // One that is still to be told keeps its room, so that no button moves under a finger.
          <li
            key={`${deed.toldAt} ${deeds.indexOf(deed)}`}
            class={`${sideClass(setting, deed.head.side)} ${deed.toldAt > told ? "untold" : ""}`}
          >
            <Line deed={deed} />
          </li>
        ))}
      </ol>
    </section>
  );
}
