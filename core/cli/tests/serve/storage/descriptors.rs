//! More partitions than there are descriptors to spare.

use futures_util::future::join_all;

use super::*;

const PARTITIONS: u32 = 1000;

fn limited(dir: &Path) -> Server {
    Server::through(Command::new("sh").args(["-c", r#"ulimit -n 1024 && exec "$@""#, "sh"]), dir)
}

#[tokio::test]
async fn a_thousand_partitions_are_written_and_read_under_a_limit_of_1024_open_files() {
    let dir = tempfile::tempdir().unwrap();
    let server = limited(dir.path());
    let client = server.client().await;
    assert_eq!(client.stats().await.unwrap().open_files_limit, Some(1024));
    // Connections count against the limit too.
    let _idle: Vec<_> = (0..100).map(|_| std::net::TcpStream::connect(&server.address).unwrap()).collect();

    let options = TopicOptions::new().partitions(PARTITIONS).durability(Durability::Persisted);
    client.ensure_topic("shop", "orders", options).await.unwrap();
    let patient = ProducerOptions::new().delivery_timeout(std::time::Duration::from_secs(600));
    let producer = client.producer("shop", "orders", patient).await.unwrap();
    for round in ["first", "second"] {
        let sends = (0..PARTITIONS).map(|id| producer.send(Message::new(format!("{round} {id}")).partition(id)));
        join_all(sends).await.into_iter().for_each(|sent| _ = sent.unwrap());
    }
    drop(server);

    let server = limited(dir.path());
    let client = server.client().await;
    for id in 0..PARTITIONS {
        let polled = client.poll("shop", "orders", id, PollOptions::new().start(Position::Offset(0))).await.unwrap();
        let payloads: Vec<_> = polled.into_iter().map(|message| message.payload).collect();
        assert_eq!(payloads, [format!("first {id}"), format!("second {id}")]);
    }
}
