import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { REGIONS, SMALL, TOWERS, test } from "./user";

function fixture(name: string): string[] {
  return readFileSync(new URL(`../../fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
}

test("a hint comes in stages: where, why, and the move", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.press("Hint");
  await expect(page.getByLabel("Help", { exact: true }).getByRole("status")).toContainText(
    "Look at row 1 and its left clue",
  );
  await user.sees(0, 0, "empty, highlighted");
  await user.sees(0, -1, "1, highlighted");
  await user.findsNoBarrier();
  await user.press("Why?");
  await user.reads("only the tallest building is seen");
  await user.sees(0, 0, "3, new, highlighted");
  await user.findsNoBarrier();
  await user.press("Make the move");
  await user.sees(0, 0, "3");
});

for (const [name, puzzle] of Object.entries({ Skyscrapers: SMALL, regions: REGIONS, "N-Queens": "queens:5" })) {
  test(`hints alone finish ${name}`, async ({ user, page }) => {
    await user.visit(puzzle);
    for (let presses = 0; !(await page.getByText("Solved!").isVisible()); presses++) {
      expect(presses).toBeLessThan(80);
      if (!(await user.button("Close help").isVisible())) await user.press("Hint");
      await user.press(/^(Why\?|Next|Make the move)$/);
    }
  });
}

test("a mistake is found, with its reason", async ({ user }) => {
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  await user.press("Find my mistake");
  await user.reads("No mistakes so far");
  await user.enter(2, 2, 4);
  await user.press("Find my mistake");
  await user.reads("The entry at row 3, column 3 is wrong");
  await user.sees(2, 2, "4, wrong");
  await user.press("Why?");
  await user.reads("With 4 at r3c3, the steps below reach a dead end");
  await user.press("Next");
  await user.sees(2, 2, /: 4, supposed/);
});

test("on a full board, the wrong entries are told from those that they clash with", async ({ user }) => {
  await user.visit(SMALL);
  for (const [index, height] of [3, 1, 2, 2, 3, 1, 1, 2, 1].entries())
    await user.enter(Math.floor(index / 3), index % 3, height);
  await user.sees(2, 0, "1, wrong");
  await user.press("Find my mistake");
  await user.sees(2, 0, "1");
  await user.sees(2, 2, "1, wrong");
});

test("an explanation goes into its what-ifs, and the solution leaves the work alone", async ({ user, page }) => {
  await user.visit("000011 233001 223111 243335 244455 222445");
  await user.press("Explain it all", "Next", "Next");
  await user.reads("Suppose a queen at r4c5");
  await user.sees(3, 4, /rules out queen/);
  await user.press("Next");
  await expect(page.getByRole("heading", { name: "Step 3.1 · last cell" })).toBeVisible();
  await user.sees(3, 4, /queen, supposed/);
  await user.findsNoBarrier();
  await user.press("Close help", "Show solution");
  await user.sees(0, 3, "queen");
  await user.press("Done");
  await user.sees(0, 3, "empty");
});

test("long work shows progress, can be stopped, and never lands on a changed board", async ({ user, page }) => {
  await user.visit(fixture("minimal-16")[1]);
  await user.press("Explain it all");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await user.findsNoBarrier();
  await user.press("Stop");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await user.press("Explain it all");
  await expect(page.getByRole("progressbar")).toBeVisible();
  const busy = page.workers().length;
  await user.press("Fill marks");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect.poll(() => page.workers().length).toBeLessThan(busy);
  await user.press("Find my mistake");
  await user.reads("No mistakes so far");
});
