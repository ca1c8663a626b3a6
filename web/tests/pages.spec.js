// The pages that are not a game.

import { readFileSync } from "node:fs";
import { callIn } from "./page/single-file.js";
import { button, expect, expectAccessible, test } from "./support.js";

for (const colorScheme of ["light", "dark"]) {
  test(`every page is accessible in ${colorScheme}`, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme });
    const { screen } = await server.newGame("village-search");
    for (const [path, sign] of [
      ["/", ".card"],
      ["/#/odds", ".bars"],
      ["/#/rules/sangin", ".prose h2"],
      ["/#/playtest", "form"],
      ["/#/editor", ".choice"],
      ["/#/editor/sangin-drill", ".verdict p"],
      [`/seat/${screen}`, ".choice"],
    ]) {
      await page.goto(server.address + path);
      await expect(page.locator(sign).first()).toBeVisible();
      await expectAccessible(page);
    }
  });
}

test("the odds page answers for dice and for procedures", async ({ page, server }) => {
  await page.goto(`${server.address}/#/odds`);
  await expect(page.getByRole("row", { name: /^7 / })).toContainText("16.7%");
  await page.getByLabel(/^Dice/).fill("d0");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByLabel("The odds of").selectOption("popup.fire");
  await expect(page.getByRole("row", { name: /^yes/ })).toContainText("45%");
  await page.getByRole("textbox", { name: "men" }).fill("1..10");
  await expect(page.getByRole("img", { name: "A chart of the odds" })).toBeVisible();
});

test("odds take a scenario's house rules, show their working, and can be linked to", async ({
  page,
  server,
}) => {
  const { draft } = await server.call("scenarios/prison-raid");
  const house_rules = { fire: { base: 10 } };
  await server.call("scenarios", { name: "club.yaml", draft: { ...draft, house_rules } });
  await page.goto(`${server.address}/#/odds/popup.fire/club.yaml?men=5&cover=yes`);
  await expect(page.getByRole("row", { name: /^yes/ })).toContainText("25%");
  const working = page.getByRole("region", { name: "The working" }).getByRole("listitem").first();
  await expect(working).toContainText("25 or less on d100");
  await expect(working.getByTitle("a house rule")).toBeVisible();
  await page.getByLabel("House rules").selectOption("");
  await expect(working).toContainText("45 or less on d100");
  await expect(page.getByLabel("A link to these odds")).toHaveValue(
    /#\/odds\/popup.fire\?men=5&cover=yes$/,
  );
});

test("a procedure that throws no dice still shows its working", async ({ server }) => {
  for (const [procedure, inputs, said] of [
    ["campaign.tiredness", "points=35.5", "up to 40"],
    ["campaign.support", "reaction=60", "up to 79"],
    ["campaign.sentries", "men=24 alert=alert", "75% of 24 men"],
    ["jungle.morale", "strength=24 lost_now=3", "lost 3 of 24 in all, and breaks at 25%"],
    ["sangin.profile", "body=16 experience=veteran nco", "= 84"],
  ]) {
    const query = new URLSearchParams({ procedure, inputs, working: 1 });
    const { steps } = await server.call(`odds?${query}`);
    expect(steps.map(({ event }) => event.text).join("\n")).toContain(said);
  }
});

test("odds and rules opened from a game are that game's own", async ({
  page,
  server,
  isSingleFile,
}) => {
  const { draft } = await server.call("scenarios/prison-raid");
  const { yaml } = await server.call("checks", {
    draft: { ...draft, limits: { cycles: 77 }, house_rules: { fire: { base: 10 } } },
  });
  const { screen } = await server.newGame(undefined, { yaml });
  await server.sit(page, screen);
  await page.getByRole("link", { name: "Odds" }).click();
  await page.getByLabel("The odds of").selectOption("popup.fire");
  await expect(page.getByRole("row", { name: /^yes/ })).toContainText("25%");
  await page.getByRole("textbox", { name: "men" }).fill("1..10");
  const chart = page.getByRole("img", { name: "A chart of the odds" });
  await expect(chart).toHaveAttribute("src", isSingleFile ? /^blob:/ : /seats/);
  await chart.evaluate((image) => image.decode());
  await page.goto(`${server.address}/seat/${screen}#/rules/rules.cycles`);
  await expect(page.getByRole("row", { name: /^cycles/ })).toContainText("77");
});

test("a playtest reports, replays a game, and can be stopped", async ({
  page,
  server,
  isSingleFile,
}) => {
  await page.goto(`${server.address}/#/playtest/prison-raid`);
  await page.getByLabel("Games").fill("40");
  await button(page, "Run the playtest").click();
  await expect(page.frameLocator("iframe").getByText("How the games ended")).toBeVisible({
    timeout: 120_000,
  });
  // In the single file, a playtest belongs to the tab that began it.
  const call = (path) => (isSingleFile ? callIn(page, path) : server.call(path));
  const { so_far, result } = await call("playtests/1");
  expect([so_far.games, ...so_far.wins]).toEqual([40, ...result.sides.map(({ wins }) => wins)]);
  await button(page, "The longest").click();
  await expect(page.getByText(/Replay: action 0 of/)).toBeVisible();

  await page.goto(`${server.address}/#/playtest/green-zone`);
  await page.getByLabel("Games").fill("100000");
  await button(page, "Run the playtest").click();
  await button(page, /^Stop/).click();
  await expect(page.getByText("It was stopped.")).toBeVisible();
});

test("a save can be downloaded and uploaded, and a bad one is refused", async ({
  page,
  server,
}) => {
  await server.newGame("prison-raid");
  await page.goto(server.address);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  const buffer = readFileSync(await download.path());
  const upload = (bytes) =>
    page
      .getByLabel("Upload a saved game")
      .setInputFiles({ name: "x.sandtable", mimeType: "application/octet-stream", buffer: bytes });
  await upload(buffer.subarray(0, 5000));
  await expect(page.getByRole("alert")).toContainText("the file");
  await upload(buffer);
  await expect(button(page, "Resume")).toHaveCount(2);
});

test("a scenario is balanced with no paths typed, and its reports are kept and compared", async ({
  page,
  server,
}) => {
  const drill = readFileSync(
    new URL("../../data/scenarios/prison-raid.yaml", import.meta.url),
    "utf8",
  );
  await server.write("raid.yaml", `# My own note.\n${drill}`);
  const run = async (kind, games) => {
    await page.goto(`${server.address}/#/${kind}/raid.yaml`);
    await page.getByLabel("Find something to vary").fill("fire base");
    await button(page, /^Rule: fire › base/).click();
    await page.getByLabel("From").fill("5");
    await page.getByLabel("To", { exact: true }).fill("45");
    await page.getByLabel("In steps of").fill("20");
    await page.getByLabel(/^Games/).fill(games);
    await page.locator("form .primary").click();
    await expect(page.locator(".chart circle").first()).toBeVisible();
  };
  await run("balance", "100");
  await expectAccessible(page);
  const put = button(page, /^Put \d+ in the scenario/);
  const [value] = (await put.innerText()).match(/\d+/);
  await put.click();
  await button(page, "Save…").click();
  await button(page, "Save it").click();
  await expect(page.getByText("It is saved as raid.yaml.")).toBeVisible();
  const { draft, yaml } = await server.call("scenarios/raid.yaml");
  expect(draft.house_rules).toEqual({ "fire.base": Number(value) });
  expect(yaml).toContain("# My own note.");

  await run("sweep", "5");
  await expect(button(page, /^Use /)).toHaveCount(3);
  await page.getByRole("link", { name: /compare reports/ }).click();
  await button(page, "Compare the two").click();
  await expect(page.getByRole("row", { name: /fire › base/ })).toContainText(value);
  await expect(page.locator(".chart")).toContainText("B: Raiders");

  await page.goto(`${server.address}/#/sweep/raid.yaml`);
  await page.getByLabel(/^Games/).fill("100000");
  await button(page, "Run the sweep").click();
  await expect(page.getByText(/^Sweeping/)).toBeVisible();
  await button(page, /^Stop/).click();
  // A quick machine has finished the first value by then, and keeps it.
  await expect(page.getByText(/It was stopped before|stopped early/).first()).toBeVisible();
});
