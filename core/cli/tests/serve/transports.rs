//! The listeners beside plain TCP.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Command;

use lurcher::ConnectOptions;

use crate::process::{ANY_PORT, Server, serve};

/// Writes `cert.pem`, which is its own CA, and `key.pem`.
fn write_certificate(dir: &Path) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    std::fs::write(dir.join("cert.pem"), made.cert.pem()).unwrap();
    std::fs::write(dir.join("key.pem"), made.signing_key.serialize_pem()).unwrap();
}

fn serve_in(dir: &Path, listen: &str, arguments: &[&str]) -> Command {
    let mut command = serve(&dir.join("data"), listen, Some("secret"));
    command.current_dir(dir).args(arguments);
    command
}

/// Gives the addresses of TCP, WebSocket and QUIC.
fn start(dir: &Path, [tcp, websocket, quic]: [&str; 3]) -> (Server, [String; 3]) {
    let arguments = ["--websocket", websocket, "--quic", quic, "--tls-cert", "cert.pem", "--tls-key", "key.pem"];
    let mut server = Server { child: serve_in(dir, tcp, &arguments).spawn().unwrap(), address: String::new() };
    let mut lines = BufReader::new(server.child.stdout.take().unwrap()).lines();
    let addresses = ["listening on ", "websocket on ", "quic on "]
        .map(|start| lines.next().unwrap().unwrap().strip_prefix(start).unwrap().to_owned());
    (server, addresses)
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn every_transport_is_served_and_its_clients_come_back_after_a_restart() {
    let dir = tempfile::tempdir().unwrap();
    write_certificate(dir.path());
    let (mut server, addresses) = start(dir.path(), [ANY_PORT; 3]);
    let options = ConnectOptions::new().tls_ca_file(dir.path().join("cert.pem").to_str().unwrap());
    let mut clients = Vec::new();
    for (scheme, address) in ["iggy", "iggy+ws", "iggy+quic"].into_iter().zip(&addresses) {
        let client =
            lurcher::connect(&format!("{scheme}://iggy:secret@{address}?tls=true"), options.clone()).await.unwrap();
        client.create_stream(scheme).await.unwrap();
        let node = client.cluster().await.unwrap().nodes.remove(0);
        let ports = [node.tcp_port, node.websocket_port, node.quic_port];
        assert_eq!(ports.map(|port| format!("127.0.0.1:{}", port.unwrap())), addresses);
        clients.push(client);
    }

    assert!(Command::new("sh").args(["-c", &format!("kill {}", server.child.id())]).status().unwrap().success());
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
    let _restarted = start(dir.path(), addresses.each_ref().map(String::as_str));
    for client in clients {
        assert_eq!(client.list_streams().await.unwrap().len(), 3);
    }
}

#[test]
fn a_missing_or_bad_certificate_stops_the_start() {
    let dir = tempfile::tempdir().unwrap();
    write_certificate(dir.path());
    for (arguments, cause) in [
        (&["--quic", ANY_PORT][..], "--tls-cert"),
        (&["--tls-cert", "cert.pem"], "--tls-key"),
        (&["--tls-cert", "none.pem", "--tls-key", "key.pem"], "cannot read none.pem"),
        (&["--tls-cert", "key.pem", "--tls-key", "cert.pem"], "the certificate is not in PEM form"),
    ] {
        let output = serve_in(dir.path(), ANY_PORT, arguments).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && stderr.contains(cause), "{stderr}");
        assert!(!dir.path().join("data").exists());
    }
}
