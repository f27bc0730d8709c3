//! Puts each class in the file that PSR-4 expects, with the imports that it needs.

use std::collections::{BTreeMap, BTreeSet};

use lurcher_generate::{Code, NOTICE, Output, Result, bail};

/// PHP's own classes and the hand-written ones that generated code names from another namespace.
const OTHER_CLASSES: [&str; 23] = [
    "DateInterval",
    "DateTimeImmutable",
    "DateTimeInterface",
    "Generator",
    "IteratorAggregate",
    "JsonSerializable",
    "RuntimeException",
    "SensitiveParameter",
    "Throwable",
    "Lurcher\\BigInteger",
    "Lurcher\\MessageId",
    "Lurcher\\WorkItem",
    "Lurcher\\Internal\\Calls",
    "Lurcher\\Internal\\Closeable",
    "Lurcher\\Internal\\Deferred",
    "Lurcher\\Internal\\Handle",
    "Lurcher\\Internal\\Headers",
    "Lurcher\\Internal\\Log",
    "Lurcher\\Internal\\Messages",
    "Lurcher\\Internal\\Reader",
    "Lurcher\\Internal\\Reading",
    "Lurcher\\Internal\\Worker",
    "Lurcher\\Internal\\Write",
];

/// Classes by their full names.
#[derive(Default)]
pub struct Files(Vec<(String, Code)>);

impl Files {
    /// Starts the class of this name below the namespace `Lurcher`.
    pub fn add(&mut self, name: &str) -> &mut Code {
        let index = self.0.len();
        self.0.push((format!("Lurcher\\{name}"), Code::new("    ")));
        &mut self.0[index].1
    }

    pub fn write(&self, output: &mut Output) -> Result<()> {
        let mut classes = BTreeMap::new();
        for class in OTHER_CLASSES.into_iter().chain(self.0.iter().map(|(name, _)| name.as_str())) {
            if let Some(other) = classes.insert(split(class).1, class) {
                bail!("PHP has both {class} and {other}; rename one");
            }
        }
        for (class, code) in &self.0 {
            let (namespace, body) = (split(class).0, code.to_string());
            let named: BTreeSet<_> = words(&body).filter_map(|word| classes.get(word)).collect();
            let imports = named.into_iter().filter(|other| split(other).0 != namespace);
            let mut file = Code::new("");
            file.line(format!("<?php\n\n// {NOTICE}\n\ndeclare(strict_types=1);\n\nnamespace {namespace};")).blank();
            file.lines("use ", imports.map(|class| format!("{class};"))).blank().line(&body);
            let path = class.replacen("Lurcher\\", "src/", 1).replace("src/Tests\\", "tests/").replace('\\', "/");
            output.add(&format!("php/{path}.php"), file)?;
        }
        Ok(())
    }
}

fn split(class: &str) -> (&str, &str) {
    class.rsplit_once('\\').unwrap_or(("", class))
}

/// The words that may name a class: those in code outside quotes, and in the types of doc tags.
fn words(body: &str) -> impl Iterator<Item = &str> {
    let code = body.lines().map(|line| match line.trim_start_matches([' ', '/']).strip_prefix('*') {
        Some(comment) => comment.split_once(" @").and_then(|(_, tag)| tag.split('$').next()).unwrap_or_default(),
        None => line,
    });
    code.flat_map(|line| line.split('\'').step_by(2)).flat_map(|text| text.split(|c: char| !c.is_alphanumeric()))
}
