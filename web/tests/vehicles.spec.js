// Vehicles and their riders on the map.
import { act, centreOf, counter, drag, expect, onScreen, test } from "./support.js";

const ROAD = `
rules: sangin
table: { width: 30, depth: 30 }
options: { hidden: no }
sides:
  - name: Blue
    edge: south
    transport: [{ name: Car, kind: patrol_car, at: [15, 26] }]
    figures:
      - { name: Anna, body: 20, weapons: [rocket_launcher], skills: { heavy: 200 }, aboard: Car }
      - { name: Bo, body: 11, aboard: Car }
  - name: Red
    edge: north
    transport: [{ name: Van, kind: pickup, at: [15, 5] }]
    figures: [{ name: Cy, body: 11, at: [3, 3] }]
`;

test("a vehicle is dragged to drive it, carries its riders, and is drawn as a wreck", async ({
  page,
  server,
}) => {
  const tokens = await server.newGame("road", { yaml: ROAD, players: ["human", "human"] });
  await server.sit(page, tokens.umpire);
  const gap = async (name, [x, y]) => {
    const [across, down] = await centreOf(counter(page, name));
    return Math.hypot(across - x, down - y);
  };
  const [edge, goal] = [await onScreen(page, [15.9, 26]), await onScreen(page, [15, 20])];
  const inch = (edge[1] - goal[1]) / 6;
  await act(page, () => drag(page, edge, goal));
  await expect.poll(() => gap("Car", goal)).toBeLessThan(inch / 4);
  await expect.poll(() => gap("Bo", goal)).toBeLessThan(inch);

  await act(page, () => page.getByRole("button", { name: /Attack Van.*to knock it out/ }).click());
  await expect(page.locator('.counter[data-name="Van"] .wreck .flame')).toBeVisible();
});
