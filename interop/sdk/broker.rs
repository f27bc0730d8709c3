//! A `lurcher serve` process on loopback, and the clients that reach it.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use iggy::prelude::*;
use tempfile::TempDir;

use super::Outcome;
use crate::dialect;

pub const ROOT: &str = "root:secret";

#[derive(Clone, Copy, PartialEq)]
pub enum Transport {
    Tcp,
    Tls,
    WebSocket,
    WebSocketTls,
    Quic,
}

pub struct Broker {
    pub transport: Transport,
    pub tcp: SocketAddr,
    /// Where the transport under test is served.
    pub address: SocketAddr,
    process: Option<Child>,
    home: TempDir,
}

impl Broker {
    pub fn start(transport: Transport) -> Outcome<Self> {
        let home = tempfile::tempdir()?;
        // Over QUIC, the official SDKs accept no other kind of key unless they verify the certificate.
        let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
        let certificate = rcgen::CertificateParams::new(["localhost".to_owned()])?.self_signed(&key)?;
        fs::write(home.path().join("cert.pem"), certificate.pem())?;
        fs::write(home.path().join("key.pem"), key.serialize_pem())?;
        let any_port = SocketAddr::from(([127, 0, 0, 1], 0));
        let mut broker = Self { transport, tcp: any_port, address: any_port, process: None, home };
        broker.launch()?;
        Ok(broker)
    }

    /// Kills the process, and starts another on the same data and ports.
    pub fn restart(&mut self) -> Outcome {
        self.kill();
        self.launch()
    }

    /// The connection string of the official client. Over QUIC it cannot be given a certificate to trust.
    pub fn url(&self, login: &str) -> String {
        let (address, tls) = (self.address, self.tls_options());
        let retry = "reconnection_interval=100ms&reestablish_after=100ms";
        match self.transport {
            Transport::Tcp | Transport::Tls => format!("iggy://{login}@{address}?nodelay=true&{retry}{tls}"),
            Transport::WebSocket => format!("iggy+ws://{login}@{address}?{retry}"),
            Transport::WebSocketTls => {
                format!("iggy+ws://{login}@{address}?{retry}{tls}&tls_validate_certificate=true")
            }
            Transport::Quic => format!(
                "iggy+quic://{login}@{address}?reconnection_interval=100ms&reconnection_reestablish_after=100ms\
                 &keep_alive_interval=500&max_idle_timeout=5000"
            ),
        }
    }

    pub async fn official(&self, login: &str) -> Result<IggyClient, IggyError> {
        let client = IggyClient::from_connection_string(&self.url(login))?;
        client.connect().await?;
        Ok(client)
    }

    pub async fn ours(&self, options: lurcher::ConnectOptions) -> lurcher::Result<lurcher::Client> {
        lurcher::connect(&format!("iggy://{ROOT}@{}?nodelay=true{}", self.tcp, self.tls_options()), options).await
    }

    fn has_tls(&self) -> bool {
        matches!(self.transport, Transport::Tls | Transport::WebSocketTls | Transport::Quic)
    }

    fn tls_options(&self) -> String {
        let options =
            format!("&tls=true&tls_domain=localhost&tls_ca_file={}", self.home.path().join("cert.pem").display());
        if self.has_tls() { options } else { String::new() }
    }

    fn launch(&mut self) -> Outcome {
        let built = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/debug/lurcher"));
        let binary = env::var_os("LURCHER_BIN").map_or(built, PathBuf::from);
        let (username, password) = ROOT.split_once(':').expect("the login has two parts");
        let mut command = Command::new(&binary);
        command.args(["serve", "--protocol", dialect::VERSION, "--listen", &self.tcp.to_string()]);
        command.arg("--dir").arg(self.home.path().join("data"));
        command.env("IGGY_ROOT_USERNAME", username).env("IGGY_ROOT_PASSWORD", password).stdout(Stdio::piped());
        if self.has_tls() {
            command.arg("--tls-cert").arg(self.home.path().join("cert.pem"));
            command.arg("--tls-key").arg(self.home.path().join("key.pem"));
        }
        let listener = match self.transport {
            Transport::Tcp | Transport::Tls => None,
            Transport::WebSocket | Transport::WebSocketTls => Some("websocket"),
            Transport::Quic => Some("quic"),
        };
        if let Some(listener) = listener {
            command.arg(format!("--{listener}={}", self.address));
        }
        let process = command.spawn().map_err(|cause| format!("cannot run {}: {cause}", binary.display()))?;
        let mut lines = BufReader::new(self.process.insert(process).stdout.as_mut().expect("it is piped")).lines();
        let mut announced = |what: &str| -> Outcome<SocketAddr> {
            let line = lines.next().ok_or("the broker did not start")??;
            Ok(line.strip_prefix(&format!("{what} on ")).ok_or(format!("the broker printed {line:?}"))?.parse()?)
        };
        self.tcp = announced("listening")?;
        self.address = listener.map_or(Ok(self.tcp), announced)?;
        Ok(())
    }

    fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            _ = process.kill();
            _ = process.wait();
        }
    }
}

impl Drop for Broker {
    fn drop(&mut self) {
        self.kill();
    }
}
