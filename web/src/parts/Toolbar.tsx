import type { JSX } from "preact";
import { Sign } from "../board/Sign";
import type { Game } from "../library/types";
import { canRedo, canUndo, redo, undo } from "../state/history";
import { dialog } from "../state/screen";
import { keepFocus } from "./Keypad";

export function titleOf({ puzzle, grade }: Game): string {
  const name = puzzle.kind === "skyscrapers" ? "Skyscrapers" : puzzle.regions ? "Queens" : "N-Queens";
  return [`${puzzle.size}×${puzzle.size} ${name}`, grade, puzzle.id].filter((part) => part != null).join(" · ");
}

/** The line above the board. */
export function Toolbar({ game }: { game: Game }): JSX.Element {
  return (
    <div class="toolbar">
      <h2>{titleOf(game)}</h2>
      <button
        type="button"
        onClick={() => {
          dialog.value = { name: "Rules" };
        }}
      >
        Rules
      </button>
      <button
        type="button"
        class="icon"
        aria-label="Undo"
        aria-disabled={!canUndo.value}
        onMouseDown={keepFocus}
        onClick={undo}
      >
        <Sign name="undo" />
      </button>
      <button
        type="button"
        class="icon"
        aria-label="Redo"
        aria-disabled={!canRedo.value}
        onMouseDown={keepFocus}
        onClick={redo}
      >
        <Sign name="redo" />
      </button>
    </div>
  );
}
