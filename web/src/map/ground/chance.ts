// Chance that depends only on a name and a place, so that ground is the same at every zoom and on
// every screen. It never comes from a game's seed, which is secret.

/** Each call gives the next number between two others: 0 and 1, unless told. */
export type Chance = (least?: number, most?: number) => number;

export const seedOf = (name: string) =>
  [...name].reduce((seed, letter) => Math.imul(seed, 31) + (letter.codePointAt(0) ?? 0), 7);

export function chanceAt(seed: number, column = 0, row = 0): Chance {
  let state =
    Math.imul(seed, 0x2c1b3c6d) ^ Math.imul(column, 0x27d4eb2f) ^ Math.imul(row, 0x165667b1);
  return (least = 0, most = 1) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return least + (((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * (most - least);
  };
}

export const oneOf = <T>(chance: Chance, items: readonly T[]) =>
  items[Math.floor(chance(0, items.length))] as T;
