// A cannon in `jungle`, and an enemy who stays in `popup`, as the map shows them.
import { act, button, counter, expect, test } from "./support.js";

const miniature = (page, name) => page.locator(`.counter[data-name="${name}"] .miniature`);

test("a cannon is modelled, and its round shot is offered with odds and drawn", async ({
  page,
  server,
}) => {
  const { screen } = await server.newGame("gun", {
    players: ["human", "scripted"],
    yaml: `
rules: jungle
table: { width: 24, depth: 24, ground: open }
house_rules: { action_points: { dice: 1d2+8, keep: 1 } }
home: Blue
sides:
  - name: Blue
    edge: south
    handicap: { motivation: 9 }
    characters: [{ name: Chief, at: [15, 21], weapon: pistol }]
    groups: [{ name: Gun, at: [12, 20], figures: 3, formation: file, weapon: cannon }]
  - name: Red
    edge: north
    groups: [{ name: Spears, at: [12, 5], formation: file, hand: spear }]
`,
  });
  await server.sit(page, screen);
  await expect(miniature(page, "Gun 1")).toHaveClass(/cannon/);
  await counter(page, "Gun 1").click();
  await expect(button(page, /round shot at Spears/i)).toContainText("to put a man down");
  await act(page, () => button(page, /round shot at Spears/i).click());
  await expect(page.locator(".trace.is-fire .head").first()).toBeVisible();
  await expect(page.locator(".log")).toContainText("Spears 6 is in the ball's path");
});

test("an enemy who wins stays on the map, and going back shows the odds", async ({
  page,
  server,
}) => {
  const tokens = await server.newGame("pass", {
    yaml: `
rules: popup
table: { width: 24, depth: 24 }
house_rules: { encounter: { present: 100 } }
terrain: [{ name: Gaol, kind: compound, at: [12, 9], size: [7, 5] }]
sides:
  - { name: Us, edge: south, squads: [{ name: Squad 1, men: 4, at: [12, 21] }] }
  - { name: Them, squads: [{ name: Post, men: 50 }] }
objectives: [{ site: Gaol, prisoners: [{ name: pilot }] }]
victory: { points: 1 }
options: { enemy: stays }
`,
  });
  await server.sit(page, tokens.screen);
  await act(page, () => button(page, /toward Gaol/i).click());
  await expect(miniature(page, "Post")).toHaveCount(1);
  await button(page, /next to no chance/).click();
  await expect(button(page, /held by the enemy/)).toContainText("to drive them out");
});
