// Shots that each throw one die against another. Where only the number of hits matters, they are
// one line of the sheet, and its count is sent as a verdict on each of them.
import type { SheetLine } from "../types";
import type { Entered } from "./answers";

export const VERDICTS = ["hit", "miss"];

/** The key of the line that stands for them all. */
export const VOLLEY = "volley";

export function shotsOf(lines: SheetLine[]): SheetLine[] {
  const shots = lines.filter(({ dice }) => dice?.to_beat);
  return shots.length > 1 ? shots : [];
}

/** "each a d6 against a d4", or where they differ, who throws which. */
function pairings(shots: SheetLine[]): string {
  const pairing = ({ dice }: SheetLine) => `${dice?.name} against a d${dice?.to_beat}`;
  const kinds = [...new Set(shots.map(pairing))];
  if (kinds.length === 1) return `each a ${kinds[0]}`;
  const throwers = (kind: string) =>
    shots.flatMap((shot) => (pairing(shot) === kind ? shot.label.replace(/, shot.*/, "") : []));
  return kinds.map((kind) => `a ${kind} for ${throwers(kind).join(", ")}`).join("; ");
}

/** The lines, with one in place of the shots and of the dice that they are to beat. */
export function withVolley(lines: SheetLine[]): SheetLine[] {
  const shots = shotsOf(lines);
  const [first] = shots;
  if (!first?.dice) return lines;
  const volley: SheetLine = {
    ...first,
    key: VOLLEY,
    label: `${shots.length} shots, ${pairings(shots)}. The higher die wins, and a tie is a miss`,
    outcome: undefined,
    dice: { ...first.dice, count: shots.length, each_needs: 1 },
  };
  const isOpposing = (before?: SheetLine) =>
    before && shots.includes(before) && !VERDICTS.includes(before.thrown ?? "");
  return lines.flatMap((line, index) => {
    if (line === first) return volley;
    return shots.includes(line) || isOpposing(lines[index - 1]) ? [] : line;
  });
}

/** What "3 hits" says of each shot. Anything else leaves them all blank. */
export function verdictsOf(shots: SheetLine[], count: string): Entered {
  const hits = Number.parseInt(count, 10);
  const verdict = (index: number) => (index < hits ? "hit" : "miss");
  return Object.fromEntries(
    shots.map(({ key }, index) => [key, { answer: hits <= shots.length ? verdict(index) : "" }]),
  );
}
