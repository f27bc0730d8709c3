//! Rebuilds a log from its intact frames. A segment has no gaps, so each run of them becomes a segment.
//!
//! The work goes from the newest segment to the oldest, and a frame is durable in its new place before it leaves the
//! old one. So whatever an interruption leaves is a log with the same intact frames, which can be repaired again.

use std::io::{ErrorKind, IoSlice};
use std::ops::Range;
use std::path::Path;

use super::Examination;
use super::scan::{Run, ScannedFile, ScannedLog};
use crate::cursor::SCAN_BYTES;
use crate::error::{Context, Result};
use crate::files::{self, SyncFailure};
use crate::format::frame::FrameHeader;
use crate::format::meta::{self, Clean, Meta};
use crate::format::segment::{self, SegmentHeader, Tip};
use crate::fs::{Fs, Mode};

/// A segment of the repaired log.
struct Piece<'a> {
    header: SegmentHeader,
    tip: Tip,
    /// None for the empty segment that keeps lost offsets spent.
    source: Option<&'a ScannedFile>,
    run: Run,
}

/// `distrust` is for a log that an earlier repair may have changed in the cache only.
pub(super) fn run(fs: &dyn Fs, examination: &Examination, aside: &Path, distrust: bool) -> Result<()> {
    let log = &examination.log;
    if log.meta == Ok(Meta::EMPTY) {
        return Ok(());
    }
    sync_dir(fs, &log.directory)?;
    set_aside(fs, log, aside)?;

    let pieces = plan(log, examination.end);
    let was_clean = log.meta.is_ok_and(|meta| meta.clean.is_some());
    for piece in pieces.iter().rev() {
        match piece.source.filter(|file| file.base == piece.header.base) {
            Some(file) => {
                let may_be_unsynced = !was_clean && log.files.last().is_some_and(|last| last.base == file.base);
                if may_be_unsynced || distrust || file.header != Ok(piece.header) || file.size != piece.tip.length {
                    mend(fs, file, piece, may_be_unsynced)?;
                }
            }
            None => copy(fs, log, piece)?,
        }
    }
    let void = log.files.iter().filter(|file| file.is_void()).map(|file| &file.path);
    for path in void.chain(&log.unfinished) {
        if pieces.iter().all(|piece| segment::path(&log.directory, piece.header.base) != *path) {
            files::remove_if_present(fs, path)?;
        }
    }
    sync_dir(fs, &log.directory)?;

    let (base, tip) = pieces.last().map_or((0, Tip::default()), |last| (last.header.base, last.tip));
    let meta = Meta {
        salt: log.salt,
        start: log.start().max(pieces.first().map_or(0, |first| first.header.base)),
        reserved: examination.next_offset,
        synced_end: tip.end,
        clean: Some(Clean { base, length: tip.length, timestamp: tip.timestamp }),
    };
    files::install(fs, &log.directory.join(meta::NAME), &meta.encode())?;
    sync_dir(fs, &log.directory)
}

fn plan(log: &ScannedLog, end: u64) -> Vec<Piece<'_>> {
    let kept = log.files.iter().filter(|file| !file.is_void());
    let mut runs: Vec<_> = kept.flat_map(|file| file.runs.iter().map(move |run| (Some(file), *run))).collect();
    if end > runs.last().map_or(0, |(_, run)| run.tip.end) {
        runs.push((None, Run::empty(0, end)));
    }
    let first = runs.first().and_then(|(file, _)| (*file)?.header.ok());
    let (mut previous_base, mut previous) = first.map_or((0, Tip::default()), |it| (it.previous_base, it.previous));
    let piece = |(source, run): (_, Run)| {
        let header = SegmentHeader { salt: log.salt, base: run.base, previous_base, previous };
        let length = segment::HEADER_LENGTH + run.tip.length - run.position;
        let tip = Tip { end: run.tip.end, length, timestamp: run.tip.timestamp.max(previous.timestamp) };
        (previous_base, previous) = (run.base, tip);
        Piece { header, tip, source, run }
    };
    runs.into_iter().map(piece).collect()
}

/// Gives a file its header, and cuts it after its first run.
fn mend(fs: &dyn Fs, file: &ScannedFile, piece: &Piece<'_>, may_be_unsynced: bool) -> Result<()> {
    let path = &file.path;
    let opened = fs.open(path, Mode::Write).context("open", path)?;
    files::write_all(&*opened, &mut [IoSlice::new(&piece.header.encode())], 0).context("write", path)?;
    opened.truncate(piece.tip.length).context("cut", path)?;
    Ok(files::write_again(&*opened, path, 0..if may_be_unsynced { piece.tip.length } else { 0 })?)
}

fn copy(fs: &dyn Fs, log: &ScannedLog, piece: &Piece<'_>) -> Result<()> {
    files::install_with(fs, &segment::path(&log.directory, piece.header.base), |append| {
        append(&piece.header.encode())?;
        let Some(file) = piece.source else { return Ok(()) };
        let mut position = segment::HEADER_LENGTH;
        log.read_run(fs, file, &piece.run, |header, payload| {
            append(&FrameHeader { synced_to: position, ..header }.encode(piece.header.seed(), position))?;
            position += header.stored_length();
            append(&payload)
        })
    })?;
    sync_dir(fs, &log.directory)
}

/// Durably copies every byte that the repair will drop or overwrite to `<log>.<file>.<position>.<number>.bad`.
fn set_aside(fs: &dyn Fs, log: &ScannedLog, aside: &Path) -> Result<()> {
    let meta_path = log.directory.join(meta::NAME);
    let meta = log.meta.is_err().then_some((&meta_path, 0..log.meta_size));
    let segments = log.files.iter().flat_map(|file| file.bad_ranges().into_iter().map(|range| (&file.path, range)));
    let ranges: Vec<_> = meta.into_iter().chain(segments).filter(|(_, range)| !range.is_empty()).collect();
    if ranges.is_empty() {
        return Ok(());
    }
    match fs.create_dir(aside) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
        created => created.context("create the directory", aside)?,
    }
    let taken = fs.list(aside).context("list", aside)?;
    let name_of = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    for (path, range) in ranges {
        let stem = format!("{}.{}.{}", name_of(&log.directory), name_of(path), range.start);
        let mut names = (1..=taken.len() + 1).map(|number| format!("{stem}.{number}.bad"));
        let name = names.find(|name| taken.iter().all(|entry| entry.name != *name)).expect("one of them is free");
        copy_bytes(fs, path, range, &aside.join(name))?;
    }
    aside.ancestors().take(2).try_for_each(|directory| sync_dir(fs, directory))
}

fn copy_bytes(fs: &dyn Fs, from: &Path, range: Range<u64>, to: &Path) -> Result<()> {
    let source = fs.open(from, Mode::Read).context("open", from)?;
    files::install_with(fs, to, |append| {
        range.clone().step_by(SCAN_BYTES as usize).try_for_each(|position| {
            let length = SCAN_BYTES.min(range.end - position) as usize;
            append(&files::read_up_to(&*source, position, length).context("read", from)?)
        })
    })
}

fn sync_dir(fs: &dyn Fs, path: &Path) -> Result<()> {
    Ok(files::sync_dir(fs, path).map_err(SyncFailure::into_cause)?)
}
