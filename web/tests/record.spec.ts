// My puzzles, and the time spent on each game.

import { expect, type Page } from "@playwright/test";
import { SMALL, TOWERS, test } from "./user";

async function secondsOn(page: Page) {
  const [minutes = 0, seconds = 0] = (await page.getByRole("timer").innerText()).split(":").map(Number);
  return 60 * minutes + seconds;
}

test("two tabs have one time for a game", async ({ user, page }) => {
  await user.visit(TOWERS);
  await user.tickSetting("Show a timer");
  // An open dialog stops the clock, as leaving a tab does.
  await user.press("Rules");
  const second = await user.inAnotherTab();
  await second.visit();
  await expect.poll(() => secondsOn(second.page)).toBeGreaterThan(8);
  await second.page.close();
  await user.press("Close");
  expect(await secondsOn(page)).toBeGreaterThan(8);
});

test("two windows side by side count each second once", async ({ user, page }) => {
  await user.visit(TOWERS);
  await user.tickSetting("Show a timer");
  await (await user.inAnotherTab()).visit();
  const now = () => page.evaluate(() => Date.now() / 1000);
  const [start, before] = [await now(), await secondsOn(page)];
  await expect.poll(() => secondsOn(page)).toBeGreaterThan(before + 7);
  expect((await now()) - start).toBeGreaterThan(6);
});

test("a solve stays on record with its time, whatever is done to the board", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.tickSetting("Show a timer");
  await expect.poll(() => secondsOn(page)).toBeGreaterThan(0);
  await user.solves();
  const time = await page.getByRole("timer").innerText();
  await user.enter(0, 0, "Erase");
  await page.waitForTimeout(1500);
  await expect(page.getByRole("timer")).toHaveText(time);
  await user.press("More", "Start over");
  await user.sees(1, 1, "empty");
  await user.enter(0, 0, 3);
  await user.press("My puzzles");
  await expect(page.locator(".entry")).toHaveText([/In play/, new RegExp(`Solved in ${time}`)]);
  await user.findsNoBarrier();
});

test("unfinished games come before solved ones", async ({ user, page }) => {
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  await user.visit(SMALL);
  await user.solves();
  await user.press("My puzzles");
  await expect(page.locator(".entry")).toHaveText([/5×5/, /3×3.*Solved/]);
});

test("a double tap on Undo brings a deleted game back for good", async ({ user }) => {
  await user.visit(SMALL);
  await user.enter(0, 0, 3);
  await user.visit(TOWERS);
  await user.press("My puzzles", "Delete 3×3 Skyscrapers");
  await user.tapTwice(user.button("Undo deleting 3×3 Skyscrapers"));
  await user.press("Close", "My puzzles");
  await expect(user.page.locator(".entry")).toHaveCount(2);
});

test("a slow second tap on a game does not reach the board", async ({ user, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await user.visit("queens:8");
  await user.visit(SMALL);
  await user.press("My puzzles");
  await user.tapTwice(page.locator(".entry", { hasText: "8×8" }), 400);
  await expect(user.title).toHaveText("8×8 N-Queens");
  await expect(page.locator(".sign.queen")).toHaveCount(0);
});

test("a long list is all there, so that nothing in it moves under a finger", async ({ user, page }) => {
  await user.visit("queens:4");
  await page.evaluate(() => {
    const [, text = ""] = Object.entries(localStorage).find(([key]) => key.startsWith("skyqueen:2:")) ?? [];
    for (let id = 0; id < 45; id++)
      localStorage.setItem(`skyqueen:2:${id}:1`, JSON.stringify({ ...JSON.parse(text), id: `${id}` }));
  });
  await user.press("My puzzles");
  await expect(page.locator(".entry")).toHaveCount(46);
  await page.locator(".entry").last().scrollIntoViewIfNeeded();
  await expect(page.locator(".entry").last().locator(".cell")).toHaveCount(16);
});
