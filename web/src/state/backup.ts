// All the games as one file, and back. `docs/page.md` has the format.

import { attempt } from "../library/attempt";
import { isEqual } from "./edits";
import { newId, type Saved, savedIn, VERSION } from "./record";
import { allKept, keep, keepSeconds, secondsOf } from "./saved";

const KIND = "saved games";

interface Timed extends Saved {
  seconds: number;
}

export function allAsText(): string {
  const games = allKept().map(({ key: _key, ...saved }): Timed => ({ ...saved, seconds: secondsOf(saved.id) }));
  return `${JSON.stringify({ skyqueen: KIND, version: VERSION, games })}\n`;
}

/** Whether a file is meant as saved games, even if it is damaged further on. */
export async function isBackup(source: string | Blob): Promise<boolean> {
  const start = source.slice(0, 100);
  return /^\s*\{\s*"skyqueen"\s*:/.test(typeof start === "string" ? start : await start.text());
}

/** Throws unless every game is whole. */
function gamesIn(text: string): Timed[] {
  const file = attempt(() => JSON.parse(text)) as
    | { skyqueen?: unknown; version?: unknown; games?: unknown }
    | undefined;
  if (file === undefined && text.includes(KIND)) throw new Error("this file is damaged, or was cut short");
  if (file?.skyqueen !== KIND) throw new Error("this is not a file of saved games");
  if (typeof file.version === "number" && file.version > VERSION)
    throw new Error("a later release of skyqueen wrote this file, so it needs a newer page");
  if (file.version !== VERSION || !Array.isArray(file.games)) throw new Error("this file is damaged");
  return file.games.map((value: Timed, index) => {
    const saved = savedIn(value);
    if (!saved || !Number.isInteger(value.seconds)) throw new Error(`game ${index + 1} of this file is damaged`);
    return { ...saved, seconds: value.seconds };
  });
}

/** Adds the games that are not here yet, and replaces none. Returns what to tell the user, or throws before any change. */
export function restoreAll(text: string): string {
  const games = gamesIn(text);
  const here = allKept();
  const isHere = (saved: Saved): boolean =>
    here.some((kept) => kept.changed === saved.changed && isEqual(kept.game, saved.game));
  const missing = games.filter((saved) => !isHere(saved));
  for (const saved of missing) {
    // The game has gone another way here since the file was saved, and both ways are kept.
    const id = allKept(saved.id).length > 0 ? newId() : saved.id;
    keep({ ...saved, id });
    keepSeconds(id, saved.seconds);
  }
  const known = games.length - missing.length;
  const restored = `${missing.length} ${missing.length === 1 ? "game was" : "games were"} restored.`;
  return known > 0 ? `${restored} ${known} ${known === 1 ? "was" : "were"} here already.` : restored;
}
