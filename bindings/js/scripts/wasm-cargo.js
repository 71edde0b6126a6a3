// Runs a cargo command for a browser's target: `node wasm-cargo.js COMMAND ARGUMENTS…`.
// The target comes from rustup, or where that cannot fetch it, from conda-forge with a compiler to match.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, output, run, succeeds, TARGET_FOLDER, WASM } from "./tools.js";

const CONDA_RUST = "1.96.0";
const CONDA_PREFIX = join(TARGET_FOLDER, "tools", "wasm");
const CONDA_SYSROOT = process.platform === "win32" ? join(CONDA_PREFIX, "Library") : CONDA_PREFIX;

/** @param {string} sysroot */
function hasTheTarget(sysroot) {
  return existsSync(join(sysroot, "lib", "rustlib", WASM));
}

function rustupProvidesIt() {
  return hasTheTarget(output("rustc", ["--print", "sysroot"])) || succeeds("rustup", ["target", "add", WASM]);
}

function installFromConda() {
  if (!succeeds("micromamba", ["--version"])) fail(`Rust's ${WASM} target is missing: rustup target add ${WASM}`);
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM}=${CONDA_RUST}`];
  run("micromamba", ["create", "--yes", "--quiet", "--prefix", CONDA_PREFIX, "--channel", "conda-forge", ...packages]);
}

if (!hasTheTarget(CONDA_SYSROOT) && !rustupProvidesIt()) installFromConda();
if (hasTheTarget(CONDA_SYSROOT)) process.env.PATH = join(CONDA_SYSROOT, "bin") + delimiter + process.env.PATH;

const [command = "help", ...rest] = process.argv.slice(2);
run("cargo", [command, "--target", WASM, "--target-dir", TARGET_FOLDER, ...rest]);
