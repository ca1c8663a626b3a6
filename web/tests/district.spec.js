// A campaign's orders are given on its map, and its days come back as a dispatch.
import { readFileSync } from "node:fs";
import {
  act,
  button,
  centreOf,
  counter,
  drag,
  expect,
  expectAccessible,
  pressSomething,
  sendOnPatrol,
  test,
} from "./support.js";

const DISTRICT = readFileSync(
  new URL("../../data/scenarios/district.yaml", import.meta.url),
  "utf8",
);

const unit = (page, name) => button(page, new RegExp(`^${name}`));

test("a unit is dragged to a place, and given one of that place's orders", async ({
  page,
  server,
}) => {
  await server.sit(page, (await server.newGame("district")).screen);
  await expect(page.locator(".orders .choice")).toHaveCount(3);
  const pin = await centreOf(button(page, "Orders for Sella"));
  await drag(page, await centreOf(counter(page, "Third Platoon")), pin);
  const menu = page.getByRole("dialog", { name: "Third Platoon at Sella" });
  await expect(menu.locator("[data-verb]")).toHaveText([
    /^Police/,
    /^Hold an election/,
    /^Move/,
    /^Build the school/,
  ]);
  await expectAccessible(page);
  await act(page, () => button(page, /^Build the school/).click());
  await expect(unit(page, "Third Platoon")).toContainText("Build school");
  await expect(menu).toBeHidden();

  await act(page, () => button(page, "Go on leave").click());
  await expect(unit(page, "Third Platoon")).toContainText("Leave");
});

test("the keyboard gives the same orders", async ({ page, server }) => {
  await server.sit(page, (await server.newGame("district")).screen);
  const pin = button(page, "Orders for Kessa");
  await pin.press("Enter");
  await page.keyboard.press("Escape");
  await expect(pin).toBeFocused();
  await page.keyboard.press("Enter");
  await act(page, () => page.keyboard.press("Enter"));
  await expect(unit(page, "First Platoon")).toContainText("Police Kessa");
});

test("on a phone, a dispatch says why a track moved, and a contact offers three ways", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await server.sit(page, (await server.newGame("district")).screen);
  await sendOnPatrol(page, "Scouts");
  await act(page, () => button(page, "Advance a day").click());
  const dispatch = page.getByRole("region", { name: "Dispatch" });
  await expect(dispatch).toContainText("Dispatch for day 1");
  await expect(dispatch.getByRole("table", { name: "Alertness up 10, to 10" })).toHaveText(
    /\+10Scouts has found a base/,
  );
  await expect(page.locator(".orders .choice")).toHaveCount(3);
  await button(page, "Show 4 other ways").click();
  await expect(page.locator(".orders .choice")).toHaveCount(7);
  const opened = page.waitForEvent("popup");
  await button(page, "Print the battle sheet").click();
  await expect((await opened).getByRole("heading", { name: /^Scouts: \d+ in/ })).toBeVisible();
});

test("a fire base night shows the base, and the alert state mans its posts", async ({
  page,
  server,
}) => {
  const night = "{nothing: 0, sniper: 0, light_mortar: 0, heavy_mortar: 0, firebase: 100}";
  await server.write("nights.yaml", `${DISTRICT}house_rules: {rules.night.table: ${night}}\n`);
  await server.sit(page, (await server.newGame("nights.yaml")).screen);
  await act(page, () => button(page, "Advance a day").click());
  await expect(page.getByRole("application", { name: "The fire base" })).toBeVisible();
  await expect(page.locator(".counter")).toHaveCount(12);
  await expectAccessible(page);
  // The posts are due north, south, east and west of the middle, and the bunkers are not.
  const atPosts = () =>
    page.locator(".counter").evaluateAll(
      (counters) =>
        counters.filter(({ style }) => {
          const { e, f } = new DOMMatrix(style.transform);
          return Math.abs(e - 24) < 2 || Math.abs(f - 25) < 2;
        }).length,
    );
  expect(await atPosts()).toBe(3);
  await act(page, () => button(page, /^Alert, for one turn: 9 of 12 on watch/i).click());
  await expect.poll(atPosts).toBe(9);
});

test("on a small phone, a platoon's battle is reported on two screens", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await server.sit(page, (await server.newGame("district")).screen);
  await sendOnPatrol(page, "First Platoon");
  const report = button(page, /^Type in the result/);
  while (!(await report.isVisible())) await pressSomething(page, 0);
  await act(page, () => report.click());

  const form = page.getByRole("dialog");
  const screens = new Set();
  let taps = 0;
  const tap = async (target) => {
    screens.add(await form.getByRole("heading").innerText());
    expect(await form.evaluate((all) => all.scrollHeight - all.clientHeight)).toBe(0);
    await expect(target).toBeInViewport({ ratio: 1 });
    await target.click();
    taps++;
  };
  const men = form.getByRole("group", { name: "The men" }).getByRole("button");
  await expect(men).toHaveCount(12);
  const names = (await men.allInnerTexts()).map((name) => name.trim());
  for (const target of [men.nth(3), men.last(), button(page, /^Killed/), men.nth(1)])
    await tap(target);
  await expectAccessible(page);
  await tap(button(page, /^We won/));
  for (const what of ["guerrillas killed", "guerrillas killed", "weapons taken"])
    await tap(button(page, `More ${what}`));

  const preview = page.locator('.consequences[aria-busy="false"]');
  await expect(preview).toContainText(
    `Wounded: ${names[3]}, ${names.at(-1)}. Killed: ${names[1]}.`,
  );
  await expect(preview).toContainText("the guerrillas lost 1 weapon");
  await expect(button(page, "More tank lost")).toBeHidden();
  await expectAccessible(page);
  const [, alertness] = (await preview.innerText()).match(/Alertness \S+ → (\S+)/);
  await act(page, () => tap(button(page, "Send the result")));
  await expect(
    page.getByText(new RegExp(`Alertness \\S+ to ${alertness}:`)).first(),
  ).toBeAttached();
  expect({ screens: screens.size, taps }).toEqual({ screens: 2, taps: 9 });
});
