// Each way in which a tap or a key could land on the wrong thing.

import { expect, type Page } from "@playwright/test";
import { REGIONS, SMALL, TOWERS, test } from "./user";

function places(page: Page) {
  return page
    .locator(".tools button, .bar button, [role=grid]")
    .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
}

for (const [width, height] of [
  [360, 640],
  [375, 553],
  [844, 340],
  [667, 331],
  [1280, 800],
] as const) {
  test(`at ${width}×${height} all is on the screen, and help moves none of it`, async ({ user, page }) => {
    await page.setViewportSize({ width, height });
    await user.visit(TOWERS);
    const before = await places(page);
    await user.enter(2, 2, 4);
    for (const name of ["Find my mistake", "Why?", "Close"]) {
      await user.press(name);
      await expect(page.locator(".help")).toHaveCount(name === "Close" ? 0 : 1);
      expect(await places(page)).toEqual(before);
    }
    const scrolled = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    expect(scrolled).toEqual([width, height]);
  });
}

test("Erase twice after Find my mistake erases one cell", async ({ user }) => {
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  await user.enter(2, 2, 4);
  await user.press("Find my mistake");
  await user.reads("is wrong");
  await user.tapTwice(user.button("Erase"));
  await user.sees(2, 2, "empty");
  await user.sees(0, 0, "1");
});

for (const [name, puzzle, key] of [
  ["Skyscrapers", TOWERS, "1"],
  ["queens", REGIONS, "x"],
] as const) {
  test(`a second tap or Enter on Make the move changes nothing in ${name}`, async ({ user, page }) => {
    const entries = async () =>
      await page.locator(".cell").evaluateAll((all) => all.map((each) => each.ariaLabel?.replace(", highlighted", "")));
    await user.visit(puzzle);
    await page.keyboard.press(key);
    await user.press("Hint");
    await user.readsOn();
    await user.press("Make the move");
    const afterOne = await entries();
    await user.press("Undo", "Hint");
    await user.readsOn();
    if (user.hasTouch) await user.tapTwice(user.button("Make the move"));
    else for (const _ of [1, 2]) await page.keyboard.press("Enter");
    await expect(user.button("Why?")).toBeVisible();
    expect(await entries()).toEqual(afterOne);
  });
}

test("a second tap on a button that closes a dialog does not reach the board", async ({ user, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await user.visit("queens:8");
  await user.press("New");
  await user.tapTwice(user.button("Start"));
  await expect(page.locator("dialog")).toBeHidden();
  await expect(page.locator(".sign.queen")).toHaveCount(0);
});

test("a note covers no button, and can be closed", async ({ user, page }) => {
  await user.visit("2 2 1 3 2 2 3 1 3 1 2 2 2 3 2 1");
  await user.reads("The clues were read as");
  const before = await places(page);
  await user.button("Hint").click({ trial: true });
  await user.press("Close the note");
  await expect(page.locator(".notice")).toBeHidden();
  expect(await places(page)).toEqual(before);
});

test("a quick drag covers every cell on its way, and a tap that slips marks one", async ({ user, page }) => {
  await user.visit(REGIONS);
  const [left, y] = await user.middleOf(user.cell(2, 2));
  const [right] = await user.middleOf(user.cell(2, 3));
  await user.sweep([(left + right) / 2 - 2, y], [(left + right) / 2 + 2, y]);
  await user.sees(2, 2, /cross/);
  await user.sees(2, 3, /empty/);
  await user.drag([5, 0], [5, 5]);
  await expect(page.locator(".cell .cross")).toHaveCount(7);
  await page.reload();
  await user.press("Set");
  await user.drag([4, 0], [4, 5]);
  await expect(page.locator('[aria-label^="Row 5"][aria-label*="region B"]')).toHaveCount(6);
});

test("a digit goes to the cell that looks selected, wherever the focus is", async ({ user, page }) => {
  await user.visit(SMALL);
  await page.keyboard.press("3");
  await user.sees(0, 0, "3");
  await user.press("New", "Set my own");
  await page.keyboard.press("2");
  await user.sees(-1, 0, "2");
  await user.press("Play");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("1");
  await user.sees(0, 1, /: 1/);
});

test("what clears the board says so, and offers Undo", async ({ user }) => {
  await user.visit(REGIONS);
  await user.tap(0, 0);
  for (const names of [["Clear crosses"], ["More", "Start over"]]) {
    await user.press(...names);
    await user.reads("are cleared");
    await user.sees(0, 0, /empty/);
    await user.press("Undo that");
    await user.sees(0, 0, /cross/);
  }
});
