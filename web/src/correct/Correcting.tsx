// Correcting what was read from a picture: the puzzle and the player's work on it, both at once.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "skyqueen";
import { Board } from "../board/Board";
import { Choice } from "../parts/Choice";
import { Panel } from "../parts/Panel";
import { Said } from "../parts/Said";
import { queenMoves } from "../play/queenMoves";
import { useClueEditing } from "../set/useClueEditing";
import { useQueensEditing } from "../set/useQueensEditing";
import { useVerdict } from "../set/useVerdict";
import { cellOf, givenAt, withDigit } from "../state/edits";
import { original } from "../state/original";
import { change, type Moment } from "../state/present";
import { showView } from "../state/screen";
import { Photo } from "./Photo";

/** The puzzle's part, and the player's. */
const LAYERS = {
  skyscrapers: [
    [false, "Given"],
    [true, "My entry"],
  ],
  queens: [
    [false, "Regions"],
    [true, "My marks"],
  ],
} as const;

export function Correcting({ game, look }: Moment): JSX.Element {
  const { puzzle } = game;
  const [cursor, onCursor] = useState<Position>(puzzle.kind === "skyscrapers" ? [-1, 0] : [0, 0]);
  const [wantsWork, setWantsWork] = useState(false);
  // On a digit, the choice shows whose it is, and changes that.
  const digit = puzzle.kind === "skyscrapers" && (givenAt(puzzle, cursor) || cellOf(game.entries, cursor));
  const isWork = digit ? !givenAt(puzzle, cursor) : wantsWork;
  const choose = (asWork: boolean): void => {
    setWantsWork(asWork);
    if (digit) change(withDigit(game, cursor, digit, asWork));
  };

  const digits = useClueEditing({ game, look }, cursor, isWork);
  const regions = useQueensEditing({ game, look }, cursor);
  const queens = isWork ? { ...queenMoves({ game, look }, cursor), tools: regions.tools } : regions;
  const { moves, tools, tip } = puzzle.kind === "skyscrapers" ? digits : queens;
  const { faults, card } = useVerdict({ game, look });
  const bar = (
    <>
      <Choice label="What to correct" options={LAYERS[puzzle.kind]} value={isWork} onChange={choose} />
      <button type="button" class="primary lesser" onClick={() => showView("Play")}>
        Done
      </button>
    </>
  );
  return (
    <>
      {original.value && <Photo address={original.value.address} puzzle={puzzle} cursor={cursor} onCursor={onCursor} />}
      <Board
        puzzle={puzzle}
        look={look}
        display={{ entries: game.entries, ...faults }}
        controls={{ cursor, onCursor, ...moves }}
        isNumbered
      />
      <Panel tools={tools} bar={bar}>
        {card}
        <div class="as-read">
          <Said text={original.value?.notes.join("\n") ?? ""} />
        </div>
        <p class="aside">{tip}</p>
      </Panel>
    </>
  );
}
