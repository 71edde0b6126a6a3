// The time spent on the game on the board. It is kept in storage alone, so that all tabs have one time for a game.

import { signal } from "@preact/signals";
import { onBoard } from "./present";
import { keepSeconds, secondsOf } from "./saved";
import { dialog, view } from "./screen";
import * as storage from "./storage";

/** Which game's clock moved last, and when. Two windows side by side must not count each second twice. */
const LAST_TICK = "skyqueen:tick";

/** In milliseconds. A timer may fire a little early. */
const SHORTEST_SECOND = 900;

/** It changes whenever a game's time may have. */
const ticks = signal<number>(0);

/** A component that calls this is drawn again with each tick. */
export function timeOf(id: string): string {
  void ticks.value;
  const seconds = secondsOf(id);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

function tick(): void {
  const kept = onBoard.value;
  const isPlaying = kept && !kept.wasSolved && view.value === "Play" && !dialog.value && !document.hidden;
  if (!isPlaying) return;
  const last = storage.read(LAST_TICK) as { id: string; at: number } | null;
  const isCounted = last?.id === kept.id && Math.abs(Date.now() - last.at) < SHORTEST_SECOND;
  if (isCounted) return;
  storage.write(LAST_TICK, { id: kept.id, at: Date.now() });
  keepSeconds(kept.id, secondsOf(kept.id) + 1);
  ticks.value++;
}

export function startClock(): void {
  setInterval(tick, 1000);
  for (const event of ["storage", "focus"]) addEventListener(event, () => ticks.value++);
}
