//! The rules, in the words of a book.

use itertools::Itertools;

use super::shown::ShownPuzzle;
use crate::puzzle::{Family, Puzzle, Rules};
use crate::support::prose::counted;

/// So that the rules always fit their page.
const MOST_RUNS_LISTED: usize = 24;

struct Rule {
    name: &'static str,
    text: &'static str,
    applies_to: fn(&Puzzle) -> bool,
}

const RULES: [Rule; 8] = [
    Rule {
        name: "Skyscrapers",
        text: "Fill the grid with buildings so that each row and column has every height once, from 1 up to the \
               number of its buildings. A clue outside the grid says how many buildings are seen from there; \
               taller ones hide shorter ones.",
        applies_to: |puzzle| rules_of(puzzle).is_some(),
    },
    Rule {
        name: "Parks",
        text: "Each row and column has empty cells in place of its tallest buildings. They are not seen, and hide \
               nothing.",
        applies_to: |puzzle| rules_of(puzzle).is_some_and(|rules| rules.parks > 0),
    },
    Rule {
        name: "Sums",
        text: "A clue is the sum of the heights seen, not their number.",
        applies_to: |puzzle| rules_of(puzzle).is_some_and(|rules| rules.sums),
    },
    Rule {
        name: "Diagonals",
        text: "Each of the two long diagonals holds the same as a row.",
        applies_to: |puzzle| rules_of(puzzle).is_some_and(|rules| rules.diagonals),
    },
    Rule {
        name: "Boxes",
        text: "Each outlined box holds the same as a row.",
        applies_to: |puzzle| rules_of(puzzle).is_some_and(|rules| rules.boxes.is_some()),
    },
    Rule {
        name: "N-Queens",
        text: "Put one queen in each row so that no two share a column or a diagonal. Queens that are shown stay, and \
               a crossed cell takes none.",
        applies_to: |puzzle| !puzzle.can_be_explained(),
    },
    Rule {
        name: "Queens",
        text: "Put one queen in each row, each column and each region. No two queens may touch, not even by a corner.",
        applies_to: |puzzle| puzzle.has_regions(),
    },
    Rule {
        name: "Regions in pieces",
        text: "Pieces with the same letter are one region.",
        applies_to: |puzzle| matches!(puzzle.family(), Family::Regions(_, regions) if !regions.are_connected()),
    },
];

impl Puzzle {
    /// The rules in words for a player, a paragraph for each.
    pub fn instructions(&self) -> Vec<String> {
        let rules = RULES.iter().filter(|rule| (rule.applies_to)(self)).map(|rule| rule.text.to_owned());
        rules.chain([reminder(self)]).filter(|paragraph| !paragraph.is_empty()).collect()
    }
}

pub(super) fn name_of_kind(puzzle: &Puzzle) -> &'static str {
    match puzzle.family() {
        Family::Skyscrapers(_) => "Skyscrapers",
        Family::Regions(..) => "Queens",
        Family::Queens(_) => "N-Queens",
    }
}

fn rules_of(puzzle: &Puzzle) -> Option<Rules> {
    if let Puzzle::Skyscrapers(puzzle) = puzzle { Some(puzzle.rules()) } else { None }
}

/// A paragraph for each rule that applies, which lists its puzzles unless it applies to all.
pub(super) fn paragraphs(puzzles: &[ShownPuzzle]) -> String {
    let paragraph = |Rule { name, text, applies_to }: &Rule| {
        let numbers = puzzles.iter().filter(|shown| applies_to(&shown.puzzle)).map(|shown| shown.number).collect_vec();
        let which =
            if numbers.len() < puzzles.len() { format!(" <i>{}.</i>", listed(&numbers)) } else { String::new() };
        (!numbers.is_empty()).then(|| format!("<p><b>{name}.</b> {text}{which}</p>\n"))
    };
    RULES.iter().filter_map(paragraph).collect()
}

/// "Puzzle 3", "Puzzles 1–4, 7".
pub(super) fn listed(numbers: &[usize]) -> String {
    let mut runs = numbers.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    });
    let plural = if numbers.len() == 1 { "" } else { "s" };
    let first_runs = runs.by_ref().take(MOST_RUNS_LISTED).join(", ");
    format!("Puzzle{plural} {first_runs}{}", runs.next().map_or("", |_| " and others"))
}

/// What sets a puzzle apart from the classic one, with its own numbers, to stand beside it.
pub(super) fn reminder(puzzle: &Puzzle) -> String {
    let Some(Rules { parks, sums, diagonals, boxes, .. }) = rules_of(puzzle) else { return String::new() };
    let tallest = puzzle.size() - parks;
    let sentences = [
        (parks > 0).then(|| format!("Heights 1–{tallest} and {} in each line.", counted(parks, "park"))),
        sums.then(|| "Clues are sums of the heights seen.".into()),
        diagonals.then(|| "Diagonals count as lines.".into()),
        boxes.map(|(high, wide)| format!("{high}×{wide} boxes count as lines.")),
    ];
    sentences.into_iter().flatten().join(" ")
}
