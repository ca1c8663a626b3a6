// "Surprise me", on the home page.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, PROGRAM, test } from "./support.js";

test("a new game is made for a roster, kept and played", async ({ page, server }) => {
  await page.goto(server.address);
  await button(page, "Surprise me").click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("popup");
  await page.getByRole("combobox", { name: "Mission" }).selectOption("rescue");
  const roster = (text) =>
    page
      .getByLabel("Use my own roster")
      .setInputFiles({ name: "own.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await roster("name,men\nOwls,many\n");
  await button(page, "Make me a game").click();
  await expect(page.getByRole("alert")).toContainText("many");
  await expectAccessible(page);
  await button(page, "Leave out own.csv").click();
  await roster("name,men\nOwls,6\nLarks,6\nWrens,5\n");
  await button(page, "Make me a game").click();

  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Wins in 400 games", { timeout: 30_000 });
  await expect(dialog).toContainText("Prisoners are held at");
  await button(page, "Keep it").click();
  await expect(button(page, "Kept with your scenarios")).toBeDisabled();
  const [kept] = (await server.call("scenarios")).own;
  expect(readFileSync(await server.pathOf(kept.name), "utf8")).toContain("{name: Larks, men: 6}");
  await button(page, "Start the game").click();
  await expect(page.locator('.counter[data-name="Owls"]')).toBeVisible();
});

test("a seed gives the game that the command does, and a long wait can be stopped", async ({
  page,
  server,
}) => {
  const { id } = await server.call("surprises", { rules: "popup", size: "small", seed: "4" });
  const progress = (job) => server.call(`surprises/${job}`);
  await expect.poll(async () => (await progress(id)).done, { timeout: 30_000 }).toBe(true);
  const printed = execFileSync(PROGRAM, ["generate", "popup", "--size", "small", "--seed", "4"]);
  expect((await progress(id)).result.yaml).toBe(`${printed}`);

  await page.goto(server.address);
  await button(page, "Surprise me").click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("jungle");
  await button(page, "Large").click();
  await button(page, "Make me a game").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, "Make me a game")).toBeEnabled();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
