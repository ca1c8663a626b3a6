// How the editor's forms change a scenario's text. No page is needed.
import { expect, test } from "@playwright/test";
import { frontEnd } from "./support.js";

const { rewritten } = await frontEnd("editor/rewrite.ts");

const TEXT = `# Tuesday's game
Title:   The ford    # for now
briefing: >
  Cross the river
  by dusk.

terrain:
  # the near bank
  - { kind: wood,  at: [8, 12] }
  # the far bank
  - { kind: hill,  at: [9, 30] }   # steep
figures:
  Anna: &usual { body: 15, medic: true }   # leads
  Boris: *usual
  Carl: { <<: *usual, body: 9 }
`;
const [WOOD, HILL] = [
  { kind: "wood", at: [8, 12] },
  { kind: "hill", at: [9, 30] },
];
const [ANNA, BORIS, CARL] = [
  { name: "Anna", body: 15, medic: true },
  { name: "Boris", body: 15, medic: true },
  { name: "Carl", body: 9, medic: true },
];
const DRAFT = {
  title: "The ford",
  briefing: "Cross the river by dusk.\n",
  terrain: [WOOD, HILL],
  figures: [ANNA, BORIS, CARL],
};
const WOOD_LINES = "  # the near bank\n  - { kind: wood,  at: [8, 12] }\n";

/** Each has its changes to the draft, and then pairs of old and new text. */
const EDITS = {
  "a value keeps its comment": [{ title: "Hill #3" }, ["  The ford   ", '"Hill #3"']],
  "an item takes its comment with it": [{ terrain: [WOOD] }, [/ {2}# the far.*\n.*\n/, ""]],
  "a moved item keeps its comment": [
    { terrain: [HILL, WOOD] },
    [WOOD_LINES, ""],
    ["figures:", `${WOOD_LINES}figures:`],
  ],
  "a new key goes last": [{ limits: { turns: 6 } }, [/$/, "limits: { turns: 6 }\n"]],
  "a name that is a key stays one": [
    { figures: [{ ...ANNA, name: "Ann" }, BORIS, CARL] },
    ["Anna", "Ann"],
    ["   # leads", " # leads"],
  ],
  "aliases do not follow their anchor's change": [
    { figures: [{ ...ANNA, body: 3 }, BORIS, CARL] },
    ["15, medic: true }  ", "3, medic: true }"],
    [/\*usual/g, "{ body: 15, medic: true }"],
  ],
  "a key that is taken out does not come back from a merge": [
    { figures: [ANNA, BORIS, { ...CARL, medic: undefined }] },
    ["<<: *usual, ", ""],
  ],
};
for (const [name, [changes, ...swaps]] of Object.entries(EDITS)) {
  test(name, () => {
    const wanted = swaps.reduce((text, [from, to]) => text.replace(from, to), TEXT);
    expect(rewritten(TEXT, DRAFT, { ...DRAFT, ...changes })).toBe(wanted);
  });
}

test("text that only the program can read still keeps its comments", () => {
  const text = "# Mine\ntable: {width: 4,\ndepth: 4} # small\n";
  expect(rewritten(text, {}, { table: { width: 5 } })).toBe(
    "# Mine\n# small\n\ntable: {width: 5}\n",
  );
});
