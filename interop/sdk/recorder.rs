//! A TCP proxy that keeps the frames that a client sends.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use lurcher_wire::frame::{self, HEADER_SIZE, RawHeader, RequestHeader};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::Outcome;

#[derive(Clone)]
pub struct Frame {
    /// The step of the test that was running.
    pub step: &'static str,
    pub raw: RawHeader,
    pub header: RequestHeader,
    pub body: Vec<u8>,
}

#[derive(Default)]
struct Tape {
    step: &'static str,
    frames: Vec<Frame>,
}

pub struct Recorder {
    pub address: SocketAddr,
    tape: Arc<Mutex<Tape>>,
}

impl Recorder {
    pub async fn before(server: SocketAddr) -> Outcome<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let recorder = Self { address: listener.local_addr()?, tape: Arc::default() };
        let tape = recorder.tape.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(client, server, tape.clone()));
            }
        });
        Ok(recorder)
    }

    pub fn begin(&self, step: &'static str) {
        self.tape.lock().unwrap().step = step;
    }

    pub fn frames(&self) -> Vec<Frame> {
        self.tape.lock().unwrap().frames.clone()
    }
}

async fn relay(mut client: TcpStream, server: SocketAddr, tape: Arc<Mutex<Tape>>) -> Outcome {
    let mut server = TcpStream::connect(server).await?;
    let ((mut from_client, mut to_client), (mut from_server, mut to_server)) = (client.split(), server.split());
    let requests = async {
        let mut raw = [0; HEADER_SIZE];
        while from_client.read_exact(&mut raw).await.is_ok() {
            let header = RequestHeader::decode(&raw)?;
            let mut body = vec![0; frame::body_length(&raw, frame::DEFAULT_MAX_FRAME_SIZE)?];
            from_client.read_exact(&mut body).await?;
            let whole = [&raw[..], &body].concat();
            {
                let mut tape = tape.lock().unwrap();
                let step = tape.step;
                tape.frames.push(Frame { step, raw, header, body });
            }
            to_server.write_all(&whole).await?;
        }
        Outcome::Ok(())
    };
    tokio::select! {
        ended = requests => ended,
        ended = tokio::io::copy(&mut from_server, &mut to_client) => Ok(ended.map(drop)?),
    }
}
