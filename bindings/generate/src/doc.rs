//! Rust doc comments, reworded and wrapped for another language.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

/// A doc comment without its Rust examples.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doc {
    /// Paragraphs and list items (which start with `- `), each on one line.
    blocks: Vec<String>,
}

/// What stands between backticks in a doc comment. Link brackets are already gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mention<'a> {
    /// `Owner::member`: a method, a field or a variant.
    Member(&'a str, &'a str),
    /// A method, parameter or field, such as `stop_at_end`.
    Name(&'a str),
    /// `None`.
    Nothing,
    /// A type, a literal or anything else.
    Other(&'a str),
}

impl<'a> Mention<'a> {
    fn of(code: &'a str) -> Self {
        let word = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let name = code.strip_prefix("Self::").unwrap_or(code);
        let name = name.strip_suffix("()").unwrap_or(name);
        match name.split_once("::") {
            Some((owner, member)) if word(owner) && word(member) => Self::Member(owner, member),
            None if name == "None" => Self::Nothing,
            None if word(name) && name.starts_with(|c: char| c.is_ascii_lowercase()) => Self::Name(name),
            _ => Self::Other(name),
        }
    }

    /// The mention with Rust's own names, a dot for `::`, and `nothing` for `None`.
    pub fn snake(self, nothing: &str) -> String {
        self.spell(nothing, str::to_owned)
    }

    /// As [`snake`](Self::snake), with members like `stopAtEnd`.
    pub fn camel(self, nothing: &str) -> String {
        self.spell(nothing, str::to_lower_camel_case)
    }

    /// As [`snake`](Self::snake), with members like `StopAtEnd`. Single words stay, since they may be literals.
    pub fn pascal(self, nothing: &str) -> String {
        match self {
            Self::Name(name) if !name.contains('_') => name.into(),
            _ => self.spell(nothing, str::to_upper_camel_case),
        }
    }

    fn spell(self, nothing: &str, case: fn(&str) -> String) -> String {
        match self {
            Self::Member(owner, variant) if variant.starts_with(char::is_uppercase) => format!("{owner}.{variant}"),
            Self::Member(owner, member) => format!("{owner}.{}", case(member)),
            Self::Name(name) => case(name),
            Self::Nothing => nothing.into(),
            Self::Other(text) => text.into(),
        }
    }
}

impl Doc {
    /// Reads Markdown as rustdoc has it. Code blocks, headings and link targets are left out.
    pub fn new(markdown: &str) -> Self {
        let mut blocks: Vec<String> = Vec::new();
        let (mut in_code, mut continues) = (false, false);
        for line in markdown.lines().map(str::trim) {
            let fence = line.starts_with("```");
            in_code ^= fence;
            if fence || in_code || line.is_empty() || line.starts_with("# ") || line.contains("`]: ") {
                continues = false;
                continue;
            }
            match blocks.last_mut() {
                Some(block) if continues && !line.starts_with("- ") => *block += &format!(" {line}"),
                _ => blocks.push(line.into()),
            }
            continues = true;
        }
        Self { blocks: blocks.iter().map(|block| unlink(block)).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// This comment with one more paragraph.
    pub fn and(&self, markdown: &str) -> Self {
        Self { blocks: [self.blocks.clone(), Self::new(markdown).blocks].concat() }
    }

    /// The first paragraph, and the rest.
    pub fn split(&self) -> (Self, Self) {
        let (first, rest) = self.blocks.split_at(self.blocks.len().min(1));
        (Self { blocks: first.to_vec() }, Self { blocks: rest.to_vec() })
    }

    /// This comment with `edit` applied to each paragraph, for example to escape it for XML.
    pub fn map(&self, edit: impl Fn(&str) -> String) -> Self {
        Self { blocks: self.blocks.iter().map(|block| edit(block)).collect() }
    }

    /// The whole comment on one line. `mention` gives the text, with any markup, for each span of code.
    pub fn inline(&self, mention: impl Fn(Mention) -> String) -> String {
        reword(&self.blocks.join(" "), &mention)
    }

    /// The comment wrapped to `width` columns, with an empty line between paragraphs.
    pub fn lines(&self, width: usize, mention: impl Fn(Mention) -> String) -> Vec<String> {
        let mut lines = Vec::new();
        let mut in_list = false;
        for block in &self.blocks {
            let item = block.starts_with("- ");
            if !(lines.is_empty() || item && in_list) {
                lines.push(String::new());
            }
            in_list = item;
            lines.extend(wrap(&reword(block, &mention), width, if item { "  " } else { "" }));
        }
        lines
    }
}

/// Turns ``[`name`]`` and ``[`name`](target)`` into `` `name` ``.
fn unlink(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, link)) = rest.split_once("[`")
        && let Some((name, after)) = link.split_once("`]")
    {
        plain += &format!("{before}`{name}`");
        rest = after.strip_prefix('(').and_then(|target| target.split_once(')')).map_or(after, |(_, after)| after);
    }
    plain + rest
}

fn reword(text: &str, mention: &impl Fn(Mention) -> String) -> String {
    let mut reworded = String::new();
    for (index, part) in text.split('`').enumerate() {
        reworded += &match index % 2 {
            0 => part.into(),
            // A parameter of a URL is spelt the same in every language.
            _ if reworded.ends_with("URL's ") => mention(Mention::Other(part)),
            _ => mention(Mention::of(part)),
        };
    }
    reworded
}

fn wrap(text: &str, width: usize, hang: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => *line += &format!(" {word}"),
            Some(_) => lines.push(format!("{hang}{word}")),
            None => lines.push(word.into()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_reworded_and_rust_examples_left_out() {
        let doc = Doc::new("See [`Client::get_topic`] or\n[`stop_at_end`](Self::x), else `None`.\n\n```\nlet x;\n```");
        assert_eq!(doc.inline(|code| code.camel("null")), "See Client.getTopic or stopAtEnd, else null.");
    }

    #[test]
    fn a_parameter_of_a_url_keeps_its_spelling() {
        let doc = Doc::new("`tls_domain` replaces the URL's `tls_domain`.");
        assert_eq!(doc.inline(|code| code.camel("null")), "tlsDomain replaces the URL's tls_domain.");
    }

    #[test]
    fn paragraphs_and_lists_wrap_apart() {
        let lines = Doc::new("One two three.\n\n- four five six\n- seven").lines(11, |code| code.snake(""));
        assert_eq!(lines, ["One two", "three.", "", "- four five", "  six", "- seven"]);
    }
}
