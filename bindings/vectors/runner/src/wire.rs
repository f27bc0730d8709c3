//! The wire vectors, each against a mock server that knows only the vector's frames.

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;

use crate::frames::Protocol;
use crate::mock::{Exchange, Mock};
use crate::script::{self, Place, Step};
use crate::session::Session;
use crate::{Driver, Report, Schema};

#[derive(Deserialize)]
struct File {
    /// The login and logout of any connection.
    session: Vec<Exchange>,
    vectors: Vec<Vector>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Vector {
    name: String,
    /// Whether the steps begin with a client `c` that is logged in.
    connected: bool,
    steps: Vec<Step>,
    exchanges: Vec<Exchange>,
}

pub fn run(schema: &Schema, driver: &mut dyn Driver, report: &mut Report) -> Result<()> {
    play(schema, driver, report, "wire", Protocol::V0_11)?;
    play(schema, driver, report, "wire-0.12", Protocol::V0_12)
}

fn play(schema: &Schema, driver: &mut dyn Driver, report: &mut Report, set: &str, protocol: Protocol) -> Result<()> {
    let file: File = crate::load(&format!("{set}.json"))?;
    for vector in &file.vectors {
        report.check(&format!("{set}/{}", vector.name), || {
            let mut mock = Mock::start(protocol, vector.exchanges.iter().chain(&file.session).cloned().collect())?;
            let played = Session::with(schema, driver, |session| {
                if vector.connected {
                    session.ok(json!({"op": "call", "method": "connect", "args": {"url": mock.url()}, "as": "c"}))?;
                }
                script::run(session, &mut mock, &vector.steps)
            });
            // A wrong frame is the cause of whatever the steps then saw.
            mock.check_frames().and(played).and_then(|()| mock.check_complete())
        });
    }
    Ok(())
}
