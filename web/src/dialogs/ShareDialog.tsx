import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { attempt } from "../library/attempt";
import { bare, oneLine, QUIETLY } from "../library/game";
import type { Game } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Select } from "../parts/Choice";
import { Actions } from "../parts/Notices";
import { closeDialog, showDialog, showView, watched } from "../state/screen";
import { Dialog } from "./Dialog";
import { copy, download, print } from "./outward";

const FORMATS = [
  ["text", "Text"],
  ["json", "JSON"],
  ["towers", "Towers game ID"],
  ["puzzlink", "puzz.link address"],
  ["rush01", "Rush 01 clues"],
  ["codewars", "Codewars clues"],
  ["svg", "SVG picture"],
  ["html", "HTML sheet"],
  ["dimacs", "DIMACS CNF"],
] as const;
const EXTENSIONS: Record<string, string> = { json: "json", svg: "svg", html: "html", dimacs: "cnf" };

/** A formula can be far more than a text box can show. */
const MOST_SHOWN = 20_000;

/** A sheet and a formula take any puzzle, and are too much work to try. */
function canHold(format: (typeof FORMATS)[number][0], game: Game): boolean {
  return format === "html" || format === "dimacs" || attempt(() => bare(game).to(format, QUIETLY)) !== undefined;
}

/** Nobody else can open a link to a file on this device. */
function Link({ game, say }: { game: Game; say(text: string): void }): JSX.Element {
  const isHosted = location.protocol.startsWith("http");
  const line = oneLine(game);
  const text = isHosted ? `${location.href.split("#")[0]}#${encodeURIComponent(line)}` : line;
  const name = isHosted ? "link" : "line";
  return (
    <div class="fields">
      <label class="field wide">
        {isHosted ? "Link to this puzzle" : "This puzzle as one line"}
        <input readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <button type="button" class="primary" onClick={() => copy(text, `The ${name}`).then(say)}>
        Copy {name}
      </button>
      {!isHosted && (
        <p class="aside whole">
          A page that is opened from a file has no link. Others can paste this line into their own.
        </p>
      )}
    </div>
  );
}

function showFormula(): void {
  watched.value = "formula";
  showView("Watch");
  closeDialog();
}

export function ShareDialog({ game }: { game: Game }): JSX.Element {
  const [format, setFormat] = useState<(typeof FORMATS)[number][0]>("text");
  const [said, say] = useState("");
  const written = useJob<"write">(format);
  const sheet = useJob<"write">(game);
  useLayoutEffect(() => {
    say("");
    written.start({ job: "write", game, format });
  }, [format]);
  const [formats] = useState(() => FORMATS.filter(([name]) => canHold(name, game)));

  const text = written.reply ?? "";
  return (
    <Dialog title="Share">
      <Link game={game} say={say} />
      <Select label="Export as" options={formats} value={format} onChange={setFormat} />
      <textarea
        aria-label="Exported text"
        readOnly
        rows={6}
        wrap="off"
        value={text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text}
      />
      <div class="row">
        <button type="button" disabled={!text} onClick={() => copy(text, "The export").then(say)}>
          Copy
        </button>
        <button type="button" disabled={!text} onClick={() => download(`puzzle.${EXTENSIONS[format] ?? "txt"}`, text)}>
          Download
        </button>
      </div>
      <div class="row">
        <button type="button" onClick={() => sheet.start({ job: "write", game, format: "html" }, print)}>
          Print this puzzle
        </button>
        <button type="button" onClick={() => showDialog("Book")}>
          Make a book
        </button>
      </div>
      {format === "dimacs" && <Actions actions={[{ label: "See what these clauses say", run: showFormula }]} />}
      <Busy job={written} />
      <Busy job={sheet} />
      <p role="status" class="aside">
        {said}
      </p>
    </Dialog>
  );
}
