//! When a request is tried again, and what its caller is told when it is not.

use bytes::Bytes;
use lurcher_wire::{Command, status};

use super::link::Attempt;
use crate::{Error, ErrorKind, Result};

/// When a request that may have been applied is sent again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Replay {
    /// A read, which changes nothing.
    Freely,
    /// With the same number where the server remembers it, and otherwise as a new request.
    Anywhere,
    /// With the same number, for as long as the server remembers it.
    SameEra,
    Never,
}

/// What is known of a request after the attempts so far.
pub(super) struct Progress {
    pub command: Option<Command>,
    pub replay: Replay,
    /// Whether the request may go to a partition that was recreated under it.
    pub follows: bool,
    /// Whether an attempt may have been applied. Nothing but a reply of success settles that.
    pub in_doubt: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum Next {
    Done(Result<Bytes>),
    /// With the error to report if time runs out first.
    Again(Error),
    /// The same, but the number is spent.
    Anew(Error),
}

impl Progress {
    /// `remembered` says whether the server may still know the numbers of the link that made the attempt.
    pub fn after(&mut self, attempt: Attempt, remembered: bool) -> Next {
        use status::*;
        let (cause, doubtful) = match attempt {
            Attempt::Answered(Ok(payload)) => return Next::Done(Ok(payload)),
            // The attempt that was in doubt did the deleting.
            Attempt::Answered(Err(OFFSET_NOT_FOUND)) if self.in_doubt => return Next::Done(Ok(Bytes::new())),
            Attempt::Answered(Err(code @ NOT_COMMITTED)) => (Error::from_status(code), true),
            Attempt::Answered(Err(code)) | Attempt::Unrouted(code) => match (code, Error::from_status(code)) {
                (
                    NOT_ACCEPTED | NOT_COMMITTED | NOT_PRIMARY | POLL_CAPACITY | UNAUTHENTICATED | STALE_CLIENT,
                    cause,
                ) => (cause, false),
                (HISTORY_UNAVAILABLE, cause) if self.follows && !self.in_doubt => (cause, false),
                (SHARD_UNREACHABLE, cause) if self.replay == Replay::Freely => (cause, false),
                (LIFECYCLE_BUSY, cause) => {
                    self.in_doubt &= self.replay != Replay::SameEra;
                    return Next::Anew(cause);
                }
                (REQUEST_TOO_OLD, cause) if self.replay == Replay::Anywhere => return Next::Anew(cause),
                (_, cause) => {
                    // Other replays get the first attempt's result, or are harmless. A send's may meet a new fault,
                    // and a token's secret is given only once.
                    let earlier = self.in_doubt && matches!(self.command, Some(Command::Send | Command::CreateToken));
                    self.in_doubt = self.replay != Replay::Freely && (earlier || is_server_fault(code));
                    return Next::Done(Err(self.report(cause)));
                }
            },
            Attempt::Unanswered(cause) | Attempt::Unwritten(cause)
                if self.replay == Replay::Freely && cause.kind == ErrorKind::Protocol =>
            {
                return Next::Done(Err(cause));
            }
            Attempt::Oversized(size) => {
                let cause = Error::new(ErrorKind::BufferFull, format!("a reply of {size} bytes is over the limit"));
                return Next::Done(Err(cause));
            }
            Attempt::Unanswered(cause) => (cause, true),
            Attempt::Unwritten(cause) => (cause, false),
        };
        self.in_doubt |= doubtful && self.replay != Replay::Freely;
        match self.replay {
            Replay::Never if self.in_doubt => Next::Done(Err(self.report(cause))),
            Replay::SameEra if self.in_doubt && !remembered => Next::Done(Err(self.report(cause))),
            _ => Next::Again(cause),
        }
    }

    pub fn report(&self, cause: Error) -> Error {
        if self.in_doubt { cause.into_unknown() } else { cause }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(code: u32) -> Attempt {
        Attempt::Answered(Err(code))
    }

    fn silence() -> Attempt {
        Attempt::Unanswered(Error::new(ErrorKind::Timeout, "silence"))
    }

    /// Whether the request would be tried again after these attempts, and the kind of error if it ended there.
    fn verdict(command: Command, replay: Replay, remembered: bool, attempts: Vec<Attempt>) -> (bool, ErrorKind) {
        let mut progress = Progress { command: Some(command), replay, follows: false, in_doubt: false };
        match attempts.into_iter().map(|attempt| progress.after(attempt, remembered)).last().unwrap() {
            Next::Done(result) => (false, result.unwrap_err().kind),
            Next::Again(cause) | Next::Anew(cause) => (true, progress.report(cause).kind),
        }
    }

    #[test]
    fn a_send_is_unknown_from_its_first_doubtful_attempt_on() {
        let send = |attempts| verdict(Command::Send, Replay::Anywhere, true, attempts);
        assert_eq!(send(vec![code(58), code(58)]), (true, ErrorKind::Unavailable));
        assert_eq!(send(vec![code(58), code(20)]), (false, ErrorKind::NotFound));
        assert_eq!(send(vec![code(4010)]), (false, ErrorKind::Storage));
        assert_eq!(send(vec![code(57), code(58)]), (true, ErrorKind::OutcomeUnknown));
        assert_eq!(send(vec![silence(), code(20)]), (false, ErrorKind::OutcomeUnknown));
        assert_eq!(send(vec![code(10009)]), (false, ErrorKind::OutcomeUnknown));
    }

    #[test]
    fn a_send_that_must_not_repeat_stops_at_the_first_doubt() {
        assert_eq!(verdict(Command::Send, Replay::Never, true, vec![code(58)]), (true, ErrorKind::Unavailable));
        assert_eq!(verdict(Command::Send, Replay::Never, true, vec![code(57)]), (false, ErrorKind::OutcomeUnknown));
    }

    #[test]
    fn a_metadata_write_is_replayed_only_while_the_server_remembers_it() {
        let write = |alive, attempts| verdict(Command::CreatePartitions, Replay::SameEra, alive, attempts);
        assert_eq!(write(true, vec![silence()]), (true, ErrorKind::OutcomeUnknown));
        assert_eq!(write(true, vec![code(57), code(2010)]), (false, ErrorKind::NotFound));
        assert_eq!(write(false, vec![silence()]), (false, ErrorKind::OutcomeUnknown));
    }

    #[test]
    fn a_replayed_delete_is_not_refused_for_its_own_work() {
        let mut progress =
            Progress { command: Some(Command::DeleteOffset), replay: Replay::Anywhere, follows: true, in_doubt: false };
        progress.after(silence(), false);
        assert_eq!(progress.after(code(3021), true), Next::Done(Ok(Bytes::new())));
    }

    #[test]
    fn a_read_is_never_unknown() {
        assert_eq!(verdict(Command::Poll, Replay::Freely, false, vec![silence()]), (true, ErrorKind::Timeout));
        assert_eq!(verdict(Command::Poll, Replay::Freely, true, vec![code(10002)]), (false, ErrorKind::Storage));
    }
}
