//! Making text that somebody else wrote safe to show.

use std::fmt::Write;

/// Whether a character can command a terminal, break a line or change the direction of the text around it.
pub fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

/// The text on one line, with escapes such as `\n`, `\x1b` and `\u{202e}`.
pub fn text(text: &str) -> String {
    bytes(text.as_bytes())
}

/// The same, and with escapes such as `\xff` for what is not UTF-8.
pub fn bytes(bytes: &[u8]) -> String {
    let mut shown = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            // Writing to a string cannot fail.
            let _ = match character {
                _ if !is_unsafe(character) => shown.write_char(character),
                '\0'..='\x7f' => write!(shown, "{}", (character as u8).escape_ascii()),
                _ => write!(shown, "{}", character.escape_unicode()),
            };
        }
        let _ = write!(shown, "{}", chunk.invalid().escape_ascii());
    }
    shown
}
