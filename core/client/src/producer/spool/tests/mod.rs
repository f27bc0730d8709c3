//! The spool on a simulated disk, in front of a broker whose answers a test can change.

mod failures;
mod limits;
mod rig;
mod sweep;
