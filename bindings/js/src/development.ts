// A bundler's development server may move this code away from the WebAssembly file, as Vite 7 does. An import is
// always followed, so there the module comes as one.

import { init as initFrom } from "./core.js";

export * from "./index.js";

export const init: typeof initFrom = async (module) => initFrom(module ?? (await inlineCopy()));

async function inlineCopy(): Promise<BufferSource> {
  const { default: base64 } = await import("../generated/inline.js");
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
