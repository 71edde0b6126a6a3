//! Somebody's own numbering of the cell variables, as an expression.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::layout::{Choice, Layout};
use crate::support::error::{Error, Result};
use crate::support::id::inert;

/// An expression of any sense is far shorter. The limit also bounds how deep brackets nest.
const LONGEST: usize = 200;

/// The variable of each cell, as an expression in the row `r`, the column `c` and the height `h`, all from 1, and the
/// size `n`. It has whole numbers, `+`, `-`, `*` and brackets. A park is the height after the tallest.
///
/// The default is the numbering of our own formulas.
///
/// ```
/// use skyqueen::parts::Numbering;
///
/// assert!("100*r + 10*c + h".parse::<Numbering>().is_ok());
/// assert!("n(r-1) + c".parse::<Numbering>().is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbering(Option<Expression>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Expression {
    Number(i64),
    Name(char),
    Operation(Box<Self>, char, Box<Self>),
}

impl Expression {
    fn value(&self, of_name: &impl Fn(char) -> Option<usize>) -> Result<i64> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Name(name) => {
                of_name(*name).map(|value| value as i64).ok_or_else(|| fault("a queen has no height `h`"))
            }
            Self::Operation(left, sign, right) => {
                let left = left.value(of_name)?;
                let right = right.value(of_name)?;
                let value = match sign {
                    '+' => left.checked_add(right),
                    '-' => left.checked_sub(right),
                    _ => left.checked_mul(right),
                };
                value.ok_or_else(|| fault("its numbers grow too large"))
            }
        }
    }
}

fn fault(cause: impl fmt::Display) -> Error {
    Error::Invalid(format!("the numbering: {cause}"))
}

impl Numbering {
    /// The variable of each choice. Fails unless they are all variables, and all differ.
    pub(crate) fn variables(&self, layout: Layout) -> Result<Vec<u32>> {
        if layout.choices() > super::cnf::MAX_CLAUSES * 2 {
            return Err(Error::Refused("this board has too many cells for a formula".into()));
        }
        let Some(expression) = &self.0 else { return Ok((1..=layout.choices() as u32).collect()) };
        let variable = |choice: Choice| {
            let value = expression.value(&|name| value_of(name, choice, layout))?;
            let variable = i32::try_from(value).ok().filter(|&variable| variable > 0).map(i32::unsigned_abs);
            variable.ok_or_else(|| {
                fault(format!("it gives {value} for \"{}\", and variables count from 1", layout.statement(choice)))
            })
        };
        let variables: Vec<u32> = (0..layout.choices()).map(variable).try_collect()?;
        if let Some(shared) = variables.iter().duplicates().next() {
            let statements =
                variables.iter().positions(|variable| variable == shared).map(|choice| layout.statement(choice));
            return Err(fault(format!("it gives {shared} for both \"{}\"", statements.take(2).format("\" and \""))));
        }
        Ok(variables)
    }
}

fn value_of(name: char, choice: Choice, layout: Layout) -> Option<usize> {
    let at = layout.fact(choice).position()?;
    match (name, layout) {
        ('r', _) => Some(at.row + 1),
        ('c', _) => Some(at.column + 1),
        ('n', Layout::Queens { size } | Layout::Skyscrapers { size, .. }) => Some(size),
        (_, Layout::Skyscrapers { .. }) => Some(choice % layout.slot_width() + 1),
        (_, Layout::Queens { .. }) => None,
    }
}

impl FromStr for Numbering {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.len() > LONGEST {
            return Err(fault(format!("it is longer than {LONGEST} characters")));
        }
        let mut parser = Parser { rest: text };
        let expression = parser.sum()?;
        if parser.rest.trim().is_empty() { Ok(Self(Some(expression))) } else { Err(parser.expected("+, - or *")) }
    }
}

impl<'de> Deserialize<'de> for Numbering {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn sum(&mut self) -> Result<Expression> {
        let mut sum = self.product()?;
        while let Some(sign) = self.take("+-") {
            sum = Expression::Operation(sum.into(), sign, self.product()?.into());
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Expression> {
        let mut product = self.factor()?;
        while let Some(sign) = self.take("*") {
            product = Expression::Operation(product.into(), sign, self.factor()?.into());
        }
        Ok(product)
    }

    fn factor(&mut self) -> Result<Expression> {
        match self.take("(-rchnRCHN") {
            Some('(') => {
                let inside = self.sum()?;
                self.take(")").map(|_| inside).ok_or_else(|| self.expected("a closing bracket"))
            }
            Some('-') => Ok(Expression::Operation(Expression::Number(0).into(), '-', self.factor()?.into())),
            Some(name) => Ok(Expression::Name(name.to_ascii_lowercase())),
            None => {
                let after = self.rest.trim_start_matches(|mark: char| mark.is_ascii_digit());
                let number = self.rest[..self.rest.len() - after.len()].parse();
                let number = number.map_err(|_| self.expected("r, c, h, n, a whole number or a bracket"))?;
                self.rest = after;
                Ok(Expression::Number(number))
            }
        }
    }

    /// The next character, if it is one of these.
    fn take(&mut self, wanted: &str) -> Option<char> {
        self.rest = self.rest.trim_start();
        let next = self.rest.chars().next().filter(|&next| wanted.contains(next))?;
        self.rest = &self.rest[1..];
        Some(next)
    }

    fn expected(&self, what: &str) -> Error {
        match self.rest.trim() {
            "" => fault(format!("expected {what} at its end")),
            rest => fault(format!("expected {what} at `{}`", inert(rest))),
        }
    }
}
