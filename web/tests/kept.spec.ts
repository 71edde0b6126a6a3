// Each way in which work could be lost.

import { expect } from "@playwright/test";
import { FOUR, REGIONS, SMALL, TOWERS, test } from "./user";

const FOURS = [FOUR, "4:1/2/2/2/4/3/2/1/1/2/3/4/2/2/2/1"] as const;

test("a puzzle that is being set is kept", async ({ user, page }) => {
  await user.visit();
  await user.press("New");
  await user.choose("Kind", "Queens with regions");
  await user.press("Set my own");
  await user.tap(1, 2);
  await user.press("New");
  await user.choose("Kind", "Skyscrapers");
  await user.press("Set my own");
  await user.enter(-1, 0, 3);
  await user.open("queens:6");
  await expect(user.title).toHaveText("6×6 N-Queens");
  await page.reload();
  await user.resume(/8×8 Queens.*Being set/);
  await user.sees(1, 2, /region B/);
  await user.resume(/Skyscrapers.*Being set/);
  await user.sees(-1, 0, "3");
  await expect(page.getByLabel("Verdict")).toBeVisible();
});

test("a move in one tab keeps those of another", async ({ user, page }) => {
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  const second = await user.inAnotherTab();
  await second.visit();
  await second.enter(0, 1, 5);
  await second.page.close();
  await user.enter(0, 2, 3);
  await page.reload();
  for (const [column, height] of ["1", "5", "3"].entries()) await user.sees(0, column, height);
});

test("a tab that has heard nothing of another keeps both games", async ({ user, page }) => {
  await page.addInitScript(() => {
    for (const type of ["storage", "focus"]) addEventListener(type, (event) => event.stopImmediatePropagation());
  });
  await user.visit(TOWERS);
  const second = await user.inAnotherTab();
  await second.visit();
  await second.enter(0, 1, 5);
  await user.enter(0, 2, 3);
  await user.reads("My puzzles has both games");
  await user.sees(0, 1, "empty");
  await user.resume(/In play[^·]* · (?!on the board)/);
  await user.sees(0, 1, "5");
});

test("Undo stays within a game", async ({ user }) => {
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  await user.open("queens:6");
  await expect(user.title).toHaveText("6×6 N-Queens");
  await user.tap(0, 1);
  await user.page.keyboard.press("Control+z");
  await user.page.keyboard.press("Control+z");
  await user.sees(0, 1, "empty");
  await user.press("Redo");
  await user.resume(/5×5/);
  await user.enter(0, 1, 5);
  await user.resume(/6×6/);
  await user.sees(0, 1, "queen");
});

test("Undo and Redo survive a reload", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  await user.enter(0, 1, 5);
  await page.reload();
  await user.press("Undo");
  await user.sees(0, 1, "empty");
  await user.sees(0, 0, "1");
  await page.reload();
  await user.press("Redo");
  await user.sees(0, 1, "5");
});

test("when room runs out, no game goes, and the player can save them all or make room", async ({ user, page }) => {
  await user.visit("queens:6");
  await user.tap(0, 1);
  const entries = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 0, 0, 0],
    [0, 0, 1, 0],
  ];
  for (const id of [1, 2, 3, 4, 5, 6, 7]) await user.visit(JSON.stringify({ kind: "queens", size: 4, id, entries }));
  await user.press("My puzzles");
  await expect(page.locator(".entry")).toHaveCount(8);
  await page.evaluate(() => {
    for (let [length, key] = [1 << 20, 0]; length > 8; key++) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(length));
      } catch {
        length >>= 1;
      }
    }
  });
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  await user.press("My puzzles");
  await expect(page.locator(".entry")).toHaveCount(9);
  await user.press("Close");
  await user.reads("not saving your work");
  await user.findsNoBarrier();
  expect(JSON.parse(await user.downloads("Save all to a file")).games).toHaveLength(9);
  await user.press("My puzzles", ...[1, 2, 3].map((id) => `Delete 4×4 N-Queens · ${id}`), "Close");
  await expect(page.getByText("not saving your work")).toBeHidden();
  await page.reload();
  await user.sees(0, 0, "1");
});

test("the same entries in two puzzles are two games", async ({ user, page }) => {
  for (const puzzle of FOURS) {
    await user.visit(puzzle);
    await user.enter(0, 0, 4);
  }
  await page.reload();
  for (const puzzle of FOURS) {
    await user.visit(puzzle);
    await user.sees(0, 0, /: 4/);
  }
});

test("a screenshot with marks that is opened again gives a choice", async ({ user, page }) => {
  await user.visit(REGIONS);
  await user.tap(0, 3, 2);
  await user.press("Rules", "Close");
  const buffer = await page.screenshot({ style: ".region-label { display: none }" });
  const openIt = async () => {
    await user.press("Open");
    await page.locator("[type=file]").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });
  };
  await page.evaluate(() => localStorage.clear());
  await user.visit(SMALL);
  await openIt();
  await user.reads("Is this right?");
  await user.press("Play");
  await user.sees(0, 3, /queen/);
  await user.tap(5, 5);
  await openIt();
  await user.press("Go on with my game");
  await user.sees(5, 5, /cross/);
  await openIt();
  await user.findsNoBarrier();
  await user.press("Start another from this", "Play");
  await user.sees(5, 5, /empty/);
  await user.resume(/6×6 Queens.*In play[^·]* · (?!on the board)/);
  await user.sees(5, 5, /cross/);
});

test("minimizing, and a rule that comes and goes, keep the entries or say that they do not", async ({ user }) => {
  await user.visit(SMALL);
  await user.enter(0, 0, 3);
  await user.press("Set", "Minimize");
  await user.reads("that were not needed are gone");
  await user.press("Other rules");
  await user.tick("Sums");
  await user.tick("Sums");
  await user.press("Close", "Play");
  await user.sees(0, 0, "3");

  await user.visit(`{"kind":"skyscrapers","size":4}`);
  await user.enter(0, 0, 4);
  await user.enter(1, 1, 2);
  await user.press("Set", "Other rules");
  await user.select("Parks", "1");
  await user.reads("that these rules have no place for are gone");
  await user.press("Undo that");
  await user.select("Parks", "1");
  await user.press("Close", "Play");
  await user.sees(1, 1, "2");
  await user.press("Undo");
  await user.sees(0, 0, "4");
});

test("a book keeps its puzzles through a new title, Escape and a reload", async ({ user, page }) => {
  const figures = async () => (await user.downloads("Download")).match(/<figure.*?<\/figure>/gs);
  await user.visit(SMALL);
  await user.press("Share", "Make a book", "Make 12 puzzles");
  const first = await figures();
  await user.type(page.getByRole("textbox", { name: "Title" }), "Volume 1");
  await page.keyboard.press("Escape");
  await page.reload();
  await user.press("Share", "Make a book");
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Volume 1");
  expect(await figures()).toEqual(first);
  await user.press("Make 12 other puzzles");
  await expect.poll(figures).not.toEqual(first);
});

test("a list of clues in the other order is one tap away, and its text is kept", async ({ user, page }) => {
  const clockwise = "2 2 1 3 2 3 2 1 1 3 2 2 2 2 1 3";
  await user.visit(SMALL);
  await user.open(clockwise);
  await user.reads("The order of these clues is in doubt");
  await user.press("Read clockwise");
  await user.sees(0, -1, "3");
  await user.press("Open");
  await expect(page.getByRole("textbox")).toHaveValue(clockwise);
  await user.press("Close", "My puzzles");
  await expect(page.locator(".entry")).toHaveCount(2);
});

test("Undo in Set shows the move that it takes back, and erasing nothing is no edit", async ({ user, page }) => {
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  await user.press("Set");
  await user.enter(1, 1, "Erase");
  await user.press("Undo");
  await expect(page.locator("main.play")).toBeAttached();
  await user.sees(0, 0, "empty");
});

test("the browser is asked to keep the storage, once there is a move to keep", async ({ user, page }) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => Boolean(Object.assign(document, { title: "asked" }));
  });
  await user.visit(SMALL);
  await expect(page).toHaveTitle("skyqueen");
  await user.enter(0, 0, 3);
  await expect(page).toHaveTitle("asked");
});

test("a height that is corrected gives back the marks that it tidied away", async ({ user }) => {
  await user.visit(TOWERS);
  await user.tickSetting("Tidy the pencil");
  await user.press("Fill marks");
  await user.enter(0, 0, 2);
  await user.sees(0, 1, "empty, marks 1 3 4 5");
  await user.enter(0, 0, 1);
  await user.sees(0, 1, "empty, marks 2 3 4 5");
  await user.press("Pencil");
  await user.enter(0, 1, 1);
  await user.reads("it is tidied away");
});

test("marks that were tidied by hand can be brought back", async ({ user }) => {
  await user.visit(TOWERS);
  await user.enter(0, 0, 2);
  await user.press("Fill marks");
  await user.enter(0, 0, 1);
  await user.press("Fill marks");
  await user.sees(0, 1, "empty, marks 3 4 5");
  await user.press("Bring back removed marks");
  await user.sees(0, 1, "empty, marks 2 3 4 5");
});

test("a double tap on Erase leaves the marks under a height", async ({ user, page }) => {
  await user.visit(TOWERS);
  await user.press("Fill marks");
  await user.enter(0, 0, 1);
  await user.tapTwice(user.button("Erase"));
  await user.sees(0, 0, "empty, marks 1 2 3 4 5");
  await page.waitForTimeout(800);
  await user.press("Erase");
  await user.sees(0, 0, "empty");
});

test("a shifted digit does not take back the height before it", async ({ user, page }) => {
  await user.visit(TOWERS);
  await user.press("3");
  await page.keyboard.press("1");
  await page.keyboard.press("Shift+Digit2");
  await user.sees(0, 0, "1");
});

test("a book goes on being made while its dialog is closed", async ({ user }) => {
  await user.visit(SMALL);
  await user.press("Share", "Make a book");
  for (const name of ["9×9", "expert"]) await user.tick(name);
  await user.press("Make 36 puzzles");
  await user.page.keyboard.press("Escape");
  await user.press("Share", "Make a book");
  await user.reads("Your book has 36 puzzles");
});

test("a text that is half typed goes on where it was left", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.press("Open");
  await user.type(page.getByRole("textbox"), "queens");
  await user.press("Close", "Open");
  await page.keyboard.type(":6");
  await expect(page.getByRole("textbox")).toHaveValue("queens:6");
  await user.press("Open");
  await expect(user.title).toHaveText("6×6 N-Queens");
  await user.press("Open");
  await page.keyboard.type("q");
  await expect(page.getByRole("textbox")).toHaveValue("q");
});
