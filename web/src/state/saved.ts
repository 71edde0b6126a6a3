// The games in the browser's storage. `docs/page.md` has the format, which every later release must open.

import type { Game } from "../library/types";
import { hasWork, isSamePuzzle } from "./edits";
import { isValid } from "./history";

const KEY = "skyqueen";
const VERSION = 1;

/** So that a link, or another tab, does not wipe out the work on another puzzle. */
const MOST_GAMES = 6;

function stored(): { version?: unknown; games?: unknown } | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** The oldest first. */
export function load(): Game[] {
  const saved = stored();
  return saved?.version === VERSION && Array.isArray(saved.games) ? saved.games.filter(isValid) : [];
}

/** Returns whether it could. What a later release saved is not written over. */
export function save(game: Game): boolean {
  const version = stored()?.version;
  if (typeof version === "number" && version > VERSION) return false;
  // The same work on another puzzle is this game before an edit.
  const work = ({ entries, marks }: Game): string => JSON.stringify([entries, marks]);
  const isAnother = (other: Game): boolean => !isSamePuzzle(other, game) && work(other) !== work(game);
  const others = load().filter((other) => hasWork(other) && isAnother(other));
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, games: [...others, game].slice(-MOST_GAMES) }));
    return true;
  } catch {
    return false;
  }
}
