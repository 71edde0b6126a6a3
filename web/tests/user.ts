// A person at the page, who has either a touch screen or only a keyboard.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const ADDRESS = new URL("../dist/index.html", import.meta.url).href;

/** Its solution is 3 1 2, 2 3 1, 1 2 3. */
export const SMALL = "3:1/2/2/3/2/1/1/2/3/2/2/1";
export const FOUR = "4:2/2/1/3/2/2/3/1/3/1/2/2/2/3/2/1";
export const TOWERS = "5:3//2/2//////3/2//2//2////4/2";
export const SEVEN = "7:3///3/2//2//3/3///5/3/4//3////3//3/3//4//2,k2c1h2_5j5l";
export const REGIONS = "AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC";

export class User {
  private lastTap: [number, number] = [0, 0];
  private hadDialog = 0;

  constructor(
    readonly page: Page,
    readonly hasTouch: boolean,
  ) {}

  async visit(puzzle = "") {
    await this.page.goto("about:blank");
    await this.page.goto(puzzle ? `${ADDRESS}#${encodeURIComponent(puzzle)}` : ADDRESS);
    await expect(this.page.getByRole("grid", { includeHidden: true })).toBeVisible();
  }

  /** Through the Open dialog. */
  async open(text: string) {
    await this.press("Open");
    await this.type(this.page.getByRole("textbox"), text);
    await this.press("Open");
  }

  /** The latest game in My puzzles with these words. */
  async resume(words: RegExp) {
    await this.press("My puzzles");
    await this.activate(this.scope.locator(".entry", { hasText: words }).first(), "Enter");
  }

  async inAnotherTab() {
    return new User(await this.page.context().newPage(), this.hasTouch);
  }

  async middleOf(target: Locator): Promise<[number, number]> {
    const box = await target.boundingBox();
    if (!box) throw new Error(`${target} is not on the screen`);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** At one place of the screen, whatever is there by then. A slow finger has a `pause`, in milliseconds. */
  async tapTwice(target: Locator, pause = 0) {
    await target.scrollIntoViewIfNeeded();
    const [x, y] = await this.middleOf(target);
    const tap = () => (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await tap();
    if (pause > 0) await this.page.waitForTimeout(pause);
    await tap();
  }

  /** The text of the file that a button gives. */
  async downloads(name: string) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await file.path(), "utf8");
  }

  /** Through the file chooser of the dialog that is open. */
  async chooseFile(text: string) {
    const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await this.scope.locator("[type=file]").setInputFiles(file);
  }

  async tickSetting(name: string) {
    await this.press("More");
    await this.tick(name);
    await this.press("Close");
  }

  /** For `SMALL`. */
  async solves() {
    for (const [index, height] of [3, 1, 2, 2, 3, 1, 1, 2, 3].entries())
      await this.enter(Math.floor(index / 3), index % 3, height);
    await this.reads("Solved!");
  }

  /** Goes through help that is open, up to the button that ends it. */
  async readsOn() {
    const onward = this.button(/^(Why\?|Next|Make the move|Done)$/);
    while (/^(Why\?|Next)$/.test(await onward.innerText())) await this.activate(onward, "Enter");
  }

  /** Inside the dialog, if one is open. */
  get scope() {
    return this.page.locator("dialog[open], body:not(:has(dialog[open]))");
  }

  button(name: string | RegExp) {
    return this.scope.getByRole("button", { name, exact: true });
  }

  cell(row: number, column: number) {
    return this.page.locator(`[data-at="${row},${column}"]`);
  }

  get title() {
    return this.page.locator(".toolbar h2");
  }

  private async tabTo(target: Locator) {
    await expect(target).toBeEnabled();
    for (let tabs = 0; !(await target.evaluate((element) => element.contains(document.activeElement))); tabs++) {
      expect(tabs, "Tab reaches it").toBeLessThan(60);
      await this.page.keyboard.press("Tab");
    }
  }

  /** Nobody means two things by two quick taps on one spot, and the page takes them for a double tap. */
  private async aim(target: Locator) {
    const [x, y] = await this.middleOf(target);
    const [lastX, lastY] = this.lastTap;
    this.lastTap = [x, y];
    if (Math.hypot(x - lastX, y - lastY) < 20 && (await this.page.locator("dialog").count()) + this.hadDialog > 0)
      await this.page.waitForTimeout(750);
    this.hadDialog = await this.page.locator("dialog").count();
  }

  private async activate(target: Locator, key: string) {
    if (this.hasTouch) return this.aim(target).then(() => target.tap());
    await this.tabTo(target);
    await this.page.keyboard.press(key);
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.activate(this.button(name), "Enter");
  }

  async unfold(summary: string) {
    await this.activate(this.scope.locator("summary", { hasText: summary }), "Enter");
  }

  async tick(name: string) {
    await this.activate(this.scope.getByRole("checkbox", { name }), "Space");
  }

  async choose(group: string, name: string) {
    const radio = this.scope.getByRole("radio", { name, exact: true });
    if (this.hasTouch) return radio.tap();
    await this.tabTo(this.scope.getByRole("group", { name: group }));
    for (let moves = 0; moves < 5 && !(await radio.isChecked()); moves++) await this.page.keyboard.press("ArrowRight");
    await expect(radio).toBeChecked();
  }

  async select(name: string, label: string) {
    const list = this.scope.getByRole("combobox", { name });
    if (!this.hasTouch) await this.tabTo(list);
    await list.selectOption({ label });
  }

  async type(field: Locator, text: string) {
    await (this.hasTouch ? field.tap() : this.tabTo(field));
    await field.fill(text);
  }

  private async arrowTo(row: number, column: number) {
    await this.tabTo(this.page.getByRole("grid"));
    const [from = 0, across = 0] =
      (await this.page.locator(":focus").getAttribute("data-at"))?.split(",").map(Number) ?? [];
    for (let step = Math.abs(row - from); step > 0; step--)
      await this.page.keyboard.press(row < from ? "ArrowUp" : "ArrowDown");
    for (let step = Math.abs(column - across); step > 0; step--)
      await this.page.keyboard.press(column < across ? "ArrowLeft" : "ArrowRight");
  }

  async tap(row: number, column: number, times = 1) {
    if (!this.hasTouch) await this.arrowTo(row, column);
    for (let tap = 0; tap < times; tap++)
      await (this.hasTouch ? this.activate(this.cell(row, column), "") : this.page.keyboard.press("Space"));
  }

  /** Each name is one key of the keypad. */
  async enter(row: number, column: number, ...names: (number | "Erase" | "Park")[]) {
    await this.tap(row, column);
    for (const name of names) {
      if (this.hasTouch) await this.press(`${name}`);
      else await this.page.keyboard.type(name === "Erase" ? "0" : name === "Park" ? "p" : `${name}`);
    }
  }

  /** Through the middles of these cells, and nowhere between them. */
  async drag(...cells: [number, number][]) {
    await this.sweep(...(await Promise.all(cells.map(([row, column]) => this.middleOf(this.cell(row, column))))));
  }

  /** With a finger or the mouse. */
  async sweep(...points: [number, number][]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, [x, y]] of points.entries()) {
      if (this.hasTouch)
        await session.send("Input.dispatchTouchEvent", {
          type: index ? "touchMove" : "touchStart",
          touchPoints: [{ x, y }],
        });
      else await this.page.mouse.move(x, y).then(() => (index ? undefined : this.page.mouse.down()));
    }
    await (this.hasTouch
      ? session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
      : this.page.mouse.up());
  }

  async sees(row: number, column: number, words: string | RegExp) {
    await expect(this.cell(row, column)).toHaveAttribute(
      "aria-label",
      typeof words === "string" ? new RegExp(`: ${words}$`) : words,
    );
  }

  async reads(words: string | RegExp) {
    await expect(this.scope.getByText(words).first()).toBeVisible();
  }

  /** No serious finding from axe, and nothing wider than the screen. */
  async findsNoBarrier() {
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().exclude("iframe").analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth)).toBe(this.page.viewportSize()?.width);
  }
}

/** Fails any test in which the page reports an error, or asks for anything but itself. */
export const test = base.extend<{ user: User }>({
  user: async ({ page, hasTouch }, use) => {
    const faults: string[] = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => /^(blob|data):/.test(request.url()) || request.isNavigationRequest() || faults.push(request.url()),
    );
    await use(new User(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
