//! Sending a batch, and finding out what became of each of its lines.

use std::collections::HashMap;

use lurcher::{ErrorKind, MessageId, Outcome, Producer};
use uuid::Uuid;

use super::report::Report;
use super::source::Numbered;
use crate::failure::{Failure, Status};
use crate::interrupt;

pub async fn deliver(producer: &Producer, mut batch: Vec<Numbered>, report: &mut Report) -> Result<(), Failure> {
    // The ids lead from the messages that an error hands back to their lines.
    for (_, message) in &mut batch {
        message.id = message.id.filter(|id| id.0 != 0).or_else(|| Some(MessageId(Uuid::new_v4().as_u128())));
    }
    let mut parts = vec![batch.as_slice()];
    while let Some(part) = parts.pop() {
        let (Some((first, _)), Some((last, _))) = (part.first(), part.last()) else { continue };
        report.next = Some(last + 1);
        let error = match interrupt::or_finish(send(producer, part)).await {
            Ok(Ok(())) => {
                report.delivered += part.len() as u64;
                continue;
            }
            Ok(Err(error)) => error,
            Err(failure) => {
                part.iter().for_each(|(number, _)| report.note(*number, Some(Outcome::Unknown)));
                return Err(failure);
            }
        };
        match error.kind {
            ErrorKind::DeliveryFailed => {
                let lost = error.undelivered.iter().map(|it| (it.message.id, it.outcome));
                outcomes(part, lost).for_each(|(number, outcome)| report.note(number, outcome));
            }
            ErrorKind::OutcomeUnknown => {
                part.iter().for_each(|(number, _)| report.note(*number, Some(Outcome::Unknown)))
            }
            // One bad message refuses its whole batch. Halving finds it, and sends those before it.
            ErrorKind::InvalidArgument | ErrorKind::NotFound if part.len() > 1 => {
                let (earlier, later) = part.split_at(part.len() / 2);
                parts.extend([later, earlier]);
                continue;
            }
            kind => {
                report.next = Some(*first);
                let status = if kind == ErrorKind::InvalidArgument { Status::BadInput } else { kind.into() };
                return Err(Failure::new(status, format!("{} {first}: {error}", report.unit)));
            }
        }
        return Err(error.into());
    }
    Ok(())
}

async fn send(producer: &Producer, part: &[Numbered]) -> lurcher::Result<()> {
    match part {
        [(_, message)] => producer.send(message.clone()).await.map(drop),
        _ => producer.send_batch(part.iter().map(|(_, message)| message.clone()).collect()).await.map(drop),
    }
}

/// For each line, `None` if it was delivered. The input may give several lines one id, and then which is which is unknown.
fn outcomes(
    part: &[Numbered],
    lost: impl IntoIterator<Item = (Option<MessageId>, Outcome)>,
) -> impl Iterator<Item = (u64, Option<Outcome>)> {
    let mut by_id: HashMap<_, (usize, Vec<_>)> = HashMap::new();
    part.iter().for_each(|(_, message)| by_id.entry(message.id).or_default().0 += 1);
    lost.into_iter().for_each(|(id, outcome)| by_id.entry(id).or_default().1.push(outcome));
    part.iter().map(move |(number, message)| match &by_id[&message.id] {
        (_, lost) if lost.is_empty() => (*number, None),
        (sent, lost) if lost.len() == *sent && !lost.contains(&Outcome::Unknown) => (*number, Some(Outcome::Failed)),
        _ => (*number, Some(Outcome::Unknown)),
    })
}

#[test]
fn a_line_is_called_failed_only_if_it_is_known_not_to_be_stored() {
    use Outcome::{Failed, Unknown};

    let part: Vec<_> = (1..).zip([1, 2, 3, 4, 4].map(|id| lurcher::Message::new("x").id(id))).collect();
    let lost = [(2, Failed), (3, Unknown), (4, Failed)].map(|(id, outcome)| (Some(MessageId(id)), outcome));
    let expected = [(1, None), (2, Some(Failed)), (3, Some(Unknown)), (4, Some(Unknown)), (5, Some(Unknown))];
    assert_eq!(outcomes(&part, lost).collect::<Vec<_>>(), expected);
}
