// The Formula view, as a student meets it.

import { expect, type Page } from "@playwright/test";
import { FOUR, test, type User } from "./user";

async function watches(user: User, puzzle: string, chapter = "Clauses") {
  await user.visit(puzzle);
  await user.press("Watch");
  await user.choose("What to watch", "Formula");
  await user.choose("Part of the formula", chapter);
}

function items(page: Page, list: string) {
  return page.getByRole("list", { name: list, exact: true }).getByRole("button");
}

test("a clue shows its candidate rows, and its clauses as the exported formula has them", async ({ user, page }) => {
  await user.visit(FOUR);
  await user.press("Share");
  await user.select("Export as", "DIMACS CNF");
  await expect(page.getByLabel("Exported text")).toHaveValue(/p cnf 91 441/);
  const dimacs = (await page.getByLabel("Exported text").inputValue()).split("\n");
  await user.press("See what these clauses say");
  await user.reads("91 variables and 441 clauses");
  for (const term of ["variable", "clause", "model"])
    await expect(page.locator("dfn", { hasText: term })).toBeAttached();
  await user.findsNoBarrier();

  await user.tap(0, -1);
  await user.reads("Row 1 shows 3 from the left and 2 from the right");
  await expect(items(page, "Candidate rows")).toHaveText([/for 2 3 4 1/, /for 1 3 4 2/]);
  await user.sees(0, 3, "empty, highlighted");
  await expect(items(page, "Clauses")).toHaveCount(20);
  for (const numbers of await items(page, "Clauses").locator("code").allInnerTexts())
    expect(dimacs).toContain(`${numbers} 0`);
  await user.findsNoBarrier();
  await user.press(/for 1 3 4 2/);
  await user.sees(0, 1, /: 3/);
  await user.press(/if row 1 is 2 3 4 1, then r1c2 is 3/);
  await user.sees(0, 1, "empty, marks 3, highlighted");
  await user.sees(0, 3, "empty");
});

test("a cell shows its variables, and leads to its lines", async ({ user, page }) => {
  await watches(user, "queens:4");
  await user.tap(1, 2);
  await expect(items(page, "Variables")).toHaveText(["7 r2c3 has a queen"]);
  await user.unfold("Row 2 has exactly one queen");
  await expect(items(page, "Clauses").locator("code")).toHaveText(["5 6 7 8", "-5 -7", "-6 -7", "-7 -8"]);
  await user.press("Row 2");
  await user.reads("(7 clauses)");
  await page.getByRole("button", { name: "c4: column 4" }).click();
  await user.reads("Column 4 has exactly one queen");
  await user.sees(3, 3, "empty, highlighted");
});

test("another encoding has other numbers, and other clauses", async ({ user, page }) => {
  await watches(user, FOUR, "Encodings");
  await expect(page.getByRole("row", { name: "Compact" })).toHaveText("Compact103458");
  await user.findsNoBarrier();
  await page.getByRole("radio", { name: "Compact" }).check();
  await expect(page.getByRole("row", { name: "The usual" })).toHaveText("The usual103458");
  await user.choose("Part of the formula", "Clauses");
  await user.reads("103 variables and 458 clauses");
  await user.tap(0, -1);
  await user.reads("no list of candidate rows");
});

test("the listing is stepped to no model, and the backtracker agrees", async ({ user, page }) => {
  await watches(user, "queens:4", "Models");
  const numbers = page.getByLabel("Models").locator("code");
  const models = [];
  for (const number of [1, 2]) {
    await user.press("Next");
    await user.reads(`Together they make the board`);
    await expect(page.locator(".cell .queen")).toHaveCount(4);
    const model = await numbers.innerText();
    await user.press("Next");
    await user.reads(`Clause ${84 + number} is added`);
    await expect(numbers).toHaveText(model.replace(/\d+/g, "-$&"));
    models.push(model);
  }
  expect(models.sort()).toEqual(["2 8 9 15", "3 5 12 14"]);
  await user.press("Next");
  await user.reads("With 2 blocking clauses, the formula has no model");
  await expect(page.getByRole("table").getByRole("row")).toHaveText([
    /Work/,
    /^SAT solver2\d+ conflicts$/,
    "Backtracker216 choices",
  ]);
  await user.findsNoBarrier();
});

test("a long listing is skipped to its end, and an empty one ends at once", async ({ user }) => {
  await watches(user, "queens:8", "Models");
  await user.press("To the end");
  await user.reads("With 92 blocking clauses");
  await user.press("Back");
  await user.reads("Blocking clause 92");
  await watches(user, "ABBB BCBB DDDD DDDD", "Models");
  await user.press("Next");
  await user.reads("so the puzzle has no solution");
  await user.reads("The backtracker uses no formula, and agrees");
});

test("a large formula is summed up", async ({ user, page }) => {
  await watches(user, JSON.stringify({ kind: "skyscrapers", size: 32, left: [9, ...Array(31).fill(0)] }));
  await user.reads(/[\d,]{6,} variables and [\d,]{7,} clauses/);
  await user.tap(0, -1);
  await expect(items(page, "Clauses")).toHaveCount(60);
  await user.reads(/[\d,]+ more are like these/);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(items(page, "Clauses")).toHaveCount(600);
});
