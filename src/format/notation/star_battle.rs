//! Queens with regions as puzz.link has it: Star Battle with one star, given by the borders between its cells.

use itertools::Itertools;

use crate::format::name::Format;
use crate::format::options::ReadOptions;
use crate::format::{passed_over, tokens};
use crate::puzzle::{Position, Queens, Regions, pieces_by};
use crate::support::error::Result;
use crate::support::source::{Blame, Fault, Parsed};

const BITS_PER_CHARACTER: usize = 5;

/// The pairs of cells that may have a border between them: left and right, and then upper and lower.
fn neighbours(size: usize) -> [Vec<[Position; 2]>; 2] {
    [(0, 1), (1, 0)].map(|(down, across)| {
        let pairs = Position::all(size).map(|at| [at, Position::new(at.row + down, at.column + across)]);
        pairs.filter(|[_, other]| other.ensure_within(size).is_ok()).collect()
    })
}

/// `rest` is what follows the size in an address: the number of stars, and the borders.
pub(super) fn parse(size: usize, place: &str, rest: &[&str], options: &ReadOptions) -> Parsed<Queens> {
    Regions::ensure_size(size).and_then(|()| options.queens(size)).blame(place)?;
    let &[stars, data, ref extra @ ..] = rest else {
        return Err(Fault::new(place, "expected the stars and the borders too, as in ?starbattle/6/6/1/…"));
    };
    if tokens::number(stars, "a number of stars")? != 1 {
        return Err(passed_over::stars(stars));
    }
    let mut characters = tokens::characters(data);
    let mut borders = Vec::new();
    for pairs in neighbours(size).iter().flat_map(|block| block.chunks(BITS_PER_CHARACTER)) {
        let character =
            characters.next().ok_or_else(|| Fault::after(data, "the address ends before the last border"))?;
        let bits = u8::from_str_radix(character, 32).map_err(|_| Fault::new(character, "expected 0 to 9 or a to v"))?;
        borders.extend(
            pairs
                .iter()
                .zip((0..BITS_PER_CHARACTER).rev())
                .filter(|&(_, bit)| bits >> bit & 1 == 1)
                .map(|(&pair, _)| pair),
        );
    }
    if let Some(rest) = characters.chain(extra.iter().copied()).find(|rest| !rest.is_empty()) {
        return Err(Fault::new(rest, "the address goes on past the last border"));
    }
    borders.sort_unstable();
    let mut numbers = vec![0; size * size];
    let pieces = pieces_by(size, |one, other| borders.binary_search(&[one.min(other), one.max(other)]).is_err());
    (0..).zip(pieces).for_each(|(number, piece)| piece.iter().for_each(|at| numbers[at.index(size)] = number));
    Regions::from_marks::<usize>(size, &numbers).map(Queens::from).map_err(|miscount| Fault::new(data, miscount.cause))
}

pub(crate) fn write(board: &Queens, regions: &Regions) -> Result<String> {
    if board.placed().chain(board.blocked()).next().is_some() {
        return Err(Format::PuzzLink.cannot_hold("placed queens or blocked cells"));
    }
    if !regions.are_connected() {
        return Err(Format::PuzzLink.cannot_hold("a region that is in pieces"));
    }
    let character = |pairs: &[[Position; 2]]| {
        let bits =
            pairs.iter().fold(0, |bits, &[one, other]| bits << 1 | u32::from(regions.of(one) != regions.of(other)));
        char::from_digit(bits << (BITS_PER_CHARACTER - pairs.len()), 32)
    };
    let size = board.size();
    let data =
        neighbours(size).iter().flat_map(|block| block.chunks(BITS_PER_CHARACTER)).filter_map(character).join("");
    Ok(format!("https://puzz.link/p?starbattle/{size}/{size}/1/{data}"))
}
