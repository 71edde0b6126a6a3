import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { SMALL, TOWERS, test, type User } from "./user";

const GAME = `{"puzzle":{"kind":"skyscrapers","size":2,"top":[1,0],"bottom":[0,0],"left":[0,0],"right":[0,0],"id":"mine"},"entries":[[2,0],[0,0]],"marks":[[[],[]],[[1,2],[]]],"grade":"easy","colours":null}`;

/** As each release wrote it. Every later release must open all of these. */
const SAVED = {
  1: { skyqueen: `{"version":1,"games":[${GAME}]}` },
  2: {
    "skyqueen:2:7:8": `{"id":"7","changed":1798560000000,"isOwn":false,"game":${GAME},"undos":[{"cells":[[0,0,0,[]]]}],"redos":[]}`,
  },
};

async function findsStored(user: User, items: Record<string, string>) {
  await user.visit();
  await user.page.evaluate((items) => {
    for (const storage of [localStorage, sessionStorage]) storage.clear();
    for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
  }, items);
  await user.page.reload();
}

for (const [version, items] of Object.entries(SAVED)) {
  test(`work that was saved as version ${version} opens whole`, async ({ user }) => {
    await findsStored(user, items);
    await expect(user.title).toHaveText("2×2 Skyscrapers · easy · mine");
    await user.sees(0, 0, "2");
    await user.sees(1, 0, "empty, marks 1 2");
    await user.press("My puzzles");
    await expect(user.page.locator(".entry")).toHaveCount(1);
  });
}

test("all that a release really saved opens whole, and once", async ({ user, page }) => {
  const skyqueen = readFileSync(new URL("../../tests/released/ac0e490/page-storage.json", import.meta.url), "utf8");
  await findsStored(user, { skyqueen });
  await user.sees(0, 1, "5");
  await user.sees(1, 1, "empty, marks 3 4");
  await page.reload();
  await user.resume(/N-Queens/);
  await user.sees(0, 1, /queen/);
  await user.resume(/6×6 Queens/);
  await user.sees(0, 3, /queen/);
  await user.sees(0, 0, /cross/);
  await user.press("My puzzles");
  await expect(page.locator(".entry")).toHaveCount(3);
  await user.findsNoBarrier();
});

test("all that the release after it saved opens whole, with its history", async ({ user, page }) => {
  const stored = readFileSync(new URL("../../tests/released/99487b8/page-storage.json", import.meta.url), "utf8");
  await findsStored(user, JSON.parse(stored));
  await user.sees(0, 1, "5");
  await user.sees(1, 0, "empty, marks 3");
  await user.press("Undo", "Undo");
  await user.sees(0, 1, "empty");
  await user.sees(0, 0, "1");
  await user.resume(/N-Queens/);
  await user.sees(0, 1, "queen");
  await user.press("My puzzles");
  await expect(page.locator(".entry")).toHaveCount(2);
});

test("a book that was stored without its settings keeps its puzzles", async ({ user }) => {
  const puzzles = `[{"kind":"skyscrapers","size":4,"top":[4,0,0,0],"id":"mine"}]`;
  await findsStored(user, { "skyqueen:book": `{"family":"regions"}`, "skyqueen:book-puzzles": puzzles });
  await user.press("Share", "Make a book", "Go back to those settings");
  expect(await user.downloads("Download")).toContain("mine");
});

test("a link to another puzzle keeps the work on this one", async ({ user }) => {
  await user.visit(SMALL);
  await user.enter(0, 0, 3);
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  await user.visit(SMALL);
  await user.sees(0, 0, "3");
});

test("a game is deleted only on request, and can be brought back", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.enter(0, 0, 3);
  await user.visit(TOWERS);
  await user.press("My puzzles", "Delete 3×3 Skyscrapers", "Undo deleting 3×3 Skyscrapers", "Close");
  await user.resume(/3×3/);
  await user.sees(0, 0, "3");
  await user.press("My puzzles", "Delete 5×5 Skyscrapers", "Close", "My puzzles");
  await expect(page.locator(".entry")).toHaveCount(1);
});

test("what is damaged, or from a later version, is passed over and left alone", async ({ user, page }) => {
  const record = SAVED[2]["skyqueen:2:7:8"];
  const items = {
    skyqueen: `{"version":3}`,
    "skyqueen:3:1:1": record,
    "skyqueen:2:1:1": "{",
    "skyqueen:2:2:1": "7",
    "skyqueen:2:3:1": record.replace("[[2,0],[0,0]]", "[[9]]"),
    "skyqueen:2:4:1": record.replace("[1,0]", "{}"),
  };
  await findsStored(user, items);
  await expect(user.title).toHaveText("5×5 Skyscrapers · easy");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(items);
});

for (const [state, script] of Object.entries({
  full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
  blocked: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
})) {
  test(`when storage is ${state}, the page says so and keeps its games while it is open`, async ({ user, page }) => {
    await page.addInitScript(script);
    await user.visit(SMALL);
    await user.enter(0, 0, 3);
    await user.reads("not saving your work");
    await user.open("queens:6");
    await user.resume(/3×3/);
    await user.sees(0, 0, "3");
  });
}
