//! The open connections, and the cap on their number.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Origin, Presence};
use crate::roster::Session;

#[derive(Default)]
pub struct Census(Arc<Mutex<Seats>>);

#[derive(Default)]
struct Seats {
    taken: BTreeMap<u32, (Origin, Arc<Mutex<Presence>>)>,
    last_id: u32,
    from_network: usize,
}

/// A connection's place in the census, until this is dropped.
pub struct Seat {
    pub id: u32,
    seats: Arc<Mutex<Seats>>,
}

pub struct Peer {
    pub id: u32,
    pub origin: Origin,
    pub session: Option<Session>,
}

impl Census {
    /// `None` if the network has `cap` connections already. The host program is never turned away.
    pub(super) fn admit(&self, origin: Origin, presence: Arc<Mutex<Presence>>, cap: usize) -> Option<Seat> {
        let mut seats = self.0.lock();
        if !matches!(origin, Origin::InProcess) {
            seats.from_network = Some(seats.from_network + 1).filter(|count| *count <= cap)?;
        }
        let mut ids = (1..=u32::MAX).map(|step| seats.last_id.wrapping_add(step));
        let id = ids.find(|id| !seats.taken.contains_key(id)).expect("there are fewer connections than ids");
        seats.last_id = id;
        seats.taken.insert(id, (origin, presence));
        Some(Seat { id, seats: self.0.clone() })
    }

    pub fn peers(&self) -> Vec<Peer> {
        let seats = self.0.lock();
        let seats = seats.taken.iter();
        seats
            .map(|(id, (origin, presence))| Peer { id: *id, origin: *origin, session: presence.lock().session() })
            .collect()
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut seats = self.seats.lock();
        if seats.taken.remove(&self.id).is_some_and(|(origin, _)| !matches!(origin, Origin::InProcess)) {
            seats.from_network -= 1;
        }
    }
}
