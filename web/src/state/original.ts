// The last picture that was opened, straightened. It lasts as long as the tab, which a phone may reload at any time.

import { computed, signal } from "@preact/signals";
import type { Pixels } from "skyqueen";
import { attempt } from "../library/attempt";
import { onBoard } from "./present";

const KEY = "skyqueen:picture";

export interface Original {
  /** That of the game that was read from it. */
  id: string;
  address: string;
  /** What the reader said of it. */
  notes: readonly string[];
}

const last = signal<Original | null>(attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? "null")) ?? null);

/** The picture that the game on the board was read from, if it was. */
export const original = computed<Original | null>(() => (last.value?.id === onBoard.value?.id ? last.value : null));

export function keepOriginal(id: string, { width, height, data }: Pixels, notes: readonly string[]): void {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  last.value = { id, address: canvas.toDataURL("image/webp", 0.9), notes };
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(last.value)));
}
