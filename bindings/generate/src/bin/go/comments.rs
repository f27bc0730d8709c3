//! Doc comments as Go has them: a declaration's comment is a sentence that starts with its name.

use lurcher_generate::{Code, Doc, Mention};

use crate::spelling::{exported, variant};

const WIDTH: usize = 117;

/// Adds a comment as it is, as for a field.
pub fn comment(code: &mut Code, doc: &Doc) {
    let mention = |mention: Mention| match mention {
        Mention::Member(owner, name) if name.starts_with(char::is_uppercase) => format!("[{}]", variant(owner, name)),
        Mention::Member(owner, name) => format!("[{}.{}]", exported(owner), exported(name)),
        Mention::Name(name) if name.contains('_') => exported(name),
        Mention::Other(text) if !text.starts_with(char::is_uppercase) => format!("{text:?}"),
        other => other.snake("nil"),
    };
    for line in doc.lines(code.room(WIDTH), mention) {
        code.line(format!("// {line}"));
    }
}

/// For something that acts, whose comment may start with a verb: "Sends a message" becomes "Send sends a message".
pub fn action(code: &mut Code, name: &str, doc: &Doc) {
    introduce(code, name, doc, "");
}

/// For a type that holds data: "Where it was stored" becomes "Receipt says where it was stored".
pub fn description(code: &mut Code, name: &str, doc: &Doc) {
    introduce(code, name, doc, "describes ");
}

/// For a variant, whose comment may be any kind of phrase.
pub fn meaning(code: &mut Code, name: &str, doc: &Doc) {
    prefix(code, doc, |_| format!("{name} means: "));
}

fn introduce(code: &mut Code, name: &str, doc: &Doc, otherwise: &str) {
    prefix(code, doc, |first_word| match first_word {
        "A" | "An" | "One" | "The" => format!("{name} is "),
        "How" | "What" | "When" | "Where" | "Whether" | "Which" | "Who" | "Whose" => format!("{name} says "),
        _ => format!("{name} {otherwise}"),
    });
}

fn prefix(code: &mut Code, doc: &Doc, start: impl Fn(&str) -> String) {
    let (first, rest) = doc.split();
    let reworded = first.map(|text| {
        let (word, tail) = text.split_at(text.find(' ').unwrap_or(text.len()));
        let is_acronym = word.chars().skip(1).any(char::is_uppercase);
        format!("{}{}{tail}", start(word), if is_acronym { word.into() } else { word.to_lowercase() })
    });
    comment(code, &reworded);
    if !rest.is_empty() {
        comment(code.line("//"), &rest);
    }
}
