// Opens the 40-a-side game, which has the largest shipped table, and drags a figure about it.
// Reports how soon it is painted, and the time between frames.
// Usage, after scripts/test and scripts/build release: node bench/drag.mjs [chromium|tablet|firefox|webkit]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { firefox, webkit } from "../web/tests/page/other-browsers.js";

const STEPS = 300;

async function chromium(url, screen) {
  const playwright = createRequire(new URL("../web/", import.meta.url))("@playwright/test");
  const browser = await playwright.chromium.launch({
    executablePath: "/usr/bin/chromium",
    args: ["--disable-gpu", "--disable-background-networking"],
  });
  const page = await browser.newPage(screen);
  await page.goto(url);
  return {
    evaluate: (expression) => page.evaluate(`String(${expression})`),
    close: () => browser.close(),
  };
}

const BROWSERS = {
  chromium: (_, url) => chromium(url, { viewport: { width: 1400, height: 860 } }),
  tablet: (_, url) =>
    chromium(url, { viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 }),
  firefox,
  webkit,
};

/** Runs in the page: one step of a drag in each frame, round the table. */
function dragAbout(steps) {
  const map = document.querySelector(".viewport").getBoundingClientRect();
  const piece = document.querySelector(".ring.chosen").closest(".counter");
  const send = (type, clientX, clientY, target = document.elementFromPoint(clientX, clientY)) =>
    target.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
  const { x, y, width, height } = piece.getBoundingClientRect();
  send("pointerdown", x + width / 2, y + height / 2, piece);
  const times = [];
  requestAnimationFrame(function step(time) {
    const angle = times.push(time) / 25;
    send(
      "pointermove",
      map.x + map.width * (0.5 + 0.35 * Math.cos(angle)),
      map.y + map.height * (0.5 + 0.3 * Math.sin(angle)),
    );
    if (times.length <= steps) requestAnimationFrame(step);
    else window.times = times;
  });
}

const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
const server = spawn("build/sandtable", ["serve", "--port", "0", "--dir", folder]);
const [address] = await once(createInterface(server.stdout), "line");
const body = JSON.stringify({ scenario: "green-zone", seed: "1", players: ["human", "scripted"] });
const { seats } = await (await fetch(`${address}api/games`, { method: "POST", body })).json();
// The umpire's seat has all 80 figures on its map.
const { link } = seats.find(({ role }) => role === "umpire");
let browser;

async function waitFor(expression) {
  for (;;) {
    const value = await browser.evaluate(`(${expression}) || ""`);
    if (value) return value;
    await pause(20);
  }
}

try {
  browser = await BROWSERS[process.argv[2] ?? "chromium"](join(folder, "profile"), link);
  const painted = await waitFor(`document.querySelector(".painting canvas") && performance.now()`);
  console.log(`painted within ${Math.round(painted)} ms`);
  await waitFor(`document.querySelector(".reach")`);
  await browser.evaluate(`(${dragAbout})(${STEPS})`);
  await pause((STEPS * 1000) / 60);
  const times = (await waitFor("window.times")).split(",");
  await waitFor(`document.querySelector(".ghost")`);
  const gaps = times
    .slice(1)
    .map((time, index) => time - times[index])
    .sort((a, b) => a - b);
  const gapAt = (share) => `${gaps[Math.floor(share * (gaps.length - 1))].toFixed(1)} ms`;
  console.log(`${gaps.length} frames: median ${gapAt(0.5)}, 95% within ${gapAt(0.95)}`);
} finally {
  await browser?.close();
  server.kill();
  await once(server, "exit");
  rmSync(folder, { recursive: true });
}
