// The browser's storage, which may be full or blocked. What it refuses is kept for as long as the tab is open.

import { effect, type Signal, signal } from "@preact/signals";
import { attempt } from "../library/attempt";

const refused = new Map<string, string>();

export function read(key: string): unknown {
  return attempt(() => JSON.parse(refused.get(key) ?? localStorage.getItem(key) ?? "null")) ?? null;
}

/** Returns whether it will outlast the tab. */
export function write(key: string, value: unknown): boolean {
  refused.set(key, JSON.stringify(value));
  attempt(() => {
    localStorage.setItem(key, JSON.stringify(value));
    refused.delete(key);
  });
  return !refused.has(key);
}

export function remove(key: string): void {
  refused.delete(key);
  attempt(() => localStorage.removeItem(key));
}

export function isRefused(key: string): boolean {
  return refused.has(key);
}

export function keysFrom(start: string): string[] {
  const keys = new Set([...refused.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])]);
  return [...keys].filter((key) => key.startsWith(start));
}

/** A value that outlasts the tab, and is the same in every tab. */
export function remembered<T>(name: string, usual: T): Signal<T> {
  const key = `skyqueen:${name}`;
  const stored = (): T => {
    const found = read(key);
    return found !== null && typeof found === typeof usual ? (found as T) : usual;
  };
  const value = signal(stored());
  effect(() => void (JSON.stringify(value.value) === JSON.stringify(stored()) || write(key, value.value)));
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = stored();
  });
  return value;
}

let hasAskedToPersist = false;

/** Some browsers clear a site's storage after a week unless they are asked not to. Firefox asks the user in turn. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
