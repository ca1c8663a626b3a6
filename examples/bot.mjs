// A bot that plays by the line protocol. It takes the attack that is likeliest to do something, and
// otherwise the first choice. Usage: node bot.mjs SCENARIO [OPTION]...
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

// An attack's results are listed from the least to the worst.
function promiseOf({ odds }) {
  const [chances] = Object.values(odds ?? {});
  return chances ? 1 - chances[0].p : 0;
}

function answerTo({ ask, actions }) {
  if (ask) return ask.example;
  return actions.reduce((best, each) => (promiseOf(each) > promiseOf(best) ? each : best)).command;
}

const game = spawn("sandtable", ["play", "--json", ...process.argv.slice(2)], {
  stdio: ["pipe", "pipe", "inherit"],
});
game.on("exit", (status) => {
  process.exitCode = status;
});

for await (const line of createInterface(game.stdout)) {
  const view = JSON.parse(line);
  if (view.error || view.errors) throw new Error(line);
  for (const event of view.events) console.log(event.text);
  if (view.over) console.log(view.prompt);
  else game.stdin.write(`${answerTo(view)}\n`);
}
