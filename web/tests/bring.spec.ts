import { expect } from "@playwright/test";
import { REGIONS, SMALL, TOWERS, test } from "./user";

test("a bad text gets the library's message and loses nothing", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.enter(0, 0, 3);
  await user.press("Open");
  const box = page.getByRole("textbox");
  await user.type(box, "top: 9 . . left: . . . right: . . . bottom: . . .");
  await user.press("Open");
  await user.reads("Line 1, column 6: clue 9 is above the size, 3");
  await expect(box).toHaveValue(/top: 9/);
  await user.sees(0, 0, "3");
  await user.findsNoBarrier();
  await user.type(box, "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2");
  await user.press("Open");
  await expect(user.title).toHaveText("4×4 Skyscrapers");
  await user.reads("were read as top, bottom, left, right");
  await user.resume(/3×3/);
  await user.sees(0, 0, "3");
});

test("a file may hold many puzzles, in any encoding", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.press("Open");
  await page.locator("[type=file]").setInputFiles({
    name: "many.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${TOWERS}\r\nqueens:7\r\nqueens:40\r\n`, "utf16le"),
  });
  await user.reads("A 40×40 board is too large");
  await user.press("7×7 N-Queens");
  await expect(user.title).toHaveText("7×7 N-Queens");
});

test("text can be pasted and a screenshot dropped", async ({ user, page }) => {
  await user.visit(REGIONS);
  await user.tap(0, 0, 2);
  await user.press("Rules", "Close");
  // The letters would pass for marks.
  const shot = await page.screenshot({ style: ".region-label { display: none }" });
  // The queen must come from the picture, and not from the saved game.
  await user.tap(0, 0);
  await user.sees(0, 0, /region A: empty/);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, TOWERS);
  await expect(user.title).toHaveText("5×5 Skyscrapers");
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "shot"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...shot],
  );
  await user.reads("Is this right?");
  await user.press("Play");
  await expect(user.title).toHaveText("6×6 Queens");
  await user.sees(0, 0, /region A: queen/);
  await user.sees(5, 5, /region C: empty/);
});

test("an id stays text, and a bad link keeps its text", async ({ user, page }) => {
  const id = `<img src=x onerror="document.title='run'">`;
  await user.visit(JSON.stringify({ kind: "queens", size: 4, id }));
  await expect(user.title).toHaveText(`4×4 N-Queens · ${id}`);
  await page.evaluate(() => {
    location.hash = "queens:100%";
  });
  await expect(page.getByRole("textbox")).toHaveValue("queens:100%");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});

test("regions are painted on an empty board", async ({ user, page }) => {
  await user.visit();
  await user.press("New");
  await user.choose("Kind", "Queens with regions");
  await user.select("Size", "5×5");
  await user.press("Set my own");
  await user.reads("Not finished");
  await user.drag([1, 1], [1, 2], [1, 3]);
  await page.reload();
  await user.sees(1, 2, /region B/);
  await user.findsNoBarrier();
  for (const [index, region] of ["C", "D", "E"].entries()) {
    await user.press(region);
    await user.tap(index + 2, [0, 2, 4][index] ?? 0);
  }
  await expect(page.getByLabel("Verdict")).toContainText("One solution");
  await user.press("Play", "More", "Show solution");
  await user.sees(1, 3, /region B: queen/);
});

test("an answer is filled in, and the same puzzle again keeps it", async ({ user, page }) => {
  await user.visit(SMALL);
  for (const text of ["3 1 2\n2 3 1\n1 2 3", SMALL]) {
    await user.press("Open");
    await user.type(page.getByRole("textbox"), text);
    await user.press("Open");
    if (text !== SMALL) await user.press(/as my answer/);
    await user.reads("Solved!");
    await user.sees(0, 1, "1");
  }
});

test("a photo is shown beside what was read, to be corrected before playing", async ({ user, page }) => {
  await user.visit(SMALL);
  const openPhoto = async () => {
    await user.press("Open");
    await page
      .locator("[type=file]")
      .setInputFiles(new URL("../../tests/pictures/photo-5.jpg", import.meta.url).pathname);
    await user.reads("Is this right?");
  };
  await openPhoto();
  await user.reads("were all taken as givens");
  await expect(user.scope.getByRole("img")).toHaveJSProperty("naturalWidth", 800);
  await expect(user.scope.locator(".picture .given")).toHaveText(["2", "3"]);
  await user.findsNoBarrier();
  await user.press("I wrote the digits");
  await expect(user.scope.locator(".picture .given")).toHaveCount(0);
  await user.press("The digits are givens", "Correct it");
  await user.reads("One solution");
  await user.reads("were all taken as givens");
  await user.findsNoBarrier();
  await user.tap(3, 2);
  await user.choose("What to correct", "My entry");
  await user.sees(3, 2, "3, unfixed");
  await user.enter(0, 0, 1);
  await user.sees(0, 0, /: 1/);
  await user.tap(3, 2);
  await user.choose("What to correct", "Given");
  await user.sees(3, 2, "3, given");
  await user.enter(2, 4, 4);
  await user.reads("The 17 cells with a ? are not yet fixed.");
  await expect(page.locator(".board .unfixed")).toHaveCount(17);
  await user.enter(2, 4, 2);
  await user.press("Done");
  await page.reload();
  await user.sees(0, 0, /: 1/);
  await user.press("Compare with the picture");
  await expect(page.getByRole("img")).toBeVisible();
  await user.press("Done", "Hint");
  await expect(page.locator(".help")).toBeVisible();
});

test("a picture in doubt is shown with its doubt, to be corrected", async ({ user, page }) => {
  await user.visit("AAABBB AAABBB CCCDDD CCCDDD EEEFFF EEEFFF");
  await user.press("Close the note");
  const buffer = await page.screenshot({ style: ".region-label { display: none }" });
  await user.visit(SMALL);
  await user.press("Open");
  await page.locator("[type=file]").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });
  await user.reads("Is this right?");
  await user.reads("This puzzle has several solutions. Check the copying");
  await user.press("Correct it");
  await user.tap(5, 5);
  await user.sees(5, 5, /region B/);
  await user.choose("What to correct", "My marks");
  await user.tap(0, 0, 2);
  await user.sees(0, 0, /region A: queen/);
});

test("a stray mark does not take the place of the game", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.press("Open");
  for (const mark of ["?", "0", "x", "Q"]) {
    await user.type(page.getByRole("textbox"), mark);
    await user.press("Open");
    await user.reads("your game is still on the board");
    await expect(user.title).toHaveText("3×3 Skyscrapers");
  }
});

test("the same clues with givens are a plain choice", async ({ user }) => {
  await user.visit(SMALL);
  await user.open(`${SMALL},3h`);
  await user.reads("This can be your answer to the puzzle on the board, or another puzzle");
  await user.press("Open it as a puzzle: 3×3 Skyscrapers");
  await user.sees(0, 0, "3, given");
});

test("a board is shared with its own colours", async ({ user, page }) => {
  const colours = [0, 1, 2, 3, 4, 5].map((region) => [250 - 20 * region, 150, 100 + 30 * region]);
  const regions = REGIONS.split(" ").map((row) => [...row].map((letter) => "ABCDEF".indexOf(letter)));
  await user.visit(JSON.stringify({ kind: "queens", size: 6, regions, meta: { colours } }));
  await user.press("Share");
  const line = await page.getByLabel("This puzzle as one line").inputValue();
  await page.evaluate(() => localStorage.clear());
  await user.visit(line);
  await expect(user.cell(0, 3)).toHaveCSS("background-color", "rgb(230, 150, 130)");
  // A hint veils the other regions, and leaves their colours as they are.
  await user.press("Hint");
  await expect(page.locator(".has-focus")).toBeVisible();
  for (const [row, column] of [
    [0, 0],
    [5, 5],
  ] as const)
    await expect(user.cell(row, column)).toHaveCSS(
      "background-color",
      `rgb(${colours[regions[row]?.[column] ?? 0]?.join(", ")})`,
    );
});
