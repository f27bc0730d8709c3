//! What a key's state must be. It is a list of words: `m7` for the message at offset 7, and `t7` for its timer.

use bytes::Bytes;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Append,
    /// Appends, and sets a timer that appends too.
    Arm,
    /// Appends, and moves every timer of the key.
    Postpone,
    Delete,
    /// Is rejected, after changes that must not count.
    Poison,
}

#[derive(Clone, Debug)]
pub struct Input {
    pub offset: u64,
    pub key: Option<Bytes>,
    pub deed: Deed,
    pub size: usize,
}

/// Checks a key's content against the fold of its finished inputs, which have to be the first of its inputs.
#[track_caller]
pub fn check_key(
    input: &[Input],
    key: &Bytes,
    is_finished: impl Fn(u64) -> bool,
    state: Option<&Bytes>,
    timers: &[&str],
) {
    let own: Vec<_> = input.iter().filter(|it| it.key.as_ref() == Some(key)).collect();
    let (finished, rest) = own.split_at(own.iter().take_while(|it| is_finished(it.offset)).count());
    assert!(rest.iter().all(|it| !is_finished(it.offset)), "{key:?} was finished out of order");
    let live = finished.rsplit(|it| it.deed == Deed::Delete).next().unwrap_or_default();
    let expected: Vec<_> =
        live.iter().filter(|it| it.deed != Deed::Poison).map(|it| format!("m{}", it.offset)).collect();
    assert_eq!(state.is_none(), expected.is_empty(), "{key:?} is {state:?}, and should have {expected:?}");

    let words: Vec<_> = state.map_or("", |state| str::from_utf8(state).unwrap()).split_whitespace().collect();
    let (messages, mut all_timers): (Vec<&str>, Vec<&str>) = words.iter().partition(|word| word.starts_with('m'));
    assert_eq!(messages, expected, "{key:?} is not the fold of its inputs");
    // Each timer has either fired once or is still set.
    all_timers.extend(timers);
    all_timers.sort_by_key(|name| name[1..].parse::<u64>().unwrap());
    let armed: Vec<_> = live.iter().filter(|it| it.deed == Deed::Arm).map(|it| format!("t{}", it.offset)).collect();
    assert_eq!(all_timers, armed, "the timers of {key:?}, of which {timers:?} are set");
}
