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
  frontEnd,
  onScreen,
  PROGRAM,
  startAgainstTheScript,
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
  await expect(page.locator('.counter[data-name="Jäger"]')).toBeVisible();
  await page.getByLabel("body", { exact: true }).fill("20");
  await expectAccessible(page);

  await tab("Game");
  await page.getByLabel("title").first().fill("<i>The barn</i>");
  await button(page, "Add to objectives").click();
  await page.getByLabel("site").selectOption("barn");
  await page.getByLabel("points", { exact: true }).fill("30");
  await expect(page.locator(".pin")).toHaveText("⚑ Hold barn (30 points)");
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
  await button(page, "Print…").click();
  const [pages] = await Promise.all([
    page.waitForEvent("popup"),
    button(page, /^For Blue/).click(),
  ]);
  await expect(pages.getByText("Jäger").first()).toBeVisible();
  await pages.close();
  await button(page, "Close").click();
  await button(page, "Play as…").click();
  await startAgainstTheScript(page);
  await act(page, () => button(page, "Do nothing more").click());
  await expect(page.locator(".terrain image")).toBeVisible();
  await button(page, "Forces").click();
  for (const name of NAMES) await expect(button(page, name)).toBeVisible();
});

async function expectReady(server, draft, what) {
  const { faults, scenario } = await server.call("checks", { draft });
  expect
    .soft(
      faults.filter(({ warning }) => !warning),
      what,
    )
    .toEqual([]);
  expect.soft(scenario, what).toBeDefined();
}

test("every blank table is ready to play, and stays so on ground of every theme", async ({
  server,
}) => {
  const { withGround } = await frontEnd("editor/draft.ts");
  for (const { id } of run("list").rule_sets) {
    const { starter, themes } = await server.call(`form?rules=${id}`);
    await expectReady(server, starter, id);
    const { width, depth } = starter.table;
    for (const theme of themes) {
      const { ground } = await server.call(
        `ground?rules=${id}&theme=${theme}&seed=1&width=${width}&depth=${depth}`,
      );
      const draft = withGround(starter, { ...starter, terrain: ground.terrain });
      await expectReady(server, draft, `${id}, ${theme}`);
    }
  }
});

/** These need a settlement, or a rule for carrying things. */
const UNFIT = { campaign: ["settlements", "projects"], hedgerows: ["prizes"] };

test("in every rule set, whatever is added can be played, and anything can be renamed", async ({
  server,
}) => {
  const { listsOfASide, valueAt, withValue } = await frontEnd("editor/draft.ts");
  const { freshEntry, listsOnTheMap } = await frontEnd("editor/entries.ts");
  const { followingRenames } = await frontEnd("editor/mentions.ts");
  const { rule_sets, scenarios } = run("list");
  for (const { id } of rule_sets) {
    const form = await server.call(`form?rules=${id}`);
    const sideLists = listsOfASide(form);
    const terrain = [
      ...(form.starter.terrain ?? []),
      {
        name: "Spot",
        kind: form.kinds.find(({ look }) => look === "trees").name,
        at: [9, 18],
        radius: 2,
      },
    ];
    let draft = { ...form.starter, terrain };
    for (const [list, ...side] of [
      ...listsOnTheMap(form)
        .filter(({ name }) => !UNFIT[id]?.includes(name))
        .map((each) => [each]),
      ...sideLists.map((each) => [each, "sides", 0]),
    ]) {
      const path = [...side, list.name];
      const items = valueAt(draft, path) ?? [];
      draft = withValue(draft, path, [...items, freshEntry({ draft, form }, list, items)]);
    }
    await expectReady(server, draft, id);

    for (const { name } of scenarios.filter(({ rules }) => rules === id)) {
      ({ draft } = await server.call(`scenarios/${name}`));
      const named = [
        ...(draft.tasks ?? []).map((_, index) => ["tasks", index]),
        ...draft.sides.flatMap((side, number) => [
          ["sides", number],
          ...sideLists.flatMap((list) =>
            (side[list.name] ?? []).map((_, index) => ["sides", number, list.name, index]),
          ),
        ]),
      ].map((path) => [...path, "name"]);
      // Each goes by way of no name, and of another's.
      for (const [index, path] of named.entries()) {
        for (const typed of [undefined, valueAt(draft, named.at(index - 1)), `New${index}x`])
          draft = followingRenames(draft, withValue(draft, path, typed), form.fields);
      }
      await expectReady(server, draft, name);
    }
  }
});

test("whatever kind an objective or an event is given, its form leaves it fit to play", async ({
  server,
}) => {
  const { layoutOf, tidied } = await frontEnd("editor/layouts.ts");
  const { fields } = await server.call("form?rules=sangin");
  let { draft } = await server.call("scenarios/sangin-drill");
  const edit = async (name, changes) => {
    const list = fields.find((field) => field.name === name);
    draft = { ...draft, [name]: tidied(list, draft, [{ ...draft[name][0], ...changes }]) };
    await expectReady(server, draft, JSON.stringify(changes));
    return layoutOf(list, draft[name][0])
      .usual.map((field) => field.name)
      .join(" ");
  };
  const [{ site }] = draft.objectives;
  draft = { ...draft, lessons: undefined, events: [{ at: 2, message: "Hark." }] };
  draft.objectives = [{ site, points: 5, held_by: "Red" }];
  for (const kind of ["reach", "destroy", "capture", "protect"]) await edit("objectives", { kind });
  await edit("objectives", { piece: "Blue gunner" });
  expect(await edit("objectives", { kind: "leave" })).toBe(
    "kind side piece edge each points secret",
  );
  await edit("objectives", { kind: "survive" });

  expect(await edit("events", { when: "enters", where: site })).toContain("by where piece count");
  await edit("events", { when: "loses", by: "Red", after: 1 });
  expect(await edit("events", { at: 3 })).toBe("at when message arrive points to deadline");
});

test("a scenario keeps its comments, whether it is shipped or names a Lua file", async ({
  server,
}) => {
  const { versionOf, wholeText } = await frontEnd("editor/versions.ts");
  const shipped = (await server.call("scenarios/hedgerows-drill")).yaml;
  const own = shipped.replace("rules: hedgerows", "rules: ./mine.lua # beside this file");
  await server.write("mine.lua", execFileSync(PROGRAM, ["rules", "hedgerows", "--source"]));
  await server.write("mine.yaml", own);
  for (const [name, text] of [
    ["hedgerows-drill", shipped],
    ["mine.yaml", own],
  ]) {
    const version = versionOf(await server.call(`scenarios/${name}`), true);
    const { draft, written = draft } = version;
    const yaml = wholeText({ ...version, written, draft: { ...draft, title: "New" } });
    expect(yaml).toMatch(/^# /);
    expect(yaml).toContain(text.replace(/^title: .*/m, "title: New"));
    await server.call("scenarios", { name: `${name}.new.yaml`, yaml });
    const saved = await server.call(`scenarios/${name}.new.yaml`);
    expect(saved.draft).toEqual({ ...draft, title: "New" });
  }
});

test("a verdict is never taken for that of a later draft", async ({ page, server }) => {
  await page.goto(`${server.address}/#/editor`);
  await button(page, / popup$/).click();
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
  server,
}) => {
  const fitsSchema = new Ajv({ strict: false }).compile(run("schema"));
  expect(fitsSchema({ rules: "sangin", sides: [{ name: "Blue", figurs: [] }] })).toBe(false);
  const { rewritten } = await frontEnd("editor/rewrite.ts");
  const digestOf = (scenario) => run("simulate", scenario, "--games", "1", "--seed", "1").digest;
  for (const { name } of run("list").scenarios) {
    const { draft } = await server.call(`scenarios/${name}`);
    await server.call("scenarios", { name: `${name}.yaml`, draft });
    const file = await server.pathOf(`${name}.yaml`);
    expect(run("check", file).values).toEqual(run("check", name).values);
    expect(digestOf(file)).toBe(digestOf(name));
    fitsSchema(draft);
    expect(fitsSchema.errors).toBeNull();

    // The forms write into a person's own text in another way.
    const yaml = rewritten("title: Mine\n", { title: "Mine" }, draft);
    await server.call("scenarios", { name: `${name}-2.yaml`, yaml });
    expect((await server.call(`scenarios/${name}-2.yaml`)).draft).toEqual(draft);
  }
});
