import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lookAt } from "../library/game";
import { type Game, GRADES } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Check, Choice, Choices, plainly, Select } from "../parts/Choice";
import { Actions } from "../parts/Notices";
import { Said } from "../parts/Said";
import { titleOf } from "../parts/Toolbar";
import {
  type Form,
  form,
  made,
  make,
  making,
  type Order,
  orderMade,
  setForm,
  stopMaking,
  totalOf,
} from "../state/book";
import { isEqual, range, unplayed } from "../state/edits";
import { allKept } from "../state/saved";
import { Dialog } from "./Dialog";
import { FAMILIES, type Family } from "./families";
import { download, print } from "./outward";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["a5", "A5, bound"],
  ["6x9", "6×9 in, bound"],
  ["7x10", "7×10 in, bound"],
  ["8.5x11", "8.5×11 in, bound"],
] as const;

const KINDS: readonly (readonly [Family | "own", string])[] = [...FAMILIES.slice(0, 2), ["own", "My own"]];

function sizesOf(family: Family): number[] {
  return family === "regions" ? range(6, 11) : range(4, 9);
}

function orderOf({ family, sizes, grades, count }: Form): Order {
  return { family, sizes: sizes.filter((size) => sizesOf(family).includes(size)), grades, count };
}

function NewPuzzles({ order, isMade }: { order: Order; isMade: boolean }): JSX.Element {
  const total = totalOf(order);
  const { length } = made.value;
  const isOutdated = length > 0 && !isMade && !making.value.isRunning;
  return (
    <>
      <Choices
        label="Sizes"
        options={sizesOf(order.family).map((size) => [size, `${size}×${size}`])}
        value={order.sizes}
        onChange={(sizes) => setForm({ sizes })}
      />
      <Choices
        label="Grades"
        options={plainly(GRADES)}
        value={order.grades}
        onChange={(grades) => setForm({ grades })}
      />
      <div class="fields">
        <Select
          label="Puzzles of each"
          options={plainly([1, 2, 4, 6, 12, 24, 48])}
          value={order.count}
          onChange={(count) => setForm({ count })}
        />
        <button type="button" class={isMade ? undefined : "primary"} disabled={total === 0} onClick={() => make(order)}>
          Make {total} {isMade && "other "}puzzles
        </button>
      </div>
      <div class="afterword">
        <Busy job={{ ...making.value, stop: stopMaking }} fraction={making.value.share} />
        <p role="status" class="aside">
          {isMade &&
            !making.value.isRunning &&
            `Your book has ${length} puzzles, and keeps them until you make others.`}
          {isOutdated && `The ${length} puzzles that you made are of other settings. Make new ones, or go back.`}
        </p>
        {isOutdated && <Actions actions={[{ label: "Go back to those settings", run: () => setForm(orderMade()) }]} />}
      </div>
    </>
  );
}

/** The puzzles that the player has set, oldest first, and a list in which to leave some out. */
function useOwnPuzzles(): { games: Game[]; list: JSX.Element } {
  const [all] = useState(() =>
    allKept()
      .filter(({ isOwn, game }) => isOwn && !lookAt(game).unfinished)
      .reverse(),
  );
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const list = (
    <fieldset aria-label="Your own puzzles" class="own">
      {all.map(({ key, game }) => (
        <Check
          key={key}
          label={titleOf(game)}
          value={!leftOut.includes(key)}
          onChange={(isIn) => setLeftOut(isIn ? leftOut.filter((other) => other !== key) : [...leftOut, key])}
        />
      ))}
      <p class="aside">
        {all.length > 0 ? "You can name each under Set." : "The puzzles that you make under Set appear here."}
      </p>
    </fieldset>
  );
  return { games: all.filter(({ key }) => !leftOut.includes(key)).map(({ game }) => game), list };
}

export function BookDialog(): JSX.Element {
  const { isOwn, title, author, paper, mono } = form();
  const order = orderOf(form());
  const isMade = made.value.length > 0 && isEqual(order, orderMade());
  const own = useOwnPuzzles();
  const games = isOwn ? own.games : isMade && !making.value.isRunning ? made.value.map(unplayed) : [];
  const binding = useJob<"book">(JSON.stringify([isOwn, order, games.length]));
  const bind = (then: (html: string) => void): void =>
    binding.start({ job: "book", games, design: { title, author, paper, mono } }, ({ html }) => then(html));
  return (
    <Dialog title="Make a book">
      <Choice<Family | "own">
        label="Kind"
        options={KINDS}
        value={isOwn ? "own" : order.family}
        onChange={(kind) => setForm(kind === "own" ? { isOwn: true } : { isOwn: false, family: kind })}
      />
      {isOwn ? own.list : <NewPuzzles order={order} isMade={isMade} />}
      <div class="fields">
        <label class="field">
          Title
          <input value={title} onInput={({ currentTarget }) => setForm({ title: currentTarget.value })} />
        </label>
        <label class="field">
          Author
          <input value={author} onInput={({ currentTarget }) => setForm({ author: currentTarget.value })} />
        </label>
        <Select label="Paper" options={PAPERS} value={paper} onChange={(paper) => setForm({ paper })} />
        <Check label="Black ink only" value={mono} onChange={(mono) => setForm({ mono })} />
      </div>
      <div class="row">
        <button type="button" disabled={games.length === 0} onClick={() => bind((html) => download("book.html", html))}>
          Download
        </button>
        <button type="button" class="primary" disabled={games.length === 0} onClick={() => bind(print)}>
          Print
        </button>
      </div>
      <Busy job={binding} />
      <div role="status">
        <Said text={binding.reply?.notes.join("\n") ?? ""} />
      </div>
    </Dialog>
  );
}
