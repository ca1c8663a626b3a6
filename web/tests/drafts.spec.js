// Nothing that is written in the editor goes unasked.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, drag, expect, expectAccessible, onScreen, test } from "./support.js";

const WOODS = `rules: sangin
title: Three woods
table: { width: 48, depth: 24 }
terrain:
  - { kind: wood, at: [8, 12], radius: 3 }
  - { kind: wood, at: [24, 12], radius: 3 }
  - { kind: wood, at: [40, 12], radius: 3 }
sides:
  - { name: Blue, edge: south, figures: [{ name: Anna, body: 15 }] }
  - { name: Red, edge: north, figures: [{ name: Boris, body: 12 }] }
objectives: [{ site: wood 2, points: 30 }]
house_rules: { morale: { alone: 9 } }
`;

const heading = (page) => page.getByRole("heading", { level: 1 });
const width = (page) => page.getByRole("textbox", { name: "width" });
const yamlBox = (page) => page.getByLabel("The scenario as YAML");
const verdict = (page) => page.locator('.verdict[aria-busy="false"]');
const tab = (page, name) =>
  page.getByRole("group", { name: "Part of the scenario" }).getByText(name).click();
const fileIn = async (server) => readFileSync(await server.pathOf("woods.yaml"), "utf8");

async function edit(page, server, said = "Ready to play") {
  await page.goto(`${server.address}/#/editor/woods.yaml`);
  await expect(verdict(page).or(page.getByRole("alert"))).toContainText(said);
}

async function save(page) {
  await button(page, "Save").click();
  await button(page, "Save it").click();
}

const expectSaved = (page, name = "woods.yaml") => expect(heading(page)).toContainText(name);

/** Does something that must bring up a question, and answers it. */
async function answering(page, answer, work) {
  await Promise.all([page.waitForEvent("dialog").then((dialog) => dialog[answer]()), work()]);
}

test.beforeEach(async ({ page, server }) => {
  await server.write("woods.yaml", WOODS);
  await edit(page, server);
});

test("two tabs have a draft each, and a closed tab's can be taken up", async ({
  page,
  context,
  server,
}) => {
  await width(page).fill("50");
  const other = await context.newPage();
  await edit(other, server);
  await width(other).fill("60");
  await page.reload();
  await other.reload();
  await expect(width(page)).toHaveValue("50");
  await expect(width(other)).toHaveValue("60");

  await other.close();
  const third = await context.newPage();
  await third.goto(`${server.address}/#/editor`);
  await expect(button(third, "Go on with it")).toHaveCount(2);
  await expectAccessible(third);
  await button(third, "Go on with it").first().click();
  await expect(width(third)).toHaveValue("60");
});

test("a duplicated tab goes its own way", async ({ page, context }) => {
  await width(page).fill("50");
  const [copy] = await Promise.all([
    context.waitForEvent("page"),
    page.evaluate(() => void open(location.href)),
  ]);
  await expect(width(copy)).toHaveValue("50");
  await width(copy).fill("60");
  await page.reload();
  await expect(width(page)).toHaveValue("50");
  await button(copy, "Open…").click();
  await expect(button(copy, "Go on with it")).toHaveCount(1);
});

test("an unsaved draft is set aside when another is opened, and is discarded only on a yes", async ({
  page,
  server,
}) => {
  await width(page).fill("50");
  await page.goto(`${server.address}/#/editor/sangin-drill`);
  await expect(page.getByText("“Three woods” was not saved")).toBeVisible();
  await button(page, "Open…").click();
  await answering(page, "dismiss", () => button(page, "Discard").click());
  await button(page, "Go on with it").click();
  await expect(width(page)).toHaveValue("50");
  await save(page);
  await expectSaved(page);
  await button(page, "Open…").click();
  await expect(button(page, / sangin$/)).toBeVisible();
  await expect(button(page, "Go on with it")).toHaveCount(0);
});

test("the draft that 1.0.0 left in the browser is offered", async ({ page, server }) => {
  const { draft } = await server.call("scenarios/prison-raid");
  await page.evaluate(
    (kept) => localStorage.setItem("draft", kept),
    JSON.stringify({ draft, isSaved: false }),
  );
  await button(page, "Open…").click();
  await button(page, "Go on with it").click();
  await expect(heading(page)).toHaveText("The prison raid not saved");
});

test("a browser with no room says so, and asks before the draft goes", async ({ page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await width(page).click();
  await width(page).fill("50");
  await expect(page.getByRole("alert")).toContainText("no room");
  await page.getByRole("link", { name: "Odds" }).click();
  await page.getByRole("link", { name: "Editor" }).click();
  await button(page, "Open…").click();
  await answering(page, "dismiss", () => button(page, / sangin$/).click());
  await answering(page, "dismiss", () => page.close({ runBeforeUnload: true }));
  await expect(width(page)).toHaveValue("50");
});

test("a draft that takes most of the browser's room is still kept", async ({ page }) => {
  await page.evaluate(() => localStorage.setItem("other", "x".repeat(4_950_000)));
  await tab(page, "Game");
  await page.getByLabel("briefing").fill("x".repeat(200_000));
  await page.getByLabel("title").first().fill("Long");
  await expect(heading(page)).toHaveText("Long not saved");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a stale tab's save shows the conflict, and writes nothing until it is told to", async ({
  page,
  context,
  server,
}) => {
  const other = await context.newPage();
  await edit(other, server);
  await width(other).fill("60");
  await save(other);
  await expectSaved(other);
  const newer = await fileIn(server);

  await width(page).fill("50");
  await save(page);
  await expect(page.getByRole("alert")).toContainText("has been changed since");
  await expect(page.getByRole("row")).toHaveText([/In the file/, "table › width6050"]);
  await expectAccessible(page);
  expect(await fileIn(server)).toBe(newer);

  // The yes is to what was shown, and not to whatever comes after.
  await server.write("woods.yaml", WOODS.replace("48", "70"));
  await button(page, "Replace the file").click();
  await expect(page.getByRole("row", { name: /width/ })).toHaveText("table › width7050");
  await button(page, "Replace the file").click();
  await expectSaved(page);
  expect(await fileIn(server)).toMatch(/width: "?50/);

  await button(page, "Undo").click();
  await expect(heading(page)).toContainText("not saved");
  await save(page);
  await expectSaved(page);
  expect(await fileIn(server)).toBe(WOODS);
});

test("text is saved as typed, however soon", async ({ page, server }) => {
  await tab(page, "Text");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const typed = `# For Tuesday\n${WOODS.replace("Three", "Some")}`;
  await yamlBox(page).fill(typed);
  await expect(heading(page)).toContainText("not saved");
  await save(page);
  await expect(heading(page)).toHaveText("Some woods woods.yaml");
  expect(await fileIn(server)).toBe(typed);

  await page.clock.resume();
  await tab(page, "Table");
  await width(page).fill("50");
  await save(page);
  await expectSaved(page);
  expect(await fileIn(server)).toBe(typed.replace("48", "50"));
});

test("a UTF-16 file keeps its comments", async ({ page, server }) => {
  writeFileSync(join(server.folder, "wide.yaml"), `\ufeff# Mine\n${WOODS}`, "utf16le");
  await page.goto(`${server.address}/#/editor/wide.yaml`);
  await expectSaved(page, "wide.yaml");
  await tab(page, "Text");
  await expect(yamlBox(page)).toHaveValue(`# Mine\n${WOODS}`);
});

test("a file with a fault in its YAML opens at the fault", async ({ page, server }) => {
  const broken = WOODS.replace("table:", "\ttable:");
  await server.write("woods.yaml", broken);
  await edit(page, server, "indent with spaces");
  await expect(yamlBox(page)).toBeFocused();
  await page.keyboard.press("Delete");
  await save(page);
  await expect(heading(page)).toHaveText("Three woods woods.yaml");
  expect(await fileIn(server)).toBe(WOODS);
});

test("text outlasts a change of tab and a reload, even if it cannot be read", async ({
  page,
  server,
}) => {
  await tab(page, "Text");
  await yamlBox(page).fill(WOODS.replace("48", "52"));
  await tab(page, "Table");
  await expect(width(page)).toHaveValue("52");

  await tab(page, "Text");
  const broken = `${WOODS}events: [{ at: 2, message: Half`;
  await yamlBox(page).fill(broken);
  await page.reload();
  await expect(yamlBox(page)).toHaveValue(broken);
  await expect(button(page, "Play")).toBeDisabled();
  await save(page);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("the text:");
  expect(await fileIn(server)).toBe(WOODS);
  await button(page, "Close").click();

  await tab(page, "Table");
  await answering(page, "accept", () => button(page, "Discard the typing").click());
  await expect(width(page)).toHaveValue("52");
  await button(page, "Undo").click();
  await tab(page, "Text");
  await expect(yamlBox(page)).toHaveValue(broken);
});

test("text that is typed while the server is down is read when it is back", async ({
  page,
  server,
  isSingleFile,
}) => {
  test.skip(isSingleFile, "only a server can be down");
  await tab(page, "Text");
  await server.stop("SIGKILL");
  await yamlBox(page).fill(WOODS.replace("Three", "Some"));
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await server.start();
  await expect(heading(page)).toHaveText("Some woods not saved");
  await expect(button(page, "Play")).toBeEnabled();
});

test("reading a file asks, is not saved over the old one, and is undone after a reload", async ({
  page,
  server,
}) => {
  const buffer = Buffer.from(WOODS.replace("Three woods", "Other"));
  const read = () =>
    page.getByLabel("Read a file").setInputFiles({ name: "other.yaml", mimeType: "", buffer });
  await width(page).fill("50");
  await tab(page, "Text");
  await answering(page, "dismiss", read);
  await expect(heading(page)).toContainText("Three woods");
  await answering(page, "accept", read);
  await expect(heading(page)).toContainText("Other");
  await save(page);
  await expectSaved(page, "other.yaml");
  expect(await fileIn(server)).toBe(WOODS);

  await page.reload();
  await button(page, "Undo").click();
  await save(page);
  await expectSaved(page);
  expect(await fileIn(server)).toMatch(/Three woods.*width: "?50/s);
});

test("generated ground asks, fits the table, and keeps what is named", async ({ page, server }) => {
  const generate = () => button(page, "Generate ground").click();
  await answering(page, "dismiss", generate);
  await expectSaved(page);
  await answering(page, "accept", generate);
  await expect(heading(page)).toContainText("not saved");
  await expect(verdict(page)).toContainText("Ready to play");
  await expect(width(page)).toHaveValue("48");
  await save(page);
  await expectSaved(page);
  const { scenario } = await server.call("checks", await server.call("scenarios/woods.yaml"));
  const { features } = scenario.table;
  expect(features.find(({ name }) => name === "wood 2").centre).toEqual([24, 12]);
  const corners = features.flatMap(({ points }) => points);
  expect(Math.max(...corners.map(([x]) => x))).toBeGreaterThan(36);
  expect(Math.max(...corners.map(([, y]) => y))).toBeLessThan(24);

  await button(page, "Undo").click();
  await tab(page, "Text");
  await expect(yamlBox(page)).toHaveValue(WOODS);
});

test("a picture takes the place of another only on a yes", async ({ page }) => {
  const choose = async (side) =>
    page.getByLabel("Choose a photo or map").setInputFiles({
      name: "table.png",
      mimeType: "image/png",
      buffer: await page.screenshot({ clip: { x: 0, y: 0, width: 48, height: side } }),
    });
  const picture = page.locator(".terrain image");
  await choose(24);
  await expect(picture).toHaveAttribute("height", "24");
  await answering(page, "dismiss", () => choose(12));
  await expect(picture).toHaveAttribute("height", "24");
  await answering(page, "accept", () => choose(12));
  await expect(picture).toHaveAttribute("height", "12");
});

test("picking a rule that is already changed goes to its value", async ({ page }) => {
  await tab(page, "Rules");
  await page.getByLabel("Find a rule to change").fill("morale › alone");
  await button(page, /^morale › alone.*changed to 9/).click();
  const value = page.getByLabel("morale › alone", { exact: true });
  await expect(value).toHaveValue("9");
  await expect(value).toBeFocused();
  await expectSaved(page);
});

test.describe("an objective stays on its feature", () => {
  const choose = async (page, at) => page.mouse.click(...(await onScreen(page, at)));
  const name = (page) => page.getByLabel("name", { exact: true });
  const EDITS = {
    "when an earlier one is removed": async (page) => {
      await choose(page, [8, 12]);
      await button(page, "Remove it").click();
    },
    "when it is laid on top": async (page) => {
      await choose(page, [24, 12]);
      await button(page, "Lay it on top").click();
    },
    "when an earlier one is named": async (page) => {
      await choose(page, [8, 12]);
      await name(page).pressSequentially("wood 2 east");
    },
    "when its kind is changed": async (page) => {
      await choose(page, [24, 12]);
      await page.getByLabel("kind", { exact: true }).selectOption("building");
    },
    "when it is named, by way of another's name": async (page) => {
      await choose(page, [24, 12]);
      await name(page).pressSequentially("wood 1");
      await name(page).fill("");
      await name(page).pressSequentially("copse");
    },
  };
  for (const [when, work] of Object.entries(EDITS)) {
    test(when, async ({ page, server }) => {
      await work(page);
      await save(page);
      await expect(page.getByRole("dialog")).toHaveCount(0);
      const { draft } = await server.call("scenarios/woods.yaml");
      const { features } = (await server.call("checks", { draft })).scenario.table;
      const site = features.find(({ name }) => name === draft.objectives[0].site);
      expect(site.centre).toEqual([24, 12]);
    });
  }

  test("and is a fault once that is removed, whatever is drawn next", async ({ page }) => {
    await choose(page, [24, 12]);
    await button(page, "Remove it").click();
    await expect(verdict(page).locator(".problem")).toContainText("wood 2");
    await page.getByRole("combobox", { name: "Draw" }).selectOption("wood");
    await button(page, "Circle").click();
    await drag(page, await onScreen(page, [24, 5]), await onScreen(page, [26, 5]));
    await expect(verdict(page).locator(".problem")).toContainText("wood 2");
  });
});

test("Ctrl-Z in a dialog undoes the typing there, and nothing behind it", async ({ page }) => {
  await width(page).selectText();
  await page.keyboard.insertText("50");
  await button(page, "Save").click();
  const name = page.getByLabel("File name");
  await name.press("End");
  await page.keyboard.type("-2");
  for (let i = 0; i < 5; i++) await page.keyboard.press("Control+z");
  await expect(name).toHaveValue("woods");
  await button(page, "Save it").press("Control+z");
  await page.keyboard.press("Escape");
  await expect(width(page)).toHaveValue("50");
  await page.keyboard.press("Control+z");
  await expect(width(page)).toHaveValue("48");
});

test("a half-drawn outline outlasts a reload", async ({ page }) => {
  const corner = async (at) => page.mouse.click(...(await onScreen(page, at)));
  await tab(page, "Terrain");
  await button(page, "Outline").click();
  await page.mouse.dblclick(...(await onScreen(page, [2, 2])));
  await corner([8, 2]);
  await page.reload();
  await expect(page.locator(".ghost")).toHaveCount(2);
  await corner([5, 6]);
  await button(page, "Finish").click();
  await expect(page.getByRole("textbox", { name: "points 1" })).toHaveValue("2,2");
});
