//! Purging, which only protocol 0.11 has.

use iggy::prelude::*;

use crate::dialect;
use crate::sdk::Outcome;
use crate::sdk::broker::{Broker, ROOT};
use crate::sdk::messaging::{create_orders, numbered, numbers};

crate::on_every_transport!(a_purge_starts_the_offsets_again);

async fn a_purge_starts_the_offsets_again(broker: &mut Broker) -> Outcome {
    let client = broker.official(ROOT).await?;
    let (shop, orders) = create_orders(&client, 1).await?;
    client.send_messages(&shop, &orders, &Partitioning::balanced(), &mut numbered(0..3)).await?;
    client.purge_topic(&shop, &orders).await?;
    client.send_messages(&shop, &orders, &Partitioning::balanced(), &mut numbered(3..4)).await?;
    let messages = dialect::poll(&client, &shop, &orders, 0, 0).await?.messages;
    assert_eq!((numbers(&messages), messages[0].header.offset), (vec![3], 0));
    client.purge_stream(&shop).await?;
    assert!(dialect::poll(&client, &shop, &orders, 0, 0).await?.messages.is_empty());
    Ok(())
}
