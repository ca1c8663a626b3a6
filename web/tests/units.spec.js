// Centimetres, at the table and in the editor.
import { act, button, drag, expect, onScreen, test } from "./support.js";

const toCentimetres = (page) => button(page, "in: switch to centimetres").click();

test("a player measures, orders and reads the rules in centimetres", async ({ page, server }) => {
  const { screen } = await server.newGame("sangin-drill");
  await server.sit(page, screen);
  await toCentimetres(page);
  await expect(button(page, "cm: switch to inches")).toBeVisible();

  await button(page, "Ruler").click();
  await drag(page, await onScreen(page, [5, 10]), await onScreen(page, [15, 10]));
  await expect(page.locator(".sheet")).toContainText(/25\.\d cm/);

  await button(page, "Any order…").click();
  await page.getByRole("dialog").getByRole("button", { name: "run", exact: true }).click();
  await page.getByLabel("point (cm)").fill("100,10");
  await expect(page.getByLabel("As a command")).toHaveValue("run point=100,10");
  await button(page, "Give the order").click();
  await expect(page.getByRole("dialog")).toContainText("100,10 cm is off the table");
  await page.getByLabel("As a command").fill("run 63.5,63.5");
  await act(page, () => button(page, "Give the order").click());
  const { counters } = await server.call(`seats/${screen}/view`);
  expect(counters.find(({ name }) => name === "Blue scout").at).toEqual([25, 25]);

  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await expect(page.locator("article.prose")).toContainText("635 cm");
  await expect(page.locator("article.prose")).not.toContainText(/\d"/);
  await button(page, "Values").click();
  await expect(page.getByRole("row", { name: /^pace › run/ })).toContainText("15.24 cm");
});

test("the editor's boxes hold centimetres, and its file says so", async ({ page, server }) => {
  await page.goto(`${server.address}/#/editor/sangin-drill`);
  await toCentimetres(page);
  await button(page, "Table").click();
  await expect(page.getByLabel("width (cm)")).toHaveValue("76.2");
  await page.getByLabel("width (cm)").fill("");
  await page.getByLabel("width (cm)").pressSequentially("120.5");
  await expect(page.getByLabel("width (cm)")).toHaveValue("120.5");
  await button(page, "Text").click();
  await expect(page.getByRole("textbox")).toHaveValue(/width: "?120.5cm"?, depth: 30/);
});
