// The tabs beneath the orders: all that there is to read about the game.
import { useState } from "preact/hooks";
import { StorySoFar, useStory } from "../story/StorySoFar";
import type { Position, TracksAnswer } from "../types";
import { Chart } from "../ui/Chart";
import { useLoad } from "../ui/hooks";
import { Chips, Problem } from "../ui/parts";
import { capital } from "../words";
import { Log } from "./Log";
import { Roster } from "./Roster";
import type { Aim } from "./useAim";
import type { Seat } from "./useSeat";

function Tracks({ seat }: { seat: Seat }) {
  const { value, error } = useLoad(seat.view.moment, () => seat.look<TracksAnswer>("tracks"));
  return (
    <section class="scrolls" aria-label="Tracks" tabindex={0}>
      <Problem text={error} />
      <Chart svg={value?.chart} />
    </section>
  );
}

function Briefing({ seat }: { seat: Seat }) {
  const { setting, view } = seat;
  const story = useStory(seat);
  return (
    <section class="scrolls prose" aria-label="Briefing" tabindex={0}>
      <p>{setting.briefing}</p>
      {setting.sides.map(
        ({ name, briefing }) =>
          briefing && (
            <p key={name}>
              <b>{name}.</b> {briefing}
            </p>
          ),
      )}
      {story && story.games.length > 0 && !view.over && <StorySoFar story={story} />}
      <p>
        <a href="#/rules">Read the rules</a>
      </p>
    </section>
  );
}

export function Records({ seat, aim, past }: { seat: Seat; aim: Aim; past?: Position }) {
  const { setting, view } = seat;
  const tabs = setting.keeps_diary
    ? ["Diary", "Tracks", "Forces", "Men", "Dice", "Briefing"]
    : ["Log", "Forces", "Briefing"];
  const [chosen, setChosen] = useState<string>();
  const tab =
    tabs.find((name) => name === chosen) ??
    (view.turn <= 1 && seat.news.length === 0 && !view.over && !past && setting.briefing
      ? "Briefing"
      : tabs[0]);
  const sides = setting.sides.map(({ name }) => name);
  const { counters } = past ?? view;
  return (
    <div class="records">
      <Chips look="tabs" label="Records" options={tabs} chosen={tab} onChoose={setChosen} />
      {["Log", "Diary", "Dice"].includes(tab ?? "") && (
        <Log
          events={past?.events ?? seat.log}
          sides={sides}
          asDiary={tab === "Diary"}
          loadEarlier={seat.earlier > 0 && !past ? seat.loadWholeLog : undefined}
        />
      )}
      {tab === "Forces" && (
        <Roster
          counters={counters.filter(({ in_roster }) => in_roster)}
          headingOf={({ side, kind }) => side ?? `${capital(kind)}s`}
          sides={sides}
          onPick={aim.pick}
        />
      )}
      {tab === "Men" && (
        <Roster
          counters={counters
            .filter(({ kind }) => kind === "man")
            .map(({ stats: { unit = "", rank = "", ...record }, ...man }) => ({
              ...man,
              badge: "",
              stats: { "": rank, ...record },
              group: unit,
            }))}
          headingOf={({ group }) => group ?? ""}
          sides={sides}
          onPick={aim.pick}
        />
      )}
      {tab === "Tracks" && <Tracks seat={seat} />}
      {tab === "Briefing" && <Briefing seat={seat} />}
    </div>
  );
}
