import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { SMALL, TOWERS, test } from "./user";

/** As each release wrote it. Every later release must open all of these. */
const SAVED = {
  1: `{"version":1,"games":[{"puzzle":{"kind":"skyscrapers","size":2,"top":[1,0],"bottom":[0,0],"left":[0,0],"right":[0,0],"id":"mine"},"entries":[[2,0],[0,0]],"marks":[[[],[]],[[1,2],[]]],"grade":"easy","colours":null}]}`,
};

for (const [version, text] of Object.entries(SAVED)) {
  test(`work that was saved as version ${version} opens whole`, async ({ user, page }) => {
    await page.addInitScript((text) => location.protocol === "file:" && localStorage.setItem("skyqueen", text), text);
    await user.visit();
    await expect(user.title).toHaveText("2×2 Skyscrapers · easy · mine");
    await user.sees(0, 0, "2");
    await user.sees(1, 0, "empty, marks 1 2");
  });
}

test("all that a release really saved opens whole", async ({ user, page }) => {
  const text = readFileSync(new URL("../../tests/released/ac0e490/page-storage.json", import.meta.url), "utf8");
  await page.addInitScript((text) => location.protocol === "file:" && localStorage.setItem("skyqueen", text), text);
  await user.visit();
  await user.sees(0, 1, "5");
  await user.sees(1, 1, "empty, marks 3 4");
  await user.press("Undo");
  await user.sees(0, 1, /queen/);
  await user.press("Undo");
  await user.sees(0, 3, /queen/);
  await user.sees(0, 0, /cross/);
});

test("a link to another puzzle keeps the work on this one", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.enter(0, 0, 3);
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  await user.visit(SMALL);
  await user.sees(0, 0, "3");
  await page.reload();
  await user.press("Undo");
  await user.sees(0, 0, "1");
});

test("damaged storage gives a new puzzle, and a later version is left alone", async ({ user, page }) => {
  await user.visit();
  const later = `{"version":2,"games":[]}`;
  for (const text of ["{", "7", SAVED[1].replace("[[2,0],[0,0]]", "[[9]]"), SAVED[1].replace("[1,0]", "{}"), later]) {
    await page.evaluate((text) => localStorage.setItem("skyqueen", text), text);
    await page.reload();
    await expect(user.title).toHaveText("5×5 Skyscrapers · easy");
  }
  expect(await page.evaluate(() => localStorage.getItem("skyqueen"))).toBe(later);
});

for (const [state, script] of Object.entries({
  full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
  blocked: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
})) {
  test(`the page works when storage is ${state}, and says so`, async ({ user, page }) => {
    await page.addInitScript(script);
    await user.visit(SMALL);
    await user.enter(0, 0, 3);
    await user.sees(0, 0, "3");
    await user.reads("not saving your work");
  });
}
