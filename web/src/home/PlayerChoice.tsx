// Who plays one side and, if the computer thinks, with what temperament.
import type { Scenario } from "../types";

export const PLAYERS = {
  human: "A person",
  scripted: "Computer: by the book",
  "search:quick": "Computer: thinks a little",
  search: "Computer: thinks",
  "search:deep": "Computer: thinks hard",
};

/** For a campaign's side that the dice run, unless a person leads it. */
const LEADERS = {
  human: "A person",
  scripted: "The dice; battles by the book",
  "search:quick": "The dice; thinks a little in battle",
  search: "The dice; thinks in battle",
  "search:deep": "The dice; thinks hard in battle",
};

const TEMPERAMENTS = {
  cautious: "Cautious: keeps his men alive",
  steady: "Steady",
  bold: "Bold: closes and attacks",
  secret: "Secret: one of the three",
};

export const searches = (player: string) => player.startsWith("search");

/** A player is written as the server reads it: "search:quick:bold". */
function partsOf(player: string): [level: string, temperament: string] {
  const temperament = Object.keys(TEMPERAMENTS).find((each) => player.endsWith(`:${each}`));
  return temperament ? [player.slice(0, player.lastIndexOf(":")), temperament] : [player, "steady"];
}

const playerOf = (level: string, temperament: string) =>
  searches(level) && temperament !== "steady" ? `${level}:${temperament}` : level;

const optionsOf = (choices: [string, string][]) =>
  choices.map(([value, words]) => (
    <option key={value} value={value}>
      {words}
    </option>
  ));

interface Props {
  side: Scenario["sides"][number];
  index: number;
  hasMap: boolean;
  player: string;
  onChange: (player: string) => void;
}

export function PlayerChoice({ side, index, hasMap, player, onChange }: Props) {
  const [level, temperament] = partsOf(player);
  const levels = Object.entries(side.played ? PLAYERS : LEADERS);
  return (
    <>
      <label class="field">
        <span>
          <span class={`token ${index === 0 ? "first" : "second"}`} /> {side.name}
        </span>
        <select
          value={level}
          onChange={({ currentTarget: { value } }) => onChange(playerOf(value, temperament))}
        >
          {optionsOf(levels.filter(([each]) => hasMap || !searches(each)))}
        </select>
      </label>
      {searches(level) && (
        <label class="field">
          <span class="subordinate">Temperament</span>
          <select
            value={temperament}
            onChange={({ currentTarget: { value } }) => onChange(playerOf(level, value))}
          >
            {optionsOf(Object.entries(TEMPERAMENTS))}
          </select>
        </label>
      )}
    </>
  );
}
