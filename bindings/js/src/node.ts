// Node can read the module at once, so there it needs no call.

import { readFileSync } from "node:fs";
import { initSync } from "./core.js";

initSync(readFileSync(new URL("../generated/core_bg.wasm", import.meta.url)));

export * from "./index.js";
