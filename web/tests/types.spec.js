// The types that web/types.mjs reads from the C are those of the answers that the server gives.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "./support.js";

const web = fileURLToPath(new URL("..", import.meta.url));

/** tsc's complaints about each answer as a value of its type, be a key missing, wrong or extra. */
function complaintsAbout(answers, folder) {
  const file = join(folder, "answers.ts");
  const lines = answers.map(
    ([type, answer], i) => `export const answer${i}: Sent.${type} = ${JSON.stringify(answer)};`,
  );
  writeFileSync(file, [`import type * as Sent from "${web}src/types";`, ...lines].join("\n"));
  const options = ["--strict", "--noEmit", "--lib", "es2022", "--typeRoots", folder];
  return spawnSync("npx", ["tsc", ...options, file], { cwd: web, encoding: "utf8" }).stdout;
}

test("every answer has the type that was generated for it", async ({ server }) => {
  execFileSync(process.execPath, [join(web, "types.mjs")]);
  const answers = [];
  const ask = async (type, path, body) => {
    const init = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`${server.address}/api/${path}`, init);
    expect(response.status, path).toBe(200);
    answers.push([type, await response.json()]);
    return answers.at(-1)[1];
  };
  writeFileSync(join(server.folder, "broken.yaml"), "rules: [");
  writeFileSync(join(server.folder, "broken.sandtable"), "not a save");
  for (const [scenario, settings] of [
    ["prison-raid", {}],
    ["sangin-drill", { real_table: true }],
    ["jungle-drill", { own_dice: true }],
    ["village-search", {}],
    ["district", {}],
  ]) {
    const players = [
      "human",
      ["prison-raid", "district"].includes(scenario) ? "scripted" : "human",
    ];
    const { seats } = await ask("Links", "games", { scenario, seed: "3", players, ...settings });
    const seat = `seats/${seats.find(({ role }) => role === "umpire").token}`;
    await ask("Setting", `${seat}/setting`);
    await ask("ValuesInForce", `${seat}/rules`);
    let view = await ask("View", `${seat}/view`);
    for (let step = 0; step < 8 && !view.over; step++) {
      const choice = view.actions.find(({ odds }) => odds) ?? view.actions[0];
      const command = view.ask?.example ?? choice.command;
      if (settings.real_table) await ask("QuestionsAnswer", `${seat}/questions`, {});
      view = await ask("View", `${seat}/commands`, { command, moment: view.moment });
    }
    if (settings.real_table) {
      await ask("SetUpAnswer", `${seat}/set-up`);
      await ask("EntriesAnswer", `${seat}/entries`);
    }
    await ask("ChancesAnswer", `${seat}/chances`);
    await ask("TracksAnswer", `${seat}/tracks`);
    await ask("SightAnswer", `${seat}/sight?from=1,1&to=20,20`);
    await ask("Position", `${seat}/past?step=0`);
  }
  await ask("Scenarios", "scenarios");
  await ask("SavedGames", "games");
  await ask("RuleSetsAnswer", "rules");
  await ask("RuleValues", "rules/sangin");
  await ask("FormAnswer", "form?rules=vietnam");
  await ask("GroundAnswer", "ground?rules=jungle&theme=jungle&seed=1");
  const { draft } = await ask("DraftAnswer", "scenarios/sangin-drill");
  await ask("CheckAnswer", "checks", { draft });
  await ask("CheckAnswer", "checks", { draft: { ...draft, table: 3 } });
  await ask("ScenarioAnswer", "scenarios", { name: "own.yaml", draft });
  await ask("DraftAnswer", "scenarios/own.yaml");
  const { id } = await ask("JobId", "playtests", { scenario: "prison-raid", games: 5 });
  await expect.poll(async () => (await ask("PlaytestProgress", `playtests/${id}`)).done).toBe(true);
  await ask("Knobs", "knobs", { scenario: "prison-raid" });
  const vary = ["rules.fire.base=20,40"];
  const varied = await ask("JobId", "sweeps", { scenario: "prison-raid", games: 2, vary });
  await expect
    .poll(async () => (await ask("VariationProgress", `variations/${varied.id}`)).done)
    .toBe(true);
  const { reports } = await ask("KeptReportsAnswer", "reports?scenario=prison-raid");
  await ask("ComparisonAnswer", `reports/${reports[0].name}?with=${reports[1].name}`);
  await ask("MissionLists", "missions");
  const made = await ask("JobId", "surprises", { rules: "popup", size: "small", seed: "4" });
  await expect
    .poll(async () => (await ask("SurpriseProgress", `surprises/${made.id}`)).done, {
      timeout: 30_000,
    })
    .toBe(true);
  expect(complaintsAbout(answers, server.folder)).toBe("");

  const [, links] = answers[0];
  expect(complaintsAbout([["Links", { ...links, lan: 1 }]], server.folder)).toMatch(/boolean/);
});
