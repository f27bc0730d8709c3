//! Users, permissions and tokens.

use iggy::prelude::*;

use super::broker::{Broker, ROOT};
use super::messaging::{create_orders, numbered};
use super::{Outcome, named};
use crate::dialect;

crate::on_every_transport!(manages_users_and_permissions, logs_in_with_a_token);

async fn manages_users_and_permissions(broker: &mut Broker) -> Outcome {
    let root = broker.official(ROOT).await?;
    let (shop, orders) = create_orders(&root, 1).await?;
    let created = dialect::create_user(&root, "ann", "first").await?;
    assert!(matches!(dialect::create_user(&root, "ann", "other").await, Err(IggyError::UserAlreadyExists)));

    let ann = broker.official("ann:first").await?;
    let send = async || ann.send_messages(&shop, &orders, &Partitioning::partition_id(0), &mut numbered(0..1)).await;
    let refused = send().await;
    assert!(matches!(refused, Err(IggyError::Unauthorized)), "{refused:?}");

    let topic = TopicPermissions { read_topic: true, send_messages: true, ..Default::default() };
    let stream = StreamPermissions { topics: Some([(0, topic)].into()), ..Default::default() };
    let permissions = Permissions { global: GlobalPermissions::default(), streams: Some([(0, stream)].into()) };
    root.update_permissions(&named("ann"), Some(permissions.clone())).await?;
    assert_eq!(root.get_user(&named("ann")).await?.ok_or("no user")?.permissions, Some(permissions));
    send().await?;
    assert!(matches!(ann.delete_stream(&shop).await, Err(IggyError::Unauthorized)));

    ann.change_password(&named("ann"), "first", "second").await?;
    ann.logout_user().await?;
    dialect::rename_user(&root, &named("ann"), "anna").await?;
    let stale = broker.official("anna:first").await.map(drop);
    assert!(matches!(stale, Err(IggyError::InvalidCredentials)), "{stale:?}");
    assert_eq!(ann.login_user("anna", "second").await?.user_id, created.id);

    let names: Vec<_> = root.get_users().await?.into_iter().map(|user| user.username).collect();
    assert_eq!(names, ["root", "anna"]);
    root.delete_user(&named("anna")).await?;
    assert!(root.get_user(&named("anna")).await?.is_none());
    Ok(())
}

async fn logs_in_with_a_token(broker: &mut Broker) -> Outcome {
    let root = broker.official(ROOT).await?;
    let token = root.create_personal_access_token("deploy", IggyExpiry::NeverExpire).await?.token;
    let listed: Vec<_> =
        root.get_personal_access_tokens().await?.into_iter().map(|it| (it.name, it.expiry_at)).collect();
    assert_eq!(listed, [("deploy".to_owned(), None)]);
    assert_eq!(broker.official(&token).await?.get_me().await?.user_id, Some(0));

    root.delete_personal_access_token("deploy").await?;
    let stale = broker.official(&token).await.map(drop);
    assert!(matches!(stale, Err(IggyError::InvalidPersonalAccessToken)), "{stale:?}");
    Ok(())
}
