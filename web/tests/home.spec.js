// Renaming and deleting, and pages that are in a player's words.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, expectAccessible, test } from "./support.js";

async function rename(page, from, to) {
  await button(page, `Rename ${from}`).click();
  await page.getByLabel("New name").fill(to);
  await page.keyboard.press("Enter");
  await expect(button(page, `Rename ${to}`)).toBeVisible();
}

test("a game is renamed and then deleted, while another tab is at it", async ({
  page,
  context,
  server,
}) => {
  const other = await context.newPage();
  await server.sit(other, (await server.newGame("prison-raid")).screen);
  await page.goto(server.address);
  await rename(page, "The prison raid", "Tuesday <b>night</b>");
  await other.reload();
  await expect(other.getByRole("heading", { name: "Tuesday <b>night</b>" })).toBeVisible();

  await button(page, /^Delete Tuesday/).click();
  await expect(button(page, "Keep it")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  expect((await server.call("games")).count).toBe(1);
  await button(page, /^Delete Tuesday/).click();
  await button(page, "Delete it").click();
  await expect(button(page, "Resume")).toHaveCount(0);
  await expect(other.getByRole("alert")).toContainText("This link opens no game here");
});

test("a scenario is renamed with its comments, and even a broken one is deleted", async ({
  page,
  server,
}) => {
  const [mine, broken] = ["mine.yaml", "broken.yaml"].map((name) => join(server.folder, name));
  const yaml = readFileSync(
    new URL("../../data/scenarios/sangin-drill.yaml", import.meta.url),
    "utf8",
  );
  writeFileSync(mine, yaml);
  writeFileSync(broken, "rules: [");
  await page.goto(server.address);
  await rename(page, "The pump house", "Our pump");
  expect(readFileSync(mine, "utf8")).toBe(
    yaml.replace("title: The pump house", 'title: "Our pump"'),
  );

  await button(page, "Delete broken.yaml").click();
  await button(page, "Delete it").click();
  await expect(button(page, "Delete broken.yaml")).toBeHidden();
  expect([mine, broken].map((path) => existsSync(path))).toEqual([true, false]);
});

test("the home, rules and odds pages have no programmer's words", async ({ page, server }) => {
  await server.newGame("prison-raid");
  const rules = ["popup", "sangin", "jungle", "vietnam", "campaign", "hedgerows", "barrows"];
  for (const [path, sign] of [
    ["", ".card"],
    ["odds", ".bars"],
    ...rules.map((id) => [`rules/${id}`, ".prose h2"]),
  ]) {
    await page.goto(`${server.address}/#/${path}`);
    await expect(page.locator(sign).first()).toBeVisible();
    const words = await page.locator("main").textContent();
    expect(words).not.toMatch(
      /src\/|\.(c|yaml|sandtable|shot)\b|sandtable [a-z]|[a-z]_[a-z]|\$[a-z]/,
    );
  }
});
