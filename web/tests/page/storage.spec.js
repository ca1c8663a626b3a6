// The page shows a step only once it is stored, and says so when it cannot store one.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import {
  act,
  button,
  downloaded,
  expect,
  expectAccessible,
  momentOf,
  PROGRAM,
  pressSomething,
  test,
} from "../support.js";
import { callIn, PAGE } from "./single-file.js";

const run = (...words) => JSON.parse(execFileSync(PROGRAM, [...words, "--json"]));
const alertOf = (page) => page.getByRole("complementary", { name: "Storage" });

async function begin(page, scenario = "prison-raid") {
  await page.goto(PAGE);
  await page.locator(`.card[data-name="${scenario}"]`).click();
  await button(page, "Start the game").click();
  await expect(page.locator('.game[aria-busy="false"]')).toBeVisible();
}

async function resume(page) {
  await page.goto(PAGE);
  await button(page, "Resume").click();
  await expect(page.locator('.game[aria-busy="false"]')).toBeVisible();
}

/** A browser whose profile is on the disk, as a person's is. */
const launch = ({ playwright, launchOptions, viewport }) =>
  playwright.chromium.launchPersistentContext(test.info().outputPath("profile"), {
    ...launchOptions,
    viewport,
    reducedMotion: "reduce",
  });

/** Returns a way to kill it at once. */
async function killerOf(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return () => {
    const closed = context.waitForEvent("close");
    process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    return closed;
  };
}

test("a killed browser loses no step that was shown", async ({
  playwright,
  launchOptions,
  viewport,
}) => {
  let shown;
  for (let life = 0; life < 3; life++) {
    const context = await launch({ playwright, launchOptions, viewport });
    const killNow = await killerOf(context);
    const page = await context.newPage();
    await (shown ? resume : begin)(page);
    if (shown) expect(await momentOf(page)).toBe(shown);
    await pressSomething(page, life);
    shown = await momentOf(page);
    await killNow();
  }
});

test("two tabs that answer at once take one step between them", async ({
  page,
  context,
  server,
}) => {
  const { screen } = await server.newGame("prison-raid");
  const other = await context.newPage();
  await server.sit(page, screen);
  await server.sit(other, screen);
  for (const pair of [
    ["hold 1", "hold 2"],
    ["hold 3", "hold 4"],
    ["hold 5", "end"],
  ]) {
    const { moment, step } = await server.call(`seats/${screen}/view`);
    const replies = await Promise.all(
      [page, other].map((tab, i) =>
        callIn(tab, `seats/${screen}/commands`, { command: pair[i], moment }),
      ),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const taken = replies.find(({ status }) => status === 200);
    expect(taken.step).toBeGreaterThan(step);
    for (const tab of [page, other]) await expect.poll(() => momentOf(tab)).toBe(taken.moment);
  }
  const made = await Promise.all(
    [page, other].map((tab) => callIn(tab, "games", { scenario: "prison-raid" })),
  );
  expect(made[0].name).not.toBe(made[1].name);
  expect((await server.call("games")).count).toBe(3);
});

test("a file that two tabs replace in turn is always the latest", async ({ page, server }) => {
  await page.goto(PAGE);
  const tabs = [(...request) => callIn(page, ...request), (...request) => server.call(...request)];
  for (let turn = 0; turn < 6; turn++) {
    const yaml = `rules: sangin # ${turn}\n`;
    await tabs[turn % 2]("scenarios", { name: "mine.yaml", yaml, replace: true });
    for (const call of [...tabs, ...tabs]) {
      expect((await call("scenarios/mine.yaml")).yaml).toBe(yaml);
      expect((await call("scenarios")).own).toHaveLength(1);
    }
  }
});

test("with the storage full a step is refused, and can be taken once there is room", async ({
  playwright,
  launchOptions,
  viewport,
}) => {
  const context = await launch({ playwright, launchOptions, viewport });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const limit = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: "file://", quotaSize });
  await limit(300_000);
  await begin(page);
  await pressSomething(page, 0);
  const shown = await momentOf(page);
  await limit(1);
  // Chromium goes on with the room that it last found, until a write needs more.
  const large = await callIn(page, "scenarios", {
    name: "large.yaml",
    yaml: randomBytes(400_000).toString("hex"),
  });
  expect(large.error).toContain("storage is full");
  await button(page, "Try again").click();

  await page.locator(".orders .choice").first().click();
  await expect(alertOf(page)).toContainText("storage is full");
  await expectAccessible(page);
  expect(await momentOf(page)).toBe(shown);
  const files = unzipSync(
    readFileSync(await downloaded(page, button(page, "Download everything"))),
  );
  expect(Object.keys(files)).toEqual([expect.stringMatching(/^prison-raid.*\.sandtable$/)]);

  await limit(undefined);
  await act(page, () => page.locator(".orders .choice").first().click());
  await expect(alertOf(page)).toBeHidden();
  const next = await momentOf(page);
  await resume(page);
  expect(await momentOf(page)).toBe(next);
  await context.close();
});

test("a browser that refuses storage still plays, and says that nothing is kept", async ({
  playwright,
  launchOptions,
  viewport,
}) => {
  const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(test.info().outputPath("profile/Default"), { recursive: true });
  writeFileSync(test.info().outputPath("profile/Default/Preferences"), JSON.stringify(blocked));
  const context = await launch({ playwright, launchOptions, viewport });
  const page = await context.newPage();
  await begin(page);
  await expect(alertOf(page)).toContainText("refuses to store anything");
  await pressSomething(page, 0);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(button(page, "Resume")).toBeVisible();
  const zip = await downloaded(page, button(alertOf(page), "Download everything"));
  expect(Object.keys(unzipSync(readFileSync(zip)))).toHaveLength(1);
  await context.close();
});

test("a worker that fails is replaced, and the game goes on from what was shown", async ({
  page,
}) => {
  await begin(page);
  const shown = await momentOf(page);
  await page.workers()[0].evaluate(() => {
    const send = self.postMessage;
    self.postMessage = (outcome) =>
      send(outcome.changes?.length ? { failure: "Aborted(OOM)" } : outcome);
  });
  await page.locator(".orders .choice").first().click();
  await expect(alertOf(page)).toContainText("the last step was not taken (Aborted(OOM))");
  expect(await momentOf(page)).toBe(shown);
  await pressSomething(page, 0);
  await expect(alertOf(page)).toBeHidden();
});

test("everything moves to another browser, and nothing there is replaced", async ({
  page,
  browser,
  server,
}) => {
  await server.newGame("prison-raid");
  await server.write("mine.yaml", "rules: sangin # Иванов\n");
  await page.goto(server.address);
  await expect(page.getByText(/perhaps not for good/)).toBeVisible();
  const buffer = readFileSync(await downloaded(page, button(page, "Download everything")));

  const other = await browser.newPage();
  await other.goto(PAGE);
  await callIn(other, "scenarios", { name: "mine.yaml", yaml: "rules: jungle\n" });
  const upload = (bytes) =>
    other
      .getByLabel("Upload a backup")
      .setInputFiles({ name: "all.zip", mimeType: "application/zip", buffer: bytes });
  await upload(buffer.subarray(0, 500));
  await expect(other.getByRole("alert")).toContainText("all.zip cannot be read");
  await upload(buffer);
  await expect(other.getByRole("status")).toHaveText("Added 2 files.");
  await upload(buffer);
  await expect(other.getByRole("status")).toHaveText("Added 0 files. 2 files already here.");
  expect((await callIn(other, "scenarios/mine.yaml")).yaml).toBe("rules: jungle\n");
  expect((await callIn(other, "scenarios/mine-2.yaml")).yaml).toContain("Иванов");
  await resume(other);
  await other.close();
});

test("a save goes from the program to the page, and back to be finished", async ({ page }) => {
  const first = test.info().outputPath("first.sandtable");
  const play = (input, ...words) =>
    JSON.parse(
      execFileSync(PROGRAM, ["play", ...words, "--json"], { input, stdio: "pipe" })
        .toString()
        .trim()
        .split("\n")
        .at(-1),
    );
  const begun = play("hold 1\n", "prison-raid", "--seed", "5", "--save", first);
  await page.goto(PAGE);
  await page.getByLabel("Upload a saved game").setInputFiles(first);
  await button(page, "Resume").click();
  await expect.poll(() => momentOf(page)).toMatch(new RegExp(`^${begun.step}-`));
  await pressSomething(page, 0);
  await page.getByRole("link", { name: "Home" }).click();
  const second = await downloaded(page, page.getByRole("link", { name: "Download" }));
  expect(run("show", second).step).toBeGreaterThan(begun.step);
  expect(play("auto game\n", second).over).toBe(true);
  expect(run("verify", second).ok).toBe(true);
});
