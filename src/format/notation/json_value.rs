//! JSON values as slices of their source, so that a fault in any of them can be placed.

use std::fmt;

use serde::Deserializer;
use serde::de::{Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::format::tokens;
use crate::support::source::{Fault, Parsed};

/// The text of one well-formed value.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a>(pub &'a str);

impl<'a> Json<'a> {
    pub fn new(text: &'a str) -> Parsed<Self> {
        serde_json::from_str::<&RawValue>(text).map(|raw| Self(raw.get())).map_err(|error| {
            let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
            let place = (0..error.column()).rev().find_map(|column| line.get(column..)).unwrap_or(line);
            let message = error.to_string();
            match message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause) {
                _ if error.is_eof() => Fault::after(text.trim_end(), "invalid JSON: it ends too soon"),
                cause => Fault::new(place, format!("invalid JSON: {cause}")),
            }
        })
    }

    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub fn expected(self, what: &str) -> Fault {
        Fault::new(self.0, format!("expected {what}, and found `{}`", tokens::shorten(self.0)))
    }

    pub fn string(self) -> Parsed<String> {
        serde_json::from_str(self.0).map_err(|_| self.expected("a string"))
    }

    pub fn boolean(self) -> Parsed<bool> {
        self.0.parse().map_err(|_| self.expected("true or false"))
    }

    /// The number without the `.0` that some programs add.
    pub fn whole(self) -> &'a str {
        self.0.strip_suffix(".0").unwrap_or(self.0)
    }

    pub fn number(self, what: &str) -> Parsed<usize> {
        tokens::number(self.whole(), what)
    }

    /// Visits a list's elements one by one, without storing them, and returns how many there are.
    pub fn elements(self, what: &str, mut visit: impl FnMut(usize, Self) -> Parsed<()>) -> Parsed<usize> {
        let mut count = 0;
        self.walk('[', what, &mut |element| {
            count += 1;
            visit(count - 1, element)
        })?;
        Ok(count)
    }

    pub fn to_list(self) -> Parsed<Vec<Self>> {
        let mut list = Vec::new();
        self.elements("a list", |_, element| {
            list.push(element);
            Ok(())
        })?;
        Ok(list)
    }

    /// As `elements`, for a list that must have exactly `length` of them.
    pub fn exactly(self, length: usize, what: &str, mut visit: impl FnMut(usize, Self) -> Parsed<()>) -> Parsed<()> {
        match self.elements("a list", |index, element| if index < length { visit(index, element) } else { Ok(()) })? {
            found if found == length => Ok(()),
            found => Err(Fault::new(self.0, format!("expected a list of {length} {what}, and this one has {found}"))),
        }
    }

    /// The cells of a list of rows, row by row.
    pub fn square(self, size: usize) -> Parsed<Vec<Self>> {
        let mut cells = Vec::with_capacity(size * size);
        let mut take = |_, cell| {
            cells.push(cell);
            Ok(())
        };
        self.exactly(size, "rows", |_, row| row.exactly(size, "cells", &mut take))?;
        Ok(cells)
    }

    pub fn pair(self, what: &str) -> Parsed<[usize; 2]> {
        let mut pair = [0; 2];
        self.exactly(2, what, |index, element| element.number("a number from 0").map(|number| pair[index] = number))?;
        Ok(pair)
    }

    /// Visits an object's keys and values.
    pub fn members(self, mut visit: impl FnMut(Self, Self) -> Parsed<()>) -> Parsed<()> {
        let mut key = None;
        self.walk('{', "an object", &mut |item| match key.take() {
            Some(key) => visit(key, item),
            None => {
                key = Some(item);
                Ok(())
            }
        })
    }

    fn walk(self, opening: char, what: &str, visit: &mut dyn FnMut(Self) -> Parsed<()>) -> Parsed<()> {
        if !self.0.starts_with(opening) {
            return Err(self.expected(what));
        }
        let mut fault = None;
        let walked = serde_json::Deserializer::from_str(self.0).deserialize_any(Walker { visit, fault: &mut fault });
        walked.map_err(|_| fault.unwrap_or_else(|| self.expected(what)))
    }
}

struct Walker<'a, 'w> {
    visit: &'w mut dyn FnMut(Json<'a>) -> Parsed<()>,
    fault: &'w mut Option<Fault>,
}

impl<'a> Walker<'a, '_> {
    fn goes_on(&mut self, item: &'a RawValue) -> bool {
        *self.fault = (self.visit)(Json(item.get())).err();
        self.fault.is_none()
    }
}

impl<'a> Visitor<'a> for Walker<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut list: A) -> Result<(), A::Error> {
        while let Some(element) = list.next_element()? {
            if !self.goes_on(element) {
                return Err(A::Error::custom("stopped"));
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<(), A::Error> {
        while let Some((key, value)) = object.next_entry()? {
            if !(self.goes_on(key) && self.goes_on(value)) {
                return Err(A::Error::custom("stopped"));
            }
        }
        Ok(())
    }
}
