// The orders that are offered: the best first, with their chances in words.
import { useState } from "preact/hooks";
import type { Choice } from "../types";
import { capital, percent, plain, spell } from "../words";
import type { Aim } from "./useAim";
import type { Seat } from "./useSeat";
import { needs, Terms } from "./Working";

const FEW = 8;
/** With more chances than this to compare, their working is shown only for a target that is picked. */
const FEW_WORKED = 2;

/** Without the name of whoever is to do it. */
export const labelOf = ({ label, actor }: Choice) =>
  capital(
    actor && label.startsWith(actor) && label.includes(": ", actor.length)
      ? label.slice(actor.length).replace(/^[^:]*: /, "")
      : label,
  );

/** For rules that have no words for their odds. */
const listOdds = ({ odds }: Choice) =>
  Object.entries(odds ?? {})
    .map(([name, chances]) => {
      const likely = chances.filter(({ p }) => p >= 0.0005);
      const listed = likely.map(({ value, p }) => `${plain(spell(value))} ${percent(p)}`);
      return `${capital(plain(name))}: ${listed.join(" · ")}`;
    })
    .join("; ");

export function ChoiceButton(props: {
  choice: Choice;
  aim: Aim;
  isWorked?: boolean;
  brief?: string;
}) {
  const { choice, aim, isWorked, brief } = props;
  const { test, danger } = choice;
  const chances = capital(choice.chances ?? listOdds(choice));
  const weigh = () => aim.weigh(choice);
  const leave = () => aim.weigh(undefined);
  return (
    <button
      type="button"
      class="choice"
      data-verb={choice.verb}
      aria-label={brief && labelOf(choice)}
      onClick={() => aim.give(choice)}
      onPointerEnter={weigh}
      onFocus={weigh}
      onPointerLeave={leave}
      onBlur={leave}
    >
      <span>{brief ?? labelOf(choice)}</span>
      {chances && (
        <span class="odds">
          {chances
            .split(/([\d.]+%)/)
            .map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}
        </span>
      )}
      {test && isWorked && (
        <small>
          {capital(test.label ?? "")} {needs(test)} <Terms terms={test.terms ?? []} />
        </small>
      )}
      {danger?.warning && <small class="warning">{danger.warning}</small>}
    </button>
  );
}

/** Attacks that have odds, the best first; then anything else that has; then the rest as they came. */
const rankOf = ({ kind, merit }: Choice) =>
  merit === undefined ? 0 : (kind === "attack" ? 3 : 1) + merit;

/** What to do with an entry that is offered again, after a correction or a rewind. */
const isAboutEntry = ({ command }: Choice) => ["again", "skip", "skip all"].includes(command);

const FEWEST_IN_ROW = 3;

/** "Fire on Dora (if motivated)" is a deed, and whom it is done to. */
function partsOf(choice: Choice): { deed: string; whom: string } | undefined {
  const [, verb, whom, remark = ""] =
    labelOf(choice).match(/^(\S+(?: (?:at|on|toward))?) (.+?)( \(.*\))?$/) ?? [];
  const isBare = !choice.chances && !choice.odds && !choice.danger?.warning;
  return whom && isBare && (choice.target || verb?.includes(" "))
    ? { deed: verb + remark, whom }
    : undefined;
}

/** With no map to pick from, every target is offered. Those of one deed share a row. */
function Rows({ choices, aim, isWorked }: { choices: Choice[]; aim: Aim; isWorked: boolean }) {
  const row = (choice: Choice) => {
    const deed = partsOf(choice)?.deed;
    const alike = choices.filter((each) => deed && partsOf(each)?.deed === deed);
    if (alike.length < FEWEST_IN_ROW)
      return <ChoiceButton key={choice.command} {...{ choice, aim, isWorked }} />;
    return (
      alike[0] === choice && (
        <div class="targets" key={choice.command}>
          <span aria-hidden="true">{deed}</span>
          <div class="choices">
            {alike.map((each) => (
              <ChoiceButton
                key={each.command}
                choice={each}
                aim={aim}
                brief={partsOf(each)?.whom}
              />
            ))}
          </div>
        </div>
      )
    );
  };
  // The list is longer than a phone's screen, so those come first.
  const others = choices.filter((choice) => !isAboutEntry(choice));
  return <>{[...choices.filter(isAboutEntry), ...others].map(row)}</>;
}

export function Choices({ seat, aim }: { seat: Seat; aim: Aim }) {
  const [unfolded, setUnfolded] = useState<string[]>([]);
  const { actions, moment } = seat.view;
  const own = actions.filter(({ actor }) => actor && actor === aim.actor);
  const general = actions.filter(({ actor }) => !actor);
  const all = [...own, ...general].sort((a, b) => rankOf(b) - rankOf(a));
  const onTarget = all.filter(({ target }) => target && target === aim.other);
  const hopeless = all.filter((choice) => choice.hopeless);
  // What a drag does better goes last, and is folded away if the list is long.
  const dragged = all.filter(
    ({ verb, odds, target }) => !odds && !target && aim.verbs.some(({ name }) => name === verb),
  );
  const first =
    onTarget.length > 0
      ? onTarget
      : all.filter((choice) => !dragged.includes(choice) && !choice.hopeless);
  const isWorked = onTarget.length > 0 || first.filter(({ test }) => test).length <= FEW_WORKED;
  const buttons = (choices: Choice[]) =>
    choices.map((choice) => <ChoiceButton key={choice.command} {...{ choice, aim, isWorked }} />);
  const folded = (choices: Choice[], what: string, folds: boolean) => {
    const key = `${moment} ${what}`;
    return folds && !unfolded.includes(key) ? (
      <button
        type="button"
        class="quiet"
        onClick={() => setUnfolded([key, ...unfolded.slice(0, 1)])}
      >
        Show {choices.length} {what}
      </button>
    ) : (
      buttons(choices)
    );
  };
  return (
    <div class="choices">
      {seat.view.seat.has_map ? buttons(first) : <Rows choices={first} {...{ aim, isWorked }} />}
      {onTarget.length > 0 ? (
        <button type="button" class="quiet" onClick={() => aim.pick(undefined)}>
          Show every choice
        </button>
      ) : (
        <>
          {folded(dragged, "suggested moves", all.length > FEW && dragged.length > 2)}
          {folded(hopeless, "with next to no chance", hopeless.length > 0)}
        </>
      )}
    </div>
  );
}
