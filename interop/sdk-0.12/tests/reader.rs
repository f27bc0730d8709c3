//! Waiting reads and idempotent sends, which only protocol 0.12 has.

use iggy::prelude::*;

use crate::dialect;
use crate::sdk::broker::{Broker, ROOT};
use crate::sdk::messaging::{create_orders, numbered, numbers};
use crate::sdk::{Outcome, until};

crate::on_every_transport!(a_long_poll_waits_for_its_count, a_reader_follows_every_partition, a_repeat_is_stored_once);

fn waiting() -> PollOptions {
    PollOptions::wait(IggyDuration::new_from_secs(30))
}

async fn a_long_poll_waits_for_its_count(broker: &mut Broker) -> Outcome {
    let client = broker.official(ROOT).await?;
    let (shop, orders) = create_orders(&client, 1).await?;
    let (reader, start) = (Consumer::default(), PollingStrategy::offset(0));
    let poll = client.poll_messages(&shop, &orders, 0, &reader, &start, PollOptions { min_count: 3, ..waiting() });
    let send = async {
        for number in 0..3 {
            client.send_messages(&shop, &orders, &Partitioning::balanced(), &mut numbered(number..number + 1)).await?;
        }
        Ok::<_, IggyError>(())
    };
    assert_eq!(numbers(&tokio::try_join!(poll, send)?.0.messages), [0, 1, 2]);
    Ok(())
}

async fn a_reader_follows_every_partition(broker: &mut Broker) -> Outcome {
    let client = broker.official(ROOT).await?;
    let (shop, orders) = create_orders(&client, 3).await?;
    let consumer = Consumer::default();
    let builder = client.reader(&shop, &orders, &consumer).partitions(0..3);
    let mut reader = builder.start(PollingStrategy::offset(0)).options(waiting()).build().await?;
    for (number, partition) in (0..).zip([2, 0, 1, 2]) {
        let mut messages = numbered(number..number + 1);
        client.send_messages(&shop, &orders, &Partitioning::partition_id(partition), &mut messages).await?;
        let batch = reader.next().await.map_err(|error| format!("{error:?}"))?;
        assert_eq!((batch.partition_id, numbers(&batch.messages)), (partition, vec![number]));
        reader.commit(batch.checkpoint().ok_or("no checkpoint")?).await?;
    }
    reader.close().await?;
    assert_eq!(
        client.get_consumer_offset(&consumer, &shop, &orders, Some(2)).await?.ok_or("no offset")?.stored_offset,
        1
    );
    Ok(())
}

async fn a_repeat_is_stored_once(broker: &mut Broker) -> Outcome {
    let client = broker.official(ROOT).await?;
    let (shop, orders) = create_orders(&client, 1).await?;
    let producer = client.producer("shop", "orders")?.idempotent().build();
    producer.init().await?;
    producer.send(numbered(0..2)).await?;
    let stamp = BatchProducer::new(client.next_producer_id().await?, 0, 0).ok_or("the stamp is not valid")?;
    let send = async || -> Outcome<u64> {
        let receipt = client.send_producer_messages(&shop, &orders, 0, stamp, &mut numbered(2..4)).await?;
        Ok(receipt.confirmations[0].base_offset)
    };
    assert_eq!((send().await?, send().await?), (2, 2));

    broker.restart()?;
    // The SDK reports a broken connection, and a stamped batch is safe to send until it gets through.
    until(async || Ok(send().await.inspect(|offset| assert_eq!(*offset, 2)).is_ok())).await?;
    until(async || Ok(producer.send(numbered(4..6)).await.is_ok())).await?;
    assert_eq!(numbers(&dialect::poll(&client, &shop, &orders, 0, 0).await?.messages), [0, 1, 2, 3, 4, 5]);
    Ok(())
}
