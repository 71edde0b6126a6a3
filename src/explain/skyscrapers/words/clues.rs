//! Sentences about what a clue sees.

use itertools::Itertools;

use super::names::{Names, level, levels};
use crate::explain::skyscrapers::argument::{Argument, Ending, Study};
use crate::explain::skyscrapers::board::Candidate;
use crate::explain::skyscrapers::bounds::{Breach, Building, Fault};
use crate::explain::skyscrapers::deduction::{Deduction, Reason};
use crate::explain::skyscrapers::geometry::View;
use crate::explain::skyscrapers::line::{Choice, Supposition};
use crate::explain::skyscrapers::sight::height_limit;
use crate::explain::step::Gist;
use crate::puzzle::{Cell, Side};
use crate::support::bits;
use crate::support::prose::{MOST_LISTED, listed};

pub(super) fn clue(view: &View) -> String {
    format!("the {} clue of {} is {}", view.side, view.house, view.clue)
}

pub(super) fn too_tall(names: Names, view: &View, removed: &[Candidate]) -> String {
    if view.clue == 2 {
        return format!("{}, and the tallest building would hide the rest. So {}.", clue(view), names.cannot(removed));
    }
    let limits = limits(names, view, removed).zip(0..).map(|((cell, limit), index)| {
        let verb = if index == 0 { " is" } else { "" };
        format!("{cell}{verb} at most {limit}")
    });
    let clue = clue(view);
    let taller = view.clue - 1;
    format!(
        "{clue}: the first cell needs {taller} taller buildings behind it, each later cell one fewer. So {}.",
        listed(limits, "and")
    )
}

/// Each cell that loses a candidate, and the tallest that it can be.
fn limits(names: Names, view: &View, removed: &[Candidate]) -> impl Iterator<Item = (String, usize)> {
    let cells = view.cells.iter().enumerate().filter(|&(_, &cell)| removed.iter().any(|gone| gone.cell == cell));
    cells.map(move |(in_front, &cell)| (names.cell(cell), height_limit(names.0, view, in_front)))
}

/// For what a clue says at a glance, which opens most puzzles many times over.
pub(super) fn gist(names: Names, deduction: &Deduction, removed: &[Candidate]) -> Option<Gist> {
    let placed = || deduction.placed.map(|placed| format!("{} is {}", names.cell(placed.cell), level(placed.level)));
    let (shared, view, conclusion) = match &deduction.reason {
        Reason::OnlyTheTallest(view) => ("Each of these clues sees only the tallest building.", view, placed()?),
        Reason::AllSeen(view) => ("Each of these clues sees every building, in rising order.", view, placed()?),
        Reason::TooTall(view) => (
            "Tall buildings cannot be near a clue: enough taller ones must stand behind them to make up its number.",
            view,
            limits(names, view, removed).map(|(cell, limit)| format!("{cell} ≤ {limit}")).join(", "),
        ),
        _ => return None,
    };
    Some(Gist { shared, own: format!("The {} clue {} of {}: {conclusion}", view.side, view.clue, view.house) })
}

/// The argument is made afresh on the reader's board, which may have fewer candidates than it needs, and so fewer
/// cases. Where that spoils its form, the line that it was shown to hold for will do.
pub(super) fn argued(names: Names, study: &Study, removed: &[Candidate]) -> String {
    let wrong = study.choices(removed);
    let teller = Teller { names, study };
    let argument = Study::new(names.0, study.views, study.method).argue(&wrong).or_else(|| study.argue(&wrong));
    let reason = match argument {
        Some(Argument::Breach(breach)) => teller.breach(&wrong, &breach),
        Some(Argument::Cases(cases)) => teller.cases(&wrong, &cases),
        Some(Argument::Ways(ways)) => teller.ways(ways),
        Some(Argument::Search(ways)) if ways > 0 => {
            let which = if removed.len() == 1 { "this" } else { "these" };
            format!("{}. Go through the {ways} ways to fill it that do: none has {which}", teller.must_show())
        }
        _ => format!("{}, and no way to fill it does", teller.must_show()),
    };
    if removed.is_empty() { reason + "." } else { format!("{reason}. So {}.", names.cannot(removed)) }
}

struct Teller<'t, 'a> {
    names: Names<'t, 'a>,
    study: &'t Study<'t>,
}

impl Teller<'_, '_> {
    fn cell(&self, place: usize) -> String {
        self.names.cell(self.study.views[0].cells[place])
    }

    /// "4 or 5 at r1c2", "5 at r1c2 or r1c3".
    fn choices(&self, choices: impl IntoIterator<Item = Choice>) -> String {
        let Supposition { places, levels: set } = Supposition::of(choices);
        format!(
            "{} at {}",
            levels(set, "or"),
            self.names.cells(bits::ones(places).map(|place| self.study.views[0].cells[place]), "or")
        )
    }

    /// "row 2 must show 3 from the left and 2 from the right".
    fn must_show(&self) -> String {
        let views = self.study.views.iter().sorted_by_key(|view| view.side);
        let shows = listed(views.map(|view| format!("{} from the {}", view.clue, view.side)), "and");
        format!("{} must show {shows}", self.study.views[0].house)
    }

    fn building(&self, building: &Building, is_brief: bool) -> String {
        match building {
            Building::OfHeight(height) if is_brief => height.to_string(),
            Building::OfHeight(height) => format!("the {height}"),
            Building::At(place) => self.cell(*place),
            Building::TallestOf { places, least } => {
                let first = self.cell(*places.start());
                let last = self.cell(*places.end());
                let joint = if places.clone().count() == 2 { "or" } else { "to" };
                format!("{least} or more at {first} {joint} {last}")
            }
        }
    }

    fn breach(&self, wrong: &[Choice], Breach { forced, fault, buildings, amount }: &Breach) -> String {
        let forced = forced.iter().map(|single| format!("{} is {}", self.cell(single.place), single.level));
        let forced = listed(forced, "and");
        let supposed = self.choices(wrong.iter().copied());
        let (opening, modal) = match (wrong, forced.as_str()) {
            ([], "") => ("Now it".into(), ["sees", "can see only"]),
            ([], _) => (format!("Now {forced}, so it"), ["sees", "can see only"]),
            (_, "") => (format!("With {supposed}, it"), ["would see", "could see only"]),
            _ => (format!("With {supposed}, {forced}. Then it"), ["would see", "could see only"]),
        };
        let seen = buildings.iter().map(|building| self.building(building, buildings.len() > MOST_LISTED));
        let (verb, verdict) = match (fault, self.study.line.sums) {
            (Fault::TooMany, false) => (modal[0], "too many".into()),
            (Fault::TooMany, true) => (modal[0], format!("at least {amount} in all")),
            (Fault::TooFew, false) => (modal[1], "too few".into()),
            (Fault::TooFew, true) => (modal[1], format!("at most {amount} in all")),
        };
        format!("{}. {opening} {verb} {}: {verdict}", clue(&self.study.views[0]), listed(seen, "and"))
    }

    fn cases(&self, wrong: &[Choice], cases: &[(Choice, Ending)]) -> String {
        let supposed =
            if wrong.is_empty() { "Try".into() } else { format!("With {}, try", self.choices(wrong.iter().copied())) };
        let by_place = cases[0].0.level == cases[1].0.level;
        let tried = match by_place {
            true => format!("each place for the {}", cases[0].0.level),
            false => format!("each candidate of {}", self.cell(cases[0].0.place)),
        };
        let endings = cases.iter().map(|&(_, ending)| ending).unique().map(|ending| {
            let alike = cases.iter().filter(|case| case.1 == ending).map(|case| case.0);
            let alike =
                listed(alike.map(|case| if by_place { self.cell(case.place) } else { level(case.level) }), "or");
            format!("{alike} {}", self.ending(ending))
        });
        format!("{}. {supposed} {tried}: {}", self.must_show(), endings.format("; "))
    }

    fn ending(&self, ending: Ending) -> String {
        let Ending::Breach(end, fault) = ending else { return "leaves no room".into() };
        let amount = match (fault, self.study.line.sums) {
            (Fault::TooMany, false) => "many",
            (Fault::TooMany, true) => "much",
            (Fault::TooFew, false) => "few",
            (Fault::TooFew, true) => "little",
        };
        match self.study.views {
            [_] => format!("shows too {amount}"),
            views => format!("shows too {amount} ({})", views[end].side),
        }
    }

    /// Rows read from the left and columns from the top, whichever end the clue is at.
    fn ways(&self, mut ways: Vec<Vec<usize>>) -> String {
        if matches!(self.study.views[0].side, Side::Right | Side::Bottom) {
            ways.iter_mut().for_each(|way| way.reverse());
        }
        let joint = if self.study.line.tallest > 9 { "-" } else { "" };
        let only = if ways.len() == 1 { "way to fill it is" } else { "ways to fill it are" };
        let ways = ways.into_iter().sorted().map(|way| way.into_iter().map(Cell::from_level).join(joint));
        format!("{}. The only {only} {}", self.must_show(), listed(ways, "and"))
    }
}
