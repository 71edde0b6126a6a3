import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { SMALL, test } from "./user";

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

test("a puzzle leaves as a link, in a format, as DIMACS and on paper", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.press("Share");
  const link = await page.getByLabel("Link to this puzzle").inputValue();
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
  await page.goto(link);
  await expect(user.title).toHaveText("3×3 Skyscrapers");
});

test("a book is made with its title as text", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.press("Share", "Make a book");
  await user.tick("4×4");
  await user.type(page.getByRole("textbox", { name: "Title" }), "<Ours>");
  await user.findsNoBarrier();
  await user.press("Make 24 puzzles");
  const [file] = await Promise.all([page.waitForEvent("download"), user.press("Download")]);
  const book = readFileSync(await file.path(), "utf8");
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
