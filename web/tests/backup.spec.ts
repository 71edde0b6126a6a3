// All the games as one file.

import { expect, type Page } from "@playwright/test";
import { REGIONS, SMALL, TOWERS, test, User } from "./user";

/** As the first release with such files wrote one. Every later release must restore it. */
const STORED = `{"skyqueen":"saved games","version":2,"games":[{"id":"7","changed":1798560000000,"isOwn":false,"wasSolved":true,"game":{"puzzle":{"kind":"queens","size":2,"id":"mine"},"entries":[[1,0],[0,0]],"marks":[[[],[]],[[],[]]],"grade":null,"colours":null},"undos":[{"cells":[[0,0,0,[]]]}],"redos":[],"seconds":65}]}`;

function gamesIn(page: Page) {
  return page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("skyqueen:2:")));
}

test("all games go to a file, and come back in another browser with their history", async ({ user, browser }) => {
  await user.visit(REGIONS);
  await user.tap(0, 3, 2);
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  await user.press("My puzzles");
  const text = await user.downloads("Save all to a file");

  const other = new User(await browser.newPage({ hasTouch: false, isMobile: false }), false);
  await other.visit(SMALL);
  await other.press("My puzzles");
  await other.chooseFile(text);
  await other.reads("2 games were restored.");
  await other.findsNoBarrier();
  await other.chooseFile(`\ufeff${JSON.stringify(JSON.parse(text), null, 2)}`);
  await other.reads("0 games were restored. 2 were here already.");
  await other.press("Close");
  await other.resume(/6×6/);
  await other.sees(0, 3, /queen/);
  await other.press("Undo");
  await other.sees(0, 3, /cross/);
  await other.page.close();
});

test("a file that is restored over a game that has gone on keeps both", async ({ user, page }) => {
  await user.visit(TOWERS);
  await user.enter(0, 0, 1);
  await user.press("My puzzles");
  const text = await user.downloads("Save all to a file");
  await user.press("Close");
  await user.enter(0, 0, 2);
  await user.press("Open");
  await user.chooseFile(text);
  await user.reads("1 game was restored.");
  await expect(page.locator(".entry")).toHaveCount(2);
  await user.press("Close");
  await user.sees(0, 0, /: 2/);
});

test("a file that is damaged, or from a later release, changes nothing and says why", async ({ user, page }) => {
  await user.visit(SMALL);
  await user.press("My puzzles");
  const before = await gamesIn(page);
  const { games } = JSON.parse(STORED);
  const withSecond = (from: string, to: string) =>
    JSON.stringify({
      ...JSON.parse(STORED),
      games: [...games, JSON.parse(JSON.stringify(games[0]).replace(from, to))],
    });
  for (const [text, why] of [
    [STORED.slice(0, 200), "damaged, or was cut short"],
    [withSecond("[[1,0],[0,0]]", "[[9,0],[0,0]]"), "game 2 of this file is damaged"],
    [STORED.replace('"version":2', '"version":3'), "a later release"],
    [withSecond("[[0,0,0,[]]]", "[[0]]"), "game 2 of this file is damaged"],
    [TOWERS, "not a file of saved games"],
    [withSecond('"id":"7"', '"id":"7:8"'), "game 2 of this file is damaged"],
  ] as const) {
    await user.chooseFile(text);
    await user.reads(new RegExp(`Nothing was restored: .*${why}`));
    expect(await gamesIn(page)).toEqual(before);
  }
  await user.chooseFile(STORED);
  await user.reads("Solved in 1:05");
});
