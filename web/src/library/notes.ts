// The library's faults and notes, with their remedies in the page's terms.

import { type Note, type Remedy, SkyqueenError } from "skyqueen";

function choice(remedy: Remedy): string[] {
  switch (remedy.type) {
    case "format":
    case "kind":
      return [`the ${remedy.type} ${remedy.value}`];
    case "size":
      return [remedy.value === null ? "its size" : `size ${remedy.value}`];
    default:
      return [];
  }
}

export function worded({ text, remedies = [] }: Note): string {
  const choices = remedies.flatMap(choice).join(" or ");
  if (choices) return `${text}; to say what is meant, open it with ${choices}, under “If it is ambiguous”`;
  switch (remedies[0]?.type) {
    case "rule":
      return `${text}; Set has the other rules`;
    case "separate-work":
      return `${text}: take them out in Set, and enter them in Play`;
    case "show-reading":
      return `${text}; compare it with the picture, and mend it in Set`;
    default:
      return text;
  }
}

export function noteOf(error: unknown): Note {
  if (error instanceof SkyqueenError) return { code: error.code, text: error.message, remedies: error.remedies };
  return { code: "refused", text: error instanceof Error ? error.message : String(error) };
}

export function messageOf(error: unknown): string {
  return worded(noteOf(error));
}
