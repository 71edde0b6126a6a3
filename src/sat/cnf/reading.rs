//! Reading DIMACS as people write it: with comments anywhere, clauses across lines, and perhaps a wrong count.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::clauses::MAX_CLAUSES;
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};
use crate::support::prose::counted;
use crate::support::source::{Fault, Parsed, Source};

/// Room for a whole formula on one line.
const LONGEST_LINE: u64 = 1 << 28;

/// Somebody's formula, in their own numbers.
#[derive(Default)]
pub(crate) struct WrittenCnf {
    /// Each clause's literals, and the 0 that ends it.
    literals: Vec<i32>,
    /// The line that each clause starts on.
    pub lines: Vec<usize>,
    /// The variables and clauses that the header counts.
    header: Option<(u64, u64)>,
}

impl WrittenCnf {
    /// It may also be a JSON list of clauses, as PySAT has them. Each of those counts as a line.
    pub fn read(input: impl Read) -> Result<Self> {
        let mut input =
            BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(input));
        if input.fill_buf()?.starts_with(b"[") {
            return Self::from_lists(input);
        }
        let mut formula = Self::default();
        let mut bytes = Vec::new();
        let mut last_with_literals = Source::new(String::new(), 1);
        for number in 1.. {
            bytes.clear();
            if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
                break;
            }
            let line = Source::new(String::from_utf8_lossy(&bytes).into_owned(), number);
            let before = formula.literals.len();
            formula.read_line(&line.text, number).map_err(|fault| line.error(fault))?;
            if formula.literals.len() > before {
                last_with_literals = line;
            }
        }
        let cause = match formula.header {
            None => "there is no formula here: it has no header such as `p cnf 16 84`",
            Some(_) if formula.is_in_a_clause() && formula.lines.len() == 1 => "no clause ends in 0, as each must",
            Some(_) if formula.is_in_a_clause() => "the last clause does not end in 0; was the file cut short?",
            Some(_) => return Ok(formula),
        };
        Err(last_with_literals.error(Fault::after(last_with_literals.text.trim_end(), cause)))
    }

    fn from_lists(input: impl Read) -> Result<Self> {
        let lists: Vec<Vec<i32>> = serde_json::from_reader(input)
            .map_err(|error| Error::Invalid(format!("expected DIMACS, or a list of clauses: {error}")))?;
        if let Some(index) = lists.iter().position(|clause| clause.contains(&0) || clause.contains(&i32::MIN)) {
            return Err(Error::Invalid(format!("clause {} has a number that is no literal, such as 0", index + 1)));
        }
        let literals = lists.iter().flat_map(|clause| clause.iter().copied().chain([0])).collect();
        Ok(Self { literals, lines: (1..=lists.len()).collect(), header: None })
    }

    fn read_line(&mut self, line: &str, number: usize) -> Parsed<()> {
        if line.len() as u64 >= LONGEST_LINE {
            return Err(Fault::new(line, "this line is over the limit of 256 MiB"));
        }
        let line = line.trim();
        if line.starts_with('c') {
            return Ok(());
        }
        if line.starts_with('p') {
            return self.read_header(line);
        }
        for word in line.split_whitespace().take_while(|&word| word != "c") {
            let literal = word.parse().ok().filter(|&literal| literal != i32::MIN);
            let literal = literal.ok_or_else(|| Fault::new(word, "expected a literal, or 0 to end the clause"))?;
            if self.header.is_none() {
                return Err(Fault::new(word, "a header such as `p cnf 16 84` must come before the first clause"));
            }
            if !self.is_in_a_clause() {
                self.lines.push(number);
            }
            if self.lines.len() > MAX_CLAUSES {
                return Err(Fault::new(
                    word,
                    format!("this is over the limit of {} million clauses", MAX_CLAUSES / 1_000_000),
                ));
            }
            self.literals.push(literal);
        }
        Ok(())
    }

    fn read_header(&mut self, line: &str) -> Parsed<()> {
        let words: Vec<&str> = line.split_whitespace().take_while(|&word| word != "c").take(5).collect();
        let counts = match words[..] {
            ["p", "cnf", variables, clauses] => variables.parse().ok().zip(clauses.parse().ok()),
            _ => None,
        };
        let counts = counts
            .ok_or_else(|| Fault::new(line, "expected `p cnf`, the number of variables and the number of clauses"))?;
        self.header.replace(counts).map_or(Ok(()), |_| Err(Fault::new(line, "this is a second header")))
    }

    fn is_in_a_clause(&self) -> bool {
        self.literals.last().is_some_and(|&last| last != 0)
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[i32]> {
        self.literals.split_inclusive(|&literal| literal == 0).map(|clause| &clause[..clause.len() - 1])
    }

    /// Many solvers refuse a formula whose header is wrong.
    pub fn notes(&self) -> Vec<Note> {
        let Some((variables, clauses)) = self.header else { return Vec::new() };
        let highest = self.literals.iter().map(|literal| literal.unsigned_abs()).max().unwrap_or(0);
        let faults = [
            (u64::from(highest) > variables)
                .then(|| format!("{}, and the formula has variable {highest}", counted(variables, "variable"))),
            (self.lines.len() as u64 != clauses)
                .then(|| format!("{}, and the formula has {}", counted(clauses, "clause"), self.lines.len())),
        ];
        faults.into_iter().flatten().map(|fault| Note::new(Code::Form, format!("the header counts {fault}"))).collect()
    }
}
