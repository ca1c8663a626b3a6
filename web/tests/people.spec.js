// Several people at one game, and what must not reach them.
import {
  act,
  button,
  chooseFromMenu,
  DRILL_IN_SIGHT,
  expect,
  expectAccessible,
  isOver,
  momentOf,
  pressSomething,
  test,
} from "./support.js";

const TWO_PEOPLE = { players: ["human", "human"] };

// Blue can never see the man in the cellar, who has a house to himself.
const AMBUSH = `
rules: sangin
table: { width: 30, depth: 20 }
terrain:
  - { kind: high_wall, points: [[20, 0], [20, 20]], height: 6 }
sides:
  - { name: Blue, edge: south, figures: [{ name: Anna, body: 15, at: [5, 15] }] }
  - name: Red
    edge: north
    briefing: The password is swordfish.
    figures: [{ name: Boris, body: 12, at: [5, 5] }, { name: Lurker, body: 10, at: [27.77, 3.33] }]
limits: { rounds: 1 }
`;

test("two browsers play to the end, and nothing hidden reaches the wrong one", async ({
  page: blue,
  browser,
  server,
  isSingleFile,
}) => {
  test.skip(isSingleFile, "only a server has seats in other browsers");
  const red = await browser.newPage({ reducedMotion: "reduce" });
  const seed = "987654321987";
  const tokens = await server.newGame("ambush", { yaml: AMBUSH, seed, ...TWO_PEOPLE });
  const heard = new Map([
    [blue, []],
    [red, []],
  ]);
  for (const [page, bodies] of heard) {
    page.on(
      "response",
      (response) =>
        /\/api\/(?!.*changes)/.test(response.url()) && bodies.push(response.text().catch(() => "")),
    );
  }
  await server.sit(blue, tokens.first);
  await server.sit(red, tokens.second);
  for (let turn = 0; !(await isOver(blue)); turn++) {
    const { seat, over, prompt } = await server.call(`seats/${tokens.umpire}/view`);
    if (over) break;
    const [page, token] = seat.to_answer === "first" ? [blue, tokens.first] : [red, tokens.second];
    await expect.poll(() => momentOf(page)).toBe((await server.call(`seats/${token}/view`)).moment);
    if (prompt.includes("Lurker")) await act(page, () => button(page, "Do nothing more").click());
    else await pressSomething(page, turn);
  }
  await expect(button(red, "Watch the replay")).toBeVisible();

  const untilTheEnd = async (page) => {
    const bodies = await Promise.all(heard.get(page));
    return bodies
      .slice(
        0,
        bodies.findIndex((body) => body.includes('"over":true')),
      )
      .join();
  };
  expect(await untilTheEnd(blue)).toContain("Anna");
  expect(await untilTheEnd(red)).toMatch(/Lurker.*swordfish|swordfish.*Lurker/s);
  expect(await untilTheEnd(blue)).not.toMatch(
    new RegExp(`Lurker|27\\.77|swordfish|${seed}|${tokens.second}`),
  );
  await button(blue, "Watch the replay").click();
  await expect(blue.locator('.counter[data-name="Lurker"]')).toBeVisible();
  await red.close();
});

test("one screen has a curtain between the sides", async ({ page, server, isSingleFile }) => {
  await server.sit(page, (await server.newGame("ambush", { yaml: AMBUSH, ...TWO_PEOPLE })).screen);
  await expectAccessible(page);
  await button(page, "Show what Blue can see").click();
  await expect(page.locator('.counter[data-name="Anna"]')).toBeVisible();
  while (!(await button(page, "Hand the screen to Red").isVisible()))
    await act(page, () => button(page, "Do nothing more").click());
  await expect(page.locator('.counter[data-name="Lurker"]')).toHaveCount(0);
  await button(page, "Hand the screen to Red").click();
  await expect(page.locator(".counter")).toHaveCount(0);
  await button(page, "Show what Red can see").click();
  await expect(page.locator('.counter[data-name="Lurker"]')).toBeVisible();

  await chooseFromMenu(page, "Invite players and spectators…");
  await expect(page.getByRole("img", { name: /QR code/ })).toHaveCount(isSingleFile ? 0 : 4);
  await expectAccessible(page);
});

test("going back past a throw needs the other's consent", async ({ page, server }) => {
  const tokens = await server.newGame("sangin-drill", {
    ...TWO_PEOPLE,
    ...DRILL_IN_SIGHT,
    seed: "1",
  });
  await server.sit(page, tokens.first);
  await act(page, () => button(page, /Spot Red gunner/).click());
  await act(page, () => button(page, "Undo").click());
  await act(page, () => button(page, "Withdraw the request").click());
  await expect(page.getByText("The request to go back is withdrawn.")).toBeVisible();
  await act(page, () => button(page, "Undo").click());
  const asked = await server.call(`seats/${tokens.second}/view`);
  expect(asked.prompt).toContain("Blue would like to go back");
  await act(page, () =>
    server.call(`seats/${tokens.second}/commands`, { command: "allow", moment: asked.moment }),
  );
  await expect(page.locator(".prompt")).toContainText("has 3 AP");
});

test("a killed server loses nothing, and its pages carry on", async ({
  page,
  server,
  isSingleFile,
}) => {
  test.skip(isSingleFile, "only a server can be down");
  await server.sit(page, (await server.newGame("sangin-drill")).screen);
  await act(page, () => button(page, "Kneel").click());
  await server.stop("SIGKILL");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await server.start();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator(".prompt")).toContainText("kneeling");
  await act(page, () => button(page, "Do nothing more").click());
});
