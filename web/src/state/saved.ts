// The game in the browser's storage. `docs/page.md` has the format, which every later release must open.

import type { Game } from "../library/types";
import { isValid } from "./history";

const KEY = "skyqueen";
const VERSION = 1;

function stored(): { version?: unknown; game?: Game } | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

export function load(): Game | undefined {
  const saved = stored();
  return saved?.version === VERSION && saved.game && isValid(saved.game) ? saved.game : undefined;
}

/** Returns whether it could. What a later release saved is not written over. */
export function save(game: Game): boolean {
  const version = stored()?.version;
  if (typeof version === "number" && version > VERSION) return false;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, game }));
    return true;
  } catch {
    return false;
  }
}
