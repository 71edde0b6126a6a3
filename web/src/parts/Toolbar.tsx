import type { JSX } from "preact";
import { Sign } from "../board/Sign";
import type { Look } from "../library/game";
import type { Game } from "../library/types";
import { timeOf } from "../state/clock";
import { redo, undo } from "../state/present";
import type { Kept } from "../state/saved";
import { showDialog } from "../state/screen";
import { showsTimer } from "../state/settings";
import { rulesOn } from "./RuleFields";

export function titleOf({ puzzle, grade }: Game): string {
  const name = puzzle.kind === "skyscrapers" ? "Skyscrapers" : puzzle.regions ? "Queens" : "N-Queens";
  const rules = puzzle.kind === "skyscrapers" ? rulesOn(puzzle) : [];
  const parts = [`${puzzle.size}×${puzzle.size} ${name}`, ...rules, grade, puzzle.id];
  return parts.filter((part) => part != null).join(" · ");
}

function Timer({ id }: { id: string }): JSX.Element {
  return (
    <span role="timer" aria-label="Time">
      {timeOf(id)}
    </span>
  );
}

/** The line above the board. */
export function Toolbar({ kept, look }: { kept: Kept; look: Look }): JSX.Element {
  return (
    <div class="toolbar">
      <h2>{titleOf(kept.game)}</h2>
      {showsTimer.value && <Timer id={kept.id} />}
      <button type="button" onClick={() => showDialog("Rules")}>
        Rules
      </button>
      <button type="button" disabled={look.unfinished !== null} onClick={() => showDialog("Share")}>
        Share
      </button>
      <button type="button" class="icon" aria-label="Undo" aria-disabled={kept.undos.length === 0} onClick={undo}>
        <Sign name="undo" />
      </button>
      <button type="button" class="icon" aria-label="Redo" aria-disabled={kept.redos.length === 0} onClick={redo}>
        <Sign name="redo" />
      </button>
    </div>
  );
}
