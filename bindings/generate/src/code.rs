//! Indented text, built line by line.

use std::fmt;

/// The text of one source file.
pub struct Code {
    text: String,
    unit: &'static str,
    depth: usize,
}

impl Code {
    /// An empty file in which one level of indentation is `unit`.
    pub fn new(unit: &'static str) -> Self {
        Self { text: String::new(), unit, depth: 0 }
    }

    /// Adds a line, or several separated by newlines, at the current depth.
    pub fn line(&mut self, text: impl AsRef<str>) -> &mut Self {
        for line in text.as_ref().split('\n') {
            if !line.trim().is_empty() {
                self.text.push_str(&self.unit.repeat(self.depth));
                self.text.push_str(line.trim_end());
            }
            self.text.push('\n');
        }
        self
    }

    /// Adds each of `lines` after `prefix`, as for a comment.
    pub fn lines(&mut self, prefix: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) -> &mut Self {
        for line in lines {
            self.line(format!("{prefix}{}", line.as_ref()));
        }
        self
    }

    /// Adds an empty line, unless it would follow another, start the file or start a block.
    pub fn blank(&mut self) -> &mut Self {
        if !(self.text.is_empty() || self.text.ends_with("\n\n") || self.text.ends_with("{\n")) {
            self.text.push('\n');
        }
        self
    }

    /// Adds a line and indents what follows.
    pub fn open(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.line(text).depth += 1;
        self
    }

    /// Ends the indentation of the last [`open`](Self::open), then adds `text` unless it is empty.
    pub fn close(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.depth = self.depth.checked_sub(1).expect("a block was closed that was never opened");
        if self.text.ends_with("\n\n") {
            self.text.pop();
        }
        if text.as_ref().is_empty() { self } else { self.line(text) }
    }

    /// Adds `head`, `items` with commas and `tail`: on one line if that fits in `width` columns, else an item a line.
    pub fn list(&mut self, head: &str, items: &[String], tail: &str, width: usize) -> &mut Self {
        let flat = format!("{head}{}{tail}", items.join(", "));
        if flat.chars().count() <= self.room(width) || items.is_empty() {
            return self.line(flat);
        }
        self.open(head).line(items.join(",\n") + tail).close("")
    }

    /// The columns left of `width` at the current depth. A tab counts as four.
    pub fn room(&self, width: usize) -> usize {
        width.saturating_sub(self.depth * self.unit.replace('\t', "    ").len())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.text.trim_end())
    }
}
