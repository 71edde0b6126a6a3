// The games in the browser's storage. `docs/page.md` has the format, which every later release must open.
//
// A record is never written over. Each change goes under a new key, and then the key that it came from is removed. So
// if two tabs change one game at once, both of their records stay, with no need of a lock.

import { signal } from "@preact/signals";
import type { Game } from "../library/types";
import { fresh, newId, type Saved, savedIn, VERSION } from "./record";
import * as storage from "./storage";

const GAMES = `skyqueen:${VERSION}:`;

export interface Kept extends Saved {
  key: string;
}

/** Whether every game will outlast the tab. */
export const isSaving = signal<boolean>(true);

/** What is damaged is passed over, and left where it is. */
function keptAt(key: string): Kept[] {
  const saved = savedIn(storage.read(key));
  return saved ? [{ ...saved, key }] : [];
}

/** The latest first. With an id, only the records of that game. */
export function allKept(id?: string): Kept[] {
  const keys = storage.keysFrom(id ? `${GAMES}${id}:` : GAMES);
  return keys.flatMap(keptAt).sort((one, other) => other.changed - one.changed);
}

/** The record of this key, or the one that has taken its place. */
export function latest(key: string): Kept | undefined {
  return keptAt(key)[0] ?? allKept(key.slice(GAMES.length).split(":")[0] || "none")[0];
}

function secondsKey(id: string): string {
  return `skyqueen:seconds:${id}`;
}

export function secondsOf(id: string): number {
  return Number(storage.read(secondsKey(id))) || 0;
}

export function keepSeconds(id: string, seconds: number): void {
  if (seconds > 0) storage.write(secondsKey(id), seconds);
}

/** There may be room by now. */
function retryRefused(): void {
  const waiting = storage.keysFrom(GAMES).filter(storage.isRefused);
  isSaving.value = waiting.every((key) => storage.write(key, storage.read(key)));
}

/** Returns a way to bring it back. */
export function discard({ key, id }: Kept): () => void {
  const removed = [key, secondsKey(id)].map((each) => [each, storage.read(each)] as const);
  for (const [each] of removed) storage.remove(each);
  retryRefused();
  return () => {
    for (const [each, value] of removed) if (value !== null) storage.write(each, value);
    retryRefused();
  };
}

export function keep({ id, changed, isOwn, wasSolved, game, undos, redos }: Saved, replacedKey?: string): Kept {
  const key = `${GAMES}${id}:${newId()}`;
  const saved = { id, changed, isOwn, wasSolved, game, undos, redos };
  storage.write(key, saved);
  // An older record that did fit is better than none.
  if (replacedKey && (!storage.isRefused(key) || storage.isRefused(replacedKey))) storage.remove(replacedKey);
  retryRefused();
  return { ...saved, key };
}

/** Version 1 had one list under one key, the latest game last. It stays until each of its games has a record. */
export function migrate(): void {
  const { version, games } = (storage.read("skyqueen") ?? {}) as { version?: unknown; games?: Game[] };
  if (version !== 1 || !Array.isArray(games)) return;
  const changed = Date.now() - games.length;
  const areStored = games.map((game, index) => {
    // If they do not all fit, the next visit goes on with the rest.
    const id = `1-${index}`;
    const isDone = storage.keysFrom(`${GAMES}${id}:`).length > 0;
    return isDone || storage.write(`${GAMES}${id}:1`, { ...fresh(game), id, changed: changed + index });
  });
  // A tab that still runs the earlier release then stops saving, and says so.
  if (areStored.every(Boolean)) storage.write("skyqueen", { version: VERSION });
  else isSaving.value = false;
}
