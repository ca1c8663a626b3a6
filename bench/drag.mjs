// Drags a figure about the 40-a-side game in Chromium, and reports the time between frames.
// Usage, after scripts/test: node bench/drag.mjs
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const { chromium } = createRequire(new URL("../web/", import.meta.url))("@playwright/test");
const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
const server = spawn("build/sandtable", ["serve", "--port", "0", "--dir", folder]);
const [address] = await once(createInterface(server.stdout), "line");
const body = JSON.stringify({ scenario: "green-zone", seed: "1" });
const { seats } = await (await fetch(`${address}api/games`, { method: "POST", body })).json();

const browser = await chromium.launch({
  executablePath: "/usr/bin/chromium",
  args: ["--disable-gpu", "--disable-background-networking"],
});
const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
// The umpire's seat has all 80 figures on its map.
await page.goto(seats.find(({ role }) => role === "umpire").link);
await page.locator(".reach").waitFor();
await page.locator(".ring.chosen").hover({ force: true });
await page.mouse.down();
await page.evaluate(() => {
  window.times = [];
  const note = (time) => requestAnimationFrame(note) && window.times.push(time);
  requestAnimationFrame(note);
});
for (const [x, y] of [
  [200, 300],
  [800, 250],
  [700, 700],
  [300, 600],
])
  await page.mouse.move(x, y, { steps: 75 });
await page.locator(".ghost").waitFor();
const times = await page.evaluate(() => window.times);
await browser.close();
server.kill();
await once(server, "exit");
rmSync(folder, { recursive: true });

const gaps = times
  .slice(1)
  .map((time, index) => time - times[index])
  .sort((a, b) => a - b);
const gapAt = (share) => `${gaps[Math.floor(share * (gaps.length - 1))].toFixed(1)} ms`;
console.log(`${gaps.length} frames: median ${gapAt(0.5)}, 95% within ${gapAt(0.95)}`);
