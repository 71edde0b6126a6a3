// Handing text to the browser: as a file, to the clipboard, or to the printer.

import { allAsText } from "../state/backup";

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // The browser may not have begun to read it yet.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Resolves to what to tell the user. */
export async function copy(text: string, what: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return `${what} is copied.`;
  } catch {
    return "The browser would not copy it. Select the text instead.";
  }
}

export function print(html: string): void {
  document.querySelector("iframe.printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "printed",
    title: "For printing",
    srcdoc: html,
    inert: true,
  });
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

export function downloadAllGames(): void {
  download(`skyqueen-games-${new Date().toISOString().slice(0, 10)}.json`, allAsText());
}
