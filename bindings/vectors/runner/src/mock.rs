//! A server on loopback that answers the frames of one wire vector, and notes any other.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail};
use serde::{Deserialize, Deserializer};

use crate::frames::{self, HEADER, Protocol};
use crate::script::Place;
use crate::server::SECRET;

/// How long after the last step a frame may take to arrive.
const GRACE: Duration = Duration::from_secs(20);

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exchange {
    #[serde(deserialize_with = "frame")]
    request: Vec<u8>,
    /// The offset and length of each field that is not compared, by its name.
    varying: BTreeMap<String, (usize, usize)>,
    /// Empty if the server stays silent.
    #[serde(deserialize_with = "frame")]
    reply: Vec<u8>,
    times: Times,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Times {
    /// In order with the others of this sort.
    Once,
    AtLeastOnce,
    Any,
}

fn frame<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    frames::from_text(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

impl Exchange {
    /// `frame`, with zeros in the varying fields, as the expected request has.
    fn mask(&self, frame: &[u8]) -> Vec<u8> {
        let mut masked = frame.to_vec();
        for (at, length) in self.varying.values() {
            masked.iter_mut().skip(*at).take(*length).for_each(|byte| *byte = 0);
        }
        masked
    }
}

struct State {
    protocol: Protocol,
    /// Those that may still come. One that has come at least once becomes `Any`.
    exchanges: Vec<Exchange>,
    fault: Option<Error>,
    stopped: bool,
}

impl State {
    fn answer(&mut self, request: &[u8]) -> Result<Vec<u8>> {
        frames::verify(self.protocol, request).with_context(|| format!("in the frame {}", frames::to_text(request)))?;
        let next = self.exchanges.iter().position(|it| it.times == Times::Once);
        let repeating = (0..self.exchanges.len()).filter(|index| self.exchanges[*index].times != Times::Once);
        let due: Vec<_> = next.into_iter().chain(repeating).map(|index| (index, &self.exchanges[index])).collect();
        let Some(&(index, exchange)) = due.iter().find(|(_, it)| it.mask(request) == it.request) else {
            // The operation and the command code say which one was meant.
            let command = |frame: &[u8]| (frame[176], frame[196..200].to_vec());
            let Some((_, meant)) = due.iter().find(|(_, it)| command(&it.request) == command(request)) else {
                bail!("expected: no such request now\nactual:   {}", frames::to_text(request));
            };
            let actual = meant.mask(request);
            let at = actual.iter().zip(&meant.request).take_while(|(one, other)| one == other).count();
            let [expected, actual] = [&meant.request, &actual].map(|frame| frames::to_text(frame));
            bail!("a request differs from byte {at}\nexpected: {expected}\nactual:   {actual}");
        };
        let reply = exchange.reply.clone();
        match exchange.times {
            Times::Once => drop(self.exchanges.remove(index)),
            _ => self.exchanges[index].times = Times::Any,
        }
        Ok(if reply.is_empty() { reply } else { frames::answer(request, reply) })
    }

    fn awaited(&self) -> Option<&Exchange> {
        self.exchanges.iter().find(|it| it.times != Times::Any)
    }
}

struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("the mock does not panic")
    }

    /// Returns when the client hangs up, or sends what is not a frame.
    fn serve(&self, mut socket: TcpStream) -> std::io::Result<()> {
        socket.set_nodelay(true)?;
        loop {
            let mut request = vec![0; HEADER];
            socket.read_exact(&mut request)?;
            match frames::size(&request) {
                Ok(size) => request.resize(size, 0),
                Err(fault) => {
                    self.lock().fault.get_or_insert(fault);
                    return Ok(());
                }
            }
            socket.read_exact(&mut request[HEADER..])?;
            let mut state = self.lock();
            let reply = state.answer(&request).unwrap_or_else(|fault| {
                state.fault.get_or_insert(fault);
                frames::refusal(&request)
            });
            drop(state);
            self.changed.notify_all();
            socket.write_all(&reply)?;
        }
    }
}

pub struct Mock {
    address: SocketAddr,
    shared: Arc<Shared>,
}

impl Mock {
    pub fn start(protocol: Protocol, exchanges: Vec<Exchange>) -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let state = Mutex::new(State { protocol, exchanges, fault: None, stopped: false });
        let mock =
            Self { address: listener.local_addr()?, shared: Arc::new(Shared { state, changed: Condvar::new() }) };
        let shared = mock.shared.clone();
        thread::spawn(move || {
            for socket in listener.incoming().flatten().take_while(|_| !shared.lock().stopped) {
                let shared = shared.clone();
                thread::spawn(move || shared.serve(socket));
            }
        });
        Ok(mock)
    }

    /// Fails if a frame came that the vector does not have.
    pub fn check_frames(&self) -> Result<()> {
        self.shared.lock().fault.take().map_or(Ok(()), Err)
    }

    /// Fails if a frame that the vector requires does not come.
    pub fn check_complete(&self) -> Result<()> {
        let waiting = |state: &mut State| state.fault.is_none() && state.awaited().is_some();
        let waited = self.shared.changed.wait_timeout_while(self.shared.lock(), GRACE, waiting);
        let missing = waited.expect("the mock does not panic").0.awaited().map(|it| frames::to_text(&it.request));
        self.check_frames()?;
        missing.map_or(Ok(()), |request| Err(anyhow!("expected: {request}\nactual:   no such request")))
    }
}

impl Drop for Mock {
    fn drop(&mut self) {
        // The listener looks at the flag when a connection comes, so one is made while it is sure to be there.
        let mut state = self.shared.lock();
        state.stopped = true;
        let _ = TcpStream::connect(self.address);
    }
}

impl Place for Mock {
    /// Heartbeats are put off, so that every ping is the vector's own.
    fn url(&self) -> String {
        format!("iggy://iggy:{SECRET}@{}?heartbeat_interval=1h", self.address)
    }

    fn address(&self) -> String {
        self.address.to_string()
    }

    fn restart(&mut self) -> Result<()> {
        bail!("the mock server cannot restart")
    }
}
