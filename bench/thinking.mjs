// How long a person waits for the default searching player. The person takes the first choice
// each time, and a wait runs from that command to being asked again.
// Usage: node bench/thinking.mjs [SCENARIO [SIDE_THAT_SEARCHES [MOST_COMMANDS]]]
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const NOTICED = 0.1;
const [scenario = "green-zone", side = "Militia", mostCommands = 400] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
const options = ["--seed", "1", "--player", `${side}=search`, "--save", join(folder, "game")];
const game = spawn("build/sandtable", ["play", scenario, "--json", ...options], {
  stdio: ["pipe", "pipe", "inherit"],
});

const waits = [];
let asked = performance.now();
for await (const line of createInterface(game.stdout)) {
  const view = JSON.parse(line);
  if (view.error || view.errors) throw new Error(line);
  waits.push((performance.now() - asked) / 1000);
  if (view.over || waits.length >= mostCommands) game.stdin.end();
  else game.stdin.write(`${view.actions[0].command}\n`);
  asked = performance.now();
}
rmSync(folder, { recursive: true });

const felt = waits.filter((wait) => wait >= NOTICED).sort((a, b) => a - b);
console.log(
  `${scenario}: ${felt.length} waits of ${NOTICED} s or more in ${waits.length} commands,`,
  `median ${felt[felt.length >> 1]?.toFixed(1)} s, longest ${felt.at(-1)?.toFixed(1)} s`,
);
