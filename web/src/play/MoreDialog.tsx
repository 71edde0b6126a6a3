import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../dialogs/Dialog";
import { isProperKind } from "../library/game";
import type { Game } from "../library/types";
import { Check } from "../parts/Choice";
import { hasWork, restarted } from "../state/edits";
import { notice } from "../state/notice";
import { begin, changeAndSay, onBoard } from "../state/present";
import { closeDialog } from "../state/screen";
import { crossesWithQueens, showsTimer, tidiesMarks } from "../state/settings";
import type { Question } from "./useHelp";

const SETTINGS: readonly (readonly [string, Signal<boolean>])[] = [
  ["Cross out what each queen attacks", crossesWithQueens],
  ["Tidy the pencil marks with each height", tidiesMarks],
  ["Show a timer", showsTimer],
];

export function MoreDialog({ game, ask }: { game: Game; ask(question: Question): void }): JSX.Element {
  const closing = (work: () => void) => (): void => {
    closeDialog();
    work();
  };
  const startOver = (): void => {
    if (onBoard.value?.wasSolved) {
      begin(restarted(game));
      notice.value = { text: "This is a new game. The one that you solved stays in My puzzles." };
    } else changeAndSay(restarted(game), "All your entries and marks are cleared.");
  };
  return (
    <Dialog title="More">
      <div class="row">
        {isProperKind(game.puzzle) && (
          <button type="button" onClick={closing(() => ask("explain"))}>
            Explain it all
          </button>
        )}
        <button type="button" onClick={closing(() => ask("solution"))}>
          Show solution
        </button>
        <button type="button" disabled={!hasWork(game)} onClick={closing(startOver)}>
          Start over
        </button>
      </div>
      <fieldset>
        <legend>Settings</legend>
        {SETTINGS.map(([label, setting]) => (
          <Check
            key={label}
            label={label}
            value={setting.value}
            onChange={(isOn) => {
              setting.value = isOn;
            }}
          />
        ))}
      </fieldset>
    </Dialog>
  );
}
