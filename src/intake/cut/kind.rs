//! What a line of input is, judged by itself.

use crate::format::Format;
use crate::format::ReadOptions;
use crate::format::Record;
use crate::format::notation::{essence, fen, header, puzzlink, towers, towers_save};
use crate::format::sheet::line::{self, words};
use crate::format::sheet::{labels, lists};
use crate::format::tokens;
use crate::support::source::{BAD_BYTE, Parsed};

/// Far more than a row of the largest board takes. A longer line is not worth cutting into cells.
pub(in crate::intake) const LONGEST_ROW: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::intake) enum LineKind {
    Blank,
    Comment,
    Json,
    /// The first line of a record that says what it is.
    Opens(Notation),
    Header,
    /// A row of a frame or a board, a ruling, a side's clues, or a list.
    Cells,
    /// A title, or something that is no puzzle.
    Words,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::intake) enum Notation {
    /// `queens:8`.
    QueensSize,
    Fen,
    TowersId,
    TowersSave,
    PuzzLinkAddress,
    PuzzLinkFile,
    Essence,
}

impl LineKind {
    pub fn of(line: &str) -> Self {
        let bare = tokens::unquoted(line);
        match bare {
            _ if line.trim().is_empty() => Self::Blank,
            _ if bare.is_empty() && line.len() <= LONGEST_ROW => Self::Cells,
            // Most lines of a long batch are plain numbers, and need none of the tests below.
            _ if line.len() <= LONGEST_ROW && bare.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'.')) => {
                Self::Cells
            }
            _ if line::is_comment(line) => Self::Comment,
            _ if bare.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) => Self::Json,
            _ if header::queens_size(bare).is_some() => Self::Opens(Notation::QueensSize),
            _ if towers_save::opens(bare) => Self::Opens(Notation::TowersSave),
            _ if puzzlink::opens_file(bare) => Self::Opens(Notation::PuzzLinkFile),
            _ if header::is_header(bare) => Self::Header,
            _ if fen::recognises(bare) => Self::Opens(Notation::Fen),
            _ if towers::recognises(bare) => Self::Opens(Notation::TowersId),
            _ if puzzlink::is_address(bare) => Self::Opens(Notation::PuzzLinkAddress),
            _ if essence::opens(bare) => Self::Opens(Notation::Essence),
            _ if line.len() <= LONGEST_ROW && is_part_of_a_sheet(line) => Self::Cells,
            _ => Self::Words,
        }
    }
}

pub(in crate::intake) fn is_part_of_a_sheet(line: &str) -> bool {
    /// A label does not make a title of a line with this many cells: it is all the clues of a 3×3.
    const MANY: usize = 12;
    let is_labelled_list = |(label, rest): (&str, &str)| {
        label.trim().eq_ignore_ascii_case("columns") || line::is_only_cells(rest) && words(rest).nth(MANY - 1).is_some()
    };
    let content = line::without_comment(line);
    if content.contains(BAD_BYTE) {
        // It may be a blank or a space, in a row that must not pass for a title. A word of them is in another script.
        let is_foreign = |word: &str| word.chars().count() > 1 && word.chars().all(|mark| mark == BAD_BYTE);
        return !words(content).any(is_foreign) && is_part_of_a_sheet(&content.replace(BAD_BYTE, "."));
    }
    if content.contains('…') && content.contains(|mark: char| mark != '…' && !mark.is_whitespace()) {
        return is_part_of_a_sheet(&content.replace('…', "..."));
    }
    let is_dimensions = content.trim().split_once(['x', '×']).is_some_and(|(rows, columns)| {
        rows == columns && tokens::is_number(rows) && rows.contains(|digit| digit > '1')
    });
    line::is_cells(line) && !is_dimensions
        || lists::opens(line)
        || !content.trim().is_empty() && content.chars().all(|mark| ")]};,. \t\n".contains(mark))
        || labels::starts_a_side(content)
        || labels::split(content).is_some_and(is_labelled_list)
        || labels::are_coordinates(words(content))
}

impl Notation {
    pub(in crate::intake) fn format(self) -> Format {
        match self {
            Self::QueensSize | Self::Fen => Format::Text,
            Self::TowersId | Self::TowersSave => Format::Towers,
            Self::PuzzLinkAddress | Self::PuzzLinkFile => Format::PuzzLink,
            Self::Essence => Format::Essence,
        }
    }

    pub(in crate::intake) fn parse(self, text: &str, options: &ReadOptions) -> Parsed<Record> {
        match self {
            Self::QueensSize => header::parse_queens_size(text, options),
            Self::Fen => fen::parse(text, options),
            Self::TowersId => towers::parse(text, options),
            Self::TowersSave => towers_save::parse(text, options),
            Self::PuzzLinkAddress => puzzlink::parse_address(text, options),
            Self::PuzzLinkFile => puzzlink::parse_file(text, options),
            Self::Essence => essence::parse(text, options),
        }
    }

    /// Whether a text that does not parse was surely meant as a puzzle. A time of day starts like a game ID.
    pub(in crate::intake) fn is_unmistakable(self, text: &str) -> bool {
        match self {
            Self::TowersId => text.contains('/'),
            Self::PuzzLinkAddress => ["puzz", "pzv", "pzp"].iter().any(|site| text.contains(site)),
            Self::Essence => text.contains("[["),
            Self::QueensSize | Self::Fen | Self::TowersSave | Self::PuzzLinkFile => true,
        }
    }
}
