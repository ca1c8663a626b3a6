// Objectives, tasks and events: on the table, and in the editor's forms.
import { act, button, expect, expectAccessible, test } from "./support.js";

const YAML = `
rules: sangin
table: { width: 24, depth: 24 }
terrain:
  - { name: well, kind: rocks, at: [12, 18], radius: 1 }
  - { name: shed, kind: building, at: [12, 8], size: [22, 3] }
sides:
  - { name: Blue, edge: south, figures: [{ name: Ames, body: 18, at: [12, 19.5] }] }
  - { name: Red, edge: north, figures: [{ name: Omar, body: 4, at: [12, 2] }] }
tasks:
  - { name: search the well, where: well, by: Blue, points: 20 }
  - { name: draw water, where: well, chance: 60, points: 5 }
objectives:
  - { kind: leave, side: Blue, edge: east, points: 10, secret: yes }
  - { kind: destroy, side: Red, site: shed, points: 30, secret: yes }
  - { kind: protect, piece: Ames, points: 5 }
events:
  - { when: finishes, task: search the well, message: The map was in the bucket. }
`;

test("a task is an order with its odds, and the goal lists what this side knows", async ({
  page,
  server,
}) => {
  const { screen } = await server.newGame("well", { players: ["human", "scripted"], yaml: YAML });
  await server.sit(page, screen);
  await expect(page.locator('[data-site="well"]')).toHaveCount(1);
  await expect(page.locator('[data-site="shed"]')).toHaveCount(0);
  const aims = page.getByRole("list", { name: "Objectives and tasks" });
  await expect(aims).toContainText("Blue: leave by the east edge secret");
  await expect(aims).not.toContainText("shed");
  await expect(button(page, /Draw water/)).toContainText("60% to finish it");
  await expectAccessible(page);

  await act(page, () => button(page, /Search the well/).click());
  await expect(page.locator(".log")).toContainText("The map was in the bucket.");
  await expect(aims.getByRole("listitem").filter({ hasText: "search" })).toContainText(
    "done by Blue",
  );
});

test("the editor's forms write a task, and an event that sets a rule value", async ({
  page,
  server,
}) => {
  const tab = (name) =>
    page.getByRole("group", { name: "Part of the scenario" }).getByText(name).click();
  await page.goto(`${server.address}/#/editor`);
  await button(page, / popup$/).click();
  await tab("Game");
  await button(page, "Add to tasks").click();
  const task = page.getByRole("group", { name: "tasks" });
  await task.getByLabel("name").fill("burn the files");
  await task.getByLabel("where").selectOption("Lock-up");

  await button(page, "Add to events").click();
  const event = page.getByRole("group", { name: "events" });
  await event.getByLabel("when").selectOption("finishes");
  await event.getByLabel("task").selectOption("burn the files");
  await event.getByText("More:").click();
  await button(page, "Add to remove").click();
  await event.getByLabel("remove 1", { exact: true }).selectOption("Enemy A");
  await button(page, "Set a rule value").click();
  await event.getByLabel("Rule to set").fill("rules.fire.bass");
  await event.getByLabel("Its new value").fill("20");
  await expect(page.locator(".verdict .problem")).toContainText("did you mean 'base'");
  await event.getByLabel("Rule to set").fill("rules.fire.base");
  await expect(page.locator(".verdict")).toContainText("Ready to play");
  await expectAccessible(page);

  await tab("Text");
  await expect(page.getByLabel("The scenario as YAML")).toHaveValue(/rules\.fire\.base: "?20/);
});
