//! Whether an input is a picture or a text.

use std::io::{self, BufRead};

use super::input::Input;
use crate::format::{ReadOptions, Record};
use crate::support::error::{Error, Result};

const WORKBOOK: &str = "this is a workbook, a document or an archive; save the sheet as CSV, or paste its cells";
const PDF: &str = "this is a PDF; take a screenshot of the puzzle, or type it in";

pub(super) enum Medium<'a> {
    #[cfg_attr(not(feature = "pictures"), expect(dead_code, reason = "all input is then text"))]
    Picture(Box<Record>),
    Text(Input<'a>),
}

impl<'a> Medium<'a> {
    /// A picture is read at once, and a text as it is needed. `limit` is the most text that one record may take.
    #[cfg_attr(not(feature = "pictures"), expect(unused_variables, reason = "only a picture needs the options yet"))]
    pub fn open(mut bytes: impl BufRead + Send + 'a, options: ReadOptions, limit: usize) -> Result<Self> {
        match bytes.fill_buf() {
            // A terminal would wait for a second end of input if it were read again.
            Ok([]) => Ok(Self::Text(Input::new(io::empty(), limit))),
            #[cfg(feature = "pictures")]
            Ok(start) if crate::picture::decode::is_picture(start) => {
                let record = super::picture::read(crate::picture::decode::pixels(bytes)?, options)?;
                Ok(Self::Picture(Box::new(Record { is_abridged: true, ..record })))
            }
            Ok([b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..]) => Err(Error::Invalid(WORKBOOK.into())),
            Ok([b'%', b'P', b'D', b'F', b'-', ..]) => Err(Error::Invalid(PDF.into())),
            // An error shows again as the text is read.
            _ => Ok(Self::Text(Input::new(bytes, limit))),
        }
    }
}
