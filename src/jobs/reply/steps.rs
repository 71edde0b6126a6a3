//! Steps as numbered text, each with as much of the board as it takes to check it.

use std::fmt::{self, Write};

use itertools::Itertools;

use super::envelope::drawn;
use crate::explain::{Grade, Passage, Step, Technique, Worksheet};
use crate::format::{Record, draw_candidates, pencilled};
use crate::puzzle::{Kind, Pieces, Puzzle};

/// Singles are folded into a line from this many, and a line has at most that many.
const FOLDED: (usize, usize) = (3, 6);

pub(super) fn in_order(record: &Record, start: &Worksheet, steps: &[Step]) -> String {
    if let [step @ Step { technique: Technique::Suggestion, .. }] = steps {
        return format!("r2c3 is row 2, column 3.\n\n1. ({}) {}", step.technique, step.text);
    }
    written(|f| write_key(record, steps, f).and_then(|()| write_list(record, start.clone(), steps, ("", 1), f)))
}

/// The same for steps that each begin from `start`.
pub(super) fn apart(record: &Record, start: &Worksheet, steps: &[Step]) -> String {
    written(|f| {
        write_key(record, steps, f)?;
        steps.chunks(1).zip(1..).try_for_each(|(step, number)| write_list(record, start.clone(), step, ("", number), f))
    })
}

/// Without the final line break.
fn written(write: impl FnOnce(&mut String) -> fmt::Result) -> String {
    let mut text = String::new();
    write(&mut text).expect("writing to a string cannot fail");
    text.trim_end().into()
}

fn write_key(record: &Record, steps: &[Step], f: &mut String) -> fmt::Result {
    let (rule, singles) = match record.puzzle.kind() {
        Kind::Skyscrapers => (
            "A height that is filled in is ruled out for the rest of its lines.\n\
             In a drawing, `25` is an empty cell with two candidates, and `5?` an empty cell with one.",
            "`r2c3=4` is the cell's last candidate, and `r2c3=4 in row 2` the last place for 4 there",
        ),
        Kind::Queens => (
            "A queen attacks her row, her column, her region and the cells that touch her.\n\
             A cell is free if it is neither attacked nor crossed out.",
            "`r2c3 in row 2` is a queen on the last free cell there",
        ),
    };
    writeln!(f, "r2c3 is row 2, column 3. {rule}")?;
    if has_folded_singles(steps) {
        writeln!(f, "Among singles, {singles}.")?;
    }
    writeln!(f)
}

/// `within` is the number of the what-if that these steps are the chain of, and `number` that of the first.
fn write_list(
    record: &Record,
    mut sheet: Worksheet,
    steps: &[Step],
    (within, mut number): (&str, usize),
    f: &mut String,
) -> fmt::Result {
    let indent = " ".repeat(4 * within.matches('.').count());
    for line in lines(steps) {
        let first = &line.steps[0];
        let last = number + line.steps.len() - 1;
        if last == number {
            if first.technique.grade() >= Grade::Hard && first.chain.len() != 1 {
                let board = whole_board(record, &sheet);
                writeln!(f, "\n{}\n", board.lines().map(|row| format!("{indent}{row}")).format("\n"))?;
            }
            writeln!(f, "{indent}{within}{number}. ({}) {}", first.technique, line.text)?;
            if let Some(cells) = line_before(first, &sheet) {
                writeln!(f, "{indent}    [{} was: {cells}]", first.area.name)?;
            }
        } else if is_single(first) {
            let singles = line.steps.iter().map(|single| folded(single, steps, within)).format("; ");
            writeln!(f, "{indent}{within}{number}-{last}. (singles) {singles}.")?;
        } else {
            let mut told = line.text.lines();
            writeln!(f, "{indent}{within}{number}-{last}. ({}) {}", first.technique, told.next().unwrap_or_default())?;
            told.zip(number..).try_for_each(|(own, number)| writeln!(f, "{indent}    {within}{number}. {own}"))?;
        }
        if let Some(ending) = line.ending {
            write_list(record, sheet.supposing(first), &first.chain, (&format!("{within}{number}."), 1), f)?;
            writeln!(f, "{indent}    {ending}")?;
        }
        sheet = line.steps.iter().fold(sheet, Worksheet::after);
        number = last + 1;
    }
    Ok(())
}

fn is_single(step: &Step) -> bool {
    !step.placed.is_empty()
        && matches!(step.technique, Technique::NakedSingle | Technique::HiddenSingle | Technique::LastCell)
}

/// The passages, with runs of singles as passages too.
fn lines(steps: &[Step]) -> impl Iterator<Item = Passage<'_>> {
    steps.chunk_by(|one, next| is_single(one) == is_single(next)).flat_map(|run| {
        if !is_single(&run[0]) || run.len() < FOLDED.0 {
            return Passage::all(run).collect_vec();
        }
        let evenly = run.len().div_ceil(run.len().div_ceil(FOLDED.1));
        run.chunks(evenly).map(|steps| Passage { steps, text: String::new(), ending: None }).collect()
    })
}

fn has_folded_singles(steps: &[Step]) -> bool {
    lines(steps)
        .any(|Passage { steps, .. }| steps.len() > 1 && is_single(&steps[0]) || has_folded_singles(&steps[0].chain))
}

/// A filled cell is plain to see, so only the steps that rule something out are cited.
fn folded(single: &Step, steps: &[Step], within: &str) -> String {
    let (at, cell) = single.placed[0];
    let placed = match single.technique {
        Technique::NakedSingle => format!("{}={cell}", at.short_name()),
        Technique::HiddenSingle => format!("{}={cell} in {}", at.short_name(), single.area.name),
        _ => format!("{} in {}", at.short_name(), single.area.name),
    };
    let cited = single
        .because
        .iter()
        .filter(|&&number| steps.get(number.wrapping_sub(1)).is_some_and(|step| step.placed.is_empty()));
    match cited.map(|number| format!("{within}{number}")).join(", ") {
        none if none.is_empty() => placed,
        cited => format!("{placed} (from {cited})"),
    }
}

/// With its candidates, or with a cross on each cell that is not free.
fn whole_board(record: &Record, sheet: &Worksheet) -> String {
    let drawing = match sheet.board() {
        Puzzle::Skyscrapers(puzzle) => {
            sheet.candidates().map(|marks| draw_candidates(puzzle, &marks)).unwrap_or_default()
        }
        Puzzle::Queens(board) => {
            let attacked = Pieces { crosses: sheet.attacked(), ..Pieces::default() };
            drawn(record, &Pieces::on(board).and(attacked).into_answer(board.size()), &[])
        }
    };
    drawing.split_once('\n').map_or(drawing.clone(), |(_header, rows)| rows.into())
}

/// The cells of the one line that a step is about, if it depends on what is in them.
fn line_before(step: &Step, sheet: &Worksheet) -> Option<String> {
    let Puzzle::Skyscrapers(puzzle) = sheet.board() else { return None };
    let cells @ [_, _, ..] = &step.area.cells[..] else { return None };
    if step.technique == Technique::SeenSoFar {
        return Some(cells.iter().map(|&at| puzzle.givens()[at]).join(" "));
    }
    let needs_candidates = step.technique.grade() == Grade::Medium || step.technique == Technique::Contradiction;
    let candidates = needs_candidates.then(|| sheet.candidates())??;
    Some(cells.iter().map(|&at| pencilled(puzzle, &candidates, at)).join(" "))
}
