// What has happened is played on the map, and then told in a few lines.
import { act, button, counter, expect, expectAccessible, test } from "./support.js";

const SCRIPTED = ["human", "scripted"];

/** Able goes first, and then Xray, who shoots him. Baker is behind the barn. */
const duel = (hidden) =>
  JSON.stringify({
    rules: "sangin",
    table: { width: 24, depth: 24 },
    terrain: [
      { name: "barn", kind: "building", at: [4, 17], size: [4, 4] },
      { name: "maize", kind: "crops", at: [hidden ? 14 : 5, 4], size: [8, 5] },
    ],
    options: { hidden },
    sides: [
      {
        name: "Blue",
        edge: "south",
        figures: [
          { name: "Able", body: 20, at: [16, 18] },
          { name: "Baker", body: 19, at: [2, 22] },
        ],
      },
      {
        name: "Red",
        edge: "north",
        figures: [{ name: "Xray", body: 15, experience: "elite", at: [14, 4] }],
      },
    ],
  });

async function sitAtDuel(page, server, settings) {
  const { screen } = await server.newGame("duel", {
    yaml: duel(false),
    players: SCRIPTED,
    ...settings,
  });
  await server.sit(page, screen);
}

/** Passes until Xray has had his turn. */
async function standStill(page) {
  while (
    !(await page
      .locator(".log")
      .getByText(/fires at|A shot/)
      .count())
  ) {
    await act(page, () => button(page, "Do nothing more").click());
  }
}

/** Notes the order in which each of these is first drawn. */
const watchFor = (page, selectors) =>
  page.evaluate((wanted) => {
    window.drawn = [];
    new MutationObserver(() => {
      const found = wanted.filter((each) => document.querySelector(each));
      window.drawn = [...new Set([...window.drawn, ...found])];
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  }, selectors);

const news = (page) => page.getByRole("region", { name: "Since your last order" });
const ABLE_DOWN = '.counter.out[data-name="Able"]';

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("the line of fire comes first, then the dice, and only then does he fall", async ({
    page,
    server,
  }) => {
    await sitAtDuel(page, server);
    const dice = ".board:has(.is-fire.lately) .cube";
    await watchFor(page, [ABLE_DOWN, dice, ".trace.is-fire"]);
    await standStill(page);
    await expect(page.locator(ABLE_DOWN)).toBeVisible();
    expect(await page.evaluate(() => window.drawn)).toEqual([".trace.is-fire", dice, ABLE_DOWN]);
  });

  test("it can be skipped and watched again, at a speed that is kept", async ({ page, server }) => {
    await sitAtDuel(page, server);
    await standStill(page);
    await page.getByLabel("Speed of the action").selectOption("Slow");
    await page.reload();
    await expect(page.getByLabel("Speed of the action")).toHaveValue("slow");
    await expect(page.locator(ABLE_DOWN)).toBeVisible();
    await button(page, "Watch again").click();
    await expect(page.locator(ABLE_DOWN)).toHaveCount(0);
    await expect(page.locator(".thrown")).toContainText("or less on d100");
    await button(page, "Skip").click();
    await expect(page.locator("[data-telling]")).toHaveCount(0);
    await expect(page.locator(ABLE_DOWN)).toBeVisible();
  });
});

test("with less motion nothing is played, and the map and the news still tell it", async ({
  page,
  server,
}) => {
  await sitAtDuel(page, server);
  await watchFor(page, ["[data-telling]"]);
  await standStill(page);
  await expect(page.locator('.outcome.is-harm[data-over="Able"]').first()).toBeVisible();
  await expect(page.locator(".trace.is-fire .head").first()).toBeVisible();
  expect(await page.evaluate(() => window.drawn)).toEqual([]);

  await expect(news(page)).not.toContainText("threw");
  await news(page).getByText("Xray fires at Able.").click();
  await expect(news(page)).toContainText(/Xray, to hit: .* threw \d+: hit/);
  await expectAccessible(page);
});

test("fire from an unseen enemy shows where it lands, and not where he is", async ({
  page,
  server,
}) => {
  await sitAtDuel(page, server, { yaml: duel(true) });
  await watchFor(page, ['[data-name="Xray"]', ".trace.is-fire"]);
  await standStill(page);
  await expect(page.locator(".trace.is-incoming .shock").first()).toBeVisible();
  await expect(news(page)).toContainText(/A shot (hits|misses) Able/);
  await expect(page.locator("main")).not.toContainText("Xray");
  expect(await page.evaluate(() => window.drawn)).toEqual([]);
});

test("the raid's enemy is drawn where he pops up, until the next order", async ({
  page,
  server,
}) => {
  await server.sit(page, (await server.newGame("prison-raid")).screen);
  await act(page, () => button(page, /^To Toll House/).click());
  await act(page, () => button(page, "Everyone else holds").click());
  const [, enemy] = (
    await news(page)
      .getByText(/appears/)
      .innerText()
  ).match(/(Enemy .) appears/);
  const [there, here] = [
    await counter(page, enemy).boundingBox(),
    await counter(page, "Squad 1").boundingBox(),
  ];
  expect(Math.hypot(there.x - here.x, there.y - here.y)).toBeLessThan(120);
  await act(page, () => button(page, "Hold").click());
  await expect(counter(page, enemy)).toHaveCount(0);
});

test("with one's own dice, a shot is drawn while it waits for them", async ({ page, server }) => {
  const { screen } = await server.newGame("duel", { yaml: duel(false), own_dice: true });
  await server.sit(page, screen);
  const throwing = (dice) =>
    act(page, async () => {
      await page.getByLabel("What you threw").fill(dice);
      await page.keyboard.press("Enter");
    });
  await act(page, () => button(page, /^Spot Xray/).click());
  await throwing("5");
  await act(page, () =>
    button(page, /^Attack Xray/)
      .first()
      .click(),
  );
  await expect(page.locator(".trace.is-fire .head")).toBeVisible();
  await throwing("95");
  await expect(page.locator('.outcome[data-over="Xray"]')).toHaveText("miss");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test("the result of an order is in view without scrolling", async ({ page, server }) => {
    await sitAtDuel(page, server);
    await page.locator(".toolbar").scrollIntoViewIfNeeded();
    await act(page, () => button(page, /^Spot Xray/).tap());
    await expect(page.locator('.outcome[data-over="Xray"]')).toBeInViewport();
    const line = news(page).getByText("Able looks for Xray.");
    await expect(line).toBeInViewport({ ratio: 1 });
    const [map, told] = [await page.locator(".board").boundingBox(), await line.boundingBox()];
    expect(told.y).toBeGreaterThanOrEqual(map.y + map.height);
  });
});
