//! Finding where a record ends without parsing it, so that a batch is streamed and a broken record harms no other.

/// Deeper than any puzzle or sensible `meta`.
const MAX_DEPTH: usize = 64;

pub(in crate::format) enum Extent {
    /// The record goes on.
    More,
    /// It ends with this byte.
    Closed,
    /// It was cut short, and this byte is not part of it.
    Interrupted,
}

#[derive(Default)]
pub(in crate::format) struct Scanner {
    depth: usize,
    too_deep: bool,
    in_string: bool,
    escaped: bool,
    /// Whether the line has had anything but spaces.
    line_begun: bool,
    /// The last four bytes of the last key at the top level.
    key: [u8; 4],
    previous: u8,
    indent: usize,
}

impl Scanner {
    /// What is wrong with the record so far, if this can tell.
    pub fn fault(&self) -> Option<String> {
        self.too_deep.then(|| format!("this JSON is nested deeper than the limit of {MAX_DEPTH} levels"))
    }

    pub fn feed(&mut self, byte: u8) -> Extent {
        if self.in_string {
            if byte == b'\n' && self.indent == 0 {
                return Extent::Interrupted;
            }
            self.in_string = byte != b'\n' && (self.escaped || byte != b'"');
            self.escaped = !self.escaped && byte == b'\\';
            if self.in_string && self.depth == 1 {
                self.key = [self.key[1], self.key[2], self.key[3], byte.to_ascii_lowercase()];
            }
            return Extent::More;
        }
        match byte {
            b'\n' => (self.line_begun, self.indent) = (false, 0),
            b' ' | b'\t' => self.indent += usize::from(!self.line_begun),
            // An object can only stand inside `meta`. Elsewhere, at the start of a line, it is the next record.
            b'{' if !self.line_begun && self.depth > 0 && !self.expects_object() => return Extent::Interrupted,
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' if self.depth <= 1 => return Extent::Closed,
            b'}' | b']' => self.depth -= 1,
            b'"' => self.in_string = true,
            _ => {}
        }
        self.too_deep |= self.depth > MAX_DEPTH;
        if !byte.is_ascii_whitespace() {
            (self.line_begun, self.previous) = (true, byte);
        }
        Extent::More
    }

    fn expects_object(&self) -> bool {
        &self.key == b"meta" && (self.previous == b':' || self.depth > 1 && self.indent > 0)
    }
}
