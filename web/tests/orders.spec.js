// What a player sees before he acts, and what keeps him from acting by accident.
import {
  act,
  button,
  centreOf,
  counter,
  drag,
  expect,
  expectAccessible,
  momentOf,
  onScreen,
  test,
} from "./support.js";

const skirmish = JSON.stringify({
  rules: "sangin",
  table: { width: 36, depth: 36 },
  terrain: [
    { name: "barn", kind: "building", at: [7, 21], size: [6, 6] },
    { name: "maize", kind: "crops", at: [30, 5], size: [8, 6] },
  ],
  options: { hidden: false },
  sides: [
    {
      name: "Blue",
      edge: "south",
      figures: [
        { name: "Able", body: 20, at: [12, 28], weapons: ["assault_rifle", "grenade_launcher"] },
        { name: "Baker", body: 11, at: [18, 12] },
      ],
    },
    {
      name: "Red",
      edge: "north",
      figures: [
        { name: "Yoke", body: 12, at: [30, 5] },
        { name: "Xray", body: 12, at: [16, 8] },
      ],
    },
  ],
});

const platoon = JSON.stringify({
  rules: "vietnam",
  table: { width: 36, depth: 36 },
  options: { civilians: true },
  terrain: [{ name: "hamlet", kind: "village", at: [17, 11], size: [6, 6] }],
  sides: [
    {
      name: "Americans",
      army: "american",
      edge: "south",
      support: { artillery: 2 },
      units: [
        { name: "Squad 1", men: 6, radio: true, at: [10, 30] },
        { name: "Squad 2", men: 6, at: [26, 30] },
      ],
    },
    {
      name: "NVA",
      army: "nva",
      edge: "north",
      units: [{ name: "Section A", men: 6, at: [33, 2] }],
      markers: [{ name: "Villagers", kind: "civilians", people: 6, at: [17, 11] }],
    },
  ],
});

async function sitAt(page, server, yaml, settings) {
  await server.sit(page, (await server.newGame("own", { yaml, ...settings })).screen);
}

async function sitWithPlatoon(page, server) {
  await sitAt(page, server, platoon, { players: ["human", "scripted"] });
  while (!(await button(page, "Squad 1").isVisible())) {
    await act(page, () => page.locator(".choice").first().click());
  }
}

/** Whatever was sent has been answered by the time that the page has loaded again. */
async function expectNoOrder(page, work) {
  const moment = await momentOf(page);
  await work();
  await page.reload();
  expect(await momentOf(page)).toBe(moment);
}

/** How dark the shading is at a point on the table, from 0 to 255. */
const shadeAt = (page, point) =>
  page.locator(".in-sight").evaluate(async (shading, [x, y]) => {
    const image = Object.assign(new Image(), { src: shading.href.baseVal });
    await image.decode();
    const brush = new OffscreenCanvas(1, 1).getContext("2d");
    brush.drawImage(image, -x, -y, shading.width.baseVal.value, shading.height.baseVal.value);
    return brush.getImageData(0, 0, 1, 1).data[3];
  }, point);

test("the ground out of his sight is shaded, from where he stands or would stop", async ({
  page,
  server,
}) => {
  await sitAt(page, server, skirmish);
  await button(page, "In view").click();
  expect(await shadeAt(page, [3, 12])).toBeGreaterThan(100);
  expect(await shadeAt(page, [11, 4])).toBe(0);
  await button(page, "In view").click();

  await page.mouse.move(...(await centreOf(counter(page, "Able"))));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, [8, 27])), { steps: 4 });
  await expect(page.locator('.in-sight[data-from="8,27"]')).toBeVisible();
  expect(await shadeAt(page, [9, 4])).toBeGreaterThan(100);
});

test("chances are in words with the best first, and a grenade warns of a friend", async ({
  page,
  server,
}) => {
  await sitAt(page, server, skirmish);
  await expect(page.locator(".choice .odds")).toHaveText(["100% to spot him", "90% to spot him"]);
  await act(page, () => button(page, /^Spot Xray/).click());
  await expect(button(page, /assault rifle/)).toContainText(/\d+% to hit; \d+% to put him down/);
  await expect(page.locator(".choice").first()).toContainText("Attack Xray");

  const grenade = button(page, /grenade launcher.*Baker would be in danger/);
  await grenade.hover();
  await expect(page.locator("circle.template")).toHaveAttribute("r", "7.5");
  await expect(page.locator(".endangered")).toHaveCount(1);
  await expectNoOrder(page, async () => {
    await grenade.press("Enter");
    await expect(button(page, "Think again")).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(grenade).toBeFocused();
  });
  await grenade.click();
  await act(page, () => button(page, "Give the order").click());
  await expect(page.locator(".trace.is-blast .template")).toBeVisible();
});

test("hopeless choices are folded away", async ({ page, server }) => {
  const side = (name, edge, y) => ({
    name,
    edge,
    groups: [{ name: `${name}ers`, figures: 3, at: [12, y] }],
  });
  const sides = [side("North", "north", 3), side("South", "south", 45)];
  const table = { width: 24, depth: 48 };
  await sitAt(
    page,
    server,
    JSON.stringify({ rules: "jungle", table, options: { measuring: true }, sides }),
  );
  await expect(button(page, /^Charge/)).toHaveCount(0);
  await button(page, /with next to no chance/).click();
  await expect(button(page, /^Charge/)).toHaveCount(1);
});

test("artillery has a template, and asks again if civilians are under it", async ({
  page,
  server,
}) => {
  await sitWithPlatoon(page, server);
  await button(page, "artillery").click();
  await expectNoOrder(page, async () => {
    await drag(page, await centreOf(counter(page, "Squad 1")), await onScreen(page, [16, 12]));
    await expect(page.getByRole("alertdialog")).toContainText("Villagers would be in danger");
    await expect(page.locator("rect.template")).toBeVisible();
  });
});

test("a slip, a drag back and Escape move nobody", async ({ page, server }) => {
  await sitAt(page, server, skirmish);
  const [x, y] = await centreOf(counter(page, "Able"));
  const pullAway = async () => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 60, y, { steps: 3 });
    await expect(page.locator(".ghost")).toBeVisible();
  };
  await expectNoOrder(page, async () => {
    await drag(page, [x, y], [x + 12, y]);
    await pullAway();
    await page.mouse.move(x + 3, y);
    await page.mouse.up();
    await pullAway();
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await expect(page.locator(".ghost")).toHaveCount(0);
  });
});

test("a drag just after a move does not fire, and says why nothing happens", async ({
  page,
  server,
}) => {
  await sitWithPlatoon(page, server);
  const pull = async (to) =>
    drag(page, await centreOf(counter(page, "Squad 1")), await onScreen(page, to));
  await act(page, () => pull([10, 26]));
  await expect(button(page, "fire")).toHaveAttribute("aria-pressed", "false");
  await expectNoOrder(page, async () => {
    await pull([10, 18]);
    await expect(page.locator(".caption.trouble")).toHaveText("Squad 1 cannot move now.");
  });
});

test("leaving the table is asked about, and any other move takes one click", async ({
  page,
  server,
}) => {
  await server.sit(page, (await server.newGame("prison-raid")).screen);
  await expectNoOrder(page, async () => {
    await button(page, /^Toward home/).click();
    await expect(page.getByRole("alertdialog")).toContainText("off the table for good");
    await button(page, "Think again").click();
  });
  await act(page, () => button(page, /^To Toll House/).click());
  await button(page, /^Toward home/).click();
  await act(page, () => button(page, "Give the order").click());
  await expect(counter(page, "Squad 3")).toHaveCount(0);
});

test("a refused order is said on the map", async ({ page, server }) => {
  const { screen } = await server.newGame("village-search", { players: ["scripted", "human"] });
  await server.sit(page, screen);
  await drag(page, await centreOf(counter(page, "Marksman")), await onScreen(page, [24, 40]));
  await expect(page.locator(".caption.trouble")).toContainText("Marksman");
  await expect(page.getByText("✕ not allowed")).toBeVisible();
});

test("an order that fails by the dice says so over the piece", async ({ page, server }) => {
  await server.sit(page, (await server.newGame("prison-raid", { own_dice: true })).screen);
  const throwing = (dice) =>
    act(page, async () => {
      await page.getByLabel("What you threw").fill(dice);
      await page.keyboard.press("Enter");
    });
  await throwing("1");
  await act(page, () => button(page, /^To Birch Wood/).click());
  await throwing("100");
  await expect(page.locator('.outcome[data-over="Squad 1"]')).toHaveText("stops at the edge");
});
