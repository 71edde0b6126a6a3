// The JavaScript package in a browser.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, type Page, test } from "@playwright/test";
import type * as Vite from "vite";

const PACKAGE = new URL("../../bindings/js/", import.meta.url);

/** Its development server moves a package's code, and leaves its other files behind. */
const OLD_VITE = "vite@7.3.8";

/** A worker has the smallest stack, so it gets the deepest search. */
function site(specifier: string): Record<string, string> {
  const start = `import { init, queens } from "${specifier}"; await init();`;
  return {
    "index.html": `<script type="module" src="main.js"></script>`,
    "main.js": `${start}
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => document.title = queens(8).count() + " " + data;`,
    "worker.js": `${start} postMessage(queens(5000, { placed: [[0, 5]] }).solve()[0]);`,
  };
}

async function expectItRuns(page: Page, address: string): Promise<void> {
  await page.goto(`${address}index.html`);
  await expect(page).toHaveTitle("92 5", { timeout: 60_000 });
}

test.skip(({ isMobile }) => isMobile, "the screen makes no difference");

test("the package loads in a plain script and in a worker", async ({ page, context }) => {
  await context.route("http://localhost/**", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    const body = site("/dist/index.js")[name];
    if (body) return route.fulfill({ body, contentType: name.endsWith(".js") ? "text/javascript" : "text/html" });
    return route.fulfill({ path: fileURLToPath(new URL(name, PACKAGE)) });
  });
  await expectItRuns(page, "http://localhost/");
});

test("it loads under Vite 7's development server, with no configuration", async ({ page }) => {
  const root = mkdtempSync(join(tmpdir(), "skyqueen-"));
  const npm = (...words: string[]) => `${execFileSync("npm", [...words, "--silent"], { cwd: root })}`.trim();
  let server: Vite.ViteDevServer | undefined;
  try {
    const files = { ...site("skyqueen"), "package.json": "{}" };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
    const packed = npm("pack", "--ignore-scripts", fileURLToPath(PACKAGE));
    npm("install", "--prefix=.", "--prefer-offline", "--no-audit", packed, OLD_VITE);
    const vite: typeof Vite = await import(createRequire(join(root, "main.js")).resolve("vite"));
    server = await vite.createServer({ root, logLevel: "error" });
    await server.listen();
    await expectItRuns(page, `${server.resolvedUrls?.local[0]}`);
  } finally {
    await server?.close();
    rmSync(root, { recursive: true });
  }
});
