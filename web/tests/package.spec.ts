// The JavaScript package in a browser, without a bundler.

import { expect, test } from "@playwright/test";

const WORKER = `import { init, queens } from "/dist/index.js"; await init(); postMessage(queens(6).count());`;
const PAGE = `<script type="module">
  import { init, queens } from "/dist/index.js";
  await init();
  new Worker("/worker.js", { type: "module" }).onmessage = ({ data }) => document.title = queens(8).count() + " " + data;
</script>`;

test("the package loads in a plain script and in a worker", async ({ page, context }) => {
  await context.route("http://localhost/**", (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/") return route.fulfill({ contentType: "text/html", body: PAGE });
    if (pathname === "/worker.js") return route.fulfill({ contentType: "text/javascript", body: WORKER });
    return route.fulfill({ path: new URL(`../../bindings/js${pathname}`, import.meta.url).pathname });
  });
  await page.goto("http://localhost/");
  await expect(page).toHaveTitle("92 4");
});
