import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "skyqueen";
import { Board } from "../board/Board";
import type { Display } from "../board/display";
import { BackToPicture } from "../correct/BackToPicture";
import { Busy } from "../parts/Busy";
import { Actions } from "../parts/Notices";
import { Panel } from "../parts/Panel";
import { Said } from "../parts/Said";
import { hasWork } from "../state/edits";
import { notice } from "../state/notice";
import type { Moment } from "../state/present";
import { dialog, showDialog } from "../state/screen";
import { HelpBar } from "./HelpBar";
import { HelpCard } from "./HelpCard";
import { MoreDialog } from "./MoreDialog";
import { queenMoves, shownEntries } from "./queenMoves";
import { shownMarks, useHeights } from "./useHeights";
import { useHelp } from "./useHelp";

const MOST_CLASHES_TOLD = 3;

export function Play({ game, look }: Moment): JSX.Element {
  const [cursor, onCursor] = useState<Position>([0, 0]);
  const heights = useHeights({ game, look }, cursor);
  const { moves, tools, tip } = game.puzzle.kind === "skyscrapers" ? heights : queenMoves({ game, look }, cursor);
  const own: Display = {
    entries: shownEntries({ game, look }),
    marks: shownMarks({ game, look }),
    wrong: look.clashes.flatMap((clash) => (clash.clue ? [] : clash.cells)),
    wrongClues: look.clashes.flatMap((clash) => (clash.clue ? [clash.clue] : [])),
  };
  const help = useHelp(game, own);
  const clashes = look.clashes.slice(0, help.page ? 0 : MOST_CLASHES_TOLD).map((clash) => clash.text);
  return (
    <>
      <Board
        puzzle={game.puzzle}
        look={look}
        display={help.display}
        controls={help.hidesWork ? undefined : { cursor, onCursor, ...moves }}
        isSolved={look.isSolved && !help.hidesWork}
        isNumbered={help.page !== undefined}
      />
      <Panel tools={tools} areToolsIdle={help.hidesWork} bar={<HelpBar help={help} isSolved={look.isSolved} />}>
        <HelpCard help={help} />
        <Busy job={help.job} />
        <div role="status">
          {look.isSolved && !help.page && (
            <div class="card good done">
              <h3>Solved!</h3>
              <Actions actions={[{ label: "Next puzzle", run: () => showDialog("New") }]} />
            </div>
          )}
        </div>
        <div role="status" class="clashes">
          <Said text={clashes.join("\n")} />
        </div>
        {!help.page && <BackToPicture />}
        {!help.page && !notice.value && !hasWork(game) && <p class="aside">{tip}</p>}
      </Panel>
      {dialog.value?.name === "More" && <MoreDialog game={game} ask={help.ask} />}
    </>
  );
}
