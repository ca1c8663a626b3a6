// Linked games: the shipped story through both of its branches, and a story of one's own.
import { button, expect, expectAccessible, startAgainstTheScript, test } from "./support.js";

const FIGHTERS = "Valley fighters";

/** The umpire has his say, and then sends the losers home. */
async function settle(page, server, winner, ...rulings) {
  await expect(page.locator(".orders .choice").first()).toBeVisible();
  const { games } = await server.call("games");
  const { seats } = await server.call(`games/${games.find(({ over }) => !over).name}`);
  const umpire = `seats/${seats.find(({ role }) => role === "umpire").token}`;
  const { counters } = await server.call(`${umpire}/view`);
  const losers = counters.filter(({ is_piece, side }) => is_piece && side && side !== winner);
  const flight = losers.map(({ name }) => `set "${name}" where=gone_home`);
  for (const command of [...rulings, ...flight, "end"]) {
    // A ruling may hand the turn to the computer, which then plays on between the two calls.
    await expect(async () => {
      const { moment, over } = await server.call(`${umpire}/view`);
      const reply = over ? {} : await server.call(`${umpire}/commands`, { command, moment });
      expect(reply.error).toBeUndefined();
    }).toPass({ timeout: 20_000 });
  }
  await expect(page.locator(".ending h2")).toHaveText(`Victory to ${winner}`);
}

async function goOn(page, title) {
  await button(page, `Go on to ${title}`).click();
  await expect(page.locator(".ending")).toHaveCount(0);
  await expect(page).toHaveTitle(new RegExp(title));
}

async function forces(page) {
  await button(page, "Forces").click();
  return page.locator(".records");
}

test("the shipped story is won by way of the ford, across a restart", async ({ page, server }) => {
  await page.goto(server.address);
  const stories = page.getByRole("region", { name: "Stories" });
  await expect(stories.locator(".card")).toHaveCount(1);
  await stories.locator(".card").click();
  await startAgainstTheScript(page);
  await expect(await forces(page)).toContainText("Lindqvist");
  await settle(
    page,
    server,
    "Patrol",
    "set Lindqvist damage=20",
    "set Baptiste damage=2",
    "set miller where=gone_home",
  );
  await expect(page.getByRole("region", { name: "What comes next" })).toContainText("engineers");
  await expectAccessible(page);

  await server.stop();
  await server.start();
  await page.reload();
  await goOn(page, "The ford");
  const roster = await forces(page);
  await expect(roster).toContainText("Corporal Amadi");
  await expect(roster).not.toContainText("Lindqvist");
  await expect(roster.locator("li", { hasText: "Baptiste" })).toContainText("light wound");
  await button(page, "Briefing").click();
  await expect(page.getByRole("region", { name: "The story so far" })).toContainText(
    "Lindqvist killed (The wreck)",
  );

  await settle(page, server, "Patrol");
  await goOn(page, "The threshing floor");
  await expect(await forces(page)).not.toContainText("Lindqvist");
  await settle(page, server, "Patrol");
  const whole = page.getByRole("region", { name: "The whole story" });
  await expect(whole.locator("ol > li > b")).toHaveText([/wreck/, /ford/, /threshing floor/]);
  await expect(whole).toContainText("Lindqvist killed (The wreck)");
  await expect(whole).toContainText("Baptiste unhurt; 1 old wound; rose to veteran");
  await expect(whole).toContainText("Okoro counts them aboard");
  await expect(button(page, /^Go on to/)).toHaveCount(0);
});

test("a patrol that loses goes over the pass", async ({ page, server }) => {
  await server.sit(page, (await server.newGame("road-home")).screen);
  await settle(page, server, FIGHTERS, 'set "Sergeant Okoro" damage=20');
  await goOn(page, "The pass by night");
  await expect(await forces(page)).toContainText("Young Novak");
  await expect(await forces(page)).not.toContainText("Okoro");
  await settle(page, server, FIGHTERS);
  await goOn(page, "The threshing floor");
  await settle(page, server, FIGHTERS);
  await expect(page.getByRole("region", { name: "What comes next" })).toContainText("white cloth");
});

test("the editor links a game to another, and shows a circle", async ({ page, server }) => {
  const game = `rules: sangin
table: { width: 20, depth: 20 }
sides:
  - { name: Blue, edge: south, figures: [{ name: Ames }] }
  - { name: Red, edge: north, figures: [{ name: Orso }] }
`;
  await server.call("scenarios", { name: "one.yaml", yaml: game });
  await server.call("scenarios", { name: "two.yaml", yaml: `${game}next: [{ play: one.yaml }]\n` });
  const last = `${game}next: [{ if_survived: Ames, say: Home. }] # the end\n`;
  await server.call("scenarios", { name: "three.yaml", yaml: last });
  await page.goto(`${server.address}/#/editor/one.yaml`);
  await button(page, "Game").click();
  await button(page, "Add to next").click();
  await page.getByLabel("if won by").selectOption("Blue");
  await page.getByLabel("play", { exact: true }).selectOption("two.yaml");
  await expect(page.getByText("two.yaml, line 6: the story goes round in a circle")).toBeVisible();
  await page.getByLabel("play", { exact: true }).selectOption("three.yaml");
  await expect(page.getByText("round in a circle")).toHaveCount(0);

  await button(page, "Forces").click();
  await button(page, "Ames").click();
  await page.getByLabel("name", { exact: true }).first().fill("Bell");
  await button(page, "Save").click();
  await expect(page.getByLabel("Rename in three.yaml too")).toBeChecked();
  await button(page, "Save it").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await server.call("scenarios/three.yaml")).yaml).toBe(last.replaceAll("Ames", "Bell"));

  const outside = await server.call("games", { yaml: `${game}next: [{ play: ../one.yaml }]\n` });
  expect(outside.error).toContain("neither a file in the games folder nor a shipped scenario");
});
