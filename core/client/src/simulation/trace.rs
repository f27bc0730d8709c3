//! Everything that happens in a run, as a hash, and on request as lines to read.

use std::fmt;
use std::hash::{DefaultHasher, Hasher};

use lurcher_wire::frame::RequestHeader;

use super::Millis;

pub(super) struct Trace {
    pub frames: u64,
    hasher: DefaultHasher,
    printed: bool,
}

impl Trace {
    pub fn new(printed: bool) -> Self {
        Self { frames: 0, hasher: DefaultHasher::new(), printed }
    }

    pub fn hash(&self) -> u64 {
        self.hasher.finish()
    }

    pub fn note(&mut self, now: Millis, line: fmt::Arguments<'_>) {
        self.hasher.write_u64(now);
        if self.printed {
            println!("{now:>6} {line}");
        }
    }

    /// A request, or with a `status` its reply. Bodies count by their size, since messages bear the wall clock's time.
    pub fn frame(
        &mut self,
        now: Millis,
        connection: usize,
        node: usize,
        to: &RequestHeader,
        size: usize,
        status: Option<u32>,
    ) {
        self.frames += 1;
        let kind = u64::from(to.operation) << 32 | u64::from(to.code);
        let outcome = (size as u64) << 32 | u64::from(status.unwrap_or(u32::MAX));
        for part in [now, connection as u64, to.client as u64, to.request, kind, outcome] {
            self.hasher.write_u64(part);
        }
        if self.printed {
            let (command, number) = (to.command().expect("the command exists"), to.request as u32);
            let arrow = status.map_or("->".into(), |status| format!("<- {status}"));
            println!("{now:>6}     connection {connection} node {node} {arrow} {command:?} #{number}, {size} bytes");
        }
    }
}
