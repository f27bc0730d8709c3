//! The core's log records, for a Python thread to wait on.

use lurcher_bridge::{self as bridge, Blocking, Call, Progress, Started, operation};
use pyo3::prelude::*;

/// Each record's level, from 0 for an error, and its message.
type Records = Vec<(u32, String)>;

#[pyclass(module = "lurcher._native")]
#[derive(Default)]
pub struct LogReader {
    waiting: Option<Blocking>,
    stopped: bool,
}

#[pymethods]
impl LogReader {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Waits for records. Returns none once stopped.
    fn wait(this: &Bound<Self>) -> Records {
        if this.borrow().stopped {
            return Records::new();
        }
        let call = Call { handle: 0, operation: operation::LOGS, arguments: Vec::new().into(), timeout: None };
        let progress = match Blocking::start(call) {
            Started::Done(outcome) => Progress::Done(outcome),
            Started::Pending(pending) => {
                this.borrow_mut().waiting = Some(pending);
                this.py().detach(|| pending.wait(None))
            }
        };
        let Progress::Done(Ok(records)) = progress else { return Records::new() };
        postcard::from_bytes(&records).unwrap_or_default()
    }

    /// Ends the waiting, and returns the records that it did not get.
    fn stop(&mut self) -> Records {
        self.stopped = true;
        self.waiting.map(Blocking::cancel);
        bridge::drain_logs().into_iter().map(|record| (record.level as u32, record.message)).collect()
    }
}
