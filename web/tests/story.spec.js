// The goal, lessons, going back, and the ending.
import { act, button, chooseFromMenu, expect, expectAccessible, test } from "./support.js";

const PHONE = { width: 390, height: 800 };

test("a guided game starts from the home page, and follows what the player does", async ({
  page,
  server,
}) => {
  await page.goto(server.address);
  await expect(page.getByRole("region", { name: "Learn by playing" }).locator(".card")).toHaveCount(
    5,
  );
  // Which lesson comes next depends on the dice.
  await page.route("**/api/games?request=*", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed: "3" } }),
  );
  await button(page, "Play a guided first game").click();
  const lesson = page.getByRole("region", { name: "Lesson" });
  await expect(lesson).toContainText("See him first");
  await expect(page.locator('.choice[data-verb="spot"]').first()).not.toHaveCSS(
    "box-shadow",
    "none",
  );
  await expectAccessible(page);

  // He does something else, which a later lesson would have taught.
  await act(page, () => button(page, "Kneel").click());
  await expect(lesson).toContainText("See him first");
  await expect(lesson.getByRole("progressbar")).toHaveAttribute("value", "1");
  await act(page, () => button(page, "Do it for me").click());
  await expect(lesson).not.toContainText("See him first");

  await button(page, "Stop teaching").click();
  await page.reload();
  await button(page, "Show the lessons again").click();
  await expect(lesson).toBeVisible();
});

test("on a phone, the goal and how it stands stay in sight", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  await server.sit(page, (await server.newGame("prison-raid")).screen);
  await page.getByRole("region", { name: "Briefing" }).scrollIntoViewIfNeeded();
  await expect(page.getByText("Score 31 points within 15 cycles")).toBeInViewport();
  await expect(page.getByText("31 points to go. Prisoners: 14 still held.")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test("an earlier moment is chosen from a list, and a solo game can be downloaded", async ({
  page,
  server,
}) => {
  await server.sit(page, (await server.newGame("prison-raid")).screen);
  for (let cycle = 0; cycle < 3; cycle++) {
    await act(page, () => button(page, "Everyone else holds").click());
  }
  await chooseFromMenu(page, "Go back to an earlier moment…");
  const moments = page.getByRole("list", { name: /^Moments/ }).getByRole("button");
  await expect(moments).toHaveText([/^Cycle 3/, /^Cycle 2/, /^Cycle 1/]);
  await expect(moments.first()).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator(".status")).toContainText("2 of 15");
  await expectAccessible(page);
  await button(page, "Stay here").click();
  await expect(page.locator(".status")).toContainText("4 of 15");

  await chooseFromMenu(page, "Go back to an earlier moment…");
  await moments.nth(1).click();
  await act(page, () => button(page, "Go back to this moment").click());
  await expect(page.locator(".status")).toContainText("2 of 15");
  await expect(button(page, "Everyone else holds")).toBeVisible();

  await page.getByText("More", { exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download this game" }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^prison-raid.*\.sandtable$/);
});

test("the ending tells the story, and offers the other side", async ({ page, server }) => {
  await server.sit(page, (await server.newGame("sangin-drill")).screen);
  await chooseFromMenu(page, "Let the computer finish the game");
  const ending = page.locator(".ending");
  await expect(ending.locator("header")).toHaveText(/^You (won|lost)Victory to (Blue|Red).+\.$/);
  await expect(ending.locator(".fates li")).toHaveCount(6);
  await expect(ending.locator(".fates li:not(.fit)").first()).toContainText(/round \d/);
  await expectAccessible(page);

  await ending.locator(".moments button").first().click();
  await expect(page.getByText(/Replay: action [1-9]/)).toBeVisible();
  await button(page, "Leave the replay").click();

  await button(page, "Change sides").dblclick();
  await expect(page.locator(".prompt")).toContainText("Red scout");
  expect((await server.call("games")).count).toBe(2);
});
