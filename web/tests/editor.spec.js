// The scenario editor.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import {
  act,
  button,
  centreOf,
  drag,
  expect,
  expectAccessible,
  onScreen,
  PROGRAM,
  test,
} from "./support.js";

const NAMES = ['"Red" Ott & Sons, #2', "Jäger", "侍", "No", "<b>x</b>"];

const MAP = {
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 24, y: 20 } },
  line_of_sight: [
    [
      { x: 2, y: 10 },
      { x: 10, y: 10 },
    ],
  ],
  portals: [
    {
      bounds: [
        { x: 5, y: 10 },
        { x: 6, y: 10 },
      ],
      closed: true,
    },
  ],
};

const run = (...words) => JSON.parse(execFileSync(PROGRAM, [...words, "--json"]));

/** Waits for the check of the draft as it now stands. */
const verdict = (page) => page.locator('.verdict[aria-busy="false"]');

async function save(page, name) {
  await button(page, "Save").click();
  await page.getByLabel("File name").fill(name);
  await button(page, "Save it").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(`${name}.yaml`);
}

test("a scenario is built from nothing, saved, reopened and played", async ({ page, server }) => {
  const tab = (name) =>
    page.getByRole("group", { name: "Part of the scenario" }).getByText(name).click();
  await page.goto(`${server.address}/#/editor`);
  await button(page, / sangin$/).click();
  await expect(verdict(page)).toContainText("Ready to play");

  const picture = (await page.screenshot({ clip: { x: 0, y: 0, width: 24, height: 20 } })).toString(
    "base64",
  );
  const dropped = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "farm.dd2vtt"));
      return transfer;
    },
    JSON.stringify({ ...MAP, image: picture }),
  );
  await page.locator(".editor").dispatchEvent("drop", { dataTransfer: dropped });
  await button(page, "Use this map").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".terrain image")).toBeVisible();

  await tab("Terrain");
  await page.getByRole("combobox", { name: "Draw" }).selectOption("building");
  await button(page, "Box").click();
  await drag(page, await onScreen(page, [14, 8]), await onScreen(page, [18, 12]));
  await page.getByLabel("name", { exact: true }).fill("barn");
  await page.getByRole("combobox", { name: "Draw" }).selectOption("wood");
  await button(page, "Outline").click();
  for (const corner of [
    [2, 2],
    [8, 2],
    [5, 6],
  ])
    await page.mouse.click(...(await onScreen(page, corner)));
  await button(page, "Finish").click();
  await drag(page, await onScreen(page, [5, 6]), await onScreen(page, [5, 8]));
  await expect(page.getByRole("textbox", { name: "points 3" })).toHaveValue("5,8");
  await button(page, "Undo").click();
  await expect(page.getByRole("textbox", { name: "points 3" })).toHaveValue("5,6");
  await expectAccessible(page);

  await tab("Forces");
  const rows = NAMES.map(
    (name, index) => `"${name.replaceAll('"', '""')}";veteran;${12 + index};assault rifle;red`,
  );
  await page
    .getByRole("region", { name: "figures" })
    .getByLabel("Import")
    .setInputFiles({
      name: "team.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(["Name;Experience;Body;Weapon;Hat", ...rows].join("\r\n")),
    });
  await expect(page.getByText(/the column 'Hat' is not known/)).toBeVisible();
  await button(page, "Add them to Blue").click();
  await button(page, "Draw its set-up zone").click();
  await drag(page, await onScreen(page, [2, 15]), await onScreen(page, [22, 19]));
  const samurai = page.locator('.counter[data-name="侍"] .body');
  await expect
    .poll(async () => Math.round((await centreOf(samurai))[1]))
    .toBe(Math.round((await onScreen(page, [0, 17]))[1]));
  await drag(page, await centreOf(samurai), await onScreen(page, [12, 14]));
  await page.getByLabel("body", { exact: true }).fill("999");
  await expect(page.locator(".verdict .problem")).toContainText("body");
  await page.getByLabel("body", { exact: true }).fill("20");
  await expectAccessible(page);

  await tab("Game");
  await page.getByLabel("title").first().fill("<i>The barn</i>");
  await button(page, "Add to objectives").click();
  await page.getByLabel("site").selectOption("barn");
  await page.getByLabel("points", { exact: true }).fill("30");
  await tab("Rules");
  await page.getByLabel("Find a rule to change").fill("morale › alone");
  await button(page, /^morale › alone/).click();
  await page.getByLabel("morale › alone", { exact: true }).fill("9");

  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>The barn</i> not saved");
  await save(page, "barn");
  const file = await server.pathOf("barn.yaml");
  expect(run("check", file).values).toEqual(
    expect.arrayContaining([
      { path: "sides.Blue.figures.侍.at", value: [12, 14] },
      { path: "terrain.barn.size.1", value: 4 },
      { path: "objectives.1.points", value: 30 },
    ]),
  );
  expect(readFileSync(file, "utf8")).toMatch(/data:image\/webp.*morale\.alone: "?9/s);
  expect(run("export", file).figures.map(({ name }) => name)).toEqual(["Blue rifleman", ...NAMES]);

  await page.goto(server.address);
  await button(page, /^<i>The barn/).click();
  await page.getByRole("link", { name: "Edit it" }).click();
  await button(page, "Play").click();
  await act(page, () => button(page, "Do nothing more").click());
  await expect(page.locator(".terrain image")).toBeVisible();
  await button(page, "Forces").click();
  for (const name of NAMES) await expect(button(page, name)).toBeVisible();
});

test("every blank table is ready to play, and stays so on ground of every theme", async ({
  page,
  server,
}) => {
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`${server.address}/#/editor`);
  for (const { id } of run("list").rule_sets) {
    await button(page, new RegExp(` ${id}$`)).click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(verdict(page), id).toContainText("Ready to play");
    for (const theme of (await server.call(`form?rules=${id}`)).themes) {
      await page.getByRole("combobox", { name: "theme" }).selectOption(theme);
      await Promise.all([
        page.waitForRequest("**/api/checks"),
        button(page, "Generate ground").click(),
      ]);
      await expect(verdict(page), `${id}, ${theme}`).toContainText("Ready to play");
    }
    await button(page, "Open…").click();
  }
});

test("a verdict is never taken for that of a later draft", async ({ page, server }) => {
  await page.goto(`${server.address}/#/editor/sangin-drill`);
  await expect(verdict(page)).toContainText("Ready to play");
  await page.route("**/api/checks", () => {});

  await page.getByRole("textbox", { name: "width" }).fill("0");
  await expect(page.locator(".verdict")).toHaveAttribute("aria-busy", "true");
  await page.getByRole("group", { name: "Part of the scenario" }).getByText("Text").click();
  await expect(page.getByLabel("The scenario as YAML")).not.toBeEditable();

  await button(page, "Open…").click();
  await button(page, / sangin$/).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Untitled");
  await expect(page.locator(".verdict")).toBeEmpty();
  await expect(page.locator(".counter")).toHaveCount(0);
  await expect(button(page, "Play")).toBeDisabled();
});

test("a draft is kept without waiting for a frame to be drawn", async ({ page, server }) => {
  await page.goto(`${server.address}/#/editor/sangin-drill`);
  await expect(verdict(page)).toContainText("Ready to play");
  const width = page.getByRole("textbox", { name: "width" });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await width.fill("77");
  await page.reload();
  await page.clock.resume();
  await expect(width).toHaveValue("77");
});

test("every shipped scenario passes through the editor unchanged, and fits the schema", async ({
  page,
  server,
}) => {
  const fitsSchema = new Ajv({ strict: false }).compile(run("schema"));
  expect(fitsSchema({ rules: "sangin", sides: [{ name: "Blue", figurs: [] }] })).toBe(false);
  for (const { name, title } of run("list").scenarios) {
    await page.goto(`${server.address}/#/editor/${name}`);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(title);
    await save(page, name);
    const file = await server.pathOf(`${name}.yaml`);
    expect(run("check", file).values).toEqual(run("check", name).values);
    const digestOf = (scenario) => run("simulate", scenario, "--games", "1", "--seed", "1").digest;
    expect(digestOf(file)).toBe(digestOf(name));
    fitsSchema((await server.call(`scenarios/${name}`)).draft);
    expect(fitsSchema.errors).toBeNull();
  }
});
