// Keys for the faces of a throw, in place of a phone's keyboard.
import type { SheetEntry } from "../types";

type Dice = NonNullable<SheetEntry["dice"]>;

/** A larger die is given digit by digit, as percentile dice are read. */
const MOST_FACES = 20;
const MOST_COLUMNS = 7;

const numbers = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => `${from + i}`);

/** "How many 5s and 6s?" */
export function howMany({ each_needs: least, sides, to_beat }: Dice): string {
  if (to_beat > 0) return "How many hits?";
  if (least === sides) return `How many ${sides}s?`;
  return least === sides - 1
    ? `How many ${least}s and ${sides}s?`
    : `How many of ${least} or more?`;
}

function keysOf(dice: Dice): string[] {
  if (dice.each_needs > 0) return numbers(0, dice.count);
  if (dice.sides > MOST_FACES) return [...numbers(1, 9), "0"];
  return dice.average ? numbers(2, 5) : numbers(1, dice.sides);
}

const digitsOf = ({ sides }: Dice) => (sides === 100 ? 2 : `${sides}`.length);

function isWhole(dice: Dice, thrown: string): boolean {
  const faces = thrown.split(" ").filter(Boolean);
  const isCut = dice.sides > MOST_FACES && (faces.at(-1)?.length ?? 0) < digitsOf(dice);
  return dice.each_needs > 0 || (faces.length >= dice.count && !isCut);
}

/** A key that is pressed for a whole throw begins it again. */
function withKey(dice: Dice, thrown: string, key: string): string {
  if (dice.each_needs > 0) return `${key} ${key === "1" ? "hit" : "hits"}`;
  if (!thrown || isWhole(dice, thrown)) return key;
  const last = thrown.split(" ").at(-1) ?? "";
  return dice.sides > MOST_FACES && last.length < digitsOf(dice)
    ? thrown + key
    : `${thrown} ${key}`;
}

interface Props {
  dice: Dice;
  thrown: string;
  /** Whole answers, in place of faces. */
  words?: string[];
  disabled?: boolean;
  onChange: (thrown: string, isWhole: boolean) => void;
}

export function Pad({ dice, thrown, words, disabled, onChange }: Props) {
  const keys = words ?? keysOf(dice);
  const press = (key: string) => {
    const next = withKey(dice, thrown, key);
    onChange(next, isWhole(dice, next));
  };
  return (
    <fieldset
      class="pad"
      aria-label={dice.each_needs > 0 ? howMany(dice) : `The faces of ${dice.name}`}
      style={{ "--columns": Math.min(MOST_COLUMNS, Math.max(2, Math.ceil(keys.length / 2))) }}
      disabled={disabled}
      data-repeats
    >
      {keys.map((key) => (
        <button type="button" key={key} onClick={() => press(key)}>
          {key}
        </button>
      ))}
    </fieldset>
  );
}

/** What an empty box for the throw says. */
export const hintFor = (dice: Dice) =>
  dice.each_needs > 0 ? `0 to ${dice.count}` : dice.name === "d100" ? "01 to 00" : dice.name;
