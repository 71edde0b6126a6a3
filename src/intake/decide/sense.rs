//! Whether a reading makes sense as a puzzle. This looks only for what anybody would see at a glance.

use itertools::Itertools;

use crate::format::ReadOptions;
use crate::format::Record;
use crate::format::offer::{Fit, Layout, Offer, Premise};
use crate::format::passed_over::HOW_TO_TYPE;
use crate::puzzle::{Cell, Family, Kind, Position, Puzzle, Regions, Side, Skyscrapers};
use crate::support::note::{Code, Note, Remedy};
use crate::support::source::Fault;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sense {
    /// It breaks the rules all over.
    Nonsense,
    /// It may have a typo or two.
    Flawed,
    Sound,
}

impl Sense {
    pub fn of(puzzle: &Puzzle) -> Self {
        /// A typo can spoil a row and a column.
        const TWO_TYPOS: usize = 4;
        let broken_lines = match puzzle.family() {
            Family::Regions(_, regions) => return Self::of_regions(regions),
            Family::Queens(board) => lines_with_repeats(board.placed().map(|at| (at, Cell::QUEEN))),
            Family::Skyscrapers(puzzle) => lines_with_repeats(puzzle.givens().filled()) + clashing_clues(puzzle),
        };
        match broken_lines {
            0 => Self::Sound,
            _ if broken_lines <= TWO_TYPOS.max(puzzle.size() / 2) => Self::Flawed,
            _ => Self::Nonsense,
        }
    }

    fn of_regions(regions: &Regions) -> Self {
        let pieces = regions.pieces();
        let size = regions.size();
        let share_a_line = |line: fn(&Position) -> usize| {
            !pieces.iter().filter_map(|piece| piece.iter().map(line).all_equal_value().ok()).all_unique()
        };
        match pieces.len() {
            count if count > size.max(size * size / 2) => Self::Nonsense,
            count if count > size || share_a_line(|at| at.row) || share_a_line(|at| at.column) => Self::Flawed,
            _ => Self::Sound,
        }
    }
}

pub(super) fn lines_with_repeats(cells: impl Iterator<Item = (Position, Cell)>) -> usize {
    let in_lines = |(at, cell): (Position, Cell)| [((Side::Left, at.row), cell), ((Side::Top, at.column), cell)];
    cells.filter(|&(_, cell)| cell != Cell::Park).flat_map(in_lines).duplicates().unique_by(|&(line, _)| line).count()
}

/// Opposite clues that leave the tallest building no place, and clues of 1 or N that put one height in a line again.
fn clashing_clues(puzzle: &Skyscrapers) -> usize {
    let size = puzzle.size();
    if puzzle.rules().sums || puzzle.rules().parks > 0 || size == 1 {
        return 0;
    }
    let facing = [(Side::Top, Side::Bottom), (Side::Left, Side::Right)].into_iter().cartesian_product(0..size);
    let sums = facing.filter_map(|((near, far), line)| Some(puzzle.clue(near, line)? + puzzle.clue(far, line)?));
    let repeats = |(side, clue)| (0..size).filter(|&line| puzzle.clue(side, line) == Some(clue)).skip(1).count();
    sums.filter(|sum| !(3..=size + 1).contains(sum)).count()
        + Side::ALL.into_iter().cartesian_product([1, size]).map(repeats).sum::<usize>()
}

/// All that sense looks at. A complaint has none.
#[derive(Clone, Copy)]
struct Standing {
    layout: Layout,
    fit: Fit,
    sense: Option<Sense>,
}

impl Standing {
    /// Regions in pieces may, and clues or givens that clash do not.
    fn may_have_a_solution(self) -> bool {
        self.layout == Layout::Regions || self.sense == Some(Sense::Sound)
    }

    fn kind(self) -> Kind {
        if matches!(self.layout, Layout::Regions | Layout::Board) { Kind::Queens } else { Kind::Skyscrapers }
    }

    /// A typo must not turn a puzzle into a lesser reading of its own kind. But where numbers can be regions or
    /// Skyscrapers, shape says little, and N patches of equal numbers are no accident.
    fn loses_to(self, rival: Self) -> bool {
        let is_other_kind = (self.layout == Layout::Regions) != (rival.layout == Layout::Regions);
        match (self.sense, rival.sense) {
            (None, _) => false,
            (Some(own), None) => is_other_kind && own != Sense::Sound && rival.fit >= Fit::Whole,
            (Some(Sense::Sound), Some(Sense::Sound)) => is_other_kind && rival.layout == Layout::Regions,
            (Some(own), Some(other)) => {
                own < other && (is_other_kind || (own, other) == (Sense::Nonsense, Sense::Sound))
            }
        }
    }
}

/// Drops the readings that lose by sense. Nonsense that is left is refused if its shape is a guess too, and else noted.
pub(super) fn weigh(offers: Vec<Offer<Record>>, place: &str, options: &ReadOptions) -> Vec<Offer<Record>> {
    let standing = |Offer { layout, fit, reading, .. }: &Offer<Record>| Standing {
        layout: *layout,
        fit: *fit,
        sense: reading.as_ref().ok().map(|record| Sense::of(&record.puzzle)),
    };
    let all = offers.iter().map(standing).collect_vec();
    let has_lost = |one: &Standing| all.iter().any(|&rival| one.loses_to(rival));
    let losers = || all.iter().filter(|one| has_lost(one));
    let weighed = |(offer, own): (Offer<Record>, &Standing)| {
        let Ok(record) = offer.reading else { return offer };
        let name = record.puzzle.in_words();
        // Regions in pieces are rare, but they break no rule.
        let is_nonsense = own.sense == Some(Sense::Nonsense) && own.layout != Layout::Regions;
        let remark = match is_nonsense {
            _ if options.leave_no_doubt() => None,
            true if own.fit < Fit::Whole && options.kind.is_none() => {
                let cause = format!("read as {name}, this would break the rules all over; {HOW_TO_TYPE}");
                return offer.layout.offer(Fit::CLOSE, Err(Fault::new(place, cause)));
            }
            true => Some(", and as that it breaks the rules all over"),
            _ if losers().any(|loser| loser.fit >= own.fit) => Some(", which makes most sense of it"),
            _ if own.layout == Layout::Rows && own.sense == Some(Sense::Flawed) => Some(", solved but for a slip"),
            _ if offer.premise == Premise::SizeLine && own.layout != Layout::Clues => {
                Some(", with its first line for the size")
            }
            // Any few stray marks can be one of these.
            _ => (record.puzzle.size() <= 2).then_some(""),
        };
        // N whole patches are no accident, however many solutions they have.
        let is_plain = own.layout == Layout::Regions && own.sense == Some(Sense::Sound);
        let rival = losers().find(|loser| !is_plain && loser.fit >= own.fit && loser.may_have_a_solution());
        let note = remark.map(|remark| {
            let note = Note::new(Code::Assumed, format!("this was read as {name}{remark}"));
            match rival {
                Some(rival) => Note { code: Code::Doubtful, ..note.settled_by([Remedy::Kind(rival.kind().name())]) },
                None => note.settled_by([Remedy::ShowReading]),
            }
        });
        Offer { reading: Ok(record.noting(note)), ..offer }
    };
    offers.into_iter().zip(&all).filter(|(_, own)| !has_lost(own)).map(weighed).collect()
}
