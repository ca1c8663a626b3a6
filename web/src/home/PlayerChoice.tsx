// Who plays one side and, if the computer thinks, with what temperament.
import type { Scenario } from "../types";
import { capital } from "../words";

export const PLAYERS = {
  human: "A person",
  scripted: "Computer: by the book",
  "search:quick": "Computer: thinks a little",
  search: "Computer: thinks",
  "search:deep": "Computer: thinks hard",
};

const TEMPERAMENTS: Record<string, string> = {
  cautious: "He keeps his men alive.",
  steady: "He weighs each risk against the gain.",
  bold: "He closes and attacks.",
  secret: "One of the three, drawn in secret and told at the end.",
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
  const levels = Object.entries(PLAYERS);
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
        {!side.played && level !== "human" && <small>The dice run them, except in battle.</small>}
      </label>
      {searches(level) && (
        <label class="field">
          <span class="subordinate">Temperament</span>
          <select
            value={temperament}
            onChange={({ currentTarget: { value } }) => onChange(playerOf(level, value))}
          >
            {optionsOf(Object.keys(TEMPERAMENTS).map((each) => [each, capital(each)]))}
          </select>
          <small>{TEMPERAMENTS[temperament]}</small>
        </label>
      )}
    </>
  );
}
