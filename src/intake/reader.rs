//! The reader, as its users see it.

use std::io::BufRead;

use super::cut::kind::LineKind;
use super::input::{Input, MAX_TEXT};
use super::medium::Medium;
use super::text::{Records, no_puzzle};
use crate::format::sheet::{line, lists};
use crate::format::{ReadOptions, Record};
use crate::support::error::{Error, Result};

/// Reads the puzzles of a file or a stream one at a time, in constant memory.
///
/// A bad record is an `Err`, and reading goes on with the next. A stretch of text that is nothing like a puzzle is one
/// `Err`, however long it is, and so is an input with no puzzle at all.
///
/// ```
/// use skyqueen::{ReadOptions, Reader};
///
/// let reader = Reader::new("queens:4\nqueens:0\nqueens:6".as_bytes(), ReadOptions::default());
/// let sizes: Vec<_> = reader.map(|record| record.ok().map(|record| record.puzzle.size())).collect();
/// assert_eq!(sizes, [Some(4), None, Some(6)]);
/// # Ok::<(), skyqueen::Error>(())
/// ```
pub struct Reader<'a> {
    options: ReadOptions,
    /// The input, until its first bytes have shown what it is.
    unopened: Option<Box<dyn BufRead + Send + 'a>>,
    text: Option<Records<'a>>,
}

impl<'a> Reader<'a> {
    /// Text is UTF-8, or UTF-16 with a byte-order mark, with any line endings. With the `pictures` feature, PNG and
    /// JPEG are read too, [as screenshots](Record::from_screenshot).
    pub fn new(input: impl BufRead + Send + 'a, options: ReadOptions) -> Self {
        Self { options, unopened: Some(Box::new(input)), text: None }
    }

    /// The input's one puzzle. Fails if it has more.
    pub fn only(mut self) -> Result<Record> {
        let first = self.next().unwrap_or_else(|| Err(no_puzzle()))?;
        match self.next().transpose()? {
            Some(_) => Err(Error::Invalid("expected one puzzle, and there are several".into())),
            None => Ok(first),
        }
    }

    /// Roughly how many bytes of the input the records so far took, for a progress display.
    pub fn bytes_read(&self) -> u64 {
        self.text.as_ref().map_or(0, Records::bytes_read)
    }

    /// Whether a text is meant as a puzzle, even if it has a slip in it. That tells it from a name, such as a file's.
    ///
    /// ```
    /// use skyqueen::Reader;
    ///
    /// assert!(Reader::recognises("queens:8") && Reader::recognises("queens:eight"));
    /// assert!(!Reader::recognises("queens.txt"));
    /// ```
    pub fn recognises(text: &str) -> bool {
        let has_the_look = match LineKind::of(text) {
            LineKind::Json | LineKind::Opens(_) | LineKind::Header => true,
            LineKind::Cells => lists::opens(text) || line::words(text).nth(1).is_some(),
            LineKind::Blank | LineKind::Comment | LineKind::Words => {
                text.starts_with(['{', '[']) && text.ends_with(['}', ']'])
            }
        };
        has_the_look
            || text.contains('\n')
            || Records::new(Input::new(text.as_bytes(), MAX_TEXT), ReadOptions::default()).starts_like_a_puzzle()
    }

    /// Whether the input so far has had anything that no record holds, such as a comment or a picture.
    pub(crate) fn has_left_something_out(&self) -> bool {
        self.text.as_ref().is_none_or(Records::has_left_out_text)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Result<Record>> {
        if let Some(bytes) = self.unopened.take() {
            match Medium::open(bytes, self.options, MAX_TEXT) {
                Ok(Medium::Text(input)) => self.text = Some(Records::new(input, self.options)),
                Ok(Medium::Picture(record)) => return Some(Ok(*record)),
                Err(error) => return Some(Err(error)),
            }
        }
        self.text.as_mut()?.next()
    }
}
