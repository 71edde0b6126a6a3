import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Grade, Paper } from "skyqueen";
import { worded } from "../library/notes";
import type { Game } from "../library/types";
import { GRADES } from "../library/types";
import { useJob } from "../library/useJob";
import { Busy } from "../parts/Busy";
import { Choice, Choices, plainly, Select } from "../parts/Choice";
import { range } from "../parts/Keypad";
import { Said } from "../parts/Said";
import { REGIONS } from "../state/start";
import { Dialog } from "./Dialog";
import { FAMILIES, type Family, familyOf } from "./NewDialog";
import { download, print } from "./outward";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["6x9", "6×9 in, for binding"],
] as const;

export function BookDialog({ game }: { game: Game }): JSX.Element {
  const [design, setDesign] = useState({
    family: (familyOf(game.puzzle) === "regions" ? "regions" : "skyscrapers") as Family,
    sizes: [6] as readonly number[],
    grades: ["easy", "medium"] as readonly Grade[],
    count: 6,
    title: "",
    paper: "a4" as Paper,
  });
  const set = (changed: Partial<typeof design>): void => setDesign({ ...design, ...changed });
  const job = useJob<"book">(design);

  const { family, grades, count, title, paper } = design;
  const offered = family === "regions" ? range(6, 11) : range(4, 9);
  const sizes = design.sizes.filter((size) => offered.includes(size));
  const [total, book] = [sizes.length * grades.length * count, job.reply];
  const make = (): void =>
    job.start({
      job: "book",
      recipe: { ...(family === "regions" && REGIONS), size: sizes, difficulty: grades, count },
      design: { title, paper },
    });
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
        <Select label="Paper" options={PAPERS} value={paper} onChange={(paper) => set({ paper })} />
      </div>
      <label class="field">
        Title
        <input value={title} onInput={({ currentTarget }) => set({ title: currentTarget.value })} />
      </label>
      <Busy job={job} fraction={(job.news ?? 0) / Math.max(1, total)} />
      <div role="status">{book && <Said text={["The book is ready.", ...book.notes.map(worded)].join("\n")} />}</div>
      <div class="row">
        {book && (
          <button type="button" onClick={() => download("book.html", book.html)}>
            Download
          </button>
        )}
        <button type="button" class="primary" disabled={total === 0} onClick={book ? () => print(book.html) : make}>
          {book ? "Print" : `Make ${total} puzzles`}
        </button>
      </div>
    </Dialog>
  );
}
