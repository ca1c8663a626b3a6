// Times build/sandtable.html in Chromium: how soon it is ready, a playtest beside the program's on
// one thread, and how it answers while the computer thinks.
// Usage, after scripts/test and scripts/package: node bench/page.mjs [SCENARIO [GAMES]]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const [scenario = "sangin-drill", games = "1000"] = process.argv.slice(2);
const { chromium } = createRequire(new URL("../web/", import.meta.url))("@playwright/test");
const browser = await chromium.launch({
  executablePath: "/usr/bin/chromium",
  args: ["--disable-gpu", "--disable-background-networking"],
});
const session = await browser.newBrowserCDPSession();
const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });

const call = (path, body) =>
  page.evaluate(
    async ([address, init]) => (await window.sandtable.fetch(address, init)).json(),
    [`/api/${path}`, body && { method: "POST", body: JSON.stringify(body) }],
  );

async function processorSeconds() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Prints the time by the clock, and the processor time of all the browser's processes. */
async function time(what, work) {
  const [began, used] = [performance.now(), await processorSeconds()];
  await work();
  const seconds = [(performance.now() - began) / 1000, (await processorSeconds()) - used];
  console.log(`${what}: ${seconds[0].toFixed(2)} s, ${seconds[1].toFixed(2)} s of processor time`);
}

await time("ready", async () => {
  await page.goto(new URL("../build/sandtable.html", import.meta.url).href);
  await page.locator(".card").first().waitFor();
});

// The home page paints its cards for a while, which is no part of a playtest.
await page.goto(`${page.url()}#/playtest`);
await pause(3000);

let result;
await time(`a playtest of ${scenario} in the page`, async () => {
  const { id } = await call("playtests", { scenario, games: Number(games), seed: "1" });
  while (!result) ({ result } = await pause(500).then(() => call(`playtests/${id}`)));
});
const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
const native = spawnSync("/usr/bin/time", [
  ...["-f", "the same in the program: %e s, %U s of processor time", "build/sandtable", "simulate"],
  ...[scenario, "--games", games, "--seed", "1", "--threads", "1", "--json"],
  ...["--report", join(folder, "report.html")],
]);
rmSync(folder, { recursive: true });
process.stdout.write(native.stderr);
if (JSON.parse(native.stdout).digest !== result.digest) throw new Error("the games differ");

const players = ["search:deep", "search:deep"];
const { token } = (await call("games", { scenario: "green-zone", players, seed: "1" })).seats[0];
await page.goto(new URL(`?seat=${token}`, page.url()).href);
await page.locator(".game").waitFor();
const { frames, answers } = await page.evaluate(async (token) => {
  const timesOf = async (work) => {
    const times = [];
    for (const end = performance.now() + 10_000; performance.now() < end; ) {
      const began = performance.now();
      await work();
      times.push(performance.now() - began);
    }
    return times.sort((a, b) => a - b);
  };
  const frames = await timesOf(() => new Promise(requestAnimationFrame));
  const answers = await timesOf(() => window.sandtable.fetch(`/api/seats/${token}/view`));
  return { frames, answers };
}, token);
await browser.close();

const spread = (times) =>
  `median ${times[times.length >> 1].toFixed(0)} ms, longest ${times.at(-1).toFixed(0)} ms`;
console.log(`while it thinks: frames, ${spread(frames)}; views, ${spread(answers)}`);
