// Each test has a server of its own, built with the sanitizers, which must stop cleanly. Under
// playwright.page.config.ts, the single file stands in for it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { SingleFile } from "./page/single-file.js";

export { expect };

export const PROGRAM = fileURLToPath(new URL("../../build/sanitize/sandtable", import.meta.url));

class Server {
  folder = mkdtempSync(join(tmpdir(), "sandtable-"));
  port = "0";

  async start(...options) {
    this.process = spawn(
      PROGRAM,
      ["serve", "--port", this.port, "--dir", this.folder, ...options],
      { stdio: ["ignore", "pipe", "inherit"] },
    );
    const [line] = await once(createInterface(this.process.stdout), "line");
    const home = new URL(line);
    this.port = home.port;
    this.key = home.searchParams.get("key");
    this.address = `http://127.0.0.1:${this.port}`;
  }

  async stop(signal = "SIGTERM") {
    this.process.kill(signal);
    return (await once(this.process, "exit"))[0];
  }

  async call(path, body) {
    const response = await fetch(
      `${this.address}/api/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    return { ...(await response.json()), status: response.status };
  }

  async write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  async pathOf(name) {
    return join(this.folder, name);
  }

  async end() {
    expect(await this.stop()).toBe(0);
    rmSync(this.folder, { recursive: true });
  }
}

const atEitherHost = {
  /** Returns each role's token. The opponent is the script, which is quick, unless a test says. */
  async newGame(scenario, settings) {
    const { seats, error } = await this.call(this.key ? `games?key=${this.key}` : "games", {
      scenario,
      seed: "3",
      players: ["human", "scripted"],
      ...settings,
    });
    expect(error).toBeUndefined();
    return Object.fromEntries(seats.map(({ role, token }) => [role, token]));
  },

  async sit(page, token) {
    await page.goto(`${this.address}/seat/${token}`);
    await expect(page.locator('.game[aria-busy="false"], .curtain button')).toBeVisible();
  },
};

export const test = base.extend({
  isSingleFile: [false, { option: true }],
  server: async ({ page, context, isSingleFile }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const server = Object.assign(
      isSingleFile ? new SingleFile(context) : new Server(),
      atEitherHost,
    );
    await server.start();
    await use(server);
    await server.end();
    expect(errors).toEqual([]);
  },
});

/** One of the front end's modules, for what needs no page. They look at these as they load. */
export function frontEnd(path) {
  globalThis.location ??= new URL("http://localhost");
  globalThis.localStorage ??= { getItem: () => null };
  globalThis.addEventListener ??= () => {};
  return import(`../src/${path}`);
}

/** Presses a link or a button, and returns the path of what it downloads. */
export async function downloaded(page, locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), locator.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

/** Sends the new-game form, with the script for an opponent. */
export async function startAgainstTheScript(page) {
  await page.getByRole("dialog").getByRole("combobox").nth(1).selectOption("scripted");
  await button(page, "Start the game").click();
}

export const momentOf = (page) => page.locator(".game").getAttribute("data-moment");

/** Does something that must move the game on, and waits for the computer's reply. */
export async function act(page, work) {
  const before = await momentOf(page);
  await work();
  await expect(
    page.locator(`.game[aria-busy="false"]:not([data-moment="${before}"])`),
  ).toBeVisible();
}

export async function chooseFromMenu(page, name) {
  await page.getByText("More", { exact: true }).click();
  await button(page, name).click();
}

/** Where a point on the table is on the screen. */
export function onScreen(page, [x, y]) {
  return page.locator(".sheet").evaluate(
    (sheet, at) => {
      const point = new DOMPoint(at.x, at.y).matrixTransform(sheet.getScreenCTM());
      return [point.x, point.y];
    },
    { x, y },
  );
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

export const counter = (page, name) => page.locator(`.counter[data-name="${name}"] .body`);

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Presses one of whatever is offered. Attacks come first, so that games end. */
export async function pressSomething(page, turn) {
  const offered = page.locator(".orders .choice, .orders form [type=submit]");
  const attacks = page.locator('.orders .choice:has(.odds), .orders [data-verb="shoot"]');
  const among = (await attacks.count()) > 0 ? attacks : offered;
  const before = await momentOf(page);
  await act(page, async () => {
    await among.nth(turn % Math.max(1, await among.count())).click();
    const anyway = page.getByRole("alertdialog").getByText("Give the order");
    await anyway.or(page.locator(`.game:not([data-moment="${before}"])`)).waitFor();
    if (await anyway.isVisible()) await anyway.click();
  });
}

export const isOver = (page) => button(page, "Watch the replay").isVisible();

export async function sendOnPatrol(page, unit) {
  await page.getByRole("group", { name: "Who is to act" }).getByText(unit).click();
  await button(page, "Orders for Oru Forest").click();
  await act(page, () => button(page, /^Patrol here/).click());
}

/** `sangin-drill` without its sheds, so that the first man to act can see the enemy. */
export const DRILL_IN_SIGHT = {
  yaml: readFileSync(
    new URL("../../data/scenarios/sangin-drill.yaml", import.meta.url),
    "utf8",
  ).replace(/^.* shed, .*\n/gm, ""),
};
