// The page on hosts that answer for a folder in their own ways.

import type { ServerResponse } from "node:http";
import { expect, type Page, test } from "@playwright/test";
import { host, type Quirks } from "./host";

const html = (status: number, text: string) => (response: ServerResponse) =>
  response.writeHead(status, { "content-type": "text/html" }).end(text);
const redirect = (location: string) => (response: ServerResponse) => response.writeHead(302, { location }).end();
const LISTING = "<title>Index of /puzzles</title><h1>Index of /puzzles</h1>";

const HOSTS: Record<string, Quirks> = {
  "the page": {},
  "403": { "/puzzles/": html(403, "Forbidden") },
  "a listing": { "/puzzles/": html(200, LISTING) },
  "a redirect to the page": { "/puzzles/": redirect("/puzzles/index.html") },
  "a redirect elsewhere": { "/puzzles/": redirect("/home"), "/home": html(200, "Home") },
  "the page, to which index.html redirects": { "/puzzles/index.html": redirect("/puzzles/") },
};

async function expectTheBoard(page: Page, address: string) {
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.getByRole("grid")).toBeVisible();
}

async function untilItWorksOffline(page: Page) {
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active?.state))
    .toBe("activated");
}

test.skip(({ isMobile }) => isMobile, "the screen makes no difference");

for (const [answer, quirks] of Object.entries(HOSTS)) {
  test(`where the folder gives ${answer}, the page opens again, and offline`, async ({ page }) => {
    const { address, stop } = await host(quirks);
    try {
      await expectTheBoard(page, `${address}index.html`);
      await untilItWorksOffline(page);
      for (const _ of [2, 3]) await expectTheBoard(page, `${address}index.html`);
    } finally {
      stop();
    }
    await expectTheBoard(page, `${address}index.html`);
  });
}

test("a host's own listing stays, and a page that takes the place of ours is not kept", async ({ page }) => {
  const quirks = { ...HOSTS["a listing"] };
  const { address, stop } = await host(quirks);
  try {
    await expectTheBoard(page, `${address}index.html`);
    await untilItWorksOffline(page);
    await page.goto(address);
    await expect(page).toHaveTitle("Index of /puzzles");
    quirks["/puzzles/index.html"] = html(200, "Sign in to this network");
    for (const _ of [1, 2, 3]) await expectTheBoard(page, `${address}index.html`);
  } finally {
    stop();
  }
});

test("a visitor whose service worker serves a listing is let in again", async ({ page }) => {
  const stuck = `onfetch = (event) => event.respondWith(new Response("${LISTING}", { headers: { "content-type": "text/html" } }))`;
  const quirks: Quirks = {
    "/puzzles/service-worker.js": (response) =>
      response.writeHead(200, { "content-type": "text/javascript" }).end(stuck),
  };
  const { address, stop } = await host(quirks);
  try {
    await expectTheBoard(page, `${address}index.html`);
    await untilItWorksOffline(page);
    await page.reload();
    await expect(page).toHaveTitle("Index of /puzzles");
    delete quirks["/puzzles/service-worker.js"];
    // The browser looks for a new worker a few seconds after a visit.
    await expect(async () => {
      await page.goto(`${address}index.html`);
      await expect(page.getByRole("grid")).toBeVisible({ timeout: 5000 });
    }).toPass({ timeout: 60_000 });
  } finally {
    stop();
  }
});

test("a hosted page shares a link that opens its puzzle", async ({ page, browser }) => {
  const { address, stop } = await host();
  try {
    await expectTheBoard(page, `${address}#queens:7`);
    await page.getByRole("button", { name: "Share" }).click();
    const other = await browser.newPage();
    await expectTheBoard(other, await page.getByLabel("Link to this puzzle").inputValue());
    await expect(other.locator(".toolbar h2")).toHaveText("7×7 N-Queens");
    await other.close();
  } finally {
    stop();
  }
});
