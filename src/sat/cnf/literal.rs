//! Literals, with the two constants among them so that encodings need no special case for what is already known.

use std::ops::Not;

/// Twice the variable's index, plus 1 if negated. The highest index stands for the constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lit(u32);

impl Lit {
    pub const TRUE: Self = Self(u32::MAX - 1);
    pub const FALSE: Self = Self(u32::MAX);

    pub fn positive(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    pub fn constant(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }

    pub fn is_constant(self) -> bool {
        self.0 >= Self::TRUE.0
    }

    pub fn variable(self) -> usize {
        (self.0 / 2) as usize
    }

    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    pub fn to_dimacs(self) -> i32 {
        let number = self.variable() as i32 + 1;
        if self.is_positive() { number } else { -number }
    }

    /// This literal if `positive`, else its negation.
    pub fn signed(self, positive: bool) -> Self {
        if positive { self } else { !self }
    }

    /// Its value, given the value of each variable.
    pub fn holds(self, values: &[bool]) -> bool {
        (self.is_constant() || values[self.variable()]) == self.is_positive()
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
