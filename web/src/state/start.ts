// The first game: from the address, from storage, or a new one.

import { effect } from "@preact/signals";
import { attempt } from "../library/attempt";
import type { Game } from "../library/types";
import { ask } from "../library/workers";
import { startClock } from "./clock";
import { hasWork, isSamePuzzle } from "./edits";
import { earlierGame, isRival, take } from "./opening";
import { begin, catchUp, present, restore } from "./present";
import { migrate } from "./saved";
import { bring, view } from "./screen";

/** The game in the address, which is cleared once the board has another puzzle. */
let linked: Game | undefined;

async function followLink(): Promise<void> {
  const encoded = location.hash.slice(1);
  const source = attempt(() => decodeURIComponent(encoded)) ?? encoded;
  if (!source) return;
  const found = await ask({ job: "read", source }).catch(() => undefined);
  const game = found?.only;
  const earlier = game && earlierGame(game);
  if (!found || !game || isRival(game, earlier)) return bring({ source });
  // A reload must not bring the link's own work back.
  linked = hasWork(game) ? undefined : game;
  take(game, earlier, found, { source });
}

/** A browser compiles each function when it is first called, which would make the first hint the slowest by far. */
async function warmUp(): Promise<void> {
  const game = await ask({ job: "generate", recipe: { seed: 1, size: [6], difficulty: ["medium"] } });
  await ask({ job: "hint", game });
}

export async function start(): Promise<void> {
  migrate();
  restore();
  await followLink();
  if (!present.value) begin(await ask({ job: "generate", recipe: { size: 5, difficulty: "easy" } }));
  // If this fails, so will the first real job, and say why.
  warmUp().catch(() => {});
  startClock();
  addEventListener("hashchange", followLink);
  // A tab that was frozen has heard nothing from the others.
  for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, catchUp);
  effect(() => {
    const game = present.value?.game;
    // Until its regions are painted, a board can only be set.
    if (present.value?.look.unfinished && !["Set", "Correct"].includes(view.value)) view.value = "Set";
    if (location.hash && !(linked && game && isSamePuzzle(linked, game)))
      history.replaceState(null, "", location.href.split("#")[0]);
  });
}
