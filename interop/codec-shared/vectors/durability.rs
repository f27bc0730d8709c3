//! Creating a topic with each choice of durability, which both protocols spell alike.

use serde_json::{Map, json};

use crate::bodies::*;
use crate::{Vector, call};

/// Each of the two options unset, replicated and persisted, in every pairing.
pub fn pairings() -> impl Iterator<Item = Vector> {
    let choices = [None, Some("replicated"), Some("persisted")];
    choices.into_iter().flat_map(move |messages| choices.map(|offsets| [offsets, messages])).map(|chosen| {
        let (mut asked, mut reported, mut explicit, mut derived) = (Map::new(), Map::new(), Vec::new(), Vec::new());
        for (key, choice) in DURABILITY_KEYS.into_iter().zip(chosen) {
            let value = choice.unwrap_or("replicated");
            asked.extend(choice.map(|value| (key.into(), value.into())));
            reported.insert(key.into(), value.into());
            if choice.is_some() { &mut explicit } else { &mut derived }.push((key, STRING, value.as_bytes()));
        }
        let [offsets, messages] = chosen.map(|choice| choice.unwrap_or("unset"));
        call(
            &format!("durability {messages}, for offsets {offsets}"),
            json!(["c.create_topic", STREAM, TOPIC, asked]),
            reported.into(),
            create_topic(1, options(&explicit)).reply(topic(1, options(&explicit), options(&derived))),
        )
    })
}
