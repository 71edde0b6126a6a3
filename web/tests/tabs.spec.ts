// Random actions in two tabs. Each move puts a mark in a cell that has none, so every move must be found at the end.

import { expect } from "@playwright/test";
import { test, User } from "./user";

const SIZE = 9;
const GAMES = 3;
const ACTIONS = 60;

/** Park and Miller's generator. */
function seeded(seed: number) {
  let state = seed;
  return (choices: number) => {
    state = (state * 48271) % 2147483647;
    return state % choices;
  };
}

for (const seed of [1, 2]) {
  test(`two tabs lose no work, from seed ${seed}`, async ({ user, page }) => {
    const random = seeded(seed + (user.hasTouch ? 100 : 200));
    const link = (game: number) => JSON.stringify({ kind: "queens", size: SIZE, id: `game ${game}` });
    const tabs = [new User(page, false), new User(await page.context().newPage(), false)] as const;
    const made: string[] = [];
    const movesIn = new Map<string, number>();
    const move = async (tab: User) => {
      const title = await tab.title.innerText();
      const cell = movesIn.get(title) ?? 0;
      movesIn.set(title, cell + 1);
      made.push(`${title} ${Math.floor(cell / SIZE)},${cell % SIZE}`);
      await tab.cell(Math.floor(cell / SIZE), cell % SIZE).dispatchEvent("click");
    };
    // Within one task, so that the other tab cannot move between them.
    const undoAndRedo = () => {
      for (const shiftKey of [false, true])
        dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true, shiftKey }));
    };
    for (const tab of tabs) await tab.visit(link(0));
    for (let count = 0; count < ACTIONS; count++) {
      const tab = tabs[random(2)] ?? tabs[0];
      const action = random(10);
      if (action < 4) await move(tab);
      else if (action < 6) await Promise.all(tabs.map(move));
      else if (action === 6) await tab.page.reload();
      else if (action === 7) await tab.visit(link(random(GAMES)));
      else if (action === 8) await tab.page.evaluate(undoAndRedo);
      else await tab.resume(/game/);
    }

    await tabs[1].page.close();
    await page.reload();
    const found = new Set<string>();
    await tabs[0].press("My puzzles");
    for (let index = (await page.locator(".entry").count()) - 1; index >= 0; index--) {
      await page.locator(".entry").nth(index).dispatchEvent("click");
      const title = await tabs[0].title.innerText();
      const cells = await page
        .locator("[data-at]:has(.queen)")
        .evaluateAll((all) => all.map((each) => each.dataset.at));
      for (const cell of cells) found.add(`${title} ${cell}`);
      await tabs[0].button("My puzzles").dispatchEvent("click");
    }
    expect(made.length).toBeGreaterThan(ACTIONS / 2);
    expect([...found].sort()).toEqual(made.sort());
  });
}
