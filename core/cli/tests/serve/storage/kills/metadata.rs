//! An endless, numbered series of changes to the stream "scratch", so that its state tells how many were made.

use std::cell::Cell;

use super::*;

const STREAM: &str = "scratch";
const STEPS: u64 = 6;

/// A topic's name, and how many messages, groups and partitions it has.
type Outline = (String, u64, usize, u32);

#[derive(Default)]
pub struct Changes {
    done: Cell<u64>,
}

fn after(changes: u64) -> Vec<Outline> {
    let (round, step) = (changes / STEPS, changes % STEPS);
    let name = if step < 5 { format!("new {round}") } else { format!("renamed {round}") };
    let topic = (name, (step >= 2).into(), (step >= 3).into(), if step >= 4 { 3 } else { 1 });
    if step == 0 { Vec::new() } else { vec![topic] }
}

impl Changes {
    pub fn done(&self) -> u64 {
        self.done.get()
    }

    pub async fn create(&self, client: &Client) {
        client.create_stream(STREAM).await.unwrap();
    }

    /// Never returns.
    pub async fn load(&self, client: &Client) {
        loop {
            let (round, step) = (self.done() / STEPS, self.done() % STEPS);
            let (topic, renamed) = (&*format!("new {round}"), &*format!("renamed {round}"));
            match step {
                0 => client.create_topic(STREAM, topic, TopicOptions::new()).await.map(drop),
                1 => producer(client, STREAM, topic).await.send(Message::new("one")).await.map(drop),
                2 => client.create_group(STREAM, topic, "group").await.map(drop),
                3 => client.create_partitions(STREAM, topic, 2).await,
                4 => client.update_topic(STREAM, topic, UpdateTopicOptions::new().name(renamed)).await,
                _ => client.delete_topic(STREAM, renamed).await,
            }
            .unwrap();
            self.done.set(self.done() + 1);
        }
    }

    /// The change that was on its way may have been made or not.
    pub async fn check(&self, client: &Client) {
        let mut found = Vec::new();
        for topic in client.list_topics(STREAM).await.unwrap() {
            let groups = client.list_groups(STREAM, topic.id).await.unwrap().len();
            found.push((topic.name, topic.messages, groups, topic.partitions));
        }
        if found == after(self.done() + 1) {
            self.done.set(self.done() + 1);
        }
        assert_eq!(found, after(self.done()));
    }
}
