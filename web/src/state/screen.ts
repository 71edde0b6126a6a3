// Which view and which dialog are showing.

import { signal } from "@preact/signals";
import type { OtherReading } from "skyqueen";
import { notice } from "./notice";

export const VIEWS = ["Play", "Set", "Watch"] as const;

/** A picture's reading is corrected in a view that has no tab. */
type View = (typeof VIEWS)[number] | "Correct";
export const view = signal<View>("Play");

export const watched = signal<"textbook" | "backtrack" | "solutions" | "formula">("textbook");

/** Something to open, from a link, a paste, a drop or a file, and how to read it. */
export interface Brought {
  source: string | Blob;
  insisted?: OtherReading["options"];
  /** Which puzzle of a batch. */
  pick?: number;
}

type Plain =
  "New" | "Open" | "Compare" | "My puzzles" | "Share" | "Book" | "Rules" | "More" | "Other rules" | "Name" | "Finish";

export const dialog = signal<{ name: Plain; brought?: Brought } | null>(null);

export function showView(name: View): void {
  view.value = name;
  notice.value = null;
}

export function showDialog(name: Plain, brought?: Brought): void {
  dialog.value = { name, brought };
}

export function bring(brought: Brought): void {
  showDialog("Open", brought);
}

export function closeDialog(): void {
  dialog.value = null;
}
