//! Stand-ins for the network and for chance, on a thread that runs a simulation.

use std::cell::RefCell;
use std::io;

use lurcher_transport::Stream;

type Dialled = io::Result<Stream>;
type Dial = Box<dyn Fn(&str, u16) -> Dialled>;

thread_local! {
    static WORLD: RefCell<Option<(fastrand::Rng, Dial)>> = const { RefCell::new(None) };
}

pub(crate) fn install(seed: u64, dial: impl Fn(&str, u16) -> Dialled + 'static) {
    WORLD.set(Some((fastrand::Rng::with_seed(seed), Box::new(dial))));
}

pub(super) fn entropy() -> Option<u64> {
    WORLD.with_borrow_mut(|world| world.as_mut().map(|(chance, _)| chance.u64(..)))
}

pub(super) fn dial(host: &str, port: u16) -> Option<Dialled> {
    WORLD.with_borrow(|world| world.as_ref().map(|(_, dial)| dial(host, port)))
}
