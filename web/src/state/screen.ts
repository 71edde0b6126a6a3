// Which view and which dialog are showing.

import { signal } from "@preact/signals";

export const VIEWS = ["Play", "Set", "Watch"] as const;
export const view = signal<(typeof VIEWS)[number]>("Play");

export type Dialog =
  | { name: "New" | "Share" | "Book" | "Rules" }
  /** With something to open at once, from a link, a paste or a drop. */
  | { name: "Open"; brought?: string | Blob };

export const dialog = signal<Dialog | null>(null);
