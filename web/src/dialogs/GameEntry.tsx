import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Picture } from "../board/Picture";
import type { Game } from "../library/types";
import { titleOf } from "../parts/Toolbar";
import { timeOf } from "../state/clock";
import { hasWork } from "../state/edits";
import { onBoard, resume } from "../state/present";
import { discard, type Kept, latest, secondsOf } from "../state/saved";
import { closeDialog } from "../state/screen";

function progressOf({ id, game, isOwn, wasSolved }: Kept): string {
  const hasTime = secondsOf(id) > 0;
  if (wasSolved) return hasTime ? `Solved in ${timeOf(id)}` : "Solved";
  if (hasWork(game)) return hasTime ? `In play for ${timeOf(id)}` : "In play";
  return isOwn ? "Being set" : "Not begun";
}

/** A list may have hundreds, so each is drawn only once it is scrolled to. */
function Thumbnail({ game }: { game: Game }): JSX.Element {
  const place = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && setSeen(true));
    if (place.current) watcher.observe(place.current);
    return () => watcher.disconnect();
  }, []);
  return isSeen ? <Picture game={game} /> : <span class="picture" ref={place} />;
}

/**
 * A game that is deleted keeps its place until the list is closed, so that no other moves under the finger. Once it is
 * brought back its button does nothing more, since that may be the second half of a double tap.
 */
export function GameEntry({ kept }: { kept: Kept }): JSX.Element {
  const [fate, setFate] = useState<"kept" | { undo(): void } | "back">("kept");
  const isDeleted = typeof fate === "object";
  const title = titleOf(kept.game);
  const isOnBoard = onBoard.value?.id === kept.id && latest(kept.key)?.key === onBoard.value.key;
  const when = new Date(kept.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const facts = [kept.isOwn && "Your own", progressOf(kept), isOnBoard ? "on the board" : when].filter(Boolean);
  const open = (): void => {
    resume(kept);
    closeDialog();
  };
  const press = (): void => {
    if (isDeleted) fate.undo();
    setFate(fate === "kept" ? { undo: discard(latest(kept.key) ?? kept) } : "back");
  };
  const [word, label] = isDeleted
    ? ["Undo", "Undo deleting"]
    : fate === "back"
      ? ["Kept", "Kept"]
      : ["Delete", "Delete"];
  return (
    <li>
      <button type="button" class="entry" disabled={isDeleted} aria-current={isOnBoard} onClick={open}>
        <Thumbnail game={kept.game} />
        <span>
          <b>{title}</b>
          <span class="aside">{isDeleted ? "Deleted" : facts.join(" · ")}</span>
        </span>
      </button>
      {!isOnBoard && (
        <button type="button" aria-label={`${label} ${title}`} aria-disabled={fate === "back"} onClick={press}>
          {word}
        </button>
      )}
    </li>
  );
}
