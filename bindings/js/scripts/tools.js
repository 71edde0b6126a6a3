// What the build's scripts share: where things go, and running other programs without a shell.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const WASM = "wasm32-unknown-unknown";
export const TARGET_FOLDER = fileURLToPath(new URL("../../../target", import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * If the program fails, this process ends too.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
export function run(program, args, options = {}) {
  const { error, status, stdout } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (error) fail(`This needs ${program}, which could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
  return stdout;
}

/**
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  const printed = run(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  return String(printed).trim();
}

/**
 * @param {string} program
 * @param {string[]} args
 */
export function succeeds(program, args) {
  return spawnSync(program, args, { stdio: "ignore" }).status === 0;
}

/**
 * On Windows, npm is a batch file, which only a shell can start.
 * @param {string} words
 */
export function npm(words) {
  run(`npm ${words}`, [], { shell: true });
}
