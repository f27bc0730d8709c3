//! The scenarios, each against a fresh broker in the driver's process and a fresh `lurcher serve`.

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;
use tempfile::TempDir;

use crate::script::{self, Place, Step};
use crate::session::Session;
use crate::{Driver, Report, Schema, Server};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenario {
    name: String,
    only: Option<Broker>,
    /// What `c` speaks to a server, in place of the newest protocol.
    protocol: Option<String>,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Broker {
    Embedded,
    Server,
}

pub fn run(schema: &Schema, driver: &mut dyn Driver, report: &mut Report) -> Result<()> {
    for scenario in crate::load::<Vec<Scenario>>("scenarios.json")? {
        for (broker, label) in [(Broker::Embedded, "embedded"), (Broker::Server, "server")] {
            if scenario.only.is_none_or(|only| only == broker) {
                let name = format!("scenarios/{label}/{}", scenario.name);
                report.check(&name, || play(schema, driver, broker, &scenario));
            }
        }
    }
    Ok(())
}

fn play(schema: &Schema, driver: &mut dyn Driver, broker: Broker, scenario: &Scenario) -> Result<()> {
    let mut place: Box<dyn Place> = match broker {
        Broker::Embedded => Box::new(TempDir::with_prefix("lurcher vectors é ")?),
        Broker::Server => Box::new(Server::start()?),
    };
    let url = match &scenario.protocol {
        Some(protocol) if broker == Broker::Server => format!("{}?protocol={protocol}", place.url()),
        _ => place.url(),
    };
    Session::with(schema, driver, |session| {
        session.ok(json!({"op": "call", "method": "connect", "args": {"url": url}, "as": "c"}))?;
        script::run(session, &mut *place, &scenario.steps)
    })
}

impl Place for TempDir {
    fn url(&self) -> String {
        format!("embedded:{}", self.address())
    }

    fn address(&self) -> String {
        self.path().display().to_string()
    }

    /// An embedded broker has already stopped with its last client.
    fn restart(&mut self) -> Result<()> {
        Ok(())
    }
}

impl Place for Server {
    fn url(&self) -> String {
        self.url()
    }

    fn address(&self) -> String {
        self.address.clone()
    }

    fn restart(&mut self) -> Result<()> {
        self.restart()
    }

    fn stop(&mut self) -> Result<()> {
        self.stop()
    }
}
