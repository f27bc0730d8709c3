//! Choosing vectors by name, and counting their outcomes.

use std::fmt;

use anyhow::Result;

pub struct Report {
    only: String,
    pub passed: usize,
    /// Each failed vector's name, and what was wrong.
    pub failures: Vec<(String, String)>,
}

impl Report {
    /// For the vectors whose name contains `only`.
    pub fn new(only: &str) -> Self {
        Self { only: only.into(), passed: 0, failures: Vec::new() }
    }

    /// Runs a vector, if it was asked for.
    pub(crate) fn check(&mut self, name: &str, vector: impl FnOnce() -> Result<()>) {
        if name.contains(&self.only) {
            let outcome = vector();
            self.passed += usize::from(outcome.is_ok());
            self.record(name, outcome);
        }
    }

    /// Notes a failure, and prints it at once.
    pub fn record(&mut self, name: &str, outcome: Result<()>) {
        if let Err(error) = outcome {
            let reason = error.chain().map(ToString::to_string).collect::<Vec<_>>().join("\n");
            println!("FAILED {name}\n    {}", reason.replace('\n', "\n    "));
            self.failures.push((name.into(), reason));
        }
    }

    /// A run of no vectors is no success.
    pub fn is_success(&self) -> bool {
        self.passed > 0 && self.failures.is_empty()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.passed == 0 && self.failures.is_empty() {
            writeln!(f, "no vector has {:?} in its name", self.only)?;
        }
        write!(f, "{} passed, {} failed", self.passed, self.failures.len())
    }
}
