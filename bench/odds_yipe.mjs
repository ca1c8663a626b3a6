// Prints @yipe/dice's distribution for one of the expressions in bench/odds.
import { PMF } from "@yipe/dice";
import { roll } from "@yipe/dice/builder";

// The library has no notation for counting, and its `explode` means something else, so those dice
// are built face by face.
function countingDie(sides, needed) {
  const passes = (sides - needed + 1) / sides;
  return PMF.fromMap(
    new Map([
      [0, 1 - passes],
      [1, passes],
    ]),
  );
}

function explodingDie(sides) {
  const chances = new Map();
  for (let extra = 0; extra <= 9; extra++) {
    for (let face = 1; face <= (extra < 9 ? sides - 1 : sides); face++) {
      chances.set(extra * sides + face, sides ** -(extra + 1));
    }
  }
  return PMF.fromMap(chances);
}

function analyse(expression) {
  const [, count, faces, rule, number] = expression.match(/^(\d*)d(\d+)(kh|cs>=|!)?(\d*)$/);
  const [dice, sides] = [Number(count || 1), Number(faces)];
  switch (rule) {
    case "kh":
      return roll(dice, sides).keepHighest(dice, Number(number)).toPMF();
    case "cs>=":
      return countingDie(sides, Number(number)).power(dice);
    case "!":
      return explodingDie(sides).power(dice);
    default:
      return roll(dice, sides).toPMF();
  }
}

const odds = analyse(process.argv[2]);
console.log(JSON.stringify(odds.support().map((value) => ({ value, p: odds.pAt(value) }))));
