// The first game: from the address, from storage, or a new one.

import { effect, signal } from "@preact/signals";
import { worded } from "../library/notes";
import type { Game } from "../library/types";
import { ask } from "../library/workers";
import { isSamePuzzle } from "./edits";
import { change, notice, present } from "./history";
import { load, save } from "./saved";
import { dialog, view } from "./screen";

export const isSaved = signal<boolean>(true);

/** The game in the address, which is cleared once the board has another puzzle. */
let linked: Game | undefined;

export const REGIONS = { kind: "queens", regions: true } as const;

/** The game on the same puzzle that is on the board or saved, or else this one. */
export function resumed(game: Game): Game {
  return [present.value?.game, ...load()].find((other) => other && isSamePuzzle(other, game)) ?? game;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

async function followLink(): Promise<void> {
  const text = decoded(location.hash.slice(1));
  if (!text) return;
  const found = await ask({ job: "read", insisted: {}, source: text }).catch(() => undefined);
  const game: Game | undefined = found?.games[0];
  if (!found || !game || found.games.length + found.errors.length > 1) {
    dialog.value = { name: "Open", brought: text };
    return;
  }
  linked = game;
  // Following a link again, or reloading it, must not undo the work on it.
  change(resumed(game));
  notice.value = found.notes.map(worded);
}

/** A browser compiles each function when it is first called, which would make the first hint the slowest by far. */
async function warmUp(): Promise<void> {
  const game = await ask({ job: "generate", recipe: { seed: 1, size: [6], difficulty: ["medium"] } });
  await ask({ job: "hint", game });
}

export async function start(): Promise<void> {
  for (const saved of load()) change(saved);
  await followLink();
  if (!present.value) {
    change(await ask({ job: "generate", recipe: { size: 5, difficulty: "easy" } }));
  }
  // If this fails, so will the first real job, and say why.
  warmUp().catch(() => {});
  addEventListener("hashchange", followLink);
  effect(() => {
    const game = present.value?.game;
    // Until its regions are painted, a board can only be set.
    if (present.value?.look.unfinished) view.value = "Set";
    if (game) isSaved.value = save(game);
    if (location.hash && !(linked && game && isSamePuzzle(linked, game)))
      history.replaceState(null, "", location.href.split("#")[0]);
  });
}
