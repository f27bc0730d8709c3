//! Choosing a protocol, and what only protocol 0.12 promises.

#[allow(dead_code, reason = "shared with the behaviour suite, which uses the rest")]
#[path = "behaviour/proxy.rs"]
mod proxy;

use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::time::Duration;

use lurcher::*;
use lurcher_broker::{Broker, Config, Credentials};
use lurcher_wire::frame::Eviction;
use lurcher_wire::{Protocol, Version};
use proxy::{Mode, Proxy};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

fn serve(directory: &Path, configure: impl FnOnce(&mut Config)) -> (Broker, SocketAddr) {
    let mut config = Config::default();
    configure(&mut config);
    let (broker, listener) = (Broker::open(directory, config).unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = listener.local_addr().unwrap();
    broker.set_root(&Credentials::new("iggy".into(), "secret".into()).unwrap()).unwrap();
    broker.listen(listener).unwrap();
    (broker, address)
}

async fn open(address: SocketAddr, query: &str) -> Result<Client> {
    let url = format!("iggy://iggy:secret@{address}?heartbeat_interval=1h&reconnection_interval=100ms{query}");
    connect(&url, ConnectOptions::new()).await
}

async fn producer(client: &Client) -> Producer {
    client.ensure_topic("shop", "orders", TopicOptions::new().durability(Durability::Persisted)).await.unwrap();
    client.producer("shop", "orders", ProducerOptions::new()).await.unwrap()
}

async fn payloads(client: &Client) -> Vec<Bytes> {
    client.poll("shop", "orders", 0, PollOptions::new()).await.unwrap().into_iter().map(|it| it.payload).collect()
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_running_client_follows_an_upgrade_and_a_downgrade() {
    let directory = tempfile::tempdir().unwrap();
    let (mut broker, address) = serve(directory.path(), |config| config.protocols = vec![Protocol::V0_11]);
    let proxy = Proxy::start(address).await;
    let client = open(proxy.address, "").await.unwrap();
    let producer = producer(&client).await;
    let consumer = client.consumer("shop", "orders", ConsumerOptions::new().group("billing")).await.unwrap();
    for (version, next) in [("0.11.0", Protocol::V0_12), ("0.12.2", Protocol::V0_11), ("0.11.0", Protocol::V0_12)] {
        producer.send(version).await.unwrap();
        assert_eq!(client.server_info().await.unwrap().protocol, version);
        assert_eq!(consumer.next().await.unwrap().unwrap().payload, version);
        consumer.commit().await.unwrap();

        broker.close().unwrap();
        let (restarted, address) = serve(directory.path(), |config| config.protocols = vec![next]);
        broker = restarted;
        proxy.aim_at(address);
    }
    assert_eq!(payloads(&client).await, ["0.11.0", "0.12.2", "0.11.0"]);
}

#[tokio::test]
async fn a_server_with_no_common_protocol_is_refused_by_name() {
    let directory = tempfile::tempdir().unwrap();
    for (theirs, ours, says) in [
        (Protocol::V0_12, "0.11", "protocol 0.12.2, and this client 0.11.0"),
        (Protocol::V0_11, "0.12", ", and this client 0.12.2"),
    ] {
        let (broker, address) = serve(directory.path(), |config| config.protocols = vec![theirs]);
        let error = open(address, &format!("&protocol={ours}")).await.unwrap_err();
        let names_both = error.message.contains(&theirs.version().to_string()) && error.message.ends_with(says);
        assert!(error.kind == ErrorKind::Unsupported && names_both, "{error}");
        broker.close().unwrap();
    }

    // Older, newer, a patch that counts, no range at all, and one that names a version and then refuses it.
    let version = |minor, patch| Version::new(0, minor, patch);
    for (lowest, highest) in [(10, 0), (13, 0), (12, 1), (0, 0), (11, 0)].map(|(a, b)| (version(a, b), version(a, b))) {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(async move {
            let eviction = Eviction { reason: Eviction::INCOMPATIBLE_PROTOCOL, lowest, highest, client: 0 };
            loop {
                let (mut socket, _) = listener.accept().await.unwrap();
                socket.write_all(&eviction.encode()).await.unwrap();
                let _ = socket.read_to_end(&mut Vec::new()).await;
            }
        });
        let error = open(address, "").await.unwrap_err();
        let expected = format!("protocol {lowest}, and this client 0.11.0 or 0.12.2");
        assert!(error.kind == ErrorKind::Unsupported && error.message.ends_with(&expected), "{error}");
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_batch_whose_reply_was_lost_is_stored_once_even_across_a_restart() {
    let directory = tempfile::tempdir().unwrap();
    let (broker, address) = serve(directory.path(), |_| {});
    let proxy = Proxy::start(address).await;
    let client = open(proxy.address, "").await.unwrap();
    let producer = producer(&client).await;
    producer.send("first").await.unwrap();

    proxy.set(Mode::LoseReply);
    let restart = async {
        proxy.reply_lost().await;
        broker.close().unwrap();
        let (broker, address) = serve(directory.path(), |_| {});
        proxy.aim_at(address);
        proxy.set(Mode::Open);
        broker
    };
    let (receipt, _broker) = tokio::join!(producer.send("second"), restart);
    assert_eq!(receipt.unwrap().offset, Some(1));
    producer.send("third").await.unwrap();
    assert_eq!(payloads(&client).await, ["first", "second", "third"]);
}

#[tokio::test]
async fn a_session_outlives_its_connection_and_is_replaced_when_its_lease_ends() {
    let directory = tempfile::tempdir().unwrap();
    let (_broker, address) = serve(directory.path(), |config| config.session_lease = Duration::from_secs(5));
    let (direct, proxy) = (open(address, "").await.unwrap(), Proxy::start(address).await);
    let client = open(proxy.address, "").await.unwrap();
    let producer = producer(&direct).await;

    // The replay gets the first attempt's result, so the caller sees no failure and one partition is added.
    proxy.set(Mode::LoseReply);
    let mend = async {
        proxy.reply_lost().await;
        proxy.set(Mode::Open);
    };
    tokio::join!(client.create_partitions("shop", "orders", 1), mend).0.unwrap();
    assert_eq!(direct.get_topic("shop", "orders").await.unwrap().partitions, 2);

    let consumer = client.consumer("shop", "orders", ConsumerOptions::new().group("billing")).await.unwrap();
    proxy.set(Mode::Cut);
    while direct.get_group("shop", "orders", "billing").await.unwrap().members > 0 {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    producer.send("late").await.unwrap();
    proxy.set(Mode::Open);
    assert_eq!(consumer.next().await.unwrap().unwrap().payload, "late");
    consumer.commit().await.unwrap();
}

#[tokio::test]
async fn a_waiting_consumer_needs_no_poll_to_hear_of_a_message_or_a_purge() {
    let client = connect("embedded+temp:", ConnectOptions::new()).await.unwrap();
    let producer = producer(&client).await;
    let never = ConsumerOptions::new().name("audit").poll_interval(Duration::from_secs(3600));
    let consumer = client.consumer("shop", "orders", never).await.unwrap();
    for round in ["before", "after"] {
        assert_eq!(within(Duration::from_millis(300), consumer.next()).await.unwrap_err().kind, ErrorKind::Timeout);
        producer.send(round).await.unwrap();
        let message = consumer.next().await.unwrap().unwrap();
        assert_eq!((message.offset, message.payload), (0, round.into()));
        consumer.commit().await.unwrap();
        client.purge_topic("shop", "orders").await.unwrap();
    }
    client.close().await.unwrap();
}
