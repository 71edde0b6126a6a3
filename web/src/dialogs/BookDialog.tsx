import type { JSX } from "preact";
import type { Grade, Paper } from "skyqueen";
import { GRADES, type Puzzle } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Check, Choice, Choices, plainly, Select } from "../parts/Choice";
import { range } from "../state/edits";
import { remembered } from "../state/storage";
import { Dialog } from "./Dialog";
import { FAMILIES, type Family, recipeOf } from "./families";
import { download, print } from "./outward";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["a5", "A5, bound"],
  ["6x9", "6×9 in, bound"],
  ["7x10", "7×10 in, bound"],
  ["8.5x11", "8.5×11 in, bound"],
] as const;

const USUAL = {
  family: "skyscrapers" as Family,
  sizes: [6] as readonly number[],
  grades: ["easy", "medium"] as readonly Grade[],
  count: 6,
  title: "",
  author: "",
  mono: false,
  paper: "a4" as Paper,
};

/** The puzzles are kept apart from the design, so that a new title or paper leaves them as they are. */
const form = remembered<Partial<typeof USUAL>>("book", {});
const made = remembered<readonly Puzzle[]>("book-puzzles", []);

export function BookDialog(): JSX.Element {
  const { family, sizes: chosenSizes, grades, count, ...design } = { ...USUAL, ...form.value };
  const set = (changed: typeof form.value): void => {
    form.value = { ...form.value, ...changed };
  };
  const offered = family === "regions" ? range(6, 11) : range(4, 9);
  const sizes = chosenSizes.filter((size) => offered.includes(size));
  const total = sizes.length * grades.length * count;
  const puzzles = made.value;
  const recipe = { ...recipeOf(family), size: sizes, difficulty: grades, count };
  const making = useJob<"series">(JSON.stringify(recipe));
  const binding = useJob<"book">(puzzles);

  const make = (): void =>
    making.start({ job: "series", recipe: { ...recipe, exclude: puzzles } }, (others) => {
      made.value = others;
    });
  const bind = (then: (html: string) => void): void => binding.start({ job: "book", puzzles, design }, then);
  return (
    <Dialog title="Make a book">
      <Choice label="Kind" options={FAMILIES.slice(0, 2)} value={family} onChange={(family) => set({ family })} />
      <Choices
        label="Sizes"
        options={offered.map((size) => [size, `${size}×${size}`])}
        value={sizes}
        onChange={(sizes) => set({ sizes })}
      />
      <Choices label="Grades" options={plainly(GRADES)} value={grades} onChange={(grades) => set({ grades })} />
      <div class="fields">
        <Select
          label="Puzzles of each"
          options={plainly([1, 2, 4, 6, 12, 24, 48])}
          value={count}
          onChange={(count) => set({ count })}
        />
        <button type="button" class={puzzles.length > 0 ? undefined : "primary"} disabled={total === 0} onClick={make}>
          Make {total} {puzzles.length > 0 && "other "}puzzles
        </button>
      </div>
      <div class="fields">
        <label class="field">
          Title
          <input value={design.title} onInput={({ currentTarget }) => set({ title: currentTarget.value })} />
        </label>
        <label class="field">
          Author
          <input value={design.author} onInput={({ currentTarget }) => set({ author: currentTarget.value })} />
        </label>
        <Select label="Paper" options={PAPERS} value={design.paper} onChange={(paper) => set({ paper })} />
        <Check label="Black ink only" value={design.mono} onChange={(mono) => set({ mono })} />
      </div>
      <div class="row">
        <button
          type="button"
          disabled={puzzles.length === 0}
          onClick={() => bind((html) => download("book.html", html))}
        >
          Download
        </button>
        <button type="button" class="primary" disabled={puzzles.length === 0} onClick={() => bind(print)}>
          Print
        </button>
      </div>
      <Busy job={making} fraction={(making.news ?? 0) / Math.max(1, total)} />
      <Busy job={binding} />
      <p role="status" class="aside">
        {puzzles.length > 0 &&
          !making.isRunning &&
          `Your book has ${puzzles.length} puzzles, and keeps them until you make others.`}
      </p>
    </Dialog>
  );
}
