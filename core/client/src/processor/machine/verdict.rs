//! What the effects of a handler amount to.

use std::time::Duration;

use super::keys::Edit;
use crate::identifier::TopicRef;
use crate::message::to_micros;
use crate::processor::store::Timer;
use crate::processor::work::Effect;
use crate::{Error, Message, Result, deadline};

pub(in crate::processor) type Output = (TopicRef, Message);

pub(super) enum Verdict {
    Done(Vec<Edit>, Vec<Output>),
    /// With the pause that the handler asked for, and what went wrong unless it asked for the retry too.
    Retry(Option<Duration>, Option<String>),
    Reject(String),
    Fail(String),
    Unstarted,
}

impl Verdict {
    /// The first ending that the handler chose counts. Without one, an exception or an invalid effect is a retry.
    pub fn of(effects: Vec<Effect>, has_state: bool) -> Self {
        let (mut edits, mut outputs, mut chosen, mut fault) = (Vec::new(), Vec::new(), None, None);
        for effect in effects {
            let mut choose = |verdict| _ = chosen.get_or_insert(verdict);
            if let Err(error) = check(&effect) {
                fault.get_or_insert(error.message);
            }
            match effect {
                Effect::Put(value) => edits.push(Edit::Put(value)),
                Effect::Delete => edits.push(Edit::Delete),
                Effect::SetTimer(name, time) => edits.push(Edit::SetTimer(Timer { name, at: to_micros(time) })),
                Effect::CancelTimer(name) => edits.push(Edit::CancelTimer(name)),
                Effect::Emit(stream, topic, message) => outputs.push((TopicRef { stream, topic }, *message)),
                Effect::Retry(delay) => choose(Self::Retry(delay.map(|delay| delay.min(deadline::FOREVER)), None)),
                Effect::Reject(reason) => choose(Self::Reject(reason)),
                Effect::Fail(reason) => choose(Self::Fail(reason)),
                Effect::Threw(exception) => fault = Some(exception),
                Effect::Unstarted => choose(Self::Unstarted),
            }
        }
        match (chosen, fault) {
            _ if !has_state && !edits.is_empty() => {
                Self::Fail("it changed state or a timer, and the processor was opened without the state option".into())
            }
            (None, None) => Self::Done(edits, outputs),
            (None, fault) => Self::Retry(None, fault),
            (Some(Self::Retry(delay, _)), fault) => Self::Retry(delay, fault),
            (Some(Self::Reject(reason)), Some(fault)) => Self::Reject(format!("{reason}\nand then: {fault}")),
            (Some(Self::Fail(reason)), Some(fault)) => Self::Fail(format!("{reason}\nand then: {fault}")),
            (Some(chosen), _) => chosen,
        }
    }
}

fn check(effect: &Effect) -> Result<()> {
    match effect {
        Effect::SetTimer(name, _) => crate::identifier::name(name, "timer").map(drop),
        Effect::Emit(stream, topic, message) => {
            let checked = stream.to_wire("stream").and(topic.to_wire("topic")).and(message.borrowed().check());
            checked.map_err(|error| Error::invalid(format!("an output is not valid: {error}")))
        }
        _ => Ok(()),
    }
}
