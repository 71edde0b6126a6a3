// What works anywhere on the page: undo and redo by key, paste, and drop.

import { redo, undo } from "./history";
import { dialog } from "./screen";

function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.matches("textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])")
  );
}

function bring(event: Event, brought: string | Blob | undefined): void {
  if (!brought) return;
  event.preventDefault();
  dialog.value = { name: "Open", brought };
}

export function listenEverywhere(): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyping(event) || dialog.value) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  });
  addEventListener("paste", (event) => {
    // A spreadsheet offers a picture of its cells beside their text, so the text comes first.
    const text = event.clipboardData?.getData("text/plain");
    if (!(text && isTyping(event))) bring(event, text || event.clipboardData?.files[0]);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) =>
    bring(event, event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain")),
  );
}
