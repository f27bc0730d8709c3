//! Splitting text into lines, however it was saved and wherever its chunks end.

use encoding_rs::{Decoder, DecoderResult, Encoding};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Some Windows programs end a file with this.
const CONTROL_Z: char = '\x1a';

pub struct Lines {
    decoder: Decoder,
    /// The most bytes that a line may have.
    limit: usize,
    text: String,
    /// Where the next line starts in the text.
    start: usize,
    /// How much of that line is known to have no ending.
    searched: usize,
    is_after_return: bool,
    /// Whether the text stops at bytes that cannot be decoded.
    is_malformed: bool,
    has_ended: bool,
    /// The number of the next line.
    pub number: u64,
}

impl Lines {
    /// A byte-order mark overrides the encoding.
    pub fn new(encoding: &'static Encoding, limit: usize) -> Self {
        let (text, start, searched, is_after_return, is_malformed, has_ended) = Default::default();
        let decoder = encoding.new_decoder();
        Self { decoder, limit, text, start, searched, is_after_return, is_malformed, has_ended, number: 1 }
    }

    /// `None` is the end of the input.
    pub fn push(&mut self, chunk: Option<&[u8]>) {
        self.has_ended = chunk.is_none();
        let bytes = chunk.unwrap_or_default();
        self.text.drain(..std::mem::take(&mut self.start));
        let most = self.decoder.max_utf8_buffer_length_without_replacement(bytes.len());
        self.text.reserve(most.expect("a chunk is small"));
        let (result, _) = self.decoder.decode_to_string_without_replacement(bytes, &mut self.text, self.has_ended);
        self.is_malformed = result != DecoderResult::InputEmpty;
    }

    /// Whether some of a line has come, and not its ending.
    pub fn is_within_a_line(&self) -> bool {
        self.start < self.text.len()
    }

    /// The next line that is not blank, with its number. After `None`, push more. An error is about line `self.number`.
    pub fn next(&mut self) -> Result<Option<(u64, &str)>, String> {
        loop {
            if self.is_within_a_line() && std::mem::take(&mut self.is_after_return) {
                self.start += usize::from(self.text.as_bytes()[self.start] == b'\n');
            }
            let rest = &self.text.as_bytes()[self.start..];
            let stop = rest[self.searched..].iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            let length = stop.map_or(rest.len(), |stop| self.searched + stop);
            match rest.get(length) {
                _ if length > self.limit => return Err("it is longer than any message may be".to_owned()),
                Some(0) => return Err(not_text("it holds a zero byte", "utf-16le")),
                Some(ending) => self.is_after_return = *ending == b'\r',
                None if self.is_malformed => {
                    return Err(not_text(
                        &format!("it is not valid {}", self.decoder.encoding().name()),
                        "windows-1252",
                    ));
                }
                None if self.has_ended && length > 0 => {}
                None => {
                    self.searched = length;
                    return Ok(None);
                }
            }
            let (start, number, is_last) = (self.start, self.number, stop.is_none());
            (self.start, self.searched, self.number) = (start + length + usize::from(!is_last), 0, number + 1);
            // Files that were joined have a mark at the start of each.
            let line = self.text[start..start + length].trim_start_matches(BYTE_ORDER_MARK);
            let first = start + length - line.len();
            let line = if is_last { line.trim_end_matches(CONTROL_Z) } else { line };
            if !line.trim().is_empty() {
                let end = first + line.len();
                return Ok(Some((number, &self.text[first..end])));
            }
        }
    }
}

fn not_text(problem: &str, likely: &str) -> String {
    format!("{problem}; name the text's encoding, as with --encoding {likely}, or send it whole with --input raw")
}

#[cfg(test)]
mod tests {
    use encoding_rs::UTF_8;

    use super::*;

    /// Each line with its number, and then the error if there is one.
    fn split(bytes: &[u8], chunk: usize) -> Vec<String> {
        let (mut lines, mut all) = (Lines::new(UTF_8, 20), Vec::new());
        for chunk in bytes.chunks(chunk).map(Some).chain([None]) {
            lines.push(chunk);
            loop {
                match lines.next() {
                    Ok(Some((number, line))) => all.push(format!("{number} {line}")),
                    Ok(None) => break,
                    Err(cause) => return [all, vec![format!("{} {}", lines.number, &cause[..15])]].concat(),
                }
            }
        }
        all
    }

    #[test]
    fn it_does_not_matter_where_chunks_end() {
        let text = "\u{feff}é one \r\n\r\n \t\n🐕\rthree\n\u{feff}four";
        let lines = ["1 é one ", "4 🐕", "5 three", "6 four"];
        let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let cases: [(&[u8], &[&str]); 8] = [
            (text.as_bytes(), &lines),
            (&utf16(u16::to_le_bytes), &lines),
            (&utf16(u16::to_be_bytes), &lines),
            (b"a\r\n\x1a", &["1 a"]),
            (b"a\r\nb\xe9c\nd\n", &["1 a", "2 it is not valid"]),
            (b"a\n\xf0\x9f", &["1 a", "2 it is not valid"]),
            (b"a\0\n\0", &["1 it holds a zero"]),
            (b"12345678901234567890\n123456789012345678901", &["1 12345678901234567890", "2 it is longer th"]),
        ];
        for (bytes, expected) in cases {
            for chunk in 1..=bytes.len() {
                assert_eq!(split(bytes, chunk), expected, "{} in chunks of {chunk}", bytes.escape_ascii());
            }
        }
    }
}
