//! The broker, driven with raw frames, for what a well-behaved client cannot see or do.

mod client;
mod rig;

mod access;
mod check;
mod directory;
mod durability;
mod faults;
mod full_disk;
mod groups;
mod guards;
mod messages;
mod options;
mod restarts;
mod retention;
mod sessions;
mod v0_12;
