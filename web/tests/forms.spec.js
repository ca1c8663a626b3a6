// A half-filled form outlasts a reload and a restart, and is gone once it has been sent.
import {
  act,
  button,
  chooseFromMenu,
  expect,
  pressSomething,
  sendOnPatrol,
  test,
} from "./support.js";

async function restart(page, server) {
  await server.stop("SIGKILL");
  await server.start();
  await page.reload();
}

test("the new-game form", async ({ page, server }) => {
  const player = page.getByRole("dialog").getByRole("combobox").nth(1);
  const temperament = page.getByLabel("Temperament");
  const ownDice = page.getByLabel("Throw my own dice");
  await page.goto(server.address);
  await page.locator('[data-name="sangin-drill"]').click();
  await expect(player).toHaveValue("search");
  await temperament.selectOption("bold");
  await player.selectOption("search:quick");
  await ownDice.check();
  await restart(page, server);
  await expect(player).toHaveValue("search:quick");
  await expect(temperament).toHaveValue("bold");
  await expect(ownDice).toBeChecked();

  await button(page, "Start the game").click();
  await expect(page.locator(".game")).toBeVisible();
  const { games } = await server.call("games");
  const { seats } = await server.call(`games/${games[0].name}`);
  const { seat } = await server.call(`seats/${seats[0].token}/view`);
  expect(seat.players).toEqual(["human", "search:100:bold"]);
  await page.getByRole("link", { name: "Home" }).click();
  await page.locator('[data-name="sangin-drill"]').click();
  await expect(ownDice).not.toBeChecked();
});

test("on a phone, no choice of the new-game form is under its buttons", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(server.address);
  await page.locator('[data-name="village-search"]').click();
  const last = await page.getByText("Throw my own dice").boundingBox();
  const buttons = await page.locator("dialog .pinned").boundingBox();
  expect(last.y + last.height).toBeLessThanOrEqual(buttons.y);
  await expect(button(page, "Start the game")).toBeInViewport({ ratio: 1 });
});

test("typed dice, also in a new tab, and not for the next throw", async ({
  page,
  context,
  server,
}) => {
  const { screen } = await server.newGame("sangin-drill", { own_dice: true });
  const dice = (on = page) => on.getByLabel("What you threw");
  await server.sit(page, screen);
  await dice().fill("5");
  await restart(page, server);
  await expect(dice()).toHaveValue("5");
  const other = await context.newPage();
  await server.sit(other, screen);
  await expect(dice(other)).toHaveValue("5");
  await other.close();

  await act(page, () => dice().press("Enter"));
  await expect(dice()).toHaveValue("");
  await expect(dice()).toBeFocused();
});

test("a real table's question", async ({ page, server }) => {
  await server.sit(page, (await server.newGame("sangin-drill", { real_table: true })).screen);
  await button(page, "The table is set").click();
  const spot = page.locator('[data-verb="spot"]').first();
  while (!(await spot.isVisible())) await pressSomething(page, 0);
  await act(page, () => spot.click());
  await button(page, "heavy").click();
  await restart(page, server);
  await expect(button(page, "heavy")).toHaveAttribute("aria-pressed", "true");
});

test("a battle's report", async ({ page, server }) => {
  await server.sit(page, (await server.newGame("district")).screen);
  await sendOnPatrol(page, "Scouts");
  const report = button(page, /^Type in the result/);
  while (!(await report.isVisible())) await pressSomething(page, 0);
  await act(page, () => report.click());
  const man = page.getByRole("group", { name: "The men" }).getByRole("button").nth(1);
  await man.click();
  await restart(page, server);
  await expect(man).toHaveAttribute("data-fate", "wounded");
});

test("the umpire's overrides, for each piece and when the dialog is closed", async ({
  page,
  server,
}) => {
  await server.sit(page, (await server.newGame("sangin-drill")).screen);
  const [whose, score, note] = ["Whose", "score", "A note for the log"].map((label) =>
    page.getByLabel(label),
  );
  await chooseFromMenu(page, "Umpire's overrides…");
  await whose.selectOption("Blue");
  await button(page, "Something else…").click();
  await score.fill("25");
  await note.fill("for style");
  await whose.selectOption("Red");
  await expect(score).toHaveValue("0");
  await whose.selectOption("Blue");
  await restart(page, server);
  await expect(score).toHaveValue("25");
  await page.keyboard.press("Escape");
  await chooseFromMenu(page, "Umpire's overrides…");
  await act(page, () => button(page, "Set it").click());
  await expect(page.locator(".log")).toContainText("score=25 for Blue: for style");
  await chooseFromMenu(page, "Umpire's overrides…");
  await button(page, "Something else…").click();
  await expect(note).toHaveValue("");
});

test("an order and the odds, which the other side does not see behind the curtain", async ({
  page,
  server,
}) => {
  const { screen } = await server.newGame("village-search", { players: ["human", "human"] });
  const command = page.getByLabel("As a command");
  const show = button(page, /^Show what/);
  await server.sit(page, screen);
  await show.click();
  await button(page, "Any order…").click();
  await command.fill("place Marksman 42,19");
  await restart(page, server);
  await show.click();
  await expect(command).toHaveValue("place Marksman 42,19");

  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Odds" }).click();
  await page.getByLabel(/^Dice/).fill("3d6");
  await page.keyboard.press("Escape");
  const hand = button(page, /^Hand the screen/);
  await chooseFromMenu(page, /^Let the computer finish this/);
  await hand.click();
  await show.click();
  await button(page, "Any order…").click();
  await expect(command).not.toHaveValue(/Marksman 42/);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Odds" }).click();
  await expect(page.getByLabel(/^Dice/)).toHaveValue("2d6");
});

test("the odds and the playtest", async ({ page, server }) => {
  await page.goto(`${server.address}/#/odds`);
  await page.getByLabel(/^Dice/).fill("4d6kh3");
  await page.getByLabel("The odds of").selectOption("popup.fire");
  await page.getByRole("textbox", { name: "men" }).fill("7");
  await restart(page, server);
  await expect(page.getByRole("textbox", { name: "men" })).toHaveValue("7");
  await page.getByLabel("The odds of").selectOption("");
  await expect(page.getByLabel(/^Dice/)).toHaveValue("4d6kh3");

  await page.getByRole("link", { name: "Playtest" }).click();
  await page.getByLabel("Scenario").selectOption("green-zone");
  await page.getByLabel("Games").fill("250");
  await page.reload();
  await expect(page.getByLabel("Scenario")).toHaveValue("green-zone");
  await expect(page.getByLabel("Games")).toHaveValue("250");
});
