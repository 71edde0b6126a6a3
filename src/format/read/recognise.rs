//! What a line of input is, judged by itself.

use crate::format::name::Format;
use crate::format::notation::{essence, header, puzzlink, towers, towers_save};
use crate::format::text;
use crate::format::tokens::{self, strip_prefix_ignoring_case};
use crate::puzzle::Rules;

/// Far more than a row of the largest board takes. A longer line is not worth cutting into cells.
pub(super) const LONGEST_ROW: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Blank,
    Comment,
    Json,
    /// The start of a list of clues in brackets.
    Bracketed,
    /// `queens:8`.
    QueensSize,
    TowersId,
    TowersSave,
    PuzzLinkAddress,
    PuzzLinkFile,
    Essence,
    Header,
    /// A row of a frame or a board, a box line, or a bare list of clues.
    Cells,
    /// A title, or something that is no puzzle.
    Words,
}

impl LineKind {
    pub fn of(line: &str) -> Self {
        let bare = tokens::unquoted(line);
        match bare {
            _ if line.trim().is_empty() => Self::Blank,
            _ if bare.is_empty() && line.len() <= LONGEST_ROW => Self::Cells,
            _ if text::is_comment(bare) => Self::Comment,
            _ if is_bracketed_list(bare) => Self::Bracketed,
            _ if bare.starts_with('{') => Self::Json,
            _ if queens_size(bare).is_some() => Self::QueensSize,
            _ if towers_save::opens(bare) => Self::TowersSave,
            _ if puzzlink::opens_file(bare) => Self::PuzzLinkFile,
            _ if header::is_header(bare) => Self::Header,
            _ if towers::recognises(bare) => Self::TowersId,
            _ if puzzlink::is_address(bare) => Self::PuzzLinkAddress,
            _ if essence::opens(bare) => Self::Essence,
            _ if line.len() <= LONGEST_ROW && text::is_cells(line) => Self::Cells,
            _ => Self::Words,
        }
    }

    /// The formats that a record can be in if it starts with such a line.
    pub fn formats(self) -> &'static [Format] {
        match self {
            Self::Json => &[Format::Json],
            Self::Bracketed => &[Format::Codewars, Format::Rush01],
            Self::QueensSize | Self::Header => &[Format::Text],
            Self::TowersId | Self::TowersSave => &[Format::Towers],
            Self::PuzzLinkAddress | Self::PuzzLinkFile => &[Format::PuzzLink],
            Self::Essence => &[Format::Essence],
            Self::Cells => &[Format::Text, Format::Rush01, Format::Codewars, Format::PuzzleKit],
            Self::Blank | Self::Comment | Self::Words => &[],
        }
    }
}

/// The N of `queens:N`.
pub(super) fn queens_size(line: &str) -> Option<&str> {
    strip_prefix_ignoring_case(tokens::unquoted(line), "queens:").map(str::trim).filter(|size| !size.contains(' '))
}

/// `[3, 1, …` or a lone `[`, as opposed to a frame's row that starts with the clue `[3]`.
fn is_bracketed_list(line: &str) -> bool {
    line.strip_prefix(['[', '(', '{']).is_some_and(|rest| {
        let (number, rest) = tokens::span(rest.trim_start(), |character| character.is_ascii_digit());
        matches!(line, "[" | "[]") || !number.is_empty() && !rest.trim_start().starts_with([']', ')', '}'])
    })
}

/// A line of words that is more likely a heading than a broken record.
pub(super) fn could_be_title(line: &str) -> bool {
    let bare = tokens::unquoted(line);
    bare.len() < 500 && !bare.starts_with('[') && !bare.contains(['{', '}']) && bare.matches('/').count() < 3
}

/// A title is never obeyed, but the user should hear of it if it seems to name a rule that is not in force.
pub(super) fn unheeded_rule(title: &str, rules: Rules) -> Option<String> {
    let title = title.to_lowercase();
    let mentions =
        |names: &[&str]| title.split(|letter: char| !letter.is_alphabetic()).any(|word| names.contains(&word));
    let options = [
        (rules.parks == 0 && mentions(&["park", "parks"]), "--parks K"),
        (!rules.sums && mentions(&["sum", "sums"]), "--sums"),
        (!rules.diagonals && mentions(&["diagonal", "diagonals"]), "--diagonals"),
        (rules.boxes.is_none() && mentions(&["boxes", "sudoku"]), "--boxes RxC"),
    ];
    let (_, option) = options.into_iter().find(|&(unheeded, _)| unheeded)?;
    Some(format!("a title sets no rules; if it names one, add {option}"))
}
