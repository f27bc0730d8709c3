//! Each transport against itself, and against peers that use the WebSocket and QUIC libraries directly.

#![cfg(all(feature = "quic", feature = "websocket"))]

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use lurcher_transport::{Certificate, Dialer, Error, FrameLimit, Listener, Socket, Stream, Tls, Transport, Trust};
use lurcher_wire::Command;
use lurcher_wire::frame::{self, Eviction, HEADER_SIZE, MAX_FRAME_SIZE, ReplyHeader, RequestHeader};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{self, Message};

const WAYS: [(Transport, bool); 5] = [
    (Transport::Tcp, false),
    (Transport::Tcp, true),
    (Transport::WebSocket, false),
    (Transport::WebSocket, true),
    (Transport::Quic, true),
];

const SMALL: usize = 1024;

struct Server {
    listener: Listener,
    address: SocketAddr,
    dialer: Dialer,
    certificate: rcgen::Certificate,
    limit: FrameLimit,
}

impl Server {
    fn start(transport: Transport, tls: bool) -> Self {
        let made = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
        let (chain, key) = (made.cert.pem().into_bytes(), made.signing_key.serialize_pem());
        let certificate = Certificate::from_pem(&chain, key.as_bytes()).unwrap();
        let socket = Socket::bind(transport, "127.0.0.1:0").unwrap();
        Self {
            address: socket.address().unwrap(),
            listener: Listener::new(socket, tls.then_some(&certificate)).unwrap(),
            dialer: Dialer::new(transport, tls.then_some(Tls { trust: Trust::Pem(chain), domain: None }), true)
                .unwrap(),
            certificate: made.cert,
            limit: FrameLimit::new(SMALL),
        }
    }

    async fn accept(&self) -> Stream {
        self.listener.accept().await.unwrap().handshake(self.limit.clone(), Duration::from_secs(60)).await.unwrap()
    }

    /// The client's end and the server's.
    async fn pair(&self) -> (Stream, Stream) {
        tokio::join!(async { self.dialer.dial("localhost", self.address.port()).await.unwrap() }, self.accept())
    }

    async fn raw_quic(&self) -> (quinn::Connection, Stream) {
        let mut roots = rustls::RootCertStore::empty();
        roots.add(self.certificate.der().clone()).unwrap();
        let config = quinn::ClientConfig::with_root_certificates(Arc::new(roots)).unwrap();
        let endpoint = quinn::Endpoint::client(([127, 0, 0, 1], 0).into()).unwrap();
        let connecting = endpoint.connect_with(config, self.address, "localhost").unwrap();
        tokio::join!(async { connecting.await.unwrap() }, self.accept())
    }

    async fn raw_websocket(&self) -> (tungstenite::WebSocket<std::net::TcpStream>, Stream) {
        let socket = std::net::TcpStream::connect(self.address).unwrap();
        let dial = tokio::task::spawn_blocking(|| tungstenite::client("ws://localhost/", socket).unwrap().0);
        tokio::join!(async { dial.await.unwrap() }, self.accept())
    }
}

fn request(command: Command, number: u64, length: usize) -> Vec<u8> {
    let mut frame = RequestHeader::new(command, 1, 1, number).encode(length).to_vec();
    frame.extend((0..length).map(|at| (at % 251) as u8));
    frame
}

/// A reply with the request's own body.
fn echo(request: &[u8]) -> Vec<u8> {
    let (header, body) = request.split_first_chunk().unwrap();
    [&ReplyHeader::to(&RequestHeader::decode(header).unwrap()).encode(body.len())[..], body].concat()
}

async fn send(writer: &mut lurcher_transport::Writer, bytes: &[u8]) {
    writer.write_all(bytes).await.unwrap();
    writer.flush().await.unwrap();
}

async fn receive(reader: &mut lurcher_transport::Reader) -> std::io::Result<Vec<u8>> {
    let mut header = [0; HEADER_SIZE];
    reader.read_exact(&mut header).await?;
    let mut body = vec![0; frame::body_length(&header, MAX_FRAME_SIZE).unwrap()];
    reader.read_exact(&mut body).await?;
    Ok([&header[..], &body].concat())
}

async fn open_stream(connection: &quinn::Connection, bytes: &[u8]) -> quinn::RecvStream {
    let (mut request, reply) = connection.open_bi().await.unwrap();
    request.write_all(bytes).await.unwrap();
    request.finish().unwrap();
    reply
}

#[tokio::test]
async fn frames_of_any_size_travel_both_ways_at_once_however_the_writes_cut_them() {
    let lengths = [0, 1, 700, (256 << 10) - HEADER_SIZE, 256 << 10, 0, 6 << 20, 6 << 20, 3];
    let requests: Vec<_> = lengths.into_iter().zip(1..).map(|(length, n)| request(Command::Send, n, length)).collect();
    for (transport, tls) in WAYS {
        let server = Server::start(transport, tls);
        let (mut client, mut accepted) = server.pair().await;
        server.limit.set(MAX_FRAME_SIZE);
        let bytes = requests.concat();
        let writer = tokio::spawn(async move {
            let (start, rest) = bytes.split_at(2000);
            for piece in start.chunks(7).chain(rest.chunks(300_001)) {
                client.writer.write_all(piece).await.unwrap();
            }
            client.writer.flush().await.unwrap();
            client.writer
        });
        let serve = async {
            for expected in &requests {
                assert!(receive(&mut accepted.reader).await.unwrap() == *expected, "{transport}");
                send(&mut accepted.writer, &echo(expected)).await;
            }
        };
        let read = async {
            let mut missing: Vec<_> = requests.iter().map(|request| echo(request)).collect();
            while !missing.is_empty() {
                let reply = receive(&mut client.reader).await.unwrap();
                missing.remove(missing.iter().position(|expected| *expected == reply).unwrap());
            }
        };
        tokio::join!(serve, read);
        drop((writer.await.unwrap(), client.reader));
        assert!(receive(&mut accepted.reader).await.is_err(), "{transport}");
    }
}

#[tokio::test]
async fn a_reply_need_not_wait_for_earlier_ones_and_the_last_one_outlives_the_server() {
    for (transport, tls) in WAYS {
        let server = Server::start(transport, tls);
        let (mut client, mut accepted) = server.pair().await;
        let requests =
            [(Command::LongPoll, 1), (Command::Ping, 2), (Command::Cancel, 1)].map(|(c, n)| request(c, n, 0));
        send(&mut client.writer, &requests.concat()).await;
        for expected in &requests {
            assert_eq!(receive(&mut accepted.reader).await.unwrap(), *expected);
        }
        send(&mut accepted.writer, &echo(&requests[1])).await;
        assert_eq!(receive(&mut client.reader).await.unwrap(), echo(&requests[1]));
        send(&mut accepted.writer, &echo(&requests[0])).await;
        drop(accepted);
        assert_eq!(receive(&mut client.reader).await.unwrap(), echo(&requests[0]));
        assert!(receive(&mut client.reader).await.is_err());
    }
}

#[tokio::test]
async fn an_eviction_reaches_the_client_with_or_without_a_request_in_flight() {
    let eviction = Eviction { reason: Eviction::STALE_CLIENT, ..Eviction::default() }.encode();
    for (transport, tls) in WAYS {
        let server = Server::start(transport, tls);
        for is_in_flight in [true, false] {
            let (mut client, mut accepted) = server.pair().await;
            if is_in_flight {
                send(&mut client.writer, &request(Command::Ping, 1, 0)).await;
                receive(&mut accepted.reader).await.unwrap();
            }
            send(&mut accepted.writer, &eviction).await;
            accepted.writer.shutdown().await.unwrap();
            tokio::spawn(async move { tokio::io::copy(&mut accepted.reader, &mut tokio::io::sink()).await });
            send(&mut client.writer, &request(Command::Ping, 2, 0)).await;
            assert_eq!(receive(&mut client.reader).await.unwrap(), eviction, "{transport}");
        }
    }
}

#[tokio::test]
async fn a_silent_peer_is_dropped_at_the_time_limit() {
    for (transport, tls) in [(Transport::Tcp, true), (Transport::WebSocket, false), (Transport::WebSocket, true)] {
        let server = Server::start(transport, tls);
        let mut silent = TcpStream::connect(server.address).await.unwrap();
        let arrival = server.listener.accept().await.unwrap();
        assert_eq!((arrival.transport, arrival.peer), (transport, silent.local_addr().unwrap()));
        let outcome = arrival.handshake(server.limit, Duration::from_millis(20)).await;
        assert!(matches!(outcome, Err(Error::Io(error)) if error.kind() == ErrorKind::TimedOut));
        assert_eq!(silent.read(&mut [0]).await.unwrap(), 0);
    }
}

#[tokio::test]
async fn a_server_that_hangs_up_may_be_tried_again() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(async move { while listener.accept().await.is_ok() {} });
    for (transport, tls) in [(Transport::Tcp, true), (Transport::WebSocket, false), (Transport::WebSocket, true)] {
        let dialer = Dialer::new(transport, tls.then_some(Tls { trust: Trust::Anyone, domain: None }), true).unwrap();
        assert!(matches!(dialer.dial("127.0.0.1", port).await, Err(Error::Io(_))));
    }
}

#[tokio::test]
async fn a_websocket_message_must_be_exactly_one_frame() {
    let (server, frame) = (Server::start(Transport::WebSocket, false), request(Command::Ping, 1, 9));
    let binary = [frame[..9].to_vec(), frame[..HEADER_SIZE].to_vec(), frame.repeat(2), Vec::new()].map(Message::binary);
    for message in binary.into_iter().chain([Message::text("hello")]) {
        let (mut client, mut accepted) = server.raw_websocket().await;
        client.send(Message::Ping("there?".into())).unwrap();
        client.send(Message::binary(frame.clone())).unwrap();
        client.send(message).unwrap();
        assert_eq!(receive(&mut accepted.reader).await.unwrap(), frame);
        assert_eq!(receive(&mut accepted.reader).await.unwrap_err().kind(), ErrorKind::InvalidData);
        assert_eq!(client.read().unwrap(), Message::Pong("there?".into()));
    }
}

#[tokio::test]
async fn a_frame_over_the_limit_is_refused_before_its_body_comes() {
    let (mut client, mut accepted) = Server::start(Transport::WebSocket, false).raw_websocket().await;
    let start = [&[0x82, 0xfe][..], &(SMALL as u16 + 1).to_be_bytes(), b"mask"].concat();
    std::io::Write::write_all(client.get_mut(), &start).unwrap();
    assert_eq!(receive(&mut accepted.reader).await.unwrap_err().kind(), ErrorKind::InvalidData);

    let (client, mut accepted) = Server::start(Transport::Quic, true).raw_quic().await;
    let (mut stream, _reply) = client.open_bi().await.unwrap();
    stream.write_all(&request(Command::Login, 0, SMALL + 1 - HEADER_SIZE)[..HEADER_SIZE]).await.unwrap();
    assert_eq!(receive(&mut accepted.reader).await.unwrap_err().kind(), ErrorKind::InvalidData);
}

#[tokio::test]
async fn a_quic_stream_that_was_given_up_is_passed_over_but_one_with_two_frames_is_not() {
    let (client, mut accepted) = Server::start(Transport::Quic, true).raw_quic().await;
    let frame = request(Command::Ping, 1, 9);
    for bytes in [&[], &frame[..9], &frame[..HEADER_SIZE + 1], &frame, &frame.repeat(2)] {
        open_stream(&client, bytes).await;
    }
    assert_eq!(receive(&mut accepted.reader).await.unwrap(), frame);
    assert_eq!(receive(&mut accepted.reader).await.unwrap_err().kind(), ErrorKind::InvalidData);
}

#[tokio::test]
async fn a_read_and_a_write_with_one_number_get_their_own_replies() {
    let (client, mut accepted) = Server::start(Transport::Quic, true).raw_quic().await;
    let (write, read) = (request(Command::Send, 7, 1), request(Command::Poll, 7, 2));
    let (mut written, mut polled) = (open_stream(&client, &write).await, open_stream(&client, &read).await);
    for expected in [&write, &read] {
        assert_eq!(receive(&mut accepted.reader).await.unwrap(), *expected);
    }
    send(&mut accepted.writer, &[echo(&read), echo(&write)].concat()).await;
    assert_eq!(written.read_to_end(SMALL).await.unwrap(), echo(&write));
    assert_eq!(polled.read_to_end(SMALL).await.unwrap(), echo(&read));
}

#[tokio::test]
async fn a_cancel_gets_an_empty_stream_and_a_stopped_wait_is_cancelled() {
    let (client, mut accepted) = Server::start(Transport::Quic, true).raw_quic().await;
    let (wait, cancel) = (request(Command::Fetch, 7, 1), request(Command::Cancel, 7, 0));
    let waiting = open_stream(&client, &wait).await;
    let mut cancelling = open_stream(&client, &cancel).await;
    for expected in [&wait, &cancel] {
        assert_eq!(receive(&mut accepted.reader).await.unwrap(), *expected);
    }
    assert_eq!(cancelling.read_to_end(SMALL).await.unwrap(), []);
    drop(waiting);
    assert_eq!(receive(&mut accepted.reader).await.unwrap(), cancel);
}

#[tokio::test]
async fn a_bad_certificate_or_key_names_the_cause() {
    let [one, other] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["localhost".into()]).unwrap());
    let (chain, key) = (one.cert.pem(), one.signing_key.serialize_pem());
    for (chain, key, cause) in [
        (&key[..], &key[..], "not in PEM form"),
        (&chain[..100], &key, "cut short"),
        (&chain, &chain, "not an unencrypted private key"),
        (&chain, &other.signing_key.serialize_pem(), "does not belong"),
    ] {
        let error = Certificate::from_pem(chain.as_bytes(), key.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let socket = Socket::bind(Transport::Quic, "127.0.0.1:0").unwrap();
    assert!(matches!(Listener::new(socket, None), Err(Error::Settings(_))));
}
