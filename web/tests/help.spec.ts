import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { REGIONS, SEVEN, SMALL, TOWERS, test } from "./user";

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
      if (!(await user.button("Close").isVisible())) await user.press("Hint");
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
  await user.reads("Suppose 4 at r3c3.");
  await user.press("Next");
  await user.sees(2, 2, /: 4, supposed/);
  await user.readsOn();
  await user.reads("so 4 at r3c3 is wrong");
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
  await user.press("More", "Explain it all", "Next", "Next");
  await user.reads(/^Suppose a queen at r4c5.$/);
  await user.sees(3, 4, /queen, supposed/);
  await user.press("Next");
  await expect(page.getByRole("heading", { name: /^Step 3.1 of \d+ · supposing: last cell$/ })).toBeVisible();
  await expect(page.locator(".cell.supposed")).toHaveCount(2);
  await user.findsNoBarrier();
  while (await page.locator(".cell.supposed").count()) await user.press("Next");
  await user.reads("That leads to a dead end, so cross out r4c5");
  await user.sees(3, 4, /empty, rules out queen/);
  await user.press("Close", "More", "Show solution");
  await user.sees(0, 3, "queen");
  await user.press("Done");
  await user.sees(0, 3, "empty");
});

test("long work shows progress, can be stopped, and never lands on a changed board", async ({ user, page }) => {
  await user.visit(fixture("minimal-16")[1]);
  await user.press("More", "Explain it all");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await user.findsNoBarrier();
  await user.press("Stop");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await user.press("More", "Explain it all");
  await expect(page.getByRole("progressbar")).toBeVisible();
  const busy = page.workers().length;
  await user.press("Fill marks");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect.poll(() => page.workers().length).toBeLessThan(busy);
  await user.press("Find my mistake");
  await user.reads("No mistakes so far");
});

test("like steps are one page, a cited step can be looked up, and rows and columns have numbers", async ({
  user,
  page,
}) => {
  await user.visit(SEVEN);
  await expect(page.locator(".numbers")).toHaveCount(0);
  await user.press("More", "Explain it all");
  await user.reads(/^Steps 1–13 of \d+ · clue at a glance$/);
  await expect(page.locator(".numbers")).toHaveText(["r1r2r3r4r5r6r7", "c1c2c3c4c5c6c7"]);
  await user.press("Next", "Next", "Step 14");
  await user.reads(/^Step 14 of/);
  await user.findsNoBarrier();
  await user.press("Step 5");
  await user.reads(/^Steps 1–13 of/);
  await user.press("Close", "More", "Explain it all", "Next", "Next", "Next", "Next", "Next", "Step 8", "Back");
  await user.reads(/^Step 18 of/);
});

test("each step of a long explanation is on the screen to its end", async ({ user, page }) => {
  await user.visit(SEVEN);
  await user.press("More", "Explain it all", "Next");
  const cutOff = await page.evaluate(async () => {
    const messages = document.querySelector(".messages");
    const button = document.querySelector<HTMLElement>(".bar .primary");
    const headings = [];
    for (; messages && button?.textContent === "Next"; await new Promise((resolve) => setTimeout(resolve))) {
      if (messages.scrollHeight > messages.clientHeight) headings.push(messages.querySelector("h3")?.textContent);
      button.click();
    }
    return headings;
  });
  expect(cutOff).toEqual([]);
  await expect(user.button("Done")).toBeVisible();
});

test("what a hint rules out is kept, and not taught again", async ({ user }) => {
  await user.visit(SEVEN);
  await user.press("Hint");
  await user.reads(/This is about pencil marks.* The move is then in row 1/);
  await user.readsOn();
  await user.press("Make the move");
  await user.sees(0, 0, "empty, marks 1 2 3 4");
  await user.press("Hint", "Why?");
  await user.sees(0, 0, /^(?!.*rules out)/);
});

test("pencil marks that leave out the true height are a mistake", async ({ user }) => {
  await user.visit(TOWERS);
  await user.press("Pencil");
  await user.enter(0, 0, 2, 3);
  await user.press("Find my mistake");
  await user.reads("The pencil marks at row 1, column 1 leave out the true height");
  await user.sees(0, 0, "empty, marks 2 3, wrong");
});

test("a step calls a region by the colour that it came in", async ({ user, page }) => {
  await user.visit(
    "🟥🟥🟥🟦🟦🟦 🟥🟦🟦🟦🟩🟩 🟥🟨🟨🟪🟪🟩 🟧🟧🟨🟨🟪🟩 🟧🟪🟪🟪🟪🟩 🟧🟩🟩🟩🟩🟩".replaceAll(" ", "\n"),
  );
  await page.reload();
  await user.press("Hint", "Why?");
  await user.reads(/the (red|blue|green|yellow|purple|orange)\b.* region/);
});
