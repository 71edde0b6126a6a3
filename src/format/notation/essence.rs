//! CSPLib's queens instances: `n`, and any of `init` (from 0), `blocks` (from 1) and `diags` (from 0).

use std::collections::HashSet;

use crate::format::options::ReadOptions;
use crate::format::passed_over::HOW_TO_TYPE;
use crate::format::record::Record;
use crate::format::tokens::{self, span};
use crate::puzzle::{Position, Queens};
use crate::support::source::{Blame, Fault, Parsed};

const NAMES: [&str; 5] = ["n", "init", "blocks", "diags", "numdiags"];

/// The name that a line defines.
pub(crate) fn defines(line: &str) -> Option<&str> {
    let mut words = Words(line);
    let first = words.next()?;
    let second = words.next()?;
    if first.eq_ignore_ascii_case("letting") {
        return Some(second);
    }
    // `n = [` starts the clues of the north side.
    let is_list = first.eq_ignore_ascii_case("n")
        && words.next().is_some_and(|value| !tokens::is_number(value) || words.nth(1).is_some_and(tokens::is_number));
    (second == "=" && !is_list && NAMES.iter().any(|name| name.eq_ignore_ascii_case(first))).then_some(first)
}

pub(crate) fn opens(line: &str) -> bool {
    let is_php = |rest: &str| rest.starts_with(char::is_alphabetic) && rest.contains('[') && defines(rest).is_none();
    defines(line).is_some()
        // A comment, unless it is a variable of PHP or a shell's prompt.
        || line.strip_prefix('$').is_some_and(|rest| !is_php(rest) && !rest.trim_start().starts_with("./"))
        || tokens::strip_prefix_ignoring_case(line, "language essence").is_some()
}

/// Names, numbers and punctuation, without comments and the `language` line.
#[derive(Clone)]
struct Words<'a>(&'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            let text = self.0.trim_start();
            let first = text.chars().next()?;
            let is_word = |character: char| character.is_alphanumeric() || "_-".contains(character);
            let (word, rest) = if is_word(first) { span(text, is_word) } else { text.split_at(first.len_utf8()) };
            if !matches!(word, "$" | "#") && !word.eq_ignore_ascii_case("language") {
                self.0 = rest;
                return Some(word);
            }
            self.0 = span(rest, |character| character != '\n').1;
        }
    }
}

impl<'a> Words<'a> {
    /// The next word, or the empty end of the text.
    fn word(&mut self) -> &'a str {
        let rest = self.0;
        self.next().unwrap_or_else(|| &rest[rest.trim_end().len()..][..0])
    }

    fn expect(&mut self, wanted: &str) -> Parsed<()> {
        Some(self.word())
            .filter(|&word| word != wanted)
            .map_or(Ok(()), |word| Err(Fault::new(word, format!("expected `{wanted}`"))))
    }

    fn skip_if(&mut self, wanted: &str) -> bool {
        let found = self.clone().word().eq_ignore_ascii_case(wanted);
        if found {
            self.next();
        }
        found
    }

    /// Reads `[[a,b],…]`, and returns its length.
    fn pairs(&mut self, mut visit: impl FnMut(&'a str, [usize; 2]) -> Parsed<()>) -> Parsed<usize> {
        self.expect("[")?;
        let mut count = 0;
        while !self.skip_if("]") {
            self.expect("[")?;
            let first = self.word();
            self.expect(",")?;
            let pair = [tokens::number(first, "a number")?, tokens::number(self.word(), "a number")?];
            self.expect("]")?;
            visit(first, pair)?;
            count += 1;
            self.skip_if(",");
        }
        Ok(count)
    }
}

pub(crate) fn parse(text: &str, options: &ReadOptions) -> Parsed<Record> {
    // The size may come last, so the first pass only notes where each value starts.
    let mut words = Words(text);
    let mut values = [const { None }; NAMES.len()];
    while words.clone().next().is_some() {
        words.skip_if("letting");
        let name = words.word();
        let Some(index) = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)) else {
            return Err(Fault::new(name, format!("a queens instance has only {}; {HOW_TO_TYPE}", NAMES.join(", "))));
        };
        if !words.skip_if("be") {
            words.expect("=")?;
        }
        if values[index].replace(words.clone()).is_some() {
            return Err(Fault::new(name, format!("`{name}` is defined twice")));
        }
        match NAMES[index] {
            "n" | "numdiags" => tokens::number(words.word(), "a number")?,
            _ => words.pairs(|_, _| Ok(()))?,
        };
    }
    let [size, placed, blocked, diagonals, diagonal_count] = values;
    let size = size.ok_or_else(|| Fault::new(text.trim_start(), "the size, `n`, is missing"))?.word();
    let mut board = options.queens(tokens::number(size, "a size")?).blame(size)?;
    if let Some(mut list) = placed {
        list.pairs(|word, [row, column]| board.place(Position::new(row, column)).blame(word))?;
    }
    if let Some(mut list) = blocked {
        list.pairs(|word, pair| match pair.map(|number| number.checked_sub(1)) {
            [Some(row), Some(column)] => board.block(Position::new(row, column)).blame(word),
            _ => Err(Fault::new(word, "`blocks` counts rows and columns from 1")),
        })?;
    }
    let listed = diagonals.map_or(Ok(0), |list| block_diagonals(&mut board, list))?;
    match diagonal_count.map(|mut value| value.word()) {
        Some(stated) if stated.parse() != Ok(listed) => {
            Err(Fault::new(stated, format!("`diags` lists {listed} diagonals")))
        }
        _ => Ok(Record::new(board)),
    }
}

fn block_diagonals(board: &mut Queens, mut list: Words) -> Parsed<usize> {
    let size = board.size();
    let mut done = HashSet::new();
    list.pairs(|word, [diagonal, direction]| {
        if diagonal > 2 * size - 2 || direction > 1 {
            return Err(Fault::new(word, format!("a diagonal is [0 to {}, 0 or 1]", 2 * size - 2)));
        }
        if done.insert((diagonal, direction)) {
            for row in (diagonal + 1).saturating_sub(size)..size.min(diagonal + 1) {
                let column = if direction == 1 { diagonal - row } else { row + size - 1 - diagonal };
                board.block(Position::new(row, column)).blame(word)?;
            }
        }
        Ok(())
    })
}
