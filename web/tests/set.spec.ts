import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { REGIONS, SMALL, test } from "./user";

test("each edit gets a verdict, with its cells or clues marked", async ({ user, page }) => {
  const verdict = page.getByLabel("Verdict");
  await user.visit();
  await user.press("New");
  await user.select("Size", "3×3");
  await user.press("Set my own");
  await expect(verdict).toContainText("The 9 cells with a ? are not yet fixed");
  await user.enter(0, -1, 1);
  await expect(verdict).toContainText("The 8 cells");
  await user.sees(0, 0, "empty");
  await user.sees(0, 1, "empty, unfixed");
  await user.findsNoBarrier();
  await user.enter(1, -1, 1);
  await expect(verdict).toContainText("No solution");
  await user.sees(1, -1, "1, wrong");
  await user.findsNoBarrier();
  await user.enter(1, -1, 3);
  await expect(verdict).toContainText("One solutionGrade: easy");
  await user.enter(2, 2, 1);
  await user.press("Minimize");
  await user.sees(2, 2, "empty");
  await expect(verdict).toContainText("One solution");
  await user.press("Other rules");
  await user.tick("Sums");
  await expect(verdict).toContainText("No solution");
});

test("a sum has two digits, and a rule that the clues do not fit is refused", async ({ user, page }) => {
  await user.visit(`{"kind":"skyscrapers","size":5,"sums":true}`);
  await user.press("Set");
  await user.enter(-1, 0, 1, 5);
  await user.sees(-1, 0, "15");
  await user.enter(-1, 1, 1, 6);
  await user.reads("Clue 16 is above");
  await user.sees(-1, 1, /: 1\b/);
  await user.press("Other rules");
  await user.tick("Sums");
  await user.reads("Clue 15 is above the size");
  await expect(page.getByRole("checkbox", { name: "Sums" })).toBeChecked();
});

test("a puzzle leaves as a line, in a format, as DIMACS and on paper", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.press("Share");
  await expect(page.getByLabel("This puzzle as one line")).toHaveValue(SMALL);
  const exported = page.getByLabel("Exported text");
  await user.select("Export as", "Rush 01 clues");
  await expect(exported).toHaveValue("1 2 2 3 2 1 1 2 3 2 2 1\n");
  await user.findsNoBarrier();
  await user.select("Export as", "DIMACS CNF");
  await expect(exported).toHaveValue(/\np cnf \d+ \d+\n/);
  const [file] = await Promise.all([page.waitForEvent("download"), user.press("Download")]);
  expect([file.suggestedFilename(), readFileSync(await file.path(), "utf8")]).toEqual([
    "puzzle.cnf",
    await exported.inputValue(),
  ]);
  await user.press("Print this puzzle");
  await expect(page.locator("iframe")).toHaveAttribute("srcdoc", /<b>1<\/b> 3×3/);

  await user.visit("queens:6");
  await user.press("Share");
  await expect(page.getByRole("option")).toHaveText(["Text", "JSON", "SVG picture", "HTML sheet", "DIMACS CNF"]);
  await user.press("Copy");
  await expect(user.scope.getByRole("status")).not.toBeEmpty();
  await user.select("Export as", "JSON");
  await expect(user.scope.getByRole("status")).toBeEmpty();
});

test("a book is made with its title as text", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.press("Share", "Make a book");
  await user.tick("4×4");
  await user.type(page.getByRole("textbox", { name: "Title" }), "<Ours>");
  await user.findsNoBarrier();
  await user.press("Make 24 puzzles");
  const book = await user.downloads("Download");
  expect(book).toContain("<h1>&lt;Ours&gt;</h1>");
  expect(book.match(/<figure/g)).toHaveLength(48);
});

test("an edit keeps the player's work", async ({ user }) => {
  await user.visit(SMALL);
  await user.enter(0, 0, 3);
  await user.press("Set");
  await user.enter(-1, 1, "Erase");
  await user.press("Play");
  await user.sees(0, 0, "3");
});

test("regions without a solution are marked", async ({ user }) => {
  await user.visit("FFAABB AAAAAA CCAAAA CCAAAA DDDAEE DDDAEE");
  await user.press("Mend it in Set");
  await user.reads("These regions allow no solution");
  await user.sees(0, 0, /wrong/);
  await user.sees(0, 5, /wrong/);
});

test("a clue or a park that needs a rule is offered it", async ({ user }) => {
  await user.visit(`{"kind":"skyscrapers","size":4}`);
  await user.press("Set");
  await user.page.keyboard.press("7");
  await user.press("With sums");
  await user.sees(-1, 0, "7");
  await user.tap(1, 1);
  await user.page.keyboard.press("p");
  await user.press("With 1 park");
  await user.sees(1, 1, /park, given/);
  await user.open("top: 7 . . .\nbottom: . . . .\nleft: . . . .\nright: . . . 9");
  await user.press("With sums");
  await user.sees(3, 4, "9");
});

test("a typo that alone stands in the way is the one that is marked", async ({ user, page }) => {
  await user.visit("6:3/1/2/2/5/3/2/4/3/3/1/2/2/3/3/4/1/2/4/3/2/1/3/2,b5e6_1g4o3b");
  await user.press("Mend it in Set");
  await user.reads("Check this first");
  await expect(page.locator(".board .wrong")).toHaveCount(1);
});

test("a puzzle is finished from the clues that are set, and keeps its name", async ({ user, page }) => {
  await user.visit(`{"kind":"skyscrapers","size":5,"top":[2,2,2,0,0],"id":"twos"}`);
  await user.press("Set", "Finish this puzzle");
  await user.findsNoBarrier();
  await user.press("Finish");
  await expect(page.getByLabel("Verdict")).toContainText("One solutionGrade: medium");
  await expect(user.title).toHaveText("5×5 Skyscrapers · medium · twos");
  for (const column of [0, 1, 2]) await user.sees(-1, column, "2");
  await user.press("Undo that");
  await user.reads("Several solutions");
});

test("a blank board on a short phone says how to begin", async ({ user, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await user.visit(`{"kind":"skyscrapers","size":4}`);
  await user.press("Set");
  await expect(page.getByText("Choose a circle for a clue")).toBeInViewport({ ratio: 1 });
});

test("one's own puzzle is named, marked and printed", async ({ user, page }) => {
  await user.visit(REGIONS);
  await user.press("Set", "Name");
  await user.type(page.getByRole("textbox"), "<Garden>");
  await user.press("Save", "My puzzles");
  await expect(page.locator(".entry")).toHaveText([/<Garden>Your own/]);
  await user.press("Close", "New");
  await user.choose("Kind", "Skyscrapers");
  await user.press("Set my own", "Share", "Make a book");
  await user.choose("Kind", "My own");
  await user.findsNoBarrier();
  expect(await user.downloads("Download")).toContain("&lt;Garden&gt;");
  await user.reads(/The 5×5 without a name: .*solution/);
  await user.tick("5×5 Skyscrapers");
  expect((await user.downloads("Download")).match(/<figure/g)).toHaveLength(2);
});

test("a book is never of other puzzles than its form shows", async ({ user }) => {
  await user.visit(SMALL);
  await user.press("Share", "Make a book", "Make 12 puzzles");
  await user.reads("Your book has 12 puzzles");
  await user.choose("Kind", "Queens with regions");
  await expect(user.button("Download")).toBeDisabled();
  await user.press("Go back to those settings");
  expect(await user.downloads("Download")).toContain("<title>Skyscrapers</title>");
});

test("a long title leaves the contents on their page", async ({ user, page, context }) => {
  await user.visit(SMALL);
  await user.press("Share", "Make a book");
  for (const grade of ["hard", "expert"]) await user.tick(grade);
  await user.press("Make 24 puzzles");
  await user.select("Paper", "A5, bound");
  const book = await context.newPage();
  for (const repeats of [2, 4, 20]) {
    const words = "Wonderful Skyscrapers of Many Worlds ".repeat(repeats);
    for (const name of ["Title", "Author"]) await user.type(page.getByRole("textbox", { name }), words);
    await book.setContent(await user.downloads("Download"));
    const spill = await book
      .locator("section")
      .first()
      .evaluate((each) => each.scrollHeight - each.clientHeight);
    expect([repeats, spill]).toEqual([repeats, 0]);
  }
});
