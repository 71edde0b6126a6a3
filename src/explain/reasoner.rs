//! Taking step after step, and a what-if where none helps. Each puzzle brings its own techniques, as a [`Player`].

use super::rating::{Rating, SHORT_CHAIN};
use super::technique::{Grade, Technique};
use crate::search::Flow;
use crate::support::error::Error;

/// Somebody at a board, who knows that puzzle's techniques.
pub(super) trait Player: Sized {
    /// Something that a cell may hold.
    type Choice: Copy;
    type Deduction: Deduced;
    /// As much of the board as pruning needs to know.
    type Snapshot;

    fn is_done(&self) -> bool;

    /// The first step that helps, by techniques up to `hardest`.
    fn next(&mut self, hardest: Grade) -> Flow<Option<Self::Deduction>>;

    fn apply(&mut self, deduction: &Self::Deduction);

    fn snapshot(&self) -> Self::Snapshot;

    /// Whether a deduction makes only true choices, and rules out only false ones.
    fn is_sound(&self, deduction: &Self::Deduction, is_false: IsFalse<Self>) -> bool;

    /// The choices that are still open, with the likeliest to end in a short what-if first.
    fn open_choices(&self) -> Vec<Self::Choice>;

    fn supposing(&self, choice: Self::Choice) -> Self;

    /// The what-if that rules a choice out, with only those steps of the path that its contradiction depends on.
    fn what_if(&self, choice: Self::Choice, path: Path<Self>) -> Flow<Self::Deduction>;
}

pub(super) trait Deduced {
    fn technique(&self) -> Technique;

    fn fills_a_cell(&self) -> bool;

    /// For a what-if, the technique of each step of its chain.
    fn chain(&self) -> impl ExactSizeIterator<Item = Technique>;

    fn is_contradiction(&self) -> bool {
        self.technique() == Technique::Contradiction
    }
}

/// Deductions in order, each with the board that it was made on.
pub(super) type Path<P> = Vec<(<P as Player>::Snapshot, <P as Player>::Deduction)>;

/// Says which choices are not in the only solution. That spares the search for a contradiction where there is none,
/// and plays no part in any reason.
pub(super) type IsFalse<'a, P> = &'a dyn Fn(&<P as Player>::Choice) -> bool;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Until {
    Placement,
    Full,
}

/// How many assumptions are tried in the search for a what-if.
#[derive(Clone, Copy)]
struct Tries {
    /// Before giving up.
    at_first: usize,
    /// Once one is refuted, in the hope of a shorter chain.
    further: usize,
}

impl Tries {
    /// The likeliest come first. Going on through all the others takes ten times as long, for explanations no shorter.
    const USUAL: Self = Self { at_first: 24, further: 23 };
    /// With the hard techniques, each try costs ten times as much.
    const HARD: Self = Self { at_first: 12, further: 3 };
    /// Inside a what-if, before nesting deeper.
    const NESTED: Self = Self { at_first: 8, further: 0 };
}

/// The steps, and the grade of the hardest.
pub(super) fn path<P: Player>(mut player: P, is_false: IsFalse<P>, until: Until) -> Flow<(Path<P>, Grade)> {
    let mut path = Path::<P>::new();
    let mut grade = Grade::Easy;
    while !player.is_done() {
        let deduction = next_or_what_if(&mut player, Some(is_false))?;
        if deduction.is_contradiction() || !player.is_sound(&deduction, is_false) {
            return Err(Error::Mismatch(format!("a {} step goes against the solution", deduction.technique())).into());
        }
        let is_last = until == Until::Placement && deduction.fills_a_cell();
        grade = grade.max(deduction.technique().grade());
        take(&mut player, deduction, &mut path);
        if is_last {
            break;
        }
    }
    Ok((path, grade))
}

/// Takes the same steps as [`path`], for as long as they are fair.
pub(super) fn rate<P: Player>(mut player: P, is_false: IsFalse<P>, mut rating: Rating) -> Flow<Rating> {
    while !player.is_done() {
        let mut found = player.next(Grade::Hard)?;
        if found.is_none() && rating.has_room_for_a_what_if() {
            found = shortest(&player, &suspects(&player, is_false), Grade::Medium, Tries::USUAL)?;
        }
        let Some(deduction) = found.filter(|found| found.chain().len() <= SHORT_CHAIN && !found.is_contradiction())
        else {
            return Ok(rating.unfair(suspects(&player, is_false).len()));
        };
        rating.add(deduction.technique(), deduction.chain());
        player.apply(&deduction);
    }
    Ok(rating)
}

/// Takes steps up to `hardest` for as long as there are any.
pub(super) fn advance(player: &mut impl Player, hardest: Grade) -> Flow {
    while !player.is_done()
        && let Some(deduction) = player.next(hardest)?.filter(|deduction| !deduction.is_contradiction())
    {
        player.apply(&deduction);
    }
    Ok(())
}

/// `None` if techniques up to `hardest` find no contradiction. Without that limit, what-ifs always do.
pub(super) fn to_dead_end<P: Player>(mut player: P, hardest: Option<Grade>) -> Flow<Option<Path<P>>> {
    let mut path = Path::<P>::new();
    while !path.last().is_some_and(|(_, deduction)| deduction.is_contradiction()) {
        let deduction = match hardest {
            Some(hardest) => player.next(hardest)?,
            None => Some(next_or_what_if(&mut player, None)?),
        };
        let Some(deduction) = deduction else { return Ok(None) };
        take(&mut player, deduction, &mut path);
    }
    Ok(Some(path))
}

/// There is no `is_false` inside a what-if, where any choice leads to a contradiction.
fn next_or_what_if<P: Player>(player: &mut P, is_false: Option<IsFalse<P>>) -> Flow<P::Deduction> {
    if let Some(deduction) = player.next(Grade::Hard)? {
        return Ok(deduction);
    }
    let suspects = suspects(player, is_false.unwrap_or(&|_| true));
    let is_nested = is_false.is_none();
    let mut found = shortest(player, &suspects, Grade::Medium, if is_nested { Tries::NESTED } else { Tries::USUAL })?;
    if found.is_none() && !is_nested {
        found = shortest(player, &suspects, Grade::Hard, Tries::HARD)?;
    }
    if let (None, Some(&suspect)) = (&found, suspects.first()) {
        found = refute(player, suspect, None)?;
    }
    found.ok_or_else(|| Error::Mismatch("the reasoning finds a second solution".into()).into())
}

fn suspects<P: Player>(player: &P, is_false: IsFalse<P>) -> Vec<P::Choice> {
    player.open_choices().into_iter().filter(is_false).collect()
}

/// The what-if with the shortest chain among those that are tried.
fn shortest<P: Player>(player: &P, suspects: &[P::Choice], hardest: Grade, tries: Tries) -> Flow<Option<P::Deduction>> {
    let mut shortest = None::<P::Deduction>;
    let mut end = tries.at_first;
    for (tried, &suspect) in suspects.iter().enumerate() {
        if tried == end {
            break;
        }
        let Some(found) = refute(player, suspect, Some(hardest))? else { continue };
        if shortest.is_none() {
            end = tried + 1 + tries.further;
        }
        shortest = shortest.into_iter().chain([found]).min_by_key(|what_if| what_if.chain().len());
    }
    Ok(shortest)
}

fn refute<P: Player>(player: &P, suspect: P::Choice, hardest: Option<Grade>) -> Flow<Option<P::Deduction>> {
    to_dead_end(player.supposing(suspect), hardest)?.map(|path| player.what_if(suspect, path)).transpose()
}

fn take<P: Player>(player: &mut P, deduction: P::Deduction, path: &mut Path<P>) {
    let before = player.snapshot();
    player.apply(&deduction);
    path.push((before, deduction));
}
