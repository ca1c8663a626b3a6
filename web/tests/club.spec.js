// A club's month in `district`: two security players and a guerrilla commander, each at his own link.
import { readFileSync } from "node:fs";
import {
  act,
  button,
  expect,
  expectAccessible,
  momentOf,
  pressSomething,
  test,
} from "./support.js";

const SEED = "987654321987";
const DAYS = 30;

// The tables are loaded, so that any seed's month has a fire base night and an intercepted incident.
const DISTRICT = `${readFileSync(new URL("../../data/scenarios/district.yaml", import.meta.url), "utf8").replace(/^reaction: .*/m, "reaction: 10")}
options: { miniatures: 2 }
house_rules:
  night: { table: { nothing: 95, sniper: 95, light_mortar: 95, heavy_mortar: 95 } }
  firebase:
    turns: 4
    quiet: { nothing: 0, sniper: 0, machine_gun: 100, mortar: 100 }
    active: { quiet_again: 0, nothing: 0, aimed_mortar: 0, rockets: 0, false_alarm: 0, assault: 20 }
  incidents:
    intercept: 1
    table: { minor_crime: 0, stoning: 0, cell_attack: 0, sabotage: 0, road_ambush: 0, grenade: 100, sniper: 100, bomb: 100 }
`;

const SECRETS = [
  /"Guerrillas": ?"\d+"/,
  /The tables (say|call for)/,
  /will strike in/,
  /Their target is/,
  /They send the/,
  /back on day/,
  /an active night/,
  /row of the guerrilla table/,
];

/** One person, who keeps all that the server has sent him, in his browser or not. */
class Member {
  heard = [];

  constructor(server, page, token) {
    Object.assign(this, { server, page, token });
    page.on("response", (response) => {
      const isAnswer = /\/api\/(?!.*changes)/.test(response.url());
      if (isAnswer) this.heard.push(response.text().catch(() => ""));
    });
  }

  async fetch(route, body) {
    const response = await fetch(
      `${this.server.address}/api/seats/${this.token}/${route}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const text = await response.text();
    this.heard.push(text);
    expect(response.status, text.match(/"error":.*?",/)?.[0]).toBe(200);
    return text;
  }

  /** As a page does, he asks only for the events that he lacks. */
  async follow(route, body) {
    this.latest = JSON.parse(await this.fetch(`${route}?after=${this.latest?.log.bookmark}`, body));
    return this.latest;
  }

  view = () => this.follow("view");
  say = (command) => this.follow("commands", { command, moment: this.latest.moment });
  sit = () => this.server.sit(this.page, this.token);
  leave = () => this.page.goto("about:blank");
  allHeard = async () => (await Promise.all(this.heard)).join();

  async catchUp() {
    await expect
      .poll(async () => (await momentOf(this.page)) === (await this.view()).moment)
      .toBe(true);
  }

  async press(name) {
    await this.catchUp();
    await act(this.page, () => button(this.page, name).click());
  }
}

/** Waits until one of these is asked something, and returns him with his view. */
async function whoIsAsked(members) {
  for (;;) {
    for (const member of members) {
      const view = await member.view();
      if (view.actions.length > 0) return [member, view];
    }
  }
}

/** Each side gives orders on the map, and then has the script finish, while the other player watches. */
async function fightOnTheMap(player, watcher, guerrilla) {
  await button(player.page, /other ways$/).click();
  await player.press("Play it here, under jungle");
  await expect(watcher.page.locator(".board:not(.district)")).toBeVisible();
  expect((await watcher.view()).actions).toEqual([]);
  const pressed = new Set();
  for (let turn = 0; ; turn++) {
    const [member, view] = await whoIsAsked([player, guerrilla]);
    if (view.over) break;
    if (pressed.has(member)) {
      await member.say("auto game");
    } else {
      await member.catchUp();
      await pressSomething(member.page, turn);
      pressed.add(member);
    }
  }
  expect(pressed.size).toBe(2);
  await player.press("Take the result back to the campaign");
}

test("two players and a guerrilla commander play a month, and no secret crosses", async ({
  page,
  browser,
  server,
  isSingleFile,
}) => {
  test.skip(isSingleFile, "only a server has seats in other browsers");
  test.slow(); // three browsers, and a month of commands
  const { seats } = await server.call("games", {
    scenario: "district",
    yaml: DISTRICT,
    seed: SEED,
    players: ["human", "human"],
  });
  const tokenOf = (name) => seats.find(({ role, player }) => (player ?? role) === name).token;
  const another = () => browser.newPage({ reducedMotion: "reduce" });
  const town = new Member(server, page, tokenOf("Town"));
  const field = new Member(server, await another(), tokenOf("Field"));
  const guerrilla = new Member(server, await another(), tokenOf("second"));
  const club = [guerrilla, town, field];
  const otherThan = (player) => (player === town ? field : town);
  await Promise.all(club.map((member) => member.sit()));

  await test.step("each orders his own units, at the same time, and the day waits for both", async () => {
    const units = field.page.getByRole("group", { name: "Who is to act" }).locator("b");
    await expect(units).toHaveText(["Second Platoon", "Fourth Platoon", "Scouts"]);
    await button(town.page, "Orders for Kessa").click();
    await field.press("Ready to advance a day");
    await expect(town.page.locator(".prompt")).toHaveText("The day waits for Town.");
    await town.press(/^Police it/);
    await expectAccessible(town.page);
    await town.press("Ready to advance a day");
  });

  await test.step("the commander plans an incident, which is fought on the map", async () => {
    await expect(field.page.locator(".prompt")).toHaveText("Waiting for Guerrillas.");
    await guerrilla.press("Kessa, which is well policed");
    await guerrilla.press("The police");
    await guerrilla.press(/^The good band/);
    await guerrilla.press("Give battle, and play it yourself");
    await expect(field.page.locator(".prompt")).toContainText("for another player");
    await fightOnTheMap(town, field, guerrilla);
  });

  await Promise.all(club.map((member) => member.leave()));
  let hasFoughtAtNight = false;
  for (let isNight = false, next; ; ) {
    const [member, { turn, actions }] = next ?? (await whoIsAsked(club));
    next = undefined;
    const offered = (verb) => actions.findLast(({ command }) => command.startsWith(verb))?.command;
    if (turn > DAYS) break;
    isNight = !offered("ready") && (isNight || !!offered("alert"));
    if (offered("ready")) {
      await Promise.all([town, field].map((each) => each !== member && each.view()));
      await town.say("advance month");
      await field.say("advance");
    } else if (offered("stand") && isNight && !hasFoughtAtNight) {
      await test.step("an assault on a fire base is fought on the map", async () => {
        await Promise.all(club.map((each) => each.sit()));
        await guerrilla.press("Give battle, and play it yourself");
        const [player] = await whoIsAsked([town, field]);
        await fightOnTheMap(player, otherThan(player), guerrilla);
        await Promise.all(club.map((each) => each.leave()));
      });
      hasFoughtAtNight = true;
    } else {
      const calledOff = isNight && offered("slip");
      const command = calledOff || offered("stand") || offered("strike") || actions[0].command;
      const answer = await member.say(command);
      if (answer.actions.length > 0) next = [member, answer]; // which saves asking everyone
    }
  }
  expect(hasFoughtAtNight).toBe(true);

  await town.sit();
  await button(town.page, "Men").click();
  await expect(town.page.getByRole("region", { name: "Roster" })).toContainText(
    /body \d+ · battles \d/,
  );
  for (const route of ["view?whole=1", "print", "report", "milestones"]) {
    await Promise.all(club.map((member) => member.fetch(route)));
  }
  const known = await guerrilla.allHeard();
  for (const secret of SECRETS) expect(secret.test(known), `he is told ${secret}`).toBe(true);
  for (const player of [town, field]) {
    const heard = await player.allHeard();
    expect(heard).toContain("Month 1 ends.");
    for (const secret of [...SECRETS, new RegExp(`${SEED}|${guerrilla.token}`)]) {
      expect(heard.match(secret)?.[0]).toBeUndefined();
    }
  }
  await Promise.all([field.page.close(), guerrilla.page.close()]);
});
