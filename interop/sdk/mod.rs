//! The tests that both official SDKs run. Each workspace's `dialect` covers the calls in which their APIs differ.

mod accounts;
mod admin;
pub mod broker;
mod fields;
pub mod frames;
pub mod messaging;
mod recorder;

use std::time::Duration;

use iggy::prelude::Identifier;

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Makes a test for each transport of each `async fn(&mut Broker) -> Outcome` named.
#[macro_export]
macro_rules! on_every_transport {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            $crate::on_every_transport!(@ $test: tcp Tcp, tls Tls, websocket WebSocket, websocket_tls WebSocketTls, quic Quic);
        }
    )*};
    (@ $test:ident: $($name:ident $transport:ident),*) => {$(
        #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
        async fn $name() -> $crate::sdk::Outcome {
            use $crate::sdk::broker::{Broker, Transport};
            $crate::sdk::in_time(super::$test(&mut Broker::start(Transport::$transport)?)).await
        }
    )*};
}

/// The official clients retry for ever, so every test needs a limit.
pub async fn in_time(test: impl Future<Output = Outcome>) -> Outcome {
    tokio::time::timeout(Duration::from_secs(90), Box::pin(test)).await?
}

pub async fn until(mut holds: impl AsyncFnMut() -> Outcome<bool>) -> Outcome {
    while !holds().await? {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    Ok(())
}

pub fn named(name: &str) -> Identifier {
    Identifier::named(name).expect("the name is valid")
}
