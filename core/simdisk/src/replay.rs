//! Saying which of a test's many runs failed, and running that one again.

use std::env;

/// Prints its text if it is dropped by a panic.
pub struct Context(pub String);

impl Drop for Context {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("failed with {}", self.0);
        }
    }
}

/// The first `count` seeds, or as many as `LURCHER_DISK_SEEDS` says, or only `LURCHER_DISK_SEED`.
pub fn seeds(count: u64) -> impl Iterator<Item = (u64, Context)> {
    let number = |name| env::var(name).ok().map(|text| text.parse::<u64>().expect("a number"));
    let seeds = number("LURCHER_DISK_SEED").map_or(0..number("LURCHER_DISK_SEEDS").unwrap_or(count), |it| it..it + 1);
    seeds.map(|seed| (seed, Context(format!("LURCHER_DISK_SEED={seed}"))))
}
