//! The input as a window of bytes that can be looked into before it is taken. It hides UTF-16, byte-order marks and
//! line endings, and never holds more than one puzzle may take.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::format::spaces::plain;
use crate::support::error::{Error, Result};
use crate::support::source::{BAD_BYTE, Fault, Source};

/// The most that one puzzle may take.
pub(super) const MAX_TEXT: usize = 64 << 20;

const CHUNK: usize = 16 << 10;

pub(super) struct Input<'a> {
    /// `None` once it has ended.
    decoded: Option<Box<dyn Read + Send + 'a>>,
    /// The most that the window may hold.
    limit: usize,
    closed: bool,
    after_carriage_return: bool,
    buffer: Vec<u8>,
    /// Where the window starts in `buffer`, and in the text.
    start: usize,
    discarded: u64,
    line: usize,
    column: usize,
}

impl<'a> Input<'a> {
    pub fn new(reader: impl Read + Send + 'a, limit: usize) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        Self {
            decoded: Some(Box::new(decoded)),
            limit,
            closed: false,
            after_carriage_return: false,
            buffer: Vec::new(),
            start: 0,
            discarded: 0,
            line: 1,
            column: 1,
        }
    }

    pub fn window(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// Widens the window. False at the end of the input.
    pub fn fill(&mut self) -> Result<bool> {
        if self.window().len() > self.limit {
            let source = self.peek(0, 200);
            self.close();
            let cause = format!("this text is over the limit of {} MiB", self.limit >> 20);
            return Err(source.error(Fault::new(&source.text, cause)));
        }
        self.buffer.drain(..std::mem::take(&mut self.start));
        let mut chunk = [0; CHUNK];
        let read = self.read(&mut chunk).inspect_err(|_| self.close()).map_err(Error::Io)?;
        if !self.after_carriage_return && !chunk[..read].contains(&b'\r') {
            self.buffer.extend_from_slice(&chunk[..read]);
        } else {
            for &byte in &chunk[..read] {
                if !(std::mem::replace(&mut self.after_carriage_return, byte == b'\r') && byte == b'\n') {
                    self.buffer.push(if byte == b'\r' { b'\n' } else { byte });
                }
            }
        }
        Ok(read > 0)
    }

    fn read(&mut self, chunk: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.decoded.as_mut().map_or(Ok(0), |decoded| decoded.read(chunk)) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                // A terminal would wait for a second end of input if it were read again.
                Ok(0) => {
                    self.decoded = None;
                    return Ok(0);
                }
                read => return read,
            }
        }
    }

    /// Ends the input here, for a fault after which the next record cannot be found.
    fn close(&mut self) {
        self.decoded = None;
        self.buffer = Vec::new();
        self.start = 0;
        self.closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn byte(&mut self, offset: usize) -> Result<Option<u8>> {
        while offset >= self.window().len() && self.fill()? {}
        Ok(self.window().get(offset).copied())
    }

    /// The first offset from `offset` on that is not white space or a stray byte-order mark.
    pub fn skip_spaces(&mut self, mut offset: usize) -> Result<usize> {
        loop {
            offset = self.skip_indent(offset)?;
            if self.byte(offset)? != Some(b'\n') {
                return Ok(offset);
            }
            offset += 1;
        }
    }

    /// As `skip_spaces`, but not past the end of the line.
    pub fn skip_indent(&mut self, mut offset: usize) -> Result<usize> {
        loop {
            offset += match self.byte(offset)? {
                Some(byte) if byte.is_ascii_whitespace() && byte != b'\n' => 1,
                Some(0xc2) if self.byte(offset + 1)? == Some(0xa0) => 2,
                Some(0xef)
                    if self.byte(offset + 2)?.is_some()
                        && self.window()[offset..].starts_with("\u{feff}".as_bytes()) =>
                {
                    3
                }
                _ => return Ok(offset),
            };
        }
    }

    /// The offset just past the line that `offset` is in, or `None` at the end of the input.
    pub fn line_end(&mut self, offset: usize) -> Result<Option<usize>> {
        let mut searched = offset;
        loop {
            if let Some(found) = self.window()[searched..].iter().position(|&byte| byte == b'\n') {
                return Ok(Some(searched + found + 1));
            }
            searched = self.window().len();
            if !self.fill()? {
                return Ok((searched > offset).then_some(searched));
            }
        }
    }

    /// A part of the window as text, with a [`BAD_BYTE`] for whatever is not UTF-8.
    pub fn text(&self, from: usize, to: usize) -> String {
        let bytes = &self.window()[from..to.min(self.window().len())];
        if let Ok(text) = str::from_utf8(bytes) {
            return text.into();
        }
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().first().map(|_| BAD_BYTE));
        }
        text
    }

    pub fn peek(&self, from: usize, to: usize) -> Source {
        let (line, column) = self.place(from);
        Source { text: self.text(from, to), line, column }
    }

    /// As `peek`, with [plain] characters.
    pub fn peek_plain(&self, from: usize, to: usize) -> Source {
        let source = self.peek(from, to);
        Source { text: plain(source.text), ..source }
    }

    pub fn discard(&mut self, length: usize) {
        (self.line, self.column) = self.place(length);
        self.start += length;
        self.discarded += length as u64;
    }

    /// The number of the line that an offset is in.
    pub fn line_of(&self, offset: usize) -> usize {
        self.place(offset).0
    }

    pub fn discarded(&self) -> u64 {
        self.discarded
    }

    fn place(&self, offset: usize) -> (usize, usize) {
        let passed = &self.window()[..offset];
        let characters = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        match passed.iter().rposition(|&byte| byte == b'\n') {
            Some(last) => {
                (self.line + passed.iter().filter(|&&byte| byte == b'\n').count(), 1 + characters(&passed[last + 1..]))
            }
            None => (self.line, self.column + characters(passed)),
        }
    }
}
