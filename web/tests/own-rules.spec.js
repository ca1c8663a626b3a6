// The editor's Rules text tab.
import { button, expect, expectAccessible, startAgainstTheScript, test } from "./support.js";

const verdict = (page) => page.locator('.verdict[aria-busy="false"]');
const tab = (page, name) =>
  page.getByLabel("Part of the scenario").getByText(name, { exact: true });
const lua = (page) => page.getByLabel("The rules as Lua");

async function append(page, text) {
  await lua(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

test("faults in a user's rules are shown at their lines, and mended rules are played", async ({
  page,
  server,
}) => {
  await page.goto(`${server.address}/#/editor`);
  await page.getByRole("button", { name: "Your own rules" }).click();
  await tab(page, "Rules text").click();
  await expect(verdict(page)).toContainText("Ready to play");

  await append(page, 'game.action("pray", { apply = function(man) man.rnage = 30 end })');
  const fault = verdict(page).getByRole("button");
  await expect(fault).toHaveText(/^Line 37: .*'rnage'; did you mean 'range'\?/);
  await expect(page.locator(".cm-lintRange-error").first()).toBeVisible();
  await expect(verdict(page)).not.toContainText("Ready to play");
  await expectAccessible(page);

  await tab(page, "Forces").click();
  await fault.click();
  await expect(lua(page)).toBeFocused();
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText("game.side { faith = { 0, 9, default = 3 }");
  await expect(fault).toHaveText(/^Line 37: '}' expected/);
  await expect(button(page, "Play")).toBeDisabled();
  await append(page, " }");
  await expect(verdict(page)).toContainText("Blue: 0 points, faith 3");

  await button(page, "Play as…").click();
  await startAgainstTheScript(page);
  await expect(page.locator(".game")).toContainText("Blue: choose a piece");
});

test("changing a shipped game's Lua gives the scenario a copy, whose values have forms", async ({
  page,
  server,
}) => {
  await page.goto(`${server.address}/#/editor/barrows-drill`);
  await tab(page, "Rules text").click();
  await expect(page.getByText("These are the barrows rules.")).toBeVisible();
  await append(page, "game.side { oaths = { 0, 9, default = 2 } }");
  await expect(verdict(page)).toContainText("Ravens: 0 points, oaths 2");
  await tab(page, "Forces").click();
  await expect(page.getByLabel("oaths")).toBeVisible();
  await tab(page, "Rules").click();
  await expect(page.getByRole("button", { name: /^burden: 1/ })).toBeVisible();
  await button(page, "Play").click();
  await expect(page.locator(".game")).toContainText("Astrid");
});
