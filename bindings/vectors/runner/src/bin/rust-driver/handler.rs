//! The handler of every processor. The README describes its words.

use std::time::{Duration, SystemTime};

use lurcher::{HandlerResult, Message, WorkItem};

pub async fn obey(item: WorkItem) -> HandlerResult {
    let script = item.timer().map_or(String::from_utf8_lossy(item.payload()), |timer| timer.name.as_str().into());
    for word in script.split(' ') {
        let state = String::from_utf8(item.state().map_or(b"".into(), Vec::from))?;
        match word.split_once(':').unwrap_or((word, "")) {
            ("add", text) => item.put(state + text),
            ("delete", _) => item.delete(),
            ("now", name) => item.set_timer(name, SystemTime::now()),
            ("later", name) => item.set_timer(name, SystemTime::now() + Duration::from_secs(3600)),
            ("cancel", name) => item.cancel_timer(name),
            ("show", _) => {
                let names: Vec<_> = item.timers().into_iter().map(|timer| timer.name).collect();
                let mut output = Message::new(format!("{state}|{}|{}", names.join(","), item.attempt()));
                output.key = item.key().cloned();
                item.emit("s", "out", output);
            }
            ("throw", text) if item.attempt() == 1 => return Err(text.into()),
            ("retry", _) if item.attempt() == 1 => item.retry(Duration::from_millis(1)),
            ("reject", reason) => item.reject(reason),
            ("fail", reason) => item.fail(reason),
            ("stop", _) => item.stop(),
            _ => {}
        }
    }
    Ok(())
}
