// Builds the package. Needs Rust and Node 20.19, and installs the rest under target/ and node_modules.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fail, npm, run, TARGET_FOLDER, WASM } from "./tools.js";

/** The page's bundler sets the lowest versions. */
function ensureRecentNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  const isRecent = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
  if (!isRecent) fail("This needs Node 20.19, or 22.12 or later, with npm: https://nodejs.org");
}

function installPackages() {
  const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
  if (!installed || installed.mtimeMs < statSync("package-lock.json").mtimeMs) npm("ci --silent");
}

function compileModule() {
  const build = ["build", "--quiet", "--locked", "--profile", "wasm", "--manifest-path", "core/Cargo.toml"];
  const env = { ...process.env, RUSTFLAGS: "-C target-feature=+simd128" };
  run(process.execPath, ["scripts/wasm-cargo.js", ...build], { env });
}

function writeLoader() {
  const bindgen = ["run", "--quiet", "--locked", "--manifest-path", "bindgen/Cargo.toml"];
  const compiled = join(TARGET_FOLDER, WASM, "wasm", "skyqueen_js.wasm");
  run("cargo", [...bindgen, "--target-dir", TARGET_FOLDER, "--", compiled, "generated"]);
}

/** For src/development.ts. */
function writeInlineCopy() {
  const base64 = readFileSync("generated/core_bg.wasm", "base64");
  writeFileSync("generated/inline.js", `export default "${base64}";\n`);
  writeFileSync("generated/inline.d.ts", "declare const base64: string;\nexport default base64;\n");
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
ensureRecentNode();
installPackages();
compileModule();
writeLoader();
writeInlineCopy();
npm("exec tsc");
