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

interface HistoryProps {
  sign: "undo" | "redo";
  label: string;
  isPossible: boolean;
  onClick(): void;
}

function HistoryButton({ sign, label, isPossible, onClick }: HistoryProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      aria-disabled={!isPossible}
      onMouseDown={keepFocus}
      onClick={onClick}
    >
      <Sign name={sign} />
    </button>
  );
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
      <HistoryButton sign="undo" label="Undo" isPossible={canUndo.value} onClick={undo} />
      <HistoryButton sign="redo" label="Redo" isPossible={canRedo.value} onClick={redo} />
    </div>
  );
}
