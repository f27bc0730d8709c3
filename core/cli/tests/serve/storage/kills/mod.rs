//! Killing a loaded server at random moments, again and again on one directory. `LURCHER_KILLS` says how often.

mod messages;
mod metadata;

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;

use self::messages::Ledger;
use self::metadata::Changes;
use super::*;

fn random_below(limit: u64) -> u64 {
    getrandom::u64().unwrap() % limit
}

/// Each run of the server gets a run time of its own, whose end takes every client's tasks with it.
fn run<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

#[test]
fn a_loaded_server_that_is_killed_loses_nothing_acknowledged() {
    let kills = std::env::var("LURCHER_KILLS").map_or(6, |kills| kills.parse().expect("LURCHER_KILLS is a number"));
    let dir = tempfile::tempdir().unwrap();
    let (ledgers, changes) = ([Durability::Persisted, Durability::Replicated].map(Ledger::new), Changes::default());
    let token = run(async {
        let server = Server::on(dir.path());
        let client = server.client().await;
        join_all(ledgers.iter().map(|ledger| ledger.create(&client))).await;
        changes.create(&client).await;
        client.create_token("load", TokenOptions::new()).await.unwrap()
    });

    for round in 0..=kills {
        let mut command = serve(dir.path(), ANY_PORT, None);
        command.args(["--protocol", ["0.11", "0.12"][round % 2]]);
        if round % 5 == 4 {
            // One more kill, which may land in the recovery.
            let recovering = Server { child: command.spawn().unwrap(), address: String::new() };
            std::thread::sleep(Duration::from_micros(random_below(30_000)));
            recovering.kill();
        }
        let server = Server::spawn(&mut command);
        run(async {
            let clients = join_all((0..7).map(async |_| server.client_as(&token).await.unwrap())).await;
            join_all(ledgers.iter().map(|ledger| ledger.check(&clients[0]))).await;
            changes.check(&clients[0]).await;
            if round == kills {
                return;
            }

            let progress = || [ledgers[0].sent(), ledgers[1].sent(), changes.done()];
            let [persisted, replicated, changed] = progress();
            let goals = [persisted + 1 + random_below(80), replicated + 1, changed + 1];
            let moment = async {
                while progress().iter().zip(goals).any(|(done, goal)| *done < goal) {
                    sleep(Duration::from_millis(1)).await;
                }
                // Now and then, long enough for the work that the server does every second.
                sleep(Duration::from_millis(random_below(if round % 10 == 3 { 1500 } else { 50 }))).await;
            };
            tokio::select! {
                _ = join_all(ledgers.iter().zip(clients.chunks(3)).map(|(ledger, clients)| ledger.load(clients))) => {}
                () = changes.load(&clients[6]) => {}
                () = moment => drop(server.kill()),
            }
        });
    }
    ledgers.iter().for_each(|ledger| println!("{ledger}"));
    println!("{kills} kills under load, with {} changes of metadata", changes.done());
}
