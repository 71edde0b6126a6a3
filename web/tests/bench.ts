// Prints how long the page takes to open, and to give a hint. It judges nothing.

import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { ADDRESS } from "./user";

function summary(milliseconds: number[]): string {
  const sorted = milliseconds.toSorted((one, other) => one - other).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms, of ${sorted.length}`;
}

/** Runs in the page. Resolves to the time at which the element is there and has been drawn. */
function whenDrawn(selector: string): Promise<number> {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

test("from opening to a new puzzle on the screen", async ({ browser }) => {
  const times: number[] = [];
  for (let round = 0; round < 10; round++) {
    const page = await browser.newPage();
    await page.addInitScript(`window.drawn = (${whenDrawn})(".board")`);
    await page.goto(ADDRESS);
    times.push(await page.evaluate("drawn"));
    await page.close();
  }
  console.log(`open: ${summary(times)}`);
});

test("from a click to the hint on the screen, for every move of hard 9×9s", async ({ browser }) => {
  test.setTimeout(0);
  const lines = readFileSync(new URL("../../fixtures/towers-graded.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const first: number[] = [];
  const all: number[] = [];
  for (const line of lines.filter((line) => /"size":9\b/.test(line) && line.includes('"extreme"')).slice(0, 5)) {
    const page = await browser.newPage();
    await page.goto(`${ADDRESS}#${encodeURIComponent(line)}`);
    await page.waitForSelector(".board");
    // About as soon as a person could ask.
    await page.waitForTimeout(500);
    const times: number[] = await page.evaluate(`(async () => {
      const times = [];
      const whenDrawn = ${whenDrawn};
      while (!document.querySelector(".solved")) {
        const start = performance.now();
        [...document.querySelectorAll("button")].find((button) => button.textContent === "Hint").click();
        times.push((await whenDrawn(".help")) - start);
        for (let button; (button = document.querySelector(".help") && document.querySelector(".bar .primary")); await new Promise(setTimeout)) button.click();
      }
      return times;
    })()`);
    first.push(...times.slice(0, 1));
    all.push(...times);
    await page.close();
  }
  console.log(`first hint: ${summary(first)}\nevery hint: ${summary(all)}`);
});
