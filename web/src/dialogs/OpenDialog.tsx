import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Found } from "../library/jobs/files";
import { sourceOf } from "../library/source";
import type { Game } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy, reveal } from "../parts/Busy";
import { FileButton } from "../parts/FileButton";
import { Actions } from "../parts/Notices";
import { Said } from "../parts/Said";
import { titleOf } from "../parts/Toolbar";
import { isBackup } from "../state/backup";
import type { Action } from "../state/notice";
import { earlierGame, isRival, readings, take } from "../state/opening";
import { changeAndSay } from "../state/present";
import { type Brought, bring, closeDialog, dialog, showDialog } from "../state/screen";
import { Dialog } from "./Dialog";

const MOST_ERRORS_SHOWN = 3;

const EXAMPLE = `Such as:
top: 3 . 2 2 .
bottom: . . . . 3
left: 2 . 2 . 2
right: . . . 4 2`;

/** It outlasts the dialog, so that a slip in it can be mended. */
const typed = signal<string>("");

/** The last text that gave a puzzle. Any other is still being worked on. */
let spent = "";

/** Any few stray marks can be read as a tiny board. */
function isStray({ only, notes }: Found): boolean {
  return only !== undefined && only.puzzle.size <= 2 && notes.length > 0;
}

/** What there is to choose from, if the puzzle could not simply be opened. */
function Choices({ found, brought }: { found: Found; brought: Brought }): JSX.Element {
  const { only, answered, games, errors, notes, hasMore } = found;
  const earlier = only && earlierGame(only);
  if (only && isRival(only, earlier)) {
    const actions = [
      { label: "Go on with my game", run: () => take(only, earlier, found, brought) },
      { label: "Start another from this", run: () => take(only, undefined, found, brought) },
    ];
    return (
      <>
        <p>You already have a game on this puzzle, with other entries. It is kept either way.</p>
        <Actions actions={actions} />
      </>
    );
  }
  const fillIn = ([game, assumed]: NonNullable<Found["answered"]>): Action => ({
    label: "Fill it in as my answer to the puzzle on the board",
    run: () => {
      changeAndSay(game, ["Your entries are now those of that answer.", ...assumed].join("\n"));
      closeDialog();
    },
  });
  const asPuzzle = only
    ? [{ label: `Open it as a puzzle: ${titleOf(only)}`, run: () => take(only, earlier, found, brought) }]
    : [];
  return (
    <>
      {answered && only && <p>This can be your answer to the puzzle on the board, or another puzzle with givens.</p>}
      {isStray(found) && <p>That is too little to be meant as a puzzle, so your game is still on the board.</p>}
      {!answered && <Busy job={{ error: errors.slice(0, MOST_ERRORS_SHOWN).join("\n"), stop: closeDialog }} />}
      <Said text={notes.join("\n")} />
      <Actions actions={[...(answered ? [fillIn(answered)] : []), ...asPuzzle, ...readings(found, brought)]} />
      {hasMore && <p>Only the first {games.length + errors.length} were read.</p>}
      {!only && games.length > 0 && (
        <ol class="found" aria-label="Puzzles found">
          {games.map((game, pick) => (
            <li key={game}>
              <button type="button" onClick={() => bring({ ...brought, pick })}>
                {titleOf(game)}
              </button>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

export function OpenDialog({ game, brought }: { game: Game; brought?: Brought }): JSX.Element {
  const job = useJob<"read">(brought);
  const [unread, setUnread] = useState<Brought>();
  const open = async ({ source, ...how }: Brought): Promise<void> => {
    const draft = typed.value === spent ? source : typed.value;
    const hasGames = await isBackup(source).catch(() => false);
    const decoded = await sourceOf(source).catch(() => null);
    // The player may have gone on while a photo was decoded.
    if (dialog.value?.brought !== brought) return;
    if (hasGames) return showDialog("My puzzles", { source });
    if (decoded === null) return setUnread(brought);
    if (typeof source === "string") typed.value = source;
    job.start({ job: "read", game, ...how, source: decoded }, (found) => {
      const earlier = found.only && earlierGame(found.only);
      const isRead = found.only && !isStray(found);
      if (typeof source === "string" && (isRead || found.answered)) {
        spent = source;
        // A text from a paste or a link gives the box back to one that was half typed.
        if (typeof draft === "string") typed.value = draft;
      }
      if (found.only && isRead && !found.answered && !isRival(found.only, earlier))
        take(found.only, earlier, found, { source, ...how });
    });
  };
  useLayoutEffect(() => void (brought && open(brought)), [brought]);
  // The next text takes the place of one that was opened, and goes on from one that was not.
  useLayoutEffect(() => {
    const { length } = typed.value;
    document.querySelector("textarea")?.setSelectionRange(typed.value === spent ? 0 : length, length);
  }, []);

  return (
    <Dialog title="Open a puzzle">
      <label class="field">
        Type or paste a puzzle: its clues, a grid, a game ID, an address or JSON
        <textarea
          rows={5}
          autofocus
          spellcheck={false}
          autocapitalize="off"
          wrap="off"
          placeholder={EXAMPLE}
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
      </label>
      <div class="row">
        <FileButton label="Choose a file or picture" onFile={(source) => bring({ source })} />
        <button type="button" class="primary" onClick={() => bring({ source: typed.value })}>
          Open
        </button>
      </div>
      <Busy job={brought && unread === brought ? { ...job, error: "The browser could not read that file." } : job} />
      {job.reply && brought && (
        <div class="outcome" ref={reveal}>
          <Choices found={job.reply} brought={brought} />
        </div>
      )}
      <p class="aside">
        To copy one from paper by tapping, choose “Set my own” under{" "}
        <button type="button" class="cited" onClick={() => showDialog("New")}>
          New
        </button>
        .
      </p>
    </Dialog>
  );
}
