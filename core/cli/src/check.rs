//! `lurcher check`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use lurcher_broker::check::{Check, Finding, Offsets, Report};

use crate::failure::AnyError;
use crate::output::stderr::{confirm, say};
use crate::output::{counted, json};

#[derive(clap::Args)]
pub struct Arguments {
    /// The directory, which must not be in use
    dir: PathBuf,

    /// Say what a repair would lose, ask, and then repair
    #[arg(long)]
    repair: bool,

    /// Repair without asking
    #[arg(long, requires = "repair")]
    yes: bool,

    /// Print the result as one JSON object. What a repair is about to do goes to stderr
    #[arg(long)]
    json: bool,
}

/// A name for JSON, and an exit status. 2 is taken by a wrong command line.
#[derive(Clone, Copy)]
struct Status(&'static str, u8);

const SOUND: Status = Status("sound", 0);
const REPAIRED: Status = Status("repaired", 0);
const DAMAGED: Status = Status("damaged", 1);
const UNREPAIRABLE: Status = Status("unrepairable", 3);
const FAILED: Status = Status("failed", 4);

pub fn run(arguments: &Arguments) -> ExitCode {
    let mut json = serde_json::json!({});
    let Status(name, code) = check(arguments, &mut json).unwrap_or_else(|failure| {
        say(&failure);
        json["error"] = failure.to_string().into();
        FAILED
    });
    if arguments.json {
        json["status"] = name.into();
        // The exit status says the same to a caller that has stopped reading.
        let _ = json::print(&json);
    }
    code.into()
}

fn check(arguments: &Arguments, json: &mut serde_json::Value) -> Result<Status, AnyError> {
    let check = Check::run(&arguments.dir, arguments.repair)?;
    let report = check.report();
    *json = serde_json::to_value(report)?;
    let mut out: Box<dyn Write> = match (arguments.json, arguments.repair) {
        (false, _) => Box::new(io::stdout()),
        (true, true) => Box::new(io::stderr()),
        (true, false) => Box::new(io::sink()),
    };
    describe(report, &mut out)?;
    if report.findings.is_empty() {
        return Ok(SOUND);
    }
    if !report.is_repairable() {
        writeln!(
            out,
            "Nothing was changed, and nothing is repaired while a problem remains that a repair cannot solve."
        )?;
        return Ok(UNREPAIRABLE);
    }
    writeln!(out, "A repair keeps every intact message, and the damaged bytes in {}.", report.set_aside().display())?;
    if !arguments.repair {
        writeln!(out, "Nothing was changed. Restore a backup, or add --repair.")?;
        return Ok(DAMAGED);
    }
    let question = "Repair, and give up what is listed as lost?";
    let is_agreed = arguments.yes || (io::stdin().is_terminal() && confirm(question)?);
    if !is_agreed {
        writeln!(out, "Nothing was changed. To repair without being asked, add --yes.")?;
        return Ok(DAMAGED);
    }
    check.repair().map_err(|error| format!("the repair stopped, and can be run again: {error}"))?;
    writeln!(out, "Repaired.")?;
    Ok(REPAIRED)
}

fn describe(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    report.findings.iter().try_for_each(|finding| describe_finding(finding, out))?;
    report.notes.iter().try_for_each(|note| writeln!(out, "Note: {note}."))?;
    let Report { directory, logs, bytes, messages, findings, .. } = report;
    let verdict = if findings.is_empty() { "no damage".to_owned() } else { counted(findings.len() as u64, "problem") };
    let (logs, messages) = (counted(*logs, "log"), counted(*messages, "intact message"));
    writeln!(out, "{}: {verdict} in {logs} of {bytes} bytes, with {messages}.", directory.display())
}

fn describe_finding(finding: &Finding, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{}", finding.file.display())?;
    match (finding.position, finding.bytes) {
        (None, _) => {}
        (Some(position), 0) => write!(out, ", at byte {position}")?,
        (Some(position), bytes) => write!(out, ", {bytes} bytes at byte {position}")?,
    }
    writeln!(out, ": {}", finding.problem)?;
    if let Some(owner) = &finding.owner {
        writeln!(out, "  holds:  stream {:?}, topic {:?}, partition {}", owner.stream, owner.topic, owner.partition)?;
    }
    match finding.lost {
        Some(Offsets { first, last: Some(last) }) => writeln!(out, "  lost:   offsets {first} to {last}")?,
        Some(Offsets { first, last: None }) => writeln!(out, "  lost:   every offset from {first} on")?,
        None => {}
    }
    writeln!(out, "  repair: {}\n", finding.repair.as_deref().unwrap_or("cannot solve this"))
}
