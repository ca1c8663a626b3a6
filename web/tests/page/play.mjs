// Gives commands to the first side in build/sandtable.html, and downloads the save over SAVE.
// Usage: node play.mjs SAVE SCENARIO SEED COMMAND...   If SAVE is there, it goes on with that game.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";

const [save, scenario, seed, ...commands] = process.argv.slice(2);

async function playInPage({ bytes, scenario, seed, commands }) {
  async function ask(path, body) {
    const response = await window.sandtable.fetch(`/api/${path}`, body && { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }
  const call = async (path, body) => (await ask(path, body)).json();
  const { name } = bytes
    ? await call("uploads", new Blob([new Uint8Array(bytes)]))
    : await call("games", JSON.stringify({ scenario, seed, players: ["human", "scripted"] }));
  const { seats } = await call(`games/${name}`);
  const seat = `seats/${seats.find(({ role }) => role === "screen").token}`;

  async function settled() {
    for (;;) {
      const view = await call(`${seat}/view`);
      if (view.over || view.actions.length > 0) return view;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  for (const command of commands) {
    await call(`${seat}/commands`, JSON.stringify({ command, moment: (await settled()).moment }));
  }
  await settled();
  return [...new Uint8Array(await (await ask(`games/${name}/file`)).arrayBuffer())];
}

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
try {
  const page = await browser.newPage();
  await page.goto(new URL("../../../build/sandtable.html", import.meta.url).href);
  const bytes = existsSync(save) && [...readFileSync(save)];
  const played = await page.evaluate(playInPage, { bytes, scenario, seed, commands });
  writeFileSync(save, Buffer.from(played));
} finally {
  await browser.close();
}
