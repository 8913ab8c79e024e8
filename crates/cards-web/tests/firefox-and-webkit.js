// A short visit to every screen from file://, in Firefox and in WebKit. Playwright drives only its
// own builds of those two, so these tests use WebDriver.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Builder, By } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram, PAGE, sample } from "./setup.js";

const PATIENCE_MS = 60_000;
const DOUBLE_TAP_MS = 400;

async function startFirefox() {
  const options = new firefox.Options()
    .setBinary(findProgram("firefox-esr", "firefox"))
    .addArguments("--headless");
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(findProgram("geckodriver")))
    .build();
  return { driver, stop: () => driver.quit() };
}

/** WebKit has no headless mode, so it needs a display. `xvfb-run` gives it one. */
async function startWebKit() {
  assert.ok(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY, "run the tests under xvfb-run");
  const port = await findFreePort();
  const settings = { port, args: [`--port=${port}`], loopback: true };
  const service = new DriverService(findProgram("WebKitWebDriver"), settings);
  const driver = await new Builder()
    .usingServer(await service.start(PATIENCE_MS))
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  return { driver, stop: () => driver.quit().finally(() => service.kill()) };
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await start();
    });
    after(() => browser?.stop());

    const find = (selector) => browser.driver.findElement(By.css(selector));
    const open = (address) => browser.driver.get(PAGE + address);
    const reload = () => browser.driver.navigate().refresh();

    /** Waits until an element that is on show has this text in it. */
    function expectText(selector, text = "") {
      const isThere = (selector, text) =>
        [...document.querySelectorAll(selector)].some(
          (one) => one.checkVisibility() && one.textContent.includes(text),
        );
      const ask = () => browser.driver.executeScript(isThere, selector, text);
      return browser.driver.wait(ask, PATIENCE_MS, `no "${text}" in ${selector}`);
    }

    async function click(selector) {
      await expectText(selector);
      await browser.driver.executeScript(
        (target) => target.scrollIntoView({ block: "center" }),
        await find(selector),
      );
      await find(selector).click();
      await browser.driver.sleep(DOUBLE_TAP_MS);
    }

    async function type(selector, text) {
      await expectText(selector);
      await find(selector).clear();
      await find(selector).sendKeys(text);
    }

    test("the trick finds a card, a reload keeps the game, and its link starts it again", async () => {
      await open("#trick?seed=1");
      for (const prompt of ["Pick any one", "Round 2", "Round 3"]) {
        await expectText(".trick:not(.moving) .prompt", prompt);
        await click(".heaps [value='2']");
      }
      await expectText(".prompt", "Your card is the");
      const ending = await find(".prompt").getText();
      await reload();
      await expectText(".prompt", ending);
      await open("#trick?seed=1");
      await expectText(".prompt", "Pick any one");
    });

    test("Why gives a verdict, a formula and a crib", async () => {
      await open("#why?cards=27");
      await expectText(".verdict", "every card ends at position 13");
      await expectText(".whole b", "13");
      await expectText(".crib", "M B M");
    });

    test("a hand is flipped, and a reload keeps it", async () => {
      await open("#hand?seed=8");
      await click(".tops button");
      await click(".flip");
      await expectText(".figure.sure", "39");
      await reload();
      await expectText(".tops .flipped", "was");
    });

    test("Gibonacci answers what is typed", async () => {
      await open("#gibonacci");
      await type(".gibonacci [name=n]", "2^101");
      await expectText(".reason", "G(2)");
    });

    test("a night is planned, and a reload keeps it", async () => {
      await open("#night");
      await type(".new [name=names]", "8");
      await click(".new [type=submit]");
      await expectText("#night-title", "8 players on 2 courts, 7 rounds");
      await reload();
      await expectText("#night-title", "8 players on 2 courts, 7 rounds");
    });

    test("a file is read", async () => {
      await open("#file");
      await expectText(".drop [type=file]");
      await find(".drop [type=file]").sendKeys(sample("night.xls"));
      await expectText(".account", "Read 4 players and 1 game");
    });
  });
}
