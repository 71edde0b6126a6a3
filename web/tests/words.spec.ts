import { expect } from "@playwright/test";
import { SMALL, test } from "./user";

test("a text that is no puzzle is refused in a player's words", async ({ user, page }) => {
  await user.visit(SMALL);
  for (const text of ["hello world", "4 8 15 16 23 42", "1 2 3\n4 5"]) {
    await user.open(text);
    await expect(page.getByRole("alert")).toBeVisible();
    await expect(user.scope).not.toContainText(/`|--[a-z]|4N|skyqueen /);
    await user.press("Close");
  }
});

test("what would settle a doubt is a button", async ({ user }) => {
  await user.visit(SMALL);
  await user.open(",,,,,,\n,,,2,3,,\n4,,,,,,\n,,,1,,3,\n2,,,,,,\n,,3,,,,\n,1,,,2,,");
  await expect(user.button("5×5")).toBeVisible();
  await user.findsNoBarrier();
  await user.press("4×4");
  await expect(user.title).toHaveText("4×4 Skyscrapers");
});

test("only choices that can succeed are offered", async ({ user, page }) => {
  await user.visit("2 2 1 3 2 2 3 1 3 1 2 2 2 3 2 1");
  await user.reads("The clues were read as");
  await expect(user.button("Read clockwise")).toBeHidden();
  await user.open("1 2 3\n4 5");
  await user.reads("for each missing clue");
  await expect(user.scope.locator(".actions")).toBeHidden();
  await user.press("Close", "New");
  await user.choose("Grade", "expert");
  await user.select("Size", "3×3");
  await expect(page.getByRole("radio", { name: "expert" })).toBeHidden();
  await user.press("Start");
  await expect(user.title).toHaveText("3×3 Skyscrapers · medium");
});

test("a clue that was missed in copying is said to be, on opening and on a hint", async ({ user, page }) => {
  await user.visit("top 3 0 2 2 0\nbottom 0 0 0 0 0\nleft 2 0 2 0 2\nright 0 0 0 4 2");
  await user.reads("This puzzle has several solutions. Check the copying");
  await user.enter(0, 1, 5);
  for (const question of ["Find my mistake", "Hint"]) {
    await user.press(question);
    await expect(page.locator(".help")).toContainText("This puzzle has several solutions. Check the copying");
  }
  await user.press("Suggest a move");
  await user.reads("no deduction");
});

test("a link in doubt is not played until a reading is chosen", async ({ user }) => {
  await user.visit("https://puzz.link/p?skyscrapers/v:/5/5/k2k43h5i1");
  await expect(user.button("With diagonals")).toBeVisible();
  await user.press("Read it as it is");
  await expect(user.title).toHaveText("5×5 Skyscrapers");
});

test("a doubt is explained beside an answer, and can be settled late in a batch", async ({ user, page }) => {
  const clockwise = "2 2 1 3 2 3 2 1 1 3 2 2 2 2 1 3";
  await user.visit("4:///////////////");
  await user.open(clockwise);
  await expect(user.button(/as my answer/)).toBeVisible();
  await user.reads("The order of these clues is in doubt");
  await user.press("Close");
  await user.open(`1 2 2 3 2 1 1 2 3 2 2 1\n${clockwise}`);
  await expect(page.locator(".found li")).toHaveCount(1);
  await user.press("Read as top, bottom, left, right");
  await expect(page.locator(".found li")).toHaveCount(2);
});
