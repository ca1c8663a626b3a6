// The painted ground, the miniatures and their labels.
import {
  act,
  button,
  centreOf,
  counter,
  drag,
  expect,
  expectAccessible,
  onScreen,
  test,
} from "./support.js";

const FARM = `
rules: sangin
table: { width: 30, depth: 30 }
terrain:
  - { name: Mere, kind: water, at: [6, 6], size: [8, 6] }
  - { name: copse, kind: wood, at: [22, 7], size: [12, 10] }
  - { name: ride, kind: road, points: [[22, 0], [22, 14]], width: 3 }
  - { name: barn, kind: building, at: [6, 16], size: [6, 6] }
  - { name: yard wall, kind: wall, points: [[12, 24], [28, 24]] }
objectives: [{ site: barn, points: 10 }]
sides:
  - name: Blue
    edge: south
    figures:
      - { name: Anna, at: [20, 24.2], armour: yes, weapons: [light_machine_gun], stance: prone }
      - { name: Bo, at: [20, 24.2], nco: yes, stance: kneeling }
      - { name: Cy, at: [20, 24.2] }
  - name: Red
    edge: north
    figures: [{ name: Lurker, at: [6, 16], stance: prone }]
`;
const TWO_PEOPLE = { players: ["human", "human"] };

async function open(page, server, scenario, role = "umpire", yaml = undefined) {
  const tokens = await server.newGame(scenario, { yaml, ...TWO_PEOPLE });
  await server.sit(page, tokens[role]);
  await expect(page.locator(".counter").first()).toBeVisible();
  return tokens;
}

const painting = (page) => page.locator(".painting canvas").first();
const pictureOn = (page) => painting(page).evaluate((canvas) => canvas.toDataURL());
const miniature = (page, name) => page.locator(`.counter[data-name="${name}"] .miniature`);

/** What a half-inch of the painted ground mostly is, by its mean colour. */
function groundAt(page, [x, y], width = 30) {
  return painting(page).evaluate(
    (canvas, { x, y, width }) => {
      const inch = canvas.width / width;
      const { data } = canvas
        .getContext("2d")
        .getImageData((x - 0.25) * inch, (y - 0.25) * inch, inch / 2, inch / 2);
      const [red, green, blue] = [0, 1, 2].map(
        (part) =>
          (4 * data.reduce((sum, level, i) => (i % 4 === part ? sum + level : sum), 0)) /
          data.length,
      );
      if (blue > red + 15 && blue > 0.85 * green) return "water";
      if (red < 130) return "wood";
      return Math.min(red, green, blue) > 200 ? "snow" : "earth";
    },
    { x, y, width },
  );
}

/** Each pair of bases or labels that lie on one another. */
function overlaps(page) {
  return page.evaluate(() => {
    const all = (selector, isRound) =>
      [...document.querySelectorAll(selector)].map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        const corner = isRound ? (each.rx.baseVal.value / each.width.baseVal.value) * width : 0;
        const name =
          each.closest(".counter")?.dataset.name ??
          each.closest(".tag")?.textContent ??
          each.textContent;
        return {
          name,
          corner,
          x: x + width / 2,
          y: y + height / 2,
          across: width / 2 - corner,
          down: height / 2 - corner,
        };
      });
    const things = [
      ...all(".counter .body", true),
      ...all(".tags rect, .place-names text, .range-names text"),
    ];
    const gap = (a, b) => {
      const [x, y] = [
        Math.abs(a.x - b.x) - a.across - b.across,
        Math.abs(a.y - b.y) - a.down - b.down,
      ];
      return (x > 0 && y > 0 ? Math.hypot(x, y) : Math.max(x, y)) - a.corner - b.corner;
    };
    // Outlines may touch.
    const slack = (a, b) => 1.5 + 0.1 * Math.max(a.corner, b.corner);
    return things.flatMap((a, i) =>
      things
        .slice(0, i)
        .flatMap((b) => (gap(a, b) < -slack(a, b) ? [`${a.name} on ${b.name}`] : [])),
    );
  });
}

test("ground is painted where the rules have it, and later areas lie on top", async ({
  page,
  server,
}) => {
  await open(page, server, "farm", "umpire", FARM);
  const expected = [
    [[2.7, 6], "water"],
    [[1.2, 6], "earth"],
    [[9.3, 6], "water"],
    [[10.8, 6], "earth"],
    [[18, 7], "wood"],
    [[14.8, 7], "earth"],
    [[22, 7], "earth"],
  ];
  for (const [at, ground] of expected) expect(await groundAt(page, at), `${at}`).toBe(ground);
});

test("the ground is the same in every game, and differs by theatre", async ({ page, server }) => {
  await open(page, server, "farm", "umpire", FARM);
  const first = await pictureOn(page);
  await server.sit(
    page,
    (await server.newGame("farm", { yaml: FARM, seed: "99", ...TWO_PEOPLE })).umpire,
  );
  expect(await pictureOn(page)).toBe(first);
  await open(
    page,
    server,
    "farm",
    "umpire",
    FARM.replace("depth: 30", "depth: 30, theatre: winter"),
  );
  expect(await groundAt(page, [13, 19])).toBe("snow");
});

test("a roof comes off for those who know that a man is under it, and for no others", async ({
  page,
  server,
}) => {
  const tokens = await open(page, server, "farm", "first", FARM);
  const [roofed, pieces] = [await pictureOn(page), await page.locator(".counters").innerHTML()];
  expect(pieces).not.toContain("Lurker");
  await server.sit(page, tokens.second);
  expect(await pictureOn(page)).not.toBe(roofed);

  // Not a pixel, a heading or a label depends on where he hides.
  await open(
    page,
    server,
    "farm",
    "first",
    FARM.replace("Lurker, at: [6, 16]", "Lurker, at: [17, 3]"),
  );
  expect(await pictureOn(page)).toBe(roofed);
  expect(await page.locator(".counters").innerHTML()).toBe(pieces);
});

test("a roof comes off as a man walks in", async ({ page, server }) => {
  const yaml = FARM.replace(/ +- \{ name: (Bo|Cy),.*\n/g, "")
    .replace(/Anna, .* \}/, "Anna, at: [6, 19.6] }")
    .replace("Lurker, at: [6, 16]", "Lurker, at: [17, 3]");
  const tokens = await server.newGame("farm", { yaml, players: ["human", "scripted"] });
  await server.sit(page, tokens.first);
  expect(await groundAt(page, [7.5, 14.5])).toBe("earth");
  const from = await centreOf(counter(page, "Anna"));
  await act(page, async () => drag(page, from, await onScreen(page, [6, 17.5])));
  await expect.poll(() => groundAt(page, [7.5, 14.5])).toBe("wood");
  expect(await groundAt(page, [6, 6])).toBe("water");
});

test("a touch names the ground and its effect, and so does the keyboard", async ({
  page,
  server,
}) => {
  await open(page, server, "farm", "umpire", FARM);
  const told = page.locator(".underfoot");
  const expected = [
    [[6, 6], "Mere (water) no cover; impassable"],
    [[18, 7], 'Copse (wood) light cover; no vehicles; sight ends after 6" of it'],
    [[22, 7], "Ride (road) no cover"],
    [[4, 14], "Barn (building) building cover; 1 storey; blocks sight"],
    [[14, 24.1], 'Yard wall medium cover; blocks sight below 0.5"'],
    [[13, 19], "Open ground"],
  ];
  for (const [at, words] of expected) {
    const [clientX, clientY] = await onScreen(page, at);
    await page
      .getByRole("application")
      .dispatchEvent("pointerdown", { clientX, clientY, pointerType: "touch" });
    await expect(told).toHaveText(words);
  }
  await open(page, server, "jungle-drill");
  await page.getByRole("application").press("ArrowRight");
  await expect(told).toHaveText("Scrub no cover; a Move costs locals 2 and others 3");
});

test("a miniature shows what the view says that it is", async ({ page, server }) => {
  await open(page, server, "farm", "umpire", FARM);
  await expect(miniature(page, "Anna").locator(".helmet-headed.machine_gun")).toHaveAttribute(
    "data-stance",
    "prone",
  );
  await expect(miniature(page, "Bo").locator(".rifle")).toHaveAttribute("data-stance", "kneeling");
  await expect(page.locator('.tag[data-for="Bo"] .icon.leader')).toBeVisible();
  await expect(miniature(page, "Lurker")).toHaveClass(/second.*hidden/);
  await expect(page.locator('.sites [data-site="barn"]')).toBeVisible();
  await expect(miniature(page, "barn").locator(".icon.objective")).toBeVisible();

  await open(page, server, "bunker-line");
  for (const kind of ["tank", "carrier", "bunker", "trap", "aid_post"])
    await expect(page.locator(`.miniature.${kind}`).first()).toBeVisible();
  await expect(page.locator(".miniature.tank .facing")).toBeVisible();
  await expect(page.locator(".miniature.squad").first().locator(".person").nth(2)).toBeVisible();
});

test("men in one place all keep to their own side of a wall", async ({ page, server }) => {
  await open(page, server, "farm", "umpire", FARM);
  const [, wall] = await onScreen(page, [20, 24]);
  for (const name of ["Anna", "Bo", "Cy"])
    expect((await centreOf(counter(page, name)))[1], name).toBeGreaterThan(wall);
  expect(await overlaps(page)).toEqual([]);
});

for (const scenario of ["green-zone", "jungle-stand", "village-search"]) {
  test(`no base or label hides another in ${scenario}, at any zoom`, async ({ page, server }) => {
    await open(page, server, scenario);
    for (const viewport of [
      { width: 390, height: 800 },
      { width: 1400, height: 860 },
    ]) {
      await page.setViewportSize(viewport);
      await button(page, "Show the whole table").click();
      for (const wheel of [250, -700, -1100]) {
        const before = await page.locator(".counters").innerHTML();
        await page.getByRole("application").hover();
        await page.mouse.wheel(0, wheel);
        await expect.poll(() => page.locator(".counters").innerHTML()).not.toBe(before);
        expect(await overlaps(page)).toEqual([]);
      }
    }
  });
}

test("a close view is painted afresh, as finely as the screen", async ({ page, server }) => {
  await open(page, server, "farm", "umpire", FARM);
  for (let i = 0; i < 3; i++) await button(page, "Zoom in").click();
  const detail = page.locator(".painting canvas").nth(1);
  await expect(detail).toBeVisible();
  await expect
    .poll(() => detail.evaluate((canvas) => Math.abs(canvas.width - canvas.clientWidth)))
    .toBeLessThan(2);
});

test("the key tells of this table, and switches to the plain style, which is kept", async ({
  page,
  server,
}) => {
  await open(page, server, "farm", "first", FARM);
  await button(page, "Key").press("Enter");
  const key = page.getByRole("dialog", { name: "Key to the map" });
  for (const words of [
    "Figure with machine gun",
    "Objective",
    "no cover; impassable",
    "game-icons.net",
  ])
    await expect(key).toContainText(words);
  await expect(key.getByRole("heading", { name: "Red" })).toHaveCount(0);
  await expectAccessible(page);
  await key.getByLabel(/Plain style/).check();
  await page.reload();
  await expect(page.locator(".sheet .terrain")).toBeVisible();
  await expect(page.locator(".painting")).toHaveCount(0);
  await expect(miniature(page, "Anna").locator(".letters")).toBeVisible();
  await expectAccessible(page);
});

test("paper and high contrast get the plain style", async ({ page, server }) => {
  await open(page, server, "farm", "first", FARM);
  const plain = page.locator(".sheet .terrain");
  await expect(plain).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(plain).toBeVisible();
  await expect(painting(page)).toBeHidden();
  await expect(miniature(page, "Anna").locator(".sculpt")).toBeHidden();
  await page.emulateMedia({ media: "screen", contrast: "more" });
  await page.reload();
  await expect(plain).toBeVisible();
});

test("the editor paints a feature where it is dragged, and moves a group by any figure", async ({
  page,
  server,
}) => {
  await page.goto(`${server.address}/#/editor/jungle-stockade`);
  await expect(counter(page, "Smiths 1")).toBeVisible();
  expect(await groundAt(page, [20, 1], 40)).toBe("water");
  await drag(page, await onScreen(page, [6, 1]), await onScreen(page, [6, 5]));
  await expect.poll(() => groundAt(page, [10, 5], 40)).toBe("water");
  expect(await groundAt(page, [10, 1], 40)).not.toBe("water");

  const to = await onScreen(page, [20, 18]);
  await drag(page, await centreOf(counter(page, "Smiths 1")), to);
  await expect
    .poll(async () => Math.abs((await centreOf(counter(page, "Smiths 4")))[1] - to[1]))
    .toBeLessThan(5);
});
