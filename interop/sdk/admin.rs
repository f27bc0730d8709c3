//! Streams, topics, partitions, groups, offsets, and what the server says of itself.

use iggy::prelude::*;

use super::broker::{Broker, ROOT, Transport};
use super::messaging::{create_orders, numbered, numbers};
use super::{Outcome, named};
use crate::dialect;

crate::on_every_transport!(manages_streams_and_topics, manages_groups_and_offsets, describes_the_server);

async fn manages_streams_and_topics(broker: &mut Broker) -> Outcome {
    let client = broker.official(ROOT).await?;
    let (shop, orders) = create_orders(&client, 2).await?;
    assert!(matches!(dialect::create_stream(&client, "shop").await, Err(IggyError::StreamNameAlreadyExists(..))));
    let again = client.create_topic(&shop, "orders", &TopicCreateOptions::default()).await;
    assert!(matches!(again, Err(IggyError::TopicNameAlreadyExists(..))), "{again:?}");
    client.create_topic(&shop, "views", &TopicCreateOptions::default()).await?;

    let topics = client.get_topics(&shop).await?;
    let durability = HeaderKey::try_from("durability")?;
    let listed: Vec<_> = topics.iter().map(|it| (&*it.name, it.options[&durability].value.to_string_value())).collect();
    assert_eq!(listed, [("orders", "persisted".to_owned()), ("views", "replicated".to_owned())]);

    client.create_partitions(&shop, &orders, 3).await?;
    client.delete_partitions(&shop, &orders, 1).await?;
    client.send_messages(&shop, &orders, &Partitioning::partition_id(3), &mut numbered(0..5)).await?;
    let topic = client.get_topic(&shop, &orders).await?.ok_or("no topic")?;
    let partitions: Vec<_> = topic.partitions.iter().map(|it| (it.id, it.messages_count, it.current_offset)).collect();
    assert_eq!(partitions, [(0, 0, 0), (1, 0, 0), (2, 0, 0), (3, 5, 4)]);

    dialect::rename_topic(&client, &shop, &orders, "sales").await?;
    dialect::rename_stream(&client, &shop, "store").await?;
    assert!(client.get_stream(&shop).await?.is_none());
    let (store, sales) = (named("store"), named("sales"));
    let stream = client.get_stream(&store).await?.ok_or("no stream")?;
    assert_eq!((stream.topics_count, stream.messages_count, &*stream.topics[0].name), (2, 5, "sales"));
    assert_eq!(numbers(&dialect::poll(&client, &store, &sales, 3, 2).await?.messages), [2, 3, 4]);

    client.delete_topic(&store, &sales).await?;
    assert!(client.get_topic(&store, &sales).await?.is_none());
    assert_eq!(client.get_streams().await?.len(), 1);
    client.delete_stream(&Identifier::numeric(stream.id)?).await?;
    assert!(client.get_streams().await?.is_empty());
    Ok(())
}

async fn manages_groups_and_offsets(broker: &mut Broker) -> Outcome {
    let client = broker.official(ROOT).await?;
    let (shop, orders) = create_orders(&client, 2).await?;
    client.send_messages(&shop, &orders, &Partitioning::partition_id(1), &mut numbered(0..5)).await?;
    let billing = named("billing");
    assert_eq!(client.create_consumer_group(&shop, &orders, "billing").await?.partitions_count, 2);
    client.join_consumer_group(&shop, &orders, &billing).await?;
    let group = client.get_consumer_group(&shop, &orders, &billing).await?.ok_or("no group")?;
    assert_eq!(group.members.iter().map(|member| &member.partitions[..]).collect::<Vec<_>>(), [[0, 1]]);
    assert_eq!(client.get_me().await?.consumer_groups_count, 1);

    for reader in [Consumer::new(named("audit")), Consumer::group(billing.clone())] {
        assert!(client.get_consumer_offset(&reader, &shop, &orders, Some(1)).await?.is_none());
        client.store_consumer_offset(&reader, &shop, &orders, Some(1), 2).await?;
        let beyond = client.store_consumer_offset(&reader, &shop, &orders, Some(1), 9).await;
        assert!(matches!(beyond, Err(IggyError::InvalidOffset(..))), "{beyond:?}");
        let offset = client.get_consumer_offset(&reader, &shop, &orders, Some(1)).await?.ok_or("no offset")?;
        assert_eq!((offset.partition_id, offset.stored_offset, offset.current_offset), (1, 2, 4));
        client.delete_consumer_offset(&reader, &shop, &orders, Some(1)).await?;
        assert!(client.get_consumer_offset(&reader, &shop, &orders, Some(1)).await?.is_none());
    }

    client.leave_consumer_group(&shop, &orders, &billing).await?;
    assert_eq!(client.get_consumer_groups(&shop, &orders).await?[0].members_count, 0);
    client.delete_consumer_group(&shop, &orders, &billing).await?;
    assert!(client.get_consumer_group(&shop, &orders, &billing).await?.is_none());
    Ok(())
}

async fn describes_the_server(broker: &mut Broker) -> Outcome {
    let client = broker.official(ROOT).await?;
    client.ping().await?;
    let (shop, orders) = create_orders(&client, 3).await?;
    client.send_messages(&shop, &orders, &Partitioning::balanced(), &mut numbered(0..4)).await?;
    let stats = client.get_stats().await?;
    assert_eq!((stats.streams_count, stats.topics_count, stats.partitions_count, stats.messages_count), (1, 1, 3, 4));

    let cluster = client.get_cluster_metadata().await?;
    let [node] = &cluster.nodes[..] else { panic!("{cluster:?}") };
    assert_eq!((&node.role, &node.status), (&ClusterNodeRole::Leader, &ClusterNodeStatus::Healthy));
    let (port, transport) = match broker.transport {
        Transport::Tcp | Transport::Tls => (node.endpoints.tcp, "tcp"),
        Transport::WebSocket | Transport::WebSocketTls => (node.endpoints.websocket, "websocket"),
        Transport::Quic => (node.endpoints.quic, "quic"),
    };
    assert_eq!(port, broker.address.port());

    let me = client.get_me().await?;
    assert_eq!((me.user_id, &*me.transport.to_lowercase()), (Some(0), transport));
    assert_eq!(client.get_client(me.client_id).await?.ok_or("no client")?.address, me.address);
    assert!(client.get_clients().await?.iter().any(|other| other.client_id == me.client_id));

    let options = client.describe_options(OptionsScope::Topic).await?;
    assert_eq!(options.iter().find(|it| it.key == "durability").ok_or("no durability")?.default_value, b"replicated");
    client.describe_options(OptionsScope::Stream).await?;
    client.describe_options(OptionsScope::User).await?;

    let snapshot = client.snapshot(SnapshotCompression::Stored, vec![SystemSnapshotType::ServerConfig]).await;
    assert!(matches!(snapshot, Err(IggyError::FeatureUnavailable)), "the broker makes no snapshots");
    Ok(())
}
