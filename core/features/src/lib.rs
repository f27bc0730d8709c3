//! This crate has no code. Cargo compiles a dependency, and all that stands on it, once for each set of features that
//! it is asked for. The bridge and the programs depend on this crate, so each of them asks for the same set.
//!
//! If `cargo build -p ONE` compiles the client again after `cargo build -p OTHER`, compare the two outputs of
//! `cargo tree -p PACKAGE -f '{p} {f}'`, and add the difference to this crate's manifest.
