//! Putting deductions into sentences that a player can check.

use itertools::Itertools;

use super::arrangements::{Arrangements, clues_of, line_of};
use super::board::{Board, Candidate};
use super::deduction::{Deduction, Path, Reason};
use super::geometry::{Group, Levels, View};
use super::sight::{most_seen, range_from, seen_in};
use crate::bits;
use crate::logic::prose::{MOST_LISTED, capitalised, listed};
use crate::logic::step::Step;
use crate::puzzle::{Cell, House, Side};
use crate::search::{Deadline, Flow};

/// Replays a pruned path on the reader's board, which has every candidate that no step told of removing.
pub(super) fn narrate(mut board: Board, path: &Path, deadline: &Deadline) -> Flow<Vec<Step>> {
    let step = |(_, deduction): &(Board, Deduction)| {
        deadline.check()?;
        let named = |found: &Candidate| (board.geometry.positions[found.cell], Cell::from_level(found.level));
        let mut chain = Vec::new();
        if let Reason::WhatIf(path) = &deduction.reason {
            let mut assuming = board.clone();
            assuming.place(deduction.removed[0]);
            chain = narrate(assuming, path, deadline)?;
        }
        let text = capitalised(&Narrator(&board).sentence(deduction));
        let (placed, removed) =
            (deduction.placed.iter().map(named).collect(), deduction.removed.iter().map(named).sorted().collect());
        deduction.apply_to(&mut board);
        Ok(Step { technique: deduction.technique(), text, placed, removed, chain })
    };
    path.iter().map(step).collect()
}

fn level(level: usize) -> String {
    if level == 0 { "a park".into() } else { level.to_string() }
}

fn levels(set: Levels, conjunction: &str) -> String {
    listed(bits::ones(set).map(level), conjunction)
}

fn houses(groups: &[&Group]) -> String {
    listed(groups.iter().map(|group| group.house).sorted(), "and")
}

fn clue(view: &View) -> String {
    format!("the {} clue of {} is {}", view.side, view.house, view.clue)
}

struct Narrator<'b, 'a>(&'b Board<'a>);

impl Narrator<'_, '_> {
    fn cell(&self, cell: usize) -> String {
        self.0.geometry.positions[cell].short_name()
    }

    fn cells(&self, cells: impl IntoIterator<Item = usize>, conjunction: &str) -> String {
        listed(
            cells.into_iter().sorted_by_key(|&cell| self.0.geometry.positions[cell]).map(|cell| self.cell(cell)),
            conjunction,
        )
    }

    /// "the 4 at r1c2".
    fn building(&self, cell: usize) -> String {
        format!("the {} at {}", levels(self.0.candidates[cell], "or"), self.cell(cell))
    }

    /// "r1c1 and r1c2 cannot be 4; r1c3 cannot be 4 or 5".
    fn cannot(&self, removed: &[Candidate]) -> String {
        let by_cell = removed.iter().map(|gone| (gone.cell, 1 << gone.level)).into_grouping_map().sum();
        let by_levels = by_cell.into_iter().map(|(cell, set): (usize, Levels)| (set, cell)).into_group_map();
        let first = |cells: &[usize]| cells.iter().map(|&cell| self.0.geometry.positions[cell]).min();
        let parts = by_levels.into_iter().sorted_by_key(|(_, cells)| first(cells));
        parts.map(|(set, cells)| format!("{} cannot be {}", self.cells(cells, "and"), levels(set, "or"))).join("; ")
    }

    fn sentence(&self, deduction: &Deduction) -> String {
        let removed = &deduction.removed[..];
        let placed = deduction.placed.unwrap_or(Candidate { cell: 0, level: 0 });
        let because = match &deduction.reason {
            Reason::OnlyTheTallest(view) => {
                format!("{}, which means that only the tallest building is seen", clue(view))
            }
            Reason::AllSeen(view) => {
                format!("{}, which means that every building is seen, in rising order", clue(view))
            }
            Reason::TooTall { view, hidden } => self.too_tall(view, hidden, removed),
            Reason::NextInLine { view, filled } => self.next_in_line(view, *filled, removed),
            Reason::OneMore { view, tallest } => self.one_more(view, tallest, removed),
            Reason::NakedSingle => {
                format!("{} has one candidate left{}", self.cell(placed.cell), self.exclusions(placed.cell))
            }
            Reason::HiddenSingle(group) => self.confined(group, placed.level),
            Reason::Arrangements(views) if removed.is_empty() => return self.no_arrangement(views),
            Reason::Arrangements(views) => self.arrangements(views, removed),
            Reason::Intersection { group, level } => {
                let victims = self.cells(removed.iter().map(|gone| gone.cell), "and");
                format!("{}, and each of those shares a line or a box with {victims}", self.confined(group, *level))
            }
            Reason::NakedSet { group, cells, levels: set } => {
                format!(
                    "in {}, {} can only be {}, and use those up",
                    group.house,
                    self.cells(cells.clone(), "and"),
                    levels(*set, "or")
                )
            }
            Reason::HiddenSet { group, cells, levels: set } => {
                let names = bits::ones(*set).map(|one| self.all_of(one));
                format!(
                    "in {}, {} fit only at {}, and fill those cells",
                    group.house,
                    listed(names, "and"),
                    self.cells(cells.clone(), "and")
                )
            }
            Reason::Fish { level: fish, lines, crossing } => {
                format!(
                    "in {}, {} fits only in {}, which can then have it nowhere else",
                    houses(lines),
                    level(*fish),
                    houses(crossing)
                )
            }
            Reason::Chain(links) => self.chain(links, removed[0].level),
            Reason::WhatIf(_) => {
                format!(
                    "suppose that {} is {}. That ends in a contradiction",
                    self.cell(removed[0].cell),
                    level(removed[0].level)
                )
            }
            Reason::NoCandidate(cell) => {
                return format!("{} has no candidate left{}.", self.cell(*cell), self.exclusions(*cell));
            }
            Reason::NoPlace { group, level } => {
                return format!("{} has no room left for {}.", group.house, self.all_of(*level));
            }
        };
        match deduction.placed {
            Some(placed) => format!("{because}. So {} is {}.", self.cell(placed.cell), level(placed.level)),
            None => format!("{because}. So {}.", self.cannot(removed)),
        }
    }

    /// A height, or however many parks a line has.
    fn all_of(&self, one: usize) -> String {
        match self.0.geometry.quota(one) {
            1 => level(one),
            parks => format!("its {parks} parks"),
        }
    }

    fn confined(&self, group: &Group, level: usize) -> String {
        let (verb, conjunction) = if self.0.geometry.quota(level) == 1 { ("fits", "or") } else { ("fit", "and") };
        format!(
            "in {}, {} {verb} only at {}",
            group.house,
            self.all_of(level),
            self.cells(self.0.places(group, level), conjunction)
        )
    }

    /// ": row 2 has 1 and 3, and 4 was ruled out above".
    fn exclusions(&self, cell: usize) -> String {
        let board = self.0;
        let absent = bits::ones(board.geometry.all_levels & !board.candidates[cell]);
        let cause = |level| board.exhausted_group(Candidate { cell, level }).map(|group| group.house);
        let causes = absent.map(|level| (cause(level), level)).into_group_map().into_iter();
        let parts =
            causes.sorted_by_key(|&(house, _)| (house.is_none(), house)).map(|(house, gone): (Option<House>, _)| {
                match house {
                    Some(house) => {
                        format!("{house} has {}", listed(gone.into_iter().map(|one| self.all_of(one)), "and"))
                    }
                    None => format!("an earlier step ruled out {}", listed(gone.into_iter().map(level), "and")),
                }
            });
        parts.enumerate().map(|(index, part)| if index == 0 { ": ".to_owned() + &part } else { part }).join("; ")
    }

    fn too_tall(&self, view: &View, hidden: &[[usize; 2]], removed: &[Candidate]) -> String {
        let hiding = hidden
            .iter()
            .map(|&[cell, taller]| format!(", and {} is hidden by {}", self.building(cell), self.building(taller)));
        let limits = view.cells.iter().enumerate().filter_map(|(before, &cell)| {
            let lowest = removed.iter().filter(|gone| gone.cell == cell).map(|gone| gone.level).min()?;
            let most = most_seen(self.0, hidden, before, lowest)?;
            let or_more = if lowest < self.0.geometry.tallest { " or more" } else { "" };
            Some(format!("at most {most} with {lowest}{or_more} at {}", self.cell(cell)))
        });
        format!("{}{}. It would {} {}", clue(view), hiding.format(""), self.see(), listed(limits, "and"))
    }

    fn see(&self) -> &'static str {
        if self.0.geometry.rules.sums { "add up to" } else { "see" }
    }

    fn next_in_line(&self, view: &View, filled: usize, removed: &[Candidate]) -> String {
        let board = self.0;
        let seen = seen_in(board, &view.cells[..filled]);
        let amount: usize = seen.iter().map(|&height| board.geometry.worth(height)).sum();
        let so_far = match &seen[..] {
            [] if filled == 0 => String::new(),
            [] => ", and only parks come first".into(),
            _ => format!(", and so far it sees {}", listed(&seen, "and")),
        };
        let outcome = |gone: &Candidate| match range_from(board, gone.level) {
            (least, most) if least == most => format!("exactly {}", amount + least),
            (least, _) if amount + least > view.clue => format!("at least {}", amount + least),
            (_, most) => format!("at most {}", amount + most),
        };
        let outcomes = removed.iter().chunk_by(|gone| outcome(gone));
        let outcomes = outcomes
            .into_iter()
            .map(|(outcome, gone)| format!("{outcome} with {}", listed(gone.map(|gone| gone.level), "or")));
        let verb = self.see();
        format!(
            "{}{so_far}. Counting the tallest, it would {verb} {} at {}",
            clue(view),
            listed(outcomes, "and"),
            self.cell(view.cells[filled])
        )
    }

    fn one_more(&self, view: &View, tallest: &[usize], removed: &[Candidate]) -> String {
        let in_order = view.cells.iter().copied().filter(|cell| tallest.contains(cell)).collect_vec();
        let (first, lowest) = (self.cell(view.cells[0]), removed.iter().map(|gone| gone.level).min().unwrap_or(0));
        format!(
            "{}, and it sees {} for certain. The one other building that it sees is {first}, which is at most \
             {lowest} and must hide the rest up to {}",
            clue(view),
            listed(seen_in(self.0, &in_order), "and"),
            self.building(in_order[0]),
        )
    }

    /// Rows read from the left and columns from the top, whichever end the clue is at.
    fn as_read<T>(&self, view: &View, mut items: Vec<T>) -> Vec<T> {
        if matches!(view.side, Side::Right | Side::Bottom) {
            items.reverse();
        }
        items
    }

    /// "row 2, with the candidates 1/2 4 1/3 2/3, ... shows 2 from the left".
    fn line_and_clues(&self, views: &[View]) -> (String, String) {
        let marks = |set: &Levels| bits::ones(*set).map(Cell::from_level).join("/");
        let line = self.as_read(&views[0], line_of(self.0, views)).iter().map(marks).join("  ");
        let shows =
            views.iter().sorted_by_key(|view| view.side).map(|view| format!("{} from the {}", view.clue, view.side));
        (format!("{} stands at [{line}]", views[0].house), listed(shows, "and"))
    }

    fn no_arrangement(&self, views: &[View]) -> String {
        let (line, shows) = self.line_and_clues(views);
        format!("{line}, and no way to fill it shows {shows}.")
    }

    fn arrangements(&self, views: &[View], removed: &[Candidate]) -> String {
        let ((line, shows), geometry) = (self.line_and_clues(views), self.0.geometry);
        let found = Arrangements::of(geometry, &line_of(self.0, views), clues_of(views));
        if let Some(mut found) = found.filter(|found| (1..=MOST_LISTED as u64).contains(&found.count)) {
            let rows = found.list().into_iter().map(|row| self.as_read(&views[0], row)).sorted();
            let rows = listed(rows.map(|row| format!("[{}]", row.into_iter().map(Cell::from_level).join(" "))), "and");
            let ways = if found.count == 1 {
                format!("way to fill it that shows {shows} is")
            } else {
                format!("ways to fill it that show {shows} are")
            };
            return format!("{line}. The only {ways} {rows}");
        }
        let trials = removed.iter().map(|gone| {
            format!("with {} at {}, {}", level(gone.level), self.cell(gone.cell), self.shown_with(views, *gone))
        });
        format!("{line}, and must show {shows}. However the rest is filled, {}", trials.format("; "))
    }

    /// What the last clue could show if the candidate were placed and any other clue were met.
    fn shown_with(&self, views: &[View], candidate: Candidate) -> String {
        let (geometry, mut line) = (self.0.geometry, line_of(self.0, views));
        line[views[0].cells.iter().position(|&cell| cell == candidate.cell).unwrap_or(0)] = 1 << candidate.level;
        let with_last = |clue| if views.len() == 1 { (clue, None) } else { (views[0].clue, Some(clue)) };
        let largest = (1..=geometry.tallest).map(|height| geometry.worth(height)).sum();
        let fits = |clue| Some((clue, Arrangements::of(geometry, &line, with_last(clue))?.count > 0));
        let Some(trials) = (1..=largest).map(fits).collect::<Option<Vec<_>>>() else { return "it does not".into() };
        let shown = trials.into_iter().filter_map(|(clue, fits)| fits.then_some(clue)).collect_vec();
        match views {
            [_] if shown.is_empty() => "the other heights do not fit".into(),
            [near, _] if shown.is_empty() => format!("it cannot show {} from the {}", near.clue, near.side),
            [near, far] => {
                format!("{} from the {} goes with {} from the {}", near.clue, near.side, listed(shown, "or"), far.side)
            }
            _ => format!("it shows {}", listed(shown, "or")),
        }
    }

    fn chain(&self, links: &[Candidate], end: usize) -> String {
        let ends = self.cells([links[0].cell, links[links.len() - 1].cell], "or");
        let follows = links.iter().map(|link| {
            format!(
                "{} ({}) is {}",
                self.cell(link.cell),
                levels(self.0.candidates[link.cell], "or"),
                level(link.level)
            )
        });
        format!(
            "if {} is not {end}, then {}. Either way {ends} is {end}",
            self.cell(links[0].cell),
            listed(follows, "and"),
            end = level(end)
        )
    }
}
