//! What the clues of a line say only when its cases are gone through. The arrangements show which candidates can go,
//! and then a way is sought to tell why.

use super::argument::{Method, Study};
use super::board::Board;
use super::deduction::Deduction;
use super::geometry::{Group, View};

/// So that the conclusion leaves room for the list of ways.
const MOST_CONCLUDED: usize = 5;

const FEW_CASES: &[Method] = &[Method::Ways, Method::Cases];

pub(super) fn few_for_one_clue<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    group.views.chunks(1).find_map(|view| deduce(board, view, FEW_CASES))
}

pub(super) fn few_for_both_clues<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    group.views.chunks_exact(2).find_map(|views| deduce(board, views, FEW_CASES))
}

pub(super) fn many<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    let mut choices_of_clues = group.views.chunks(1).chain(group.views.chunks_exact(2));
    choices_of_clues.find_map(|views| deduce(board, views, &[Method::Search]))
}

pub(super) fn all_for_one_clue<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    group.views.chunks(1).find_map(|view| Deduction::all_from_clues(board, view, Method::Search))
}

pub(super) fn all_for_both_clues<'a>(board: &Board<'a>, group: &'a Group) -> Option<Deduction<'a>> {
    group.views.chunks_exact(2).find_map(|views| Deduction::all_from_clues(board, views, Method::Search))
}

fn deduce<'a>(board: &Board<'a>, views: &'a [View], methods: &[Method]) -> Option<Deduction<'a>> {
    let search = Study::new(board, views, Method::Search);
    let mut unused = Some(search.wrong_choices(board)).filter(|unused| !unused.is_empty())?;
    // If a cell has no candidate that is used, nothing need be supposed: the step is a contradiction.
    let in_one_cell = unused.iter().filter(|choice| choice.place == unused[0].place).count();
    if in_one_cell == search.line[unused[0].place].count_ones() as usize {
        unused.clear();
    }
    let first_few = &unused[..unused.len().min(MOST_CONCLUDED)];
    methods.iter().find_map(|&method| {
        let study = Study { method, ..search };
        let wrong = match method {
            Method::Cases if !unused.is_empty() => unused.chunks(1).find(|one| study.argue(one).is_some()),
            Method::Search => Some(first_few),
            _ => study.argue(first_few).map(|_| first_few),
        }?;
        Some(Deduction::from_clues(study, None, wrong.iter().copied()))
    })
}
