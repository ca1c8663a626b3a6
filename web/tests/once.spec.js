// What is asked for once is done once.
import { act, button, centreOf, expect, momentOf, test } from "./support.js";

const gamesOn = async (server) => (await server.call("games")).count;
const stepOf = async (server, token) => (await server.call(`seats/${token}/view`)).step;

async function click(page, at, clickCount) {
  await page.mouse.move(...at);
  await page.mouse.down({ clickCount });
  await page.mouse.up({ clickCount });
}

/** The server hears the next such request, and the page never hears its reply. */
const loseReply = (page, url) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });

async function chooseGame(page, server) {
  await page.goto(server.address);
  await button(page, /^The prison raid/).click();
  return button(page, "Start the game");
}

test("a double click on Start makes one game, and gives no order in it", async ({
  page,
  server,
}) => {
  await (await chooseGame(page, server)).dblclick();
  const moment = await momentOf(page);
  await click(page, await centreOf(button(page, "Everyone else holds")), 2);
  await page.reload();
  expect(await momentOf(page)).toBe(moment);
  expect(await gamesOn(server)).toBe(1);
});

test("Start makes one game when it is pressed again for a slow reply", async ({ page, server }) => {
  const start = await chooseGame(page, server);
  const waiting = [];
  await page.route("**/api/games?request=*", (route) => waiting.push(route));
  await start.click();
  await start.click();
  await expect.poll(() => waiting.length).toBe(2);
  const replies = await Promise.all(waiting.map(async (route) => (await route.fetch()).json()));
  expect(replies[0]).toEqual(replies[1]);
  expect(await gamesOn(server)).toBe(1);
});

test("Start after a lost reply finds the game, and a later Start makes another", async ({
  page,
  server,
}) => {
  const start = await chooseGame(page, server);
  await loseReply(page, "**/api/games?request=*");
  await start.click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.reload();
  await start.click();
  await expect(page.locator(".game")).toBeVisible();
  expect(await gamesOn(server)).toBe(1);

  await (await chooseGame(page, server)).click();
  await expect(page.locator(".game")).toBeVisible();
  expect(await gamesOn(server)).toBe(2);
});

test("a playtest is begun once, and again when it is asked for anew", async ({ page, server }) => {
  const run = button(page, "Run the playtest");
  await page.goto(`${server.address}/#/playtest/prison-raid`);
  await page.getByLabel("Games").fill("2");
  await loseReply(page, "**/api/playtests?*");
  await run.click();
  await expect(page.getByRole("alert")).toBeVisible();
  await run.click();
  await expect(page).toHaveURL(/report\/1$/);
  await page.goBack();
  await run.click();
  await expect(page).toHaveURL(/report\/2$/);
});

test("the second click of a double click does not press the order that has come under it", async ({
  page,
  server,
}) => {
  const { screen } = await server.newGame("sangin-drill");
  await server.sit(page, screen);
  const before = await stepOf(server, screen);
  const at = await centreOf(button(page, "Kneel"));
  await act(page, () => click(page, at, 1));
  await click(page, await centreOf(page.locator(".orders .choice").first()), 2);
  await page.reload();
  await expect(page.locator(".prompt")).toContainText("kneeling");
  expect(await stepOf(server, screen)).toBe(before + 1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("a double tap throws once", async ({ page, context, server }) => {
    await server.sit(page, (await server.newGame("sangin-drill", { own_dice: true })).screen);
    const throws = button(page, "Throw for me");
    await throws.scrollIntoViewIfNeeded();
    const [x, y] = await centreOf(throws);
    const screen = await context.newCDPSession(page);
    const began = Date.now() / 1000;
    const tap = async (after) => {
      const touch = (type, touchPoints) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + after });
      await touch("touchStart", [{ x, y }]);
      await touch("touchEnd", []);
    };
    await act(page, () => tap(0));
    const moment = await momentOf(page);
    await tap(0.2);
    await page.reload();
    expect(await momentOf(page)).toBe(moment);
  });
});

test("a held Enter answers one question", async ({ page, server }) => {
  await server.sit(page, (await server.newGame("sangin-drill", { own_dice: true })).screen);
  const dice = page.getByLabel("What you threw");
  await expect(dice).toBeFocused();
  await act(page, () => page.keyboard.down("Enter"));
  const moment = await momentOf(page);
  await expect(dice).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.reload();
  expect(await momentOf(page)).toBe(moment);
});

test("an order that is sent again after a lost reply is not given twice", async ({
  page,
  server,
}) => {
  const { screen } = await server.newGame("sangin-drill");
  await server.sit(page, screen);
  const before = await stepOf(server, screen);
  await button(page, "Any order…").click();
  await page.getByLabel("As a command").fill("focus");
  await loseReply(page, "**/commands*");
  const give = button(page, "Give the order");
  const alert = page.getByRole("dialog").getByRole("alert");
  await act(page, () => give.click());
  await expect(alert).toContainText("No answer came");
  await page.reload();
  await give.click();
  await expect(alert).toContainText("it may have been done");
  expect(await stepOf(server, screen)).toBe(before + 1);
});

test("in the editor a double click adds one, and a save is safe to repeat", async ({
  page,
  server,
}) => {
  await page.goto(`${server.address}/#/editor/sangin-drill`);
  await button(page, "Forces").click();
  const figures = page.getByRole("group", { name: "Which of the figures" }).getByRole("button");
  await expect(page.locator('.verdict[aria-busy="false"]')).toBeVisible();
  const count = await figures.count();
  for (const clicks of [1, 2]) {
    await click(page, await centreOf(button(page, "Add one").first()), clicks);
    await expect(page.locator('.verdict[aria-busy="false"]')).toBeVisible();
  }
  await expect(figures).toHaveCount(count + 1);

  await button(page, "Save").click();
  await loseReply(page, "**/api/scenarios");
  await button(page, "Save it").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await button(page, "Save it").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(".yaml");
});
