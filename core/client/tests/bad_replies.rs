//! A server that answers with cut, oversized and garbled frames.

#[path = "behaviour/heap.rs"]
mod heap;

use std::time::Duration;

use lurcher::*;
use lurcher_wire::batch::BatchBuilder;
use lurcher_wire::frame::{self, ReplyHeader, RequestHeader};
use lurcher_wire::messages::Polled;
use lurcher_wire::routing::Route;
use lurcher_wire::session::LoggedIn;
use lurcher_wire::{Command, Name, Protocol, Wire};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

type Answer = fn(&RequestHeader, Protocol) -> Vec<u8>;

fn reply(request: &RequestHeader, body: &[u8]) -> Vec<u8> {
    [&ReplyHeader::to(request).encode(body.len())[..], body].concat()
}

/// Logs clients in and routes them, answers anything else with `answer`, and closes the connection after that.
async fn serve(mut socket: TcpStream, protocol: Protocol, answer: Answer) -> std::io::Result<()> {
    loop {
        let mut raw = [0; frame::HEADER_SIZE];
        socket.read_exact(&mut raw).await?;
        socket.read_exact(&mut vec![0; frame::body_length(&raw, 1 << 20).unwrap()]).await?;
        let request = RequestHeader::decode(&raw).unwrap();
        let login =
            LoggedIn { user: 0, session: 1, protocol: protocol.version(), server_version: Name::new("mock").unwrap() };
        let body = match request.command() {
            Some(Command::Login) => [frame::result_section(None), login.encode(protocol)].concat(),
            Some(Command::Bind) => login.encode(protocol),
            Some(Command::Ping | Command::Logout | Command::GetCluster) => Vec::new(),
            Some(Command::GetRoute) => {
                Route { incarnation: 1, metadata_op: 1, view: 0, partitions: 1, primary: 0 }.encode(protocol)
            }
            _ => {
                socket.write_all(&answer(&request, protocol)).await?;
                socket.shutdown().await?;
                return socket.read_to_end(&mut Vec::new()).await.map(drop);
            }
        };
        socket.write_all(&reply(&request, &body)).await?;
    }
}

/// Makes a call on each protocol, and checks that the client outlives it.
async fn errors<T: std::fmt::Debug>(answer: Answer, call: impl AsyncFn(&Client) -> Result<T>) -> Vec<ErrorKind> {
    let mut kinds = Vec::new();
    for (protocol, name) in [(Protocol::V0_11, "0.11"), (Protocol::V0_12, "0.12")] {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("iggy://a:b@{}?protocol={name}&reconnection_interval=50ms", listener.local_addr().unwrap());
        tokio::spawn(async move {
            loop {
                tokio::spawn(serve(listener.accept().await.unwrap().0, protocol, answer));
            }
        });
        let client = connect(&url, ConnectOptions::new()).await.unwrap();
        kinds.push(call(&client).await.unwrap_err().kind);
        client.ping().await.unwrap();
        client.close().await.unwrap();
    }
    // For all these tests together, whose replies claim to be 200 MiB and 4 GiB long.
    assert!(heap::peak() < 64 << 20, "{} bytes were in use", heap::peak());
    kinds
}

#[tokio::test]
async fn a_frame_that_breaks_the_protocol_is_a_protocol_error() {
    let answers: [Answer; 6] = [
        |_, _| vec![0xa5; 4096],
        |request, _| ReplyHeader::to(request).encode(u32::MAX as usize - frame::HEADER_SIZE).into(),
        |request, _| {
            let mut frame = reply(request, &[]);
            frame[48..52].copy_from_slice(&255_u32.to_le_bytes());
            frame
        },
        |request, _| request.encode(0).into(),
        |request, _| reply(request, &[1, 2, 3]),
        // Four thousand million topics, and none of them there.
        |request, _| reply(request, &[0xff; 4]),
    ];
    for answer in answers {
        assert_eq!(errors(answer, async |client| client.list_topics("shop").await).await, [ErrorKind::Protocol; 2]);
    }
}

#[tokio::test]
async fn a_damaged_batch_is_never_delivered() {
    let damaged: Answer = |request, protocol| {
        let mut builder = BatchBuilder::new(0, Vec::new());
        builder.push(1, 0, b"paid", |_| {});
        let batches = vec![builder.finish()];
        let mut body =
            Polled { partition: 0, current_offset: 0, count: 1, context: Default::default(), batches }.encode(protocol);
        *body.last_mut().unwrap() ^= 1;
        reply(request, &body)
    };
    let kinds = errors(damaged, async |client| client.poll("shop", "orders", 0, PollOptions::new()).await).await;
    assert_eq!(kinds, [ErrorKind::Protocol; 2]);
}

#[tokio::test]
async fn a_reply_that_is_always_cut_ends_at_the_time_limit() {
    let cut: Answer = |request, _| ReplyHeader::to(request).encode(200 << 20).into();
    let kinds = errors(cut, async |client| within(Duration::from_millis(500), client.list_streams()).await).await;
    assert!(kinds.iter().all(|kind| [ErrorKind::Unavailable, ErrorKind::Timeout].contains(kind)), "{kinds:?}");
}

#[tokio::test]
async fn a_write_with_an_unreadable_reply_has_an_unknown_outcome() {
    let unreadable: Answer = |request, _| reply(request, &[0, 0, 0, 0, 9]);
    assert_eq!(
        errors(unreadable, async |client| client.create_stream("shop").await).await,
        [ErrorKind::OutcomeUnknown; 2]
    );
}
