// Playing on the screen, by clicks, drags and keys.
import { readFileSync } from "node:fs";
import {
  act,
  button,
  centreOf,
  chooseFromMenu,
  counter,
  DRILL_IN_SIGHT,
  downloaded,
  drag,
  expect,
  expectAccessible,
  isOver,
  onScreen,
  pressSomething,
  sendOnPatrol,
  test,
} from "./support.js";

test("a newcomer picks a scenario and makes a first move", async ({ page, server }) => {
  await page.goto(server.address);
  await button(page, /^The prison raid/).click();
  await button(page, "Start the game").click();
  await expect(page.locator(".reach")).toBeVisible();
  const before = await centreOf(counter(page, "Squad 5"));
  await act(page, async () => drag(page, before, await onScreen(page, [28, 43])));
  expect((await centreOf(counter(page, "Squad 5")))[1]).toBeLessThan(before[1] - 20);

  await act(page, () => button(page, "Undo").click());
  expect(await centreOf(counter(page, "Squad 5"))).toEqual(before);
  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Resume").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The prison raid");
});

for (const [scenario, piece, to] of [
  ["prison-raid", "Squad 1", [18, 42]],
  ["sangin-drill", "Blue scout", [17, 25]],
  ["jungle-drill", "Herders 1", [8, 8]],
  ["vietnam-drill", "Squad 1", [9, 29]],
]) {
  test(`${scenario} is played to its end`, async ({ page, server }) => {
    await server.sit(page, (await server.newGame(scenario)).screen);
    while ((await page.locator(".dragging").count()) === 0) await pressSomething(page, 0);
    await expectAccessible(page);
    await act(page, async () =>
      drag(page, await centreOf(counter(page, piece)), await onScreen(page, to)),
    );
    for (let turn = 0; turn < 20 && !(await isOver(page)); turn++) await pressSomething(page, turn);
    if (!(await isOver(page))) await chooseFromMenu(page, "Let the computer finish the game");

    // The graph takes thousands of play-outs, which are slow under the sanitizers.
    await expect(page.getByRole("img", { name: "Winning chances" })).toBeVisible({
      timeout: 90_000,
    });
    await expect(page.locator(".log").getByText(/The game is over/)).toBeInViewport();
    const report = await downloaded(page, page.getByRole("link", { name: "After-action report" }));
    expect(readFileSync(report, "utf8")).toMatch(/After action.*<svg/s);
    await button(page, "Watch the replay").click();
    await button(page, "Next").click();
    await expect(page.getByText(/Replay: action 1 of/)).toBeVisible();
    await expectAccessible(page);
  });
}

test("a campaign goes into a battle and back", async ({ page, server }) => {
  await server.sit(page, (await server.newGame("district")).screen);
  for (const unit of ["Scouts", "Second Platoon", "Third Platoon"]) {
    await sendOnPatrol(page, unit);
  }
  const play = button(page, "Play it here, under sangin");
  while (!(await play.isVisible())) await pressSomething(page, 0);
  await button(page, "Tracks").click();
  const tracks = page.getByRole("img", { name: "The two tracks" });
  await expect(tracks.getByText(/^(reaction|alertness)$/)).toHaveCount(2);
  await expectAccessible(page);

  await act(page, () => play.click());
  await expect(page.locator(".status")).toContainText("Phase");
  await pressSomething(page, 0);
  await page.reload();
  await chooseFromMenu(page, "Let the computer finish the game");
  await button(page, "Take the result back to the campaign").click();
  await expect(page.locator(".status")).toContainText("Alertness");
});

test("a report that cannot be true is refused, and the umpire may allow it", async ({
  page,
  server,
}) => {
  await server.sit(page, (await server.newGame("district")).screen);
  await sendOnPatrol(page, "Scouts");
  const report = button(page, /^Type in the result/);
  while (!(await report.isVisible())) await pressSomething(page, 0);
  await act(page, () => report.click());

  const men = page.getByRole("group", { name: "The men" }).getByRole("button");
  expect(await men.count()).toBeLessThanOrEqual(12);
  const name = (await men.first().innerText()).trim();
  await men.first().click();
  await button(page, /^We lost/).click();
  await page.getByLabel("guerrillas killed", { exact: true }).fill("300");
  await expect(page.getByRole("alert")).toContainText("300 guerrillas killed or captured, but");
  await expect(page.getByRole("alert")).toBeInViewport();
  await act(page, () => button(page, "Allow it anyway").click());
  await expect(page.getByText(/The umpire lets the answer stand/).first()).toBeVisible();
  await expect(page.getByText(new RegExp(`${name}, of .*, is wounded`)).first()).toBeVisible();
});

test("an attack shows its odds before, and its working after", async ({ page, server }) => {
  await server.sit(page, (await server.newGame("sangin-drill", DRILL_IN_SIGHT)).screen);
  await page.mouse.click(...(await centreOf(counter(page, "Red gunner"))));
  const spot = page.locator(".orders .choice");
  await expect(spot).toHaveText(/70% to spot him.*70 or less on d100.*−30 medium cover/);
  await act(page, () => spot.click());
  await page
    .locator(".log")
    .getByText(/Blue scout, spotting: 100 -30 medium cover = 70; threw/)
    .click();
  await page.locator("details[open]").getByRole("link", { name: "−30 medium cover" }).click();
  await expect(page.locator('tr[aria-current="true"]')).toContainText("-30");
  await expectAccessible(page);
});

test("the ruler measures, and the line of sight names what is in the way", async ({
  page,
  server,
}) => {
  await server.sit(page, (await server.newGame("sangin-drill", DRILL_IN_SIGHT)).screen);
  await button(page, "Ruler").click();
  await drag(page, await onScreen(page, [3, 12]), await onScreen(page, [9, 20]));
  await expect(page.locator(".caption")).toHaveText("10″");
  await button(page, "Sight").click();
  await drag(page, await onScreen(page, [10, 10.5]), await onScreen(page, [20, 20]));
  await expect(page.locator(".caption")).toContainText("blocked by pump house");
  await drag(
    page,
    await centreOf(counter(page, "Blue scout")),
    await centreOf(counter(page, "Red gunner")),
  );
  await expect(page.locator(".caption")).toContainText(/with cover from (north wall|east rocks)/);
});

test("where charges are judged by eye, nothing measures", async ({ page, server }) => {
  await server.sit(page, (await server.newGame("jungle-trail")).screen);
  await expect(button(page, "Ruler")).toHaveCount(0);
  await button(page, "Sight").click();
  await drag(page, await onScreen(page, [14, 16]), await onScreen(page, [17, 15]));
  await expect(page.locator(".caption")).toHaveText("in plain sight");
});

test("a game can be played by keyboard alone", async ({ page, server }) => {
  const tabTo = async (target) => {
    for (
      let tabs = 0;
      !(await target.evaluate((element) => element === document.activeElement));
      tabs++
    ) {
      expect(tabs).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
  };
  await page.goto(server.address);
  await tabTo(button(page, /^The prison raid/));
  await page.keyboard.press("Enter");
  await tabTo(button(page, "Start the game"));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("application"));
  const before = await centreOf(counter(page, "Squad 1"));
  await page.keyboard.press("Shift+ArrowUp");
  await expect(page.locator(".ghost")).toBeVisible();
  await act(page, () => page.keyboard.press("Enter"));
  expect((await centreOf(counter(page, "Squad 1")))[1]).toBeLessThan(before[1] - 20);
  await tabTo(button(page, "Everyone else holds"));
  await act(page, () => page.keyboard.press("Enter"));
});

test("a hint can be taken, and the umpire can set a score", async ({ page, server }) => {
  await server.sit(page, (await server.newGame("sangin-drill", DRILL_IN_SIGHT)).screen);
  await button(page, "Hint").click();
  await act(page, () => button(page, "Do that").click());
  await chooseFromMenu(page, "Umpire's overrides…");
  await page.getByLabel("Whose").selectOption("Blue");
  await button(page, "Something else…").click();
  await page.getByLabel("score").fill("25");
  await page.getByLabel("A note for the log").fill("<b>for style</b>");
  await expectAccessible(page);
  await act(page, () => button(page, "Set it").click());
  await expect(page.locator(".log")).toContainText("score=25 for Blue: <b>for style</b>");

  await button(page, "Any order…").click();
  await page.getByRole("dialog").getByRole("button", { name: "shoot" }).click();
  await page.getByLabel("enemy").selectOption("Red scout");
  await button(page, "Give the order").click();
  await act(page, () => page.getByRole("dialog").getByText("Allow it anyway").click());
  await expect(page.locator(".log")).toContainText("The umpire allows");
});

test("the last of many groups can be given an order", async ({ page, server }) => {
  const groups = (name, y) =>
    Array.from({ length: 40 }, (_, i) => ({
      name: `${name} ${i + 1}`,
      figures: 3,
      at: [4 + (i % 20) * 4.5, y + 3 * Math.floor(i / 20)],
    }));
  const yaml = JSON.stringify({
    rules: "jungle",
    table: { width: 96, depth: 48 },
    sides: [
      { name: "North", edge: "north", groups: groups("North", 4) },
      { name: "South", edge: "south", groups: groups("South", 40) },
    ],
  });
  await server.sit(page, (await server.newGame("many", { yaml })).screen);
  const groupsToAct = page.getByRole("group", { name: "Who is to act" }).getByRole("button");
  await expect(groupsToAct).toHaveCount(40);
  await groupsToAct.last().click();
  await act(page, () => button(page, /^Fall back/).click());
  await expect(page.locator(".log")).toContainText("North 40");
});
