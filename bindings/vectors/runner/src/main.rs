//! The runner's command line.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use lurcher_vectors::{Driver, Process, Report, Server, cross};

fn main() -> ExitCode {
    match run() {
        Ok(report) => {
            println!("{report}");
            if report.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<Report> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["run", driver, only @ ..] if only.len() <= 1 => {
            let mut report = Report::new(only.first().unwrap_or(&""));
            let mut driver = Process::start(driver)?;
            lurcher_vectors::run(&mut driver, &mut report)?;
            report.record("exit", driver.finish());
            Ok(report)
        }
        ["cross", paths @ ..] if !paths.is_empty() => {
            let (server, mut report) = (Server::start()?, Report::new(""));
            let mut processes = paths.iter().map(Process::start).collect::<Result<Vec<_>>>()?;
            let names = paths.iter().map(|path| Path::new(path).file_name().unwrap_or_default().display().to_string());
            let drivers = names.zip(processes.iter_mut().map(|it| it as &mut dyn Driver)).collect();
            cross::run(drivers, &server.url(), &mut report)?;
            Ok(report)
        }
        _ => bail!("usage: lurcher-vectors run DRIVER [PART OF A NAME], or lurcher-vectors cross DRIVER..."),
    }
}
