//! Words above a puzzle. They are never obeyed, but the user hears of any that seem to matter.

use crate::format::tokens;
use crate::puzzle::Rules;
use crate::support::note::{Code, Note, Remedy};

pub(super) const MOST_TITLE_LINES: usize = 5;

/// A line of words that is more likely a heading than a broken record.
pub(super) fn could_be_title(line: &str) -> bool {
    const LONGEST: usize = 500;
    let bare = tokens::unquoted(line);
    bare.len() < LONGEST && !bare.starts_with('[') && !bare.contains(['{', '}']) && bare.matches('/').count() < 3
}

pub(super) fn passed_over(title: &str) -> Note {
    Note::new(Code::LeftOut, format!("`{}` was taken for a title", tokens::shorten(title.trim())))
}

/// A note if a title, or the code round a list, names a rule that is not in force.
pub(super) fn unheeded_rule(words: &str, rules: Rules) -> Option<Note> {
    let mentions = |names: &[&str]| {
        words
            .split(|letter: char| !letter.is_alphabetic())
            .any(|word| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
    };
    let named = [
        (rules.parks == 0 && mentions(&["park", "parks"]), "parks"),
        (!rules.sums && mentions(&["sum", "sums"]), "sums"),
        (!rules.diagonals && mentions(&["diagonal", "diagonals"]), "diagonals"),
        (rules.boxes.is_none() && mentions(&["boxes", "sudoku"]), "boxes"),
    ];
    let (_, rule) = named.into_iter().find(|&(unheeded, _)| unheeded)?;
    Some(
        Note::new(Code::LeftOut, format!("a title sets no rules, though this one speaks of {rule}"))
            .settled_by([Remedy::Rule(rule)]),
    )
}
