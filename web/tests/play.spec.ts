import { expect } from "@playwright/test";
import { REGIONS, SEVEN, SMALL, TOWERS, test } from "./user";

test("the page opens on a puzzle with its rules one tap away, and makes others", async ({ user }) => {
  await user.visit();
  await expect(user.title).toHaveText("5×5 Skyscrapers · easy");
  await user.findsNoBarrier();
  await user.press("Rules");
  await user.reads("taller ones hide shorter");
  await user.reads("From the left, the top row shows the 2 and the 4");
  await user.reads("Tidy marks");
  await user.findsNoBarrier();
  await user.press("Close", "New");
  await user.select("Size", "6×6");
  await user.choose("Grade", "hard");
  await user.unfold("Other rules");
  await user.select("Parks", "1");
  await user.tick("Sums");
  await user.findsNoBarrier();
  await user.press("Start");
  await expect(user.title).toHaveText("6×6 Skyscrapers · parks · sums · hard");
  await user.press("Rules");
  await user.reads("Heights 1–5 and 1 park in each line. Clues are sums");
  await user.press("Close", "New");
  await expect(user.scope.getByRole("checkbox", { name: "Sums" })).toBeChecked();
  await user.choose("Kind", "Queens with regions");
  await user.press("Start");
  await expect(user.title).toHaveText("8×8 Queens · hard");
});

test("Skyscrapers shows clashes as they happen, survives a reload, and ends clearly", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.enter(1, 0, 3);
  await user.sees(1, -1, "2, wrong");
  await user.reads("The left clue of row 2 is 2");
  await user.enter(0, 0, 3);
  await user.sees(0, 0, "3, wrong");
  await user.reads("Column 1 has 3 twice");
  await user.findsNoBarrier();
  await user.enter(1, 0, "Erase");
  await user.press("Undo");
  await user.sees(1, 0, "3, wrong");
  await user.press("Redo");
  await page.reload();
  await user.sees(0, 0, "3");
  await user.sees(1, 0, "empty");
  for (const [index, height] of [3, 1, 2, 2, 3, 1, 1, 2, 3].entries()) {
    await expect(page.getByText("Solved!")).toBeHidden();
    await user.enter(Math.floor(index / 3), index % 3, height);
  }
  await user.reads("Solved!");
  await user.findsNoBarrier();
});

test("pencil marks are made, filled and tidied", async ({ user }) => {
  await user.visit(TOWERS);
  await user.press("Pencil");
  await user.enter(0, 0, 1, 2, 4, 2);
  await user.press("Pencil");
  await user.enter(0, 4, 4);
  await user.sees(0, 0, "empty, marks 1 4");
  await user.press("Tidy marks");
  await user.sees(0, 0, "empty, marks 1");
  await user.sees(0, 1, "empty");
  await user.press("Fill marks");
  await user.sees(0, 1, "empty, marks 1 2 3 5");
  await user.press("Pencil");
  await user.enter(0, 4, 2);
  await user.reads("This cell is filled");
  await user.sees(0, 4, "4");
  await user.findsNoBarrier();
});

test("a height may have two digits or be a park, and a given stays", async ({ user }) => {
  await user.visit(
    JSON.stringify({
      kind: "skyscrapers",
      size: 13,
      parks: 1,
      givens: [...Array(13)].map((_, row) => [row ? 0 : 5, ...Array(12).fill(0)]),
    }),
  );
  await user.enter(1, 1, 12);
  await user.enter(2, 2, "Park");
  await user.enter(0, 0, 3);
  await user.sees(1, 1, "12");
  await user.sees(2, 2, "park");
  await user.sees(0, 0, "5, given");
  await user.press("Undo", "Undo");
  await user.sees(1, 1, "empty");
});

test("queens with regions has crosses by tap, by drag and on request", async ({ user }) => {
  await user.visit(REGIONS);
  await user.drag([5, 1], [5, 2], [5, 3]);
  await user.sees(5, 1, "cross");
  await user.sees(5, 3, "cross");
  await user.press("Undo");
  await user.sees(5, 1, "empty");
  await user.tap(0, 0, 2);
  await user.tap(1, 1, 2);
  await user.sees(1, 1, /region B: queen, wrong/);
  await user.findsNoBarrier();
  await user.tap(1, 1);
  await user.press("Cross out attacked");
  await user.sees(1, 1, "cross");
  await user.sees(2, 2, "empty");
  await user.press("Clear crosses");
  await user.sees(1, 1, "empty");
});

test("plain N-Queens can be finished", async ({ user }) => {
  await user.visit();
  await user.press("New");
  await user.choose("Kind", "N-Queens");
  await user.select("Size", "4×4");
  await user.press("Start");
  for (const [row, column] of [1, 3, 0, 2].entries()) await user.tap(row, column);
  await user.reads("Solved!");
  await user.findsNoBarrier();
});

test("parks may be left empty", async ({ user }) => {
  await user.visit(`{"kind":"skyscrapers","size":3,"parks":1,"givens":[[1,2,0],[2,0,1],[0,1,0]]}`);
  await user.enter(2, 2, 2);
  await user.reads("Solved!");
});

test("the settings are off at first, and remembered", async ({ user, page }) => {
  await user.visit(TOWERS);
  await expect(page.getByRole("timer")).toBeHidden();
  await user.press("Fill marks", "More");
  for (const setting of ["Cross out what", "Tidy the pencil", "Show a timer"]) await user.tick(setting);
  await user.findsNoBarrier();
  await user.press("Close");
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await page.reload();
  expect(await page.getByRole("timer").innerText()).not.toBe("0:00");
  await user.enter(0, 0, 1);
  await user.sees(0, 1, "empty, marks 2 3 4 5");

  await user.visit(REGIONS);
  await user.tap(0, 0, 2);
  await user.sees(0, 5, "cross");
  await user.tap(0, 0);
  await user.sees(0, 5, "empty");
});

test("Clear crosses says which crosses stay", async ({ user }) => {
  await user.visit(REGIONS);
  await user.tickSetting("Cross out what");
  await user.tap(0, 0, 2);
  await user.press("Clear crosses");
  await user.reads("The crosses that are left come with the queens");
  await user.press("Turn those off");
  await user.sees(0, 5, "empty");
});

test("the rules are those of the board", async ({ user }) => {
  for (const [puzzle, words] of [
    ["queens:6", "once for a queen and twice for a cross"],
    [REGIONS, "once for a cross and twice for a queen"],
    [`{"kind":"skyscrapers","size":5,"parks":1}`, "up to the number of its buildings"],
  ]) {
    await user.visit(puzzle);
    await user.press("Rules");
    await user.reads(`${words}`);
  }
});

test("a new puzzle may be without givens", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.press("New");
  await user.select("Size", "8×8");
  await user.choose("Grade", "hard");
  await user.tick("Without givens");
  await user.press("Start");
  await expect(user.title).toHaveText("8×8 Skyscrapers · hard");
  await expect(page.locator(".given")).toHaveCount(0);
});

test("a 9×9 has the whole width of a short phone, and all its buttons", async ({ user, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await user.visit(`{"kind":"skyscrapers","size":9}`);
  await user.press("Fill marks");
  expect((await page.locator(".board").boundingBox())?.width).toBeGreaterThan(350);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(553);
  await user.findsNoBarrier();

  await user.visit(SEVEN);
  await user.press("Hint");
  await user.readsOn();
  expect(await user.button("Make the move").evaluate((button) => button.scrollHeight - button.clientHeight)).toBe(0);
});
