import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Picture } from "../board/Picture";
import type { Game } from "../library/types";
import { Notices } from "../parts/Notices";
import { Original } from "../parts/Original";
import { hasWork, withEntriesGiven, withGivensEntered } from "../state/edits";
import { notice } from "../state/notice";
import { changeAndSay } from "../state/present";
import { closeDialog, view } from "../state/screen";
import { Dialog } from "./Dialog";

/** What was read from a picture, beside it. */
export function CompareDialog({ game }: { game: Game }): JSX.Element {
  const leaveFor = (name: "Play" | "Set") => (): void => {
    // The notes stay, since they name the places to look at.
    view.value = name;
    closeDialog();
  };
  // Where all digits have one ink, only the player knows whose they are.
  const hasGivens = game.puzzle.kind === "skyscrapers" && Boolean(game.puzzle.givens?.flat().some(Boolean));
  const hasOneInk = game.puzzle.kind === "skyscrapers" && hasGivens !== hasWork(game);
  // What was said of the reading still holds.
  const [said] = useState([notice.value?.text, notice.value?.detail].join("\n"));
  const swap = (): void =>
    hasGivens
      ? changeAndSay(withGivensEntered(game), "The digits are now your entries. As it was first read:", said)
      : changeAndSay(withEntriesGiven(game), "The digits are now givens. As it was first read:", said);
  return (
    <Dialog title="Is this right?">
      <div class="compared">
        <Original />
        <Picture game={game} />
      </div>
      <div class="row">
        <button type="button" onClick={leaveFor("Set")}>
          Correct it
        </button>
        {hasOneInk && (
          <button type="button" onClick={swap}>
            {hasGivens ? "The digits are mine" : "The digits are givens"}
          </button>
        )}
        <button type="button" class="primary" onClick={leaveFor("Play")}>
          Play
        </button>
      </div>
      <Notices />
    </Dialog>
  );
}
