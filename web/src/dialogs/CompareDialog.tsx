import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Picture } from "../board/Picture";
import type { Game } from "../library/types";
import { Notices } from "../parts/Notices";
import { hasWork, withEntriesGiven, withGivensEntered } from "../state/edits";
import { notice } from "../state/notice";
import { original } from "../state/original";
import { changeAndSay } from "../state/present";
import { closeDialog, showView, view } from "../state/screen";
import { Dialog } from "./Dialog";

/** What was read from a picture, beside it. */
export function CompareDialog({ game }: { game: Game }): JSX.Element {
  const leaveFor = (name: "Play" | "Correct") => (): void => {
    // A doubt stays on show for a player who goes straight on.
    if (name === "Play") view.value = name;
    else showView(name);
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
        <img class="original" src={original.value?.address} alt="What the puzzle was read from" />
        <Picture game={game} />
      </div>
      <div class="row">
        <button type="button" onClick={leaveFor("Correct")}>
          Correct it
        </button>
        {hasOneInk && (
          <button type="button" onClick={swap}>
            {hasGivens ? "I wrote the digits" : "The digits are givens"}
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
