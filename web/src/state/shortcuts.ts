// What works anywhere on the page: undo and redo by key, paste, drop, and a guard against a tap too many.

import { redo, undo } from "./present";
import { bring, dialog } from "./screen";

/** In milliseconds and pixels. Two taps within both were aimed at one thing. */
export const DOUBLE_TAP = { time: 700, distance: 16 };

function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.matches("textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])")
  );
}

function receive(event: Event, source: string | Blob | undefined): void {
  if (!source) return;
  event.preventDefault();
  bring({ source });
}

/** When a button opens or closes a dialog, the second half of a double tap would land on something else. */
function guardAgainstDoubleTaps(): void {
  let last: { event: MouseEvent; button: Element | null } | undefined;
  const onClick = (event: MouseEvent): void => {
    // The keyboard's clicks have no place.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    if (last?.button) {
      const { clientX, clientY, timeStamp } = last.event;
      const isSecond =
        event.timeStamp - timeStamp < DOUBLE_TAP.time &&
        Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_TAP.distance;
      if (isSecond && !last.button.contains(document.elementFromPoint(clientX, clientY))) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    last = { event, button: event.target.closest("button") };
  };
  addEventListener("click", onClick, { capture: true });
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
    if (!(text && isTyping(event))) receive(event, text || event.clipboardData?.files[0]);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file || !isTyping(event)) receive(event, file ?? event.dataTransfer?.getData("text/plain"));
  });
  guardAgainstDoubleTaps();
}
