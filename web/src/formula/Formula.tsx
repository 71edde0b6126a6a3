// The puzzle as a SAT solver gets it, for a reader who has never heard of one.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Style } from "../library/jobs/formula";
import { Choice, plainly } from "../parts/Choice";
import type { Moment } from "../state/present";
import { Clauses } from "./Clauses";
import { Encodings, usualStyle } from "./Encodings";
import { Models } from "./Models";

const CHAPTERS = ["Clauses", "Encodings", "Models"] as const;

export function Formula(moment: Moment): JSX.Element {
  const [chapter, setChapter] = useState<(typeof CHAPTERS)[number]>("Clauses");
  const [style, setStyle] = useState<Style>(usualStyle(moment.game.puzzle));
  return (
    <>
      <div class="chapters">
        <Choice label="Part of the formula" options={plainly(CHAPTERS)} value={chapter} onChange={setChapter} />
      </div>
      {chapter === "Clauses" && <Clauses {...moment} style={style} />}
      {chapter === "Encodings" && <Encodings {...moment} style={style} onStyle={setStyle} />}
      {chapter === "Models" && <Models {...moment} style={style} />}
    </>
  );
}
