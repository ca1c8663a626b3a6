// Beside a real table, on a small phone. The counts are those that docs/real-table.md gives.
import { readFileSync } from "node:fs";
import { act, button, expect, expectAccessible, momentOf, test } from "./support.js";

const [WIDTH, HEIGHT] = [360, 640];
test.use({ viewport: { width: WIDTH, height: HEIGHT }, hasTouch: true, isMobile: true });

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const MOST_SCREENS = { shot: 2, volley: 4 };

const isInSight = (locator) =>
  locator.evaluateAll((all) =>
    all.some((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }),
  );

/** Someone who types his own dice, and counts his taps and the screens that he sends. */
class Player {
  constructor(page, server) {
    Object.assign(this, { page, server });
  }

  async sit(scenario, settings) {
    const players = scenario.startsWith("popup") ? undefined : ["human", "human"];
    const seats = await this.server.newGame(scenario, { real_table: true, players, ...settings });
    this.token = seats.umpire;
    await this.server.sit(this.page, this.token);
  }

  /** Brings about a position, with no taps. */
  async arrange(...commands) {
    let view = await this.server.call(`seats/${this.token}/view`);
    for (const command of commands) {
      view = await this.server.call(`seats/${this.token}/commands`, {
        command,
        moment: view.moment,
      });
      expect(view.error, command).toBeUndefined();
    }
    await expect(this.page.locator(".game")).toHaveAttribute("data-moment", view.moment);
  }

  async log() {
    const { events } = await this.server.call(`seats/${this.token}/view`);
    return events.map(({ text }) => text).join("\n");
  }

  async tap(target) {
    this.taps++;
    await target.click();
  }

  /** Whatever goes on must be whole on the screen, in its lower half, with no scrolling. */
  async press(target) {
    const { x, y, width, height } = await target.boundingBox();
    expect(x >= 0 && x + width <= WIDTH && y >= HEIGHT / 2 && y + height <= HEIGHT).toBe(true);
    await this.tap(target);
  }

  async throwDice(within, keys) {
    for (const key of keys.split(" ")) await this.press(button(within.locator(".pad"), key));
  }

  /** A yes or no is sent at once, unless it brings up another question. */
  async sayYesOrNo(sheet, answer) {
    const [moment, asked] = [await momentOf(this.page), await sheet.locator(".question").count()];
    await this.press(button(sheet.locator(".dock"), answer));
    const moved = this.page.locator(`.game:not([data-moment="${moment}"])`);
    await moved.or(sheet.locator(".question").nth(asked)).first().waitFor();
  }

  /**
   * Gives an order and answers all that follows. `dice` has keys for the throws whose words hold each
   * phrase, and `facts` has what to pick, or a range to type, as soon as it is offered.
   */
  async attack({ order, dice, facts = [] }) {
    const { page } = this;
    const sheet = page.locator(".orders .answers");
    const screens = new Set();
    const left = [...facts];
    this.taps = 0;
    for (const name of order.slice(0, -1)) await this.tap(button(page, name));
    await act(page, () => this.tap(button(page, order.at(-1))));
    while (await sheet.isVisible()) {
      await expect(sheet).toHaveAttribute("aria-busy", "false");
      screens.add(await momentOf(page));
      const [thrown] = await sheet.locator(".cast.active").allInnerTexts();
      const go = sheet.locator("[type=submit]");
      const picked = button(sheet.locator(".questions"), `${left[0]}`).first();
      const listed = sheet.locator(`select:has([value="${left[0]}"])`);
      if (thrown) {
        const phrase = Object.keys(dice).find((each) => thrown.includes(each));
        expect(phrase, thrown).toBeDefined();
        await this.throwDice(sheet, dice[phrase]);
      } else if ((await go.innerText()) === "Give the range") {
        await expect(sheet.getByLabel("inches")).toHaveValue("");
        await this.press(go);
        this.taps += `${left[0]}`.length;
        await page.keyboard.type(`${left.shift()}`);
      } else if ((await go.innerText()).startsWith("Next question") && !(await isInSight(picked))) {
        await this.press(go);
        await expect(sheet.locator(".questions")).not.toHaveJSProperty("scrollTop", 0);
      } else if ((await go.innerText()) === "Yes") {
        await this.sayYesOrNo(sheet, left.shift());
      } else if (left.length > 0 && (await listed.isVisible())) {
        await listed.selectOption(left.shift());
        this.taps += 2;
      } else if (left.length > 0 && (await picked.isVisible())) {
        left.shift();
        await this.tap(picked);
      } else {
        await act(page, () => this.press(go));
      }
    }
    expect(left).toEqual([]);
    return { screens: screens.size, taps: this.taps };
  }

  /** Changes the latest throw that has these words. */
  async correct({ entry, keys }) {
    const dialog = this.page.getByRole("dialog");
    this.taps = 0;
    // A screen is whatever he has before him when he taps.
    const screens = new Set();
    const look = async () =>
      screens.add(await dialog.locator(".typed, .answers").first().getAttribute("class"));
    await this.press(button(this.page, "Correct"));
    await look();
    await this.tap(button(dialog, entry).first());
    for (const key of keys.split(" ")) {
      await look();
      await this.throwDice(dialog, key);
    }
    await look();
    await act(this.page, () => this.press(button(dialog, "Correct it")));
    expect(await this.log()).toContain("Corrected from");
    // Nothing else is asked again.
    await expect(this.page.locator(".orders .choice").first()).toBeVisible();
    await expect(button(this.page, /^As before/)).toHaveCount(0);
    return { screens: screens.size, taps: this.taps };
  }
}

/** Its cell of the table in the manual, such as "2, 9". */
function documented(rules, deed) {
  const rows = read("docs/real-table.md")
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));
  const column = rows.find((cells) => cells.includes("correction")).indexOf(deed);
  return rows.find((cells) => cells[1] === `\`${rules}\`` && cells.length > 5)[column];
}

const GAMES = {
  popup: {
    scenario: "popup-lesson",
    volley: {
      after: ["5", "hold 2", "hold 3"],
      order: ["Move"],
      facts: ["Alder Wood"],
      dice: {
        "Second squad": "9 0",
        "fires first": "9 0",
        "Enemy A, fire": "9 0",
        d100: "1 5",
        "": "1",
      },
    },
    correction: { entry: /rough going/, keys: "0 2" },
  },
  sangin: {
    scenario: "sangin-drill",
    shot: {
      after: ["6", "1", "spot Red leader", "ok", "5"],
      order: [/^Attack Red leader with the assault rifle/],
      facts: ["heavy"],
      dice: { "to hit": "1 7", damage: "2", "": "5 0" },
    },
    volley: {
      after: ["activate Blue gunner", "spot Red gunner", "ok", "5"],
      order: [/^Attack Red gunner with the light machine gun/],
      facts: ["Red scout"],
      dice: { "to hit": "1 7", damage: "1", d100: "5 0", "": "1" },
    },
    charge: {
      after: ["activate Blue scout"],
      order: [/^Fight Red leader/],
      dice: { "strike back": "9 0", d100: "2 0", "": "1" },
    },
    correction: { entry: /Blue scout, to hit/, keys: "1 9" },
  },
  jungle: {
    scenario: "jungle-drill",
    yaml: read("data/scenarios/jungle-drill.yaml").replace("figures: 4, weapon", "weapon"),
    shot: {
      after: ["6 6 6", "1 1 1"],
      order: ["Shoot at Keda"],
      facts: ["2"],
      dice: { "target's": "4", "": "3" },
    },
    volley: {
      order: ["Wardens", "Shoot at Drovers"],
      facts: ["Yes", "2"],
      dice: { "How many hits?": "6", "": "3" },
    },
    charge: {
      order: ["Herders", "Charge Rangers"],
      facts: ["Yes", "Herders"],
      dice: { "": "3" },
    },
    fight: {
      after: ["pass"],
      order: [/^Pass/],
      facts: ["Herders 1", "Rangers 1"],
      dice: { Herders: "4", "": "2" },
    },
    correction: { entry: /Ilun, shot/, keys: "2" },
  },
  vietnam: {
    scenario: "vietnam-drill",
    volley: {
      after: [...Array(6).fill("ok"), "6", "1", "first"],
      order: ["Squad 1", /^Fire on Section A/],
      facts: [14],
      dice: { motivation: "5", fire: "3 0", placing: "2", fate: "5" },
    },
    charge: {
      order: ["Squad 2", /^Assault Section B/],
      facts: ["arrived", 2],
      dice: { motivation: "5", inches: "4 4", d100: "9 0", "2d6": "4 4", reaction: "4", "": "3" },
    },
    correction: { entry: /Squad 1, fire/, keys: "9 9" },
  },
  hedgerows: {
    scenario: "hedgerows-drill",
    volley: {
      after: ["1"],
      order: ["Baker", "Fire Dora"],
      facts: [10, "soft"],
      dice: { "to hit": "3", "to kill": "1", bag: "1" },
    },
    charge: {
      order: ["Able", "Assault Emil"],
      facts: ["arrived"],
      dice: { "Able, close": "4", "Emil, close": "2", bag: "1" },
    },
    correction: { entry: /to kill/, keys: "2" },
  },
  barrows: {
    scenario: "barrows-drill",
    shot: {
      after: ["6"],
      order: ["Bran", "Shoot Ulf"],
      facts: ["soft"],
      dice: { "to hit": "8", armour: "3" },
    },
    charge: {
      order: ["Fight Vigdis"],
      facts: ["No", "arrived"],
      dice: { attack: "7", defence: "5", armour: "3" },
    },
    correction: { entry: /to hit/, keys: "2" },
  },
};

for (const [rules, { scenario, yaml, ...deeds }] of Object.entries(GAMES)) {
  test(`the screens and taps of ${rules}`, async ({ page, server }) => {
    const player = new Player(page, server);
    await player.sit(scenario, { yaml });
    await player.press(button(page, "The table is set"));
    for (const [name, deed] of Object.entries(deeds)) {
      await player.arrange(...(deed.after ?? []));
      const { screens, taps } = await (deed.entry ? player.correct(deed) : player.attack(deed));
      if (name in MOST_SCREENS) expect(screens, name).toBeLessThanOrEqual(MOST_SCREENS[name]);
      expect.soft(`${screens}, ${taps}`, name).toBe(documented(rules, name));
    }
  });
}

test("the table is set up, and the umpire says what is so", async ({ page, server }) => {
  const player = new Player(page, server);
  await player.sit("sangin-drill");
  await expect(page.getByRole("row", { name: /Red scout/ })).toContainText(/north crops8″6″/);
  await expectAccessible(page);
  await player.press(button(page, "The table is set"));
  await player.arrange("6", "1", "spot Red leader");
  await button(page, "heavy").waitFor();
  await expectAccessible(page);
  await player.arrange("ok", "5");

  const wound = page.locator(".roster").getByText(/medium wound/);
  await button(page, "Overrule").click();
  await page.getByLabel("Whose").selectOption("Red leader");
  await act(page, () => button(page, "…has a medium wound").click());
  expect(await player.log()).toContain("Red leader has a medium wound");
  await button(page, "Forces").click();
  await expect(wound).toHaveCount(1);
  await button(page, "Overrule").click();
  await act(page, () => button(page, "That did not happen").click());
  await expect(wound).toHaveCount(0);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, /^As before/)).toHaveCount(0);
});

test("an entry that is offered again is in sight, above the orders", async ({ page, server }) => {
  const player = new Player(page, server);
  await player.sit("hedgerows-drill");
  await player.press(button(page, "The table is set"));
  await player.arrange("1", "wait Able", "1", "wait Baker", "1", "rewind 2");
  await expect(button(page, /^As before/)).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Leave that out")).toBeInViewport({ ratio: 1 });
});

test("the computer's order stands alone, and Overrule opens on a piece", async ({
  page,
  server,
}) => {
  const player = new Player(page, server);
  await player.sit("hedgerows-drill", { players: ["human", "scripted"] });
  await player.press(button(page, "The table is set"));
  await player.arrange("6");
  await expect(page.locator(".prompt")).toHaveText("Dora: fire, at the nearest enemy that it can.");
  await expect(button(page, /^Can't. Next, Dora: assault/)).toBeInViewport({ ratio: 1 });
  await button(page, "Overrule").click();
  await expect(button(page, "…loses a man")).toBeVisible();
});
