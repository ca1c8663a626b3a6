// What the page must do for itself, where a server would have served it.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import {
  button,
  chooseFromMenu,
  downloaded,
  expect,
  momentOf,
  PROGRAM,
  pressSomething,
  test,
} from "../support.js";
import { callIn, PAGE } from "./single-file.js";

test("one seed gives the same game as in the program, in every scenario", async ({ server }) => {
  const { shipped } = await server.call("scenarios");
  const games = [...shipped.map(({ name }) => [name, "scripted"]), ["sangin-drill", "search:20"]];
  for (const [number, [name, player]] of games.entries()) {
    const { umpire } = await server.newGame(name, { players: [player, player] });
    const save = test.info().outputPath(`${number}.sandtable`);
    const words = [
      "play",
      name,
      "--seed",
      "3",
      "--player",
      `all=${player}`,
      "--save",
      save,
      "--json",
    ];
    const native = JSON.parse(execFileSync(PROGRAM, words, { stdio: "pipe", maxBuffer: Infinity }));
    await expect
      .poll(async () => (await server.call(`seats/${umpire}/view`)).over, { timeout: 90_000 })
      .toBe(true);
    const { digest, step } = await server.call(`seats/${umpire}/view`);
    expect({ name, digest, step }).toEqual({ name, digest: native.digest, step: native.step });
  }
});

test("the pages to print open in a tab, and other seats in others", async ({
  page,
  context,
  server,
}) => {
  await server.sit(page, (await server.newGame("village-search")).screen);
  const [printed] = await Promise.all([
    context.waitForEvent("page"),
    chooseFromMenu(page, "Pages to print"),
  ]);
  await expect(printed.getByRole("heading", { name: /Quick reference/i })).toBeVisible();

  await chooseFromMenu(page, /Invite/);
  await expect(page.getByText(/other devices need the Sandtable program/)).toBeVisible();
  const [umpire] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: /The umpire/ }).click(),
  ]);
  await expect(umpire.locator(".game")).toBeVisible();
});

test("a playtest outlasts a look at one of its games", async ({ page, server }) => {
  await page.goto(`${server.address}/#/playtest/prison-raid`);
  await page.getByLabel("Games").fill("10");
  await button(page, "Run the playtest").click();
  await button(page, "The longest").click({ timeout: 120_000 });
  await expect(page.getByText(/Replay: action 0 of/)).toBeVisible();
  await page.goBack();
  const rows = await downloaded(page, page.getByRole("link", { name: /as CSV/ }));
  expect(readFileSync(rows, "utf8").trim().split("\n")).toHaveLength(11);
});

test("a thinking opponent holds up neither its own game nor another", async ({ page }) => {
  await page.goto(PAGE);
  const players = ["search:1000000", "search:1000000"];
  const { seats } = await callIn(page, "games", { scenario: "sangin-drill", players });
  await page.locator('.card[data-name="prison-raid"]').click();
  await button(page, "Start the game").click();
  await pressSomething(page, 0);
  expect((await callIn(page, `seats/${seats.at(-1).token}/view`)).seat.busy).toBe(true);
});

test("the site can be installed, and goes on when its server has gone", async ({
  page,
  context,
}) => {
  const types = { html: "text/html", js: "text/javascript" };
  const site = createServer((request, response) => {
    const name = request.url.match(/^\/club\/([\w.]*)/)?.[1] || "index.html";
    const file = new URL(`site/${name}`, PAGE);
    response.statusCode = existsSync(file) ? 200 : 404;
    response.setHeader("Content-Type", types[name.split(".")[1]] ?? "application/octet-stream");
    response.end(existsSync(file) ? readFileSync(file) : "");
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://127.0.0.1:${site.address().port}/club/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.close();
  site.closeAllConnections();

  await page.reload();
  await page.locator('.card[data-name="prison-raid"]').click();
  await button(page, "Start the game").click();
  await pressSomething(page, 0);
  const shown = await momentOf(page);
  await page.reload();
  await expect.poll(() => momentOf(page)).toBe(shown);
});
