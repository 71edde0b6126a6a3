//! Words as sets of small numbers.

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(word: impl Into<u64>) -> Ones {
    Ones(word.into())
}

/// The same for a double word.
#[inline(always)]
pub(crate) fn wide_ones(mut word: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

#[derive(Clone)]
pub(crate) struct Ones(u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl DoubleEndedIterator for Ones {
    #[inline(always)]
    fn next_back(&mut self) -> Option<usize> {
        let highest = self.0.checked_ilog2()?;
        self.0 ^= 1 << highest;
        Some(highest as usize)
    }
}

/// The set of the numbers below `count`, which is at most 64.
#[inline(always)]
pub(crate) fn below(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}

/// The set of the positions at which `members` is true.
pub(crate) fn mask(members: impl Iterator<Item = bool>) -> u64 {
    members.enumerate().map(|(index, is_member)| u64::from(is_member) << index).sum()
}
