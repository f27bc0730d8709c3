//! What was delivered and what was not.

use lurcher::Outcome;
use serde_json::json;

use super::source::LINE;
use crate::failure::Failure;
use crate::output::{self, counted, json, stderr};
use crate::target::Target;

/// JSON lists them all.
const MOST_RANGES_SHOWN: usize = 20;

pub struct Report {
    /// What the numbers count.
    pub unit: &'static str,
    pub delivered: u64,
    failed: Numbers,
    unknown: Numbers,
    /// The number from which on nothing was tried, unless the input was sent to its end.
    pub next: Option<u64>,
}

/// The first and last of each run.
#[derive(Default)]
struct Numbers(Vec<[u64; 2]>);

impl Numbers {
    fn add(&mut self, number: u64) {
        match self.0.last_mut() {
            Some([_, last]) if *last + 1 == number => *last = number,
            _ => self.0.push([number, number]),
        }
    }

    fn count(&self) -> u64 {
        self.0.iter().map(|[first, last]| last - first + 1).sum()
    }

    /// Such as "lines 1-4, 9".
    fn describe(&self, unit: &str) -> String {
        let run = |[first, last]: &[u64; 2]| if first == last { first.to_string() } else { format!("{first}-{last}") };
        let mut runs: Vec<_> = self.0.iter().take(MOST_RANGES_SHOWN).map(run).collect();
        if let (Some([_, last]), true) = (self.0.last(), self.0.len() > MOST_RANGES_SHOWN) {
            runs.push(format!("and more up to {last}"));
        }
        format!("{unit}{} {}", if self.count() == 1 { "" } else { "s" }, runs.join(", "))
    }
}

impl Report {
    pub fn new(unit: &'static str, first: u64) -> Self {
        Self { unit, delivered: 0, failed: Numbers::default(), unknown: Numbers::default(), next: Some(first) }
    }

    /// `None` means delivered.
    pub fn note(&mut self, number: u64, outcome: Option<Outcome>) {
        match outcome {
            None => self.delivered += 1,
            Some(Outcome::Failed) => self.failed.add(number),
            Some(_) => self.unknown.add(number),
        }
    }

    pub fn print(&self, target: &Target) -> Result<(), Failure> {
        let printed = output::print_line(&format!("Delivered {} to {target}.", counted(self.delivered, "message")));
        for (numbers, fate) in [(&self.failed, "not delivered"), (&self.unknown, "perhaps delivered")] {
            if numbers.count() > 0 {
                stderr::say(format!("{fate}: {}", numbers.describe(self.unit)));
            }
        }
        match self.next {
            Some(next @ 2..) if self.unit == LINE => {
                stderr::say(format!("nothing was sent from line {next} on; --from-line {next} goes on from there"));
            }
            Some(next) if self.unit == LINE => stderr::say(format!("nothing was sent from line {next} on")),
            _ => {}
        }
        printed
    }

    pub fn print_json(&self, failure: Option<&Failure>) -> Result<(), Failure> {
        json::print(&json!({
            "delivered": self.delivered,
            "failed": self.failed.count(),
            "failed_lines": self.failed.0,
            "unknown": self.unknown.count(),
            "unknown_lines": self.unknown.0,
            "next_line": self.next,
            "error": failure.map(|failure| stderr::without_logins(&failure.reason)),
        }))
    }
}
