//! A contender's side of the conversation in `bench/README.md`.

use std::io::stdin;

use lurcher_workloads::{Measurement, Order, Workload};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Obeys orders until the input ends. `run` gives `None` for one that it is unable to do.
pub fn obey(mut run: impl FnMut(&Order) -> Outcome<Option<Measurement>>) -> Outcome {
    println!("ready");
    let mut lines = stdin().lines();
    while let Some(line) = lines.next() {
        let Some(Measurement { elapsed, messages, sum, steps }) = run(&parse(&line?)?)? else {
            println!("unable");
            continue;
        };
        println!("done {} {messages} {sum}", elapsed.as_nanos());
        lines.next().transpose()?;
        println!("steps {}", Vec::from_iter(steps.iter().map(|step| step.as_nanos().to_string())).join(" "));
    }
    Ok(())
}

fn parse(line: &str) -> Outcome<Order> {
    let [workload, stream, topic, group, messages, size, tasks] = Vec::from_iter(line.split(' '))[..] else {
        return Err(format!("an order has seven words, unlike {line:?}").into());
    };
    let workload = match workload {
        "batches" => Workload::Batches,
        "enqueue" => Workload::Enqueue,
        "sends" => Workload::Sends,
        "read" => Workload::Read,
        "iterate" => Workload::Iterate,
        _ => return Err(format!("there is no workload {workload:?}").into()),
    };
    let (stream, topic, group) = (stream.into(), topic.into(), group.into());
    Ok(Order {
        workload,
        stream,
        topic,
        group,
        messages: messages.parse()?,
        size: size.parse()?,
        tasks: tasks.parse()?,
    })
}
