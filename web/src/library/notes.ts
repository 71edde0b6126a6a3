// The library's faults and notes, in a player's terms.

import { type Note, SkyqueenError } from "skyqueen";

export const NO_SOLUTION = "This puzzle has no solution. Check the copying.";
export const SEVERAL_SOLUTIONS = "This puzzle has several solutions. Check the copying: something may be missing.";

/** A remedy that is another way to read the text becomes a button, and needs no words. */
export function worded({ text, remedies = [] }: Note): string {
  const isAboutWork = remedies.some(({ type }) => type === "separate-work");
  // A fault of the text as a whole is placed at its start, which tells a player nothing.
  return (
    text.replace(/^line 1, column 1: /, "") + (isAboutWork ? ": take them out in Set, and enter them in Play" : "")
  );
}

export function noteOf(error: unknown): Note {
  if (error instanceof SkyqueenError) return { code: error.code, text: error.message, remedies: error.remedies };
  return { code: "refused", text: error instanceof Error ? error.message : String(error) };
}

export function messageOf(error: unknown): string {
  return worded(noteOf(error));
}
