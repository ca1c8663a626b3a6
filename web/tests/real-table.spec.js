// Beside a real table, on a phone.
import { act, button, expect, expectAccessible, isOver, pressSomething, test } from "./support.js";

test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

/** After a pause, since two quick taps in one place are a double tap. */
async function tapOnce(target) {
  await target.page().waitForTimeout(500);
  await target.tap();
}

test("an ordinary shot takes at most four taps, and the dice", async ({ page, server }) => {
  const { screen } = await server.newGame("sangin-drill", { real_table: true });
  await server.sit(page, screen);
  const shoot = page.locator('[data-verb="shoot"]').first();
  const dice = page.getByLabel("What you threw");
  const throwing = async (faces) => {
    await dice.fill(faces);
    await act(page, () => dice.press("Enter"));
  };
  while (!(await shoot.isVisible())) {
    const spot = page.locator('[data-verb="spot"]').first();
    if (await dice.isVisible())
      await ((await page.locator(".prompt").innerText()).includes("spotting")
        ? throwing("2")
        : pressSomething(page, 0));
    else if (await spot.isVisible()) await act(page, () => tapOnce(spot));
    else await pressSomething(page, 0);
  }
  let taps = 0;
  const tap = (target) => {
    taps++;
    return tapOnce(target);
  };
  await act(page, () => tap(shoot));
  await expectAccessible(page);
  await tap(button(page, "heavy"));
  while (!(await dice.isVisible())) await act(page, () => tap(page.locator(".fact .primary")));
  await expect(page.locator(".prompt")).toContainText(/heavy cover.*or less on d100/);
  await throwing("90");
  await button(page, "Log").tap();
  await expect(page.locator(".log")).toContainText(/threw 90: miss/);
  expect(taps).toBeLessThanOrEqual(4);
});

for (const scenario of ["prison-raid", "sangin-drill", "jungle-drill", "vietnam-drill"]) {
  test(`${scenario} is played to its end with no map`, async ({ page, server }) => {
    const limit =
      { "prison-raid": /cycles: \d+/, "sangin-drill": /rounds: \d+/ }[scenario] ?? /turns: \d+/;
    const { draft } = await server.call(`scenarios/${scenario}`);
    const { yaml } = await server.call("checks", { draft });
    const short = yaml.replace(limit, (key) =>
      key.replace(/\d+/, scenario === "sangin-drill" ? "1" : "2"),
    );
    await server.sit(
      page,
      (await server.newGame(scenario, { yaml: short, real_table: true })).screen,
    );
    await expect(page.getByRole("application")).toHaveCount(0);
    for (let turn = 0; !(await isOver(page)); turn++) await pressSomething(page, turn);
    await expect(page.locator(".prompt")).toContainText("The game is over");
  });
}
