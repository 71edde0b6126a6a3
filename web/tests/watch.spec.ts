import { expect } from "@playwright/test";
import { FOUR, REGIONS, TOWERS, test } from "./user";

test("the textbook search is stepped, run and paused", async ({ user, page }) => {
  await user.visit("queens:4");
  await user.press("Watch");
  await user.reads("Row 1 is safe in columns 1, 2, 3, 4");
  await user.press("Step");
  await user.sees(0, 0, /queen/);
  await user.sees(3, 3, "empty, attacked");
  await user.reads("Choices: 1 ");
  await user.findsNoBarrier();
  await user.press("Back");
  await user.sees(0, 0, "empty");
  await user.press("Run", "Pause");
  await page.getByRole("slider").fill("6");
  await user.press("Run");
  await user.reads("Choices: 8 · Solutions: 1");
  await user.sees(3, 2, "queen");
  await user.press("Run");
  await user.reads("This is solution 2");
  await user.press("Run");
  await user.reads("The search is over");
  await user.reads("Choices: 16 · Solutions: 2");
});

test("both searches solve Skyscrapers, and the textbook one shows its candidate rows", async ({ user, page }) => {
  await user.visit(TOWERS);
  await user.press("Watch");
  await expect(page.locator(".candidate-rows li").first()).toHaveText(/^\s*(\d ){4}\d$/);
  await user.findsNoBarrier();
  for (const search of ["Textbook search", "Tuned search"]) {
    await user.choose("What to watch", search);
    await page.getByRole("slider").fill("6");
    await user.press("Run");
    await user.reads("This is solution 1");
    await user.sees(0, 1, "5");
  }
});

test("all solutions can be browsed, and the engines agree on their number", async ({ user, page }) => {
  await user.visit("queens:10");
  await user.press("Watch");
  await user.choose("What to watch", "Solutions");
  const board = () =>
    page.locator('[aria-label$=": queen"]').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel).join());
  await expect.poll(board).toContain("Row 10");
  const first = await board();
  await user.press("Next");
  await expect.poll(board).not.toBe(first);
  await user.type(page.getByRole("spinbutton"), "9999");
  await page.keyboard.press("Enter");
  await user.reads("This is the last solution");
  await expect(page.getByRole("spinbutton")).toHaveValue("724");
  await expect.poll(board).toContain("Row 1, column 10");
  await user.type(page.getByRole("spinbutton"), "-3");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("spinbutton")).toHaveValue("724");
  await user.press("Count solutions");
  await user.reads("Tuned: 724");
  await user.select("Engine", "Both");
  await user.press("Count solutions");
  await user.reads("The SAT solver and the backtracker agree: 724");
  await user.select("Engine", "Textbook");
  await user.press("Count solutions");
  await user.reads("Textbook: 724");
  await user.findsNoBarrier();
});

test("a slow count shows how far it is, and a jump that is stopped goes back", async ({ user, page }) => {
  await user.visit("queens:20");
  await user.press("Watch");
  await user.choose("What to watch", "Solutions");
  await expect(page.locator('[aria-label$=": queen"]')).toHaveCount(20);
  await user.type(page.getByRole("spinbutton"), "2000000000");
  await page.keyboard.press("Enter");
  await user.press("Stop");
  await expect(page.getByRole("spinbutton")).toHaveValue("400");
  await user.select("Engine", "SAT");
  await user.press("Count solutions");
  await user.reads(/At least [\d,]+ so far/);
  await user.press("Stop");
  await user.reads(/At least [\d,]+, when it was stopped/);
  await user.select("Engine", "Tuned");
  await user.press("Count solutions");
  await user.reads(/At least [\d,]+ so far, with about [\d.]+% of the search done/);
});

test("the tuned search shows what it solves, and says why it is stuck", async ({ user, page }) => {
  await user.visit(FOUR);
  await user.press("Watch");
  await user.choose("What to watch", "Tuned search");
  await user.reads("Choices: 0 · Solutions: 1");
  await user.sees(0, 0, "1");
  await expect(page.locator(".numbers.r")).toHaveText("r1r2r3r4");
  await user.reads("r2c3 is row 2, column 3");

  await user.visit(REGIONS);
  await user.press("Watch");
  await user.choose("What to watch", "Tuned search");
  await expect(async () => {
    await user.press("Step");
    await expect(page.getByLabel("Search", { exact: true })).toContainText(/Dead end: .* has no cell left/, {
      timeout: 200,
    });
  }).toPass({ intervals: [0], timeout: 20_000 });
});
