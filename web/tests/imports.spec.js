// The editor's dialogs for maps and rosters.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { button, expect, expectAccessible, test } from "./support.js";

const sample = (name) =>
  fileURLToPath(new URL(`../../tests/import/files/${name}`, import.meta.url));
const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const tab = (page, name) =>
  page.getByRole("group", { name: "Part of the scenario" }).getByText(name).click();
const figures = (page) =>
  page.getByRole("group", { name: "Which of the figures" }).getByRole("button");
const namesRead = (page) => page.getByRole("dialog").getByRole("listitem");
const DRILL = ["Blue leader", "Blue gunner", "Blue scout"];

async function edit(page, server, part) {
  await page.goto(`${server.address}/#/editor/sangin-drill`);
  await expect(page.getByText("Ready to play")).toBeVisible();
  await tab(page, part);
}

test("a roster's encoding is chosen by how its names look", async ({ page, server }) => {
  await edit(page, server, "Forces");
  const region = page.getByRole("region", { name: "figures" });
  await region.getByLabel("Import").setInputFiles(sample("cyrillic-1251.csv"));
  await expect(page.getByRole("alert")).toContainText("not text in UTF-8");
  await expect(button(page, "Add them to Blue")).toBeDisabled();

  const encoding = page.getByRole("combobox", { name: "Encoding" });
  for (const name of await encoding
    .locator("option")
    .evaluateAll((all) => all.map(({ value }) => value))) {
    const { error = "" } = await server.call(`rosters?rules=sangin&encoding=${name}`, {});
    expect(error).not.toContain("no encoding called");
  }
  await encoding.selectOption("windows-1252");
  await expect(namesRead(page)).toHaveText(["Èâàíîâ", "Ïåòðîâ"]);
  await encoding.selectOption("windows-1251");
  await expect(namesRead(page)).toHaveText(["Иванов", "Петров"]);
  await expectAccessible(page);
  await button(page, "Add them to Blue").click();
  await expect(figures(page)).toHaveText([...DRILL, "Иванов", "Петров"]);
  await button(page, "Undo").click();
  await expect(figures(page)).toHaveText(DRILL);
});

test("each host reads a roster in any encoding alike", async ({ page, server }) => {
  await edit(page, server, "Forces");
  const bytesOf = (name) => [...Buffer.from("name,body\n"), ...name, ...Buffer.from(",12\n")];
  for (const [encoding, bytes, name] of [
    ["UTF-16", Buffer.from("\ufeffname,body\nИван,12\n", "utf16le").swap16(), "Иван"],
    ["MACINTOSH", bytesOf([0x52, 0x8e, 0x6d, 0x79]), "Rémy"],
    ["windows-874", bytesOf([0xa1, 0xd2]), "กา"],
    ["CP932", bytesOf([0x8e, 0x98]), "侍"],
    ["CP949", bytesOf([0xb1, 0xe8]), "김"],
  ]) {
    const file = { name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(bytes) };
    await page.getByRole("region", { name: "figures" }).getByLabel("Import").setInputFiles(file);
    await page.getByRole("combobox", { name: "Encoding" }).selectOption(encoding);
    await expect(namesRead(page)).toHaveText([name]);
    await button(page, "Close").click();
  }
});

test("a pasted roster outlasts a typo, closing and a reload", async ({ page, server }) => {
  await edit(page, server, "Forces");
  const paste = page
    .getByRole("region", { name: "figures" })
    .getByRole("button", { name: "Paste" });
  const cells = page.getByLabel("Cells copied from a spreadsheet");
  const typed = "name\tweapon\nOtt\tpistl\nblue SCOUT\tpistol";
  await paste.click();
  await cells.fill(typed);
  await expect(page.getByRole("alert")).toContainText(/row 2.*did you mean 'pistol'/);
  await page.keyboard.press("Escape");
  await page.reload();
  await paste.click();
  await expect(cells).toHaveValue(typed);

  await cells.fill(typed.replace("pistl", "pistol"));
  await expect(namesRead(page)).toHaveText(["Ott", "blue SCOUT replaces the one that is there"]);
  await button(page, "Add them to Blue").click();
  await expect(figures(page)).toHaveText(["Blue leader", "Blue gunner", "Ott", "blue SCOUT"]);
  await button(page, "Undo").click();
  await expect(figures(page)).toHaveText(DRILL);
  await paste.click();
  await expect(cells).toHaveValue("");
});

test("a map's portals are chosen for all and for each, and one Undo takes it back", async ({
  page,
  server,
}) => {
  await edit(page, server, "Table");
  const map = JSON.parse(readFileSync(sample("window.dd2vtt"), "utf8"));
  for (const x of [2, 15])
    map.portals.push({ bounds: [x, x + 1].map((each) => ({ x: each, y: 10 })) });
  const picker = page.getByLabel("Import Universal VTT or Tiled");
  const width = page.getByRole("textbox", { name: "width" });
  await picker.setInputFiles(fileOf("farm.dd2vtt", JSON.stringify(map)));
  await expect(page.getByText("It replaces the terrain")).toBeVisible();
  await page.getByRole("group", { name: "All portals" }).getByText("window").click();
  await page.getByRole("group", { name: "Portal 2" }).getByText("door").click();
  await page.getByLabel("Square").fill("2");
  await expect(page.getByRole("img", { name: "The map, 40″ by 40″" })).toBeVisible();
  await expect(page.locator(".map-preview text")).toHaveText(["1", "2", "3"]);
  await expectAccessible(page);
  await button(page, "Use this map").click();

  await expect(width).toHaveValue("40");
  await expect(page.locator(".gap")).toHaveClass(["gap window", "gap door", "gap window"]);
  await button(page, "Undo").click();
  await expect(width).toHaveValue("30");
  await expect(page.locator(".gap")).toHaveCount(0);
});

test("a Tiled map takes its tile set, and changes nothing until it is used", async ({
  page,
  server,
}) => {
  await edit(page, server, "Table");
  const picker = page.getByLabel("Import Universal VTT or Tiled");
  const map = fileOf(
    "farm.tmx",
    `<map width="20" height="20" tilewidth="10" tileheight="10">
       <tileset firstgid="1" source="../sets/props.tsx"/>
       <objectgroup><object gid="1" x="50" y="90" width="40" height="40"/></objectgroup></map>`,
  );
  await picker.setInputFiles(map);
  await expect(page.getByText(/props.tsx' is missing/)).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("textbox", { name: "width" })).toHaveValue("30");

  await picker.setInputFiles([
    fileOf("props.tsx", '<tileset><tile id="0" type="building"/></tileset>'),
    map,
  ]);
  await expect(page.locator(".map-preview .building")).toHaveAttribute("points", "5,5 9,5 9,9 5,9");
});
