import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser").toString().trim();

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  reporter: "list",
  use: { launchOptions: { executablePath: chromium } },
  projects: [
    // The tests act by touch where there is a touch screen, and else by keyboard alone.
    {
      name: "phone",
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
    },
    { name: "desktop", use: { viewport: { width: 1280, height: 800 }, colorScheme: "light" } },
    { name: "browsers", testMatch: "browsers.ts" },
    { name: "bench", testMatch: "bench.ts" },
  ],
});
