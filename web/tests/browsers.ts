// The page in WebKitGTK and in Firefox, as Debian has them. Playwright drives only its own builds of those.

import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { host } from "./host";
import { ADDRESS, TOWERS } from "./user";

const PATIENCE = 30_000;

const BROWSERS = {
  WebKitGTK: { command: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
  Firefox: {
    command: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
};

async function drive(
  { command, capabilities }: (typeof BROWSERS)["WebKitGTK"],
  use: (driver: WebDriver) => Promise<void>,
) {
  // A port that a server has just given up is free.
  const { port, stop } = await host();
  stop();
  const server = spawn(command, [`--port=${port}`], { stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  try {
    await expect(() => fetch(`${address}/status`)).toPass();
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await use(driver).finally(() => driver.quit());
  } finally {
    server.kill();
  }
}

function at(driver: WebDriver) {
  const find = (css: string) => driver.wait(until.elementLocated(By.css(css)), PATIENCE);
  const press = async (...names: string[]) => {
    for (const name of names) {
      const scope = (await driver.findElements(By.css("dialog"))).length > 0 ? "//dialog" : "";
      const button = By.xpath(`${scope}//button[normalize-space()="${name}" or @aria-label="${name}"]`);
      await (await driver.wait(until.elementLocated(button), PATIENCE)).click();
      // Or the next would be the second half of a double tap.
      await driver.sleep(750);
    }
  };
  const sees = (cell: string, words: string) => find(`[data-at="${cell}"][aria-label$=": ${words}"]`);
  return { find, press, sees };
}

async function playsAndOpensAll(driver: WebDriver, address: string) {
  const { find, press, sees } = at(driver);
  await driver.get(address);
  await press("Open");
  await (await find("textarea")).sendKeys(TOWERS);
  await press("Open");
  await sees("-1,2", "2");
  await press("1");
  await sees("0,0", "1");
  await press("Hint");
  while (/Why|Next/.test(await (await find(".bar:has(~ * .help) .primary")).getText()))
    await (await find(".bar .primary")).click();
  await press("Make the move");
  expect(await driver.findElements(By.css(".cell .height"))).toHaveLength(2);

  for (const way of [
    ["New"],
    ["Open"],
    ["My puzzles"],
    ["Rules"],
    ["More"],
    ["Share"],
    ["Share", "Make a book"],
    ["Set", "Other rules"],
  ]) {
    await press(...way);
    const { y, height } = await (await find("dialog")).getRect();
    const screen = await driver.executeScript<number>("return innerHeight");
    expect([way, y >= 0 && y + height <= screen]).toEqual([way, true]);
    await press("Close");
  }

  await press("Play", "Open");
  await (await find("[type=file]")).sendKeys(
    fileURLToPath(new URL("../../tests/pictures/photo-borders.jpg", import.meta.url)),
  );
  await find(".compared .board.regions");
  await press("Correct it");
  expect(await (await find(".photo img")).getAttribute("naturalWidth")).toBe("800");
  await press("Done");
  expect(await (await find(".toolbar h2")).getText()).toContain("Queens");

  await press("Watch");
  await (await find(".above-panel label:last-child input")).click();
  await (await find('[data-at="0,0"]')).click();
  expect(await (await find(".items")).getText()).toContain("r1c1 has a queen");
  await (await find(".chapters label:last-child input")).click();
  await press("To the end");
  for (const engine of [1, 2]) {
    const solutions = await find(`.figures tbody tr:nth-child(${engine}) td:nth-child(2)`);
    expect(await solutions.getText()).toBe("1");
  }
  await press("Play");
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name}, from disk`, () => drive(browser, (driver) => playsAndOpensAll(driver, ADDRESS)));

  test(`${name}, from a host, and then without it`, async () => {
    const { address, stop } = await host();
    await drive(browser, async (driver) => {
      const { find, press } = at(driver);
      await playsAndOpensAll(driver, address);
      await driver.executeAsyncScript("navigator.serviceWorker.ready.then(() => arguments[0]())");
      stop();
      await expect(fetch(address)).rejects.toThrow();
      // WebDriver's own reload is the kind that passes a service worker by.
      await driver.executeScript("document.body.replaceChildren(); location.reload()");
      await find(".board.regions");
      await press("Hint");
      await find(".help");
    }).finally(stop);
  });
}
