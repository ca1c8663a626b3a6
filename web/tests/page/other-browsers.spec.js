import { expect, test } from "@playwright/test";
import { firefox, webkit } from "./other-browsers.js";
import { PAGE } from "./single-file.js";

const MOMENT = `document.querySelector('.game[aria-busy="false"]')?.dataset.moment ?? ""`;

async function press(browser, selector, words = "") {
  const found = `[...document.querySelectorAll('${selector}')].find((each) => each.textContent.includes("${words}"))`;
  await expect.poll(() => browser.evaluate(`Boolean(${found})`), { timeout: 60_000 }).toBe("true");
  await browser.evaluate(`${found}.click()`);
}

async function chooseTheScript(browser) {
  const opponent = `document.querySelectorAll("dialog select")[1]`;
  await expect.poll(() => browser.evaluate(`${opponent}?.value`)).toBe("search");
  await browser.evaluate(
    `Object.assign(${opponent}, { value: "scripted" }).dispatchEvent(new Event("change"))`,
  );
}

/** Returns the moment that a press leads to. */
async function playOn(browser, before, ...target) {
  await press(browser, ...target);
  await expect.poll(() => browser.evaluate(MOMENT)).not.toMatch(new RegExp(`^(${before})?$`));
  return browser.evaluate(MOMENT);
}

for (const launch of [firefox, webkit]) {
  test(`a game is played, closed and resumed in ${launch.name}`, async () => {
    const visit = async (work) => {
      const browser = await launch(test.info().outputPath("profile"), PAGE);
      try {
        await work(browser);
      } finally {
        await browser.close();
      }
    };
    let shown;
    await visit(async (browser) => {
      await press(browser, '.card[data-name="sangin-drill"]');
      await chooseTheScript(browser);
      shown = await playOn(browser, "", "button", "Start the game");
      for (let i = 0; i < 2; i++) shown = await playOn(browser, shown, ".orders .choice");
    });
    await visit(async (browser) => {
      expect(await playOn(browser, "", "button", "Resume")).toBe(shown);
      await playOn(browser, shown, "button", "Let the computer finish the game");
      await press(browser, "button", "Watch the replay");
    });
  });
}
