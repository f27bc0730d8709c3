//! Our Rust client as a contender.

mod orders;

use lurcher::ConnectOptions;

fn main() -> orders::Outcome {
    let runtime = tokio::runtime::Runtime::new()?;
    let client = runtime.block_on(lurcher::connect(&std::env::var("LURCHER_URL")?, ConnectOptions::new()))?;
    orders::obey(|order| Ok(Some(runtime.block_on(lurcher_workloads::run(&client, order))?)))?;
    Ok(runtime.block_on(client.close())?)
}
