// Plays many games at once through the server, each with a stream of changes open, and reports the
// failures and the delays. Usage: node bench/server.mjs [PROGRAM [GAMES]]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const [program = "build/sandtable", games = 50] = process.argv.slice(2);
const SCENARIOS = ["prison-raid", "sangin-drill", "jungle-drill", "vietnam-drill", "district"];
const MOST_COMMANDS = 60;

const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
const server = spawn(program, ["serve", "--port", "0", "--dir", folder], {
  stdio: ["ignore", "pipe", "inherit"],
});
const [address] = await once(createInterface(server.stdout), "line");
const delays = [];
let failures = 0;

async function call(path, body) {
  const start = performance.now();
  const response = await fetch(
    `${address}api/${path}`,
    body && { method: "POST", body: JSON.stringify(body) },
  );
  const answer = await response.json();
  delays.push(performance.now() - start);
  if (!response.ok) console.error(++failures, path, answer.error);
  return answer;
}

async function play(number) {
  const players = ["human", number % 10 === 1 ? "search:quick" : "scripted"];
  const { seats } = await call("games", {
    scenario: SCENARIOS[number % SCENARIOS.length],
    seed: `${number}`,
    players,
  });
  const seat = `seats/${seats[0].token}`;
  const changes = (await fetch(`${address}api/${seat}/changes`)).body.getReader();
  let view = await call(`${seat}/view`);
  for (let sent = 0; !view.over && sent < MOST_COMMANDS; ) {
    const after = `?after=${view.log.bookmark}`;
    if (view.seat.busy) {
      await changes.read();
      view = await call(`${seat}/view${after}`);
    } else {
      const choices = view.actions.filter(({ verb }) => verb);
      const { command } = choices[(sent++ * 7) % choices.length];
      view = await call(`${seat}/commands${after}`, { command, moment: view.moment });
    }
  }
  await changes.cancel();
}

const start = performance.now();
await Promise.all(Array.from({ length: Number(games) }, (_, number) => play(number)));
const seconds = (performance.now() - start) / 1000;
server.kill();
const [status] = await once(server, "exit");
rmSync(folder, { recursive: true });

delays.sort((a, b) => a - b);
const delayAt = (share) => `${delays[Math.floor(share * (delays.length - 1))].toFixed(0)} ms`;
console.log(
  `${games} games, ${delays.length} requests in ${seconds.toFixed(1)} s, ${failures} failed; median ${delayAt(0.5)}, 99% within ${delayAt(0.99)}`,
);
process.exit(failures > 0 || status !== 0 ? 1 : 0);
