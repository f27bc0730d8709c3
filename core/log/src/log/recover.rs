//! Opening a log: first a survey that changes nothing and may refuse, then repairs that can be run again at any step.

use std::path::{Path, PathBuf};

use super::{Active, Log, LogOptions, Policy, Segment};
use crate::cursor::{Cursor, SCAN_BYTES};
use crate::data_dir::DataDir;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::format::meta::{self, Meta};
use crate::format::segment::{self, SegmentHeader};
use crate::fs::{Fs, Mode};
use crate::index::Index;
use crate::listing::Listing;

/// What opening a log found.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recovery {
    /// Whether the log was left without a successful [`Log::close`].
    pub unclean: bool,
    /// The size of the torn tail that was cut.
    pub dropped_bytes: u64,
}

struct Survey {
    meta: Meta,
    /// Temporary files, and an unfinished segment.
    litter: Vec<PathBuf>,
    doomed: Vec<(u64, u64)>,
    sealed: Vec<Segment>,
    tail: Option<Tail>,
}

/// The last segment, up to its first bad frame.
struct Tail {
    segment: Segment,
    /// Absent after a clean close, which needs no scan.
    index: Option<Index>,
    file_size: u64,
    /// The highest `synced_to` of its frames.
    synced_to: u64,
}

impl Log {
    pub(crate) fn recover(data: DataDir, directory: PathBuf, options: LogOptions) -> Result<Self> {
        let survey = survey(data.fs(), &directory)?;
        let meta = survey.meta;
        for path in &survey.litter {
            files::remove_if_present(data.fs(), path)?;
        }
        if let Some(tail) = survey.tail.as_ref().filter(|_| meta.clean.is_none()) {
            settle(data.fs(), &segment::path(&directory, tail.segment.header.base), tail)?;
        }
        // The `meta` just read must be durable before anything relies on its start or its reservation.
        let must_sync = meta.clean.is_none() || !survey.doomed.is_empty();
        let log = Self::surveyed(data, directory, options, survey);

        if must_sync {
            log.flush(&log.sync_turn())?;
        }
        if let Err(error) = log.unlink_doomed() {
            tracing::warn!(%error, "cannot remove a deleted segment");
        }
        Ok(log)
    }

    pub(crate) fn peek(data: DataDir, directory: PathBuf) -> Result<Self> {
        let survey = survey(data.fs(), &directory)?;
        let log = Self::surveyed(data, directory, LogOptions::new(Policy::Persisted), survey);
        log.state().read_only = true;
        Ok(log)
    }

    fn surveyed(data: DataDir, directory: PathBuf, options: LogOptions, survey: Survey) -> Self {
        let Survey { meta, doomed, sealed, tail, .. } = survey;
        let mut log = Self::empty(data, directory, options);
        let dropped_bytes = tail.as_ref().map_or(0, |tail| tail.file_size - tail.segment.tip.length);
        log.recovery = Recovery { unclean: meta.clean.is_none(), dropped_bytes };
        let mut state = log.state();
        (state.meta, state.start, state.resume_at, state.doomed) = (meta, meta.start, meta.reserved, doomed.into());
        sealed.into_iter().for_each(|segment| state.push_sealed(segment));
        if let Some(Tail { segment: Segment { header, tip }, index, .. }) = tail {
            let unindexed = Some(tip).filter(|tip| index.is_none() && tip.end > header.base);
            let index = index.unwrap_or_else(|| Index::new(tip));
            state.active = Some(Active { header, index, unindexed, handle: None });
            (state.written, state.durable) = (tip, tip);
        }
        drop(state);
        log
    }
}

fn survey(fs: &dyn Fs, directory: &Path) -> Result<Survey> {
    let Listing { has_meta, bases, temporary: mut litter } = Listing::of(fs, directory)?;
    let meta_path = directory.join(meta::NAME);
    let meta = if has_meta {
        Meta::decode(&files::read_start(fs, &meta_path, meta::LENGTH)?.0, &meta_path)?
    } else if bases.is_empty() {
        Meta::EMPTY
    } else {
        return Err(Error::corrupt(&meta_path, 0, "the file is missing, yet the log has segments"));
    };

    let below_start = bases.partition_point(|&base| base <= meta.start).saturating_sub(1);
    let mut doomed = Vec::new();
    let mut headers = Vec::new();
    for (number, &base) in bases.iter().enumerate() {
        let path = segment::path(directory, base);
        let (bytes, size) = files::read_start(fs, &path, segment::HEADER_LENGTH as usize)?;
        let may_be_unfinished = meta.clean.is_none() && number + 1 == bases.len() && size <= segment::HEADER_LENGTH;
        match SegmentHeader::decode(&bytes, &path) {
            Err(error @ Error::UnknownVersion { .. }) => return Err(error),
            _ if number < below_start => doomed.push((base, size)),
            Ok(header) if header.salt != meta.salt => {
                return Err(Error::corrupt(&path, 0, "it belongs to another log"));
            }
            Ok(header) if header.base == base => headers.push(header),
            Ok(_) => return Err(Error::corrupt(&path, 0, "its name is not the base offset in its header")),
            Err(_) if may_be_unfinished => litter.push(path),
            Err(error) => return Err(error),
        }
    }

    let sealed = chain(directory, &headers, meta.start)?;
    let tail = headers.last().map(|header| find_tail(fs, directory, header, &meta)).transpose()?;
    if tail.is_none() && meta.synced_end > 0 {
        return Err(Error::corrupt(&meta_path, 0, "it records synced messages, but every segment is missing"));
    }
    Ok(Survey { meta, litter, doomed, sealed, tail })
}

/// Describes every segment but the last from its successor's header, and checks that none is missing.
fn chain(directory: &Path, headers: &[SegmentHeader], start: u64) -> Result<Vec<Segment>> {
    let missing_before = |header: &SegmentHeader| {
        Error::corrupt(&segment::path(directory, header.base), 0, "the segment before it is missing")
    };
    if let Some(first) = headers.first().filter(|first| first.previous.end > start) {
        return Err(missing_before(first));
    }
    let link = |(&header, next): (&SegmentHeader, &SegmentHeader)| {
        if next.previous_base == header.base {
            Ok(Segment { header, tip: next.previous })
        } else {
            Err(missing_before(next))
        }
    };
    headers.iter().zip(headers.iter().skip(1)).map(link).collect()
}

fn find_tail(fs: &dyn Fs, directory: &Path, header: &SegmentHeader, meta: &Meta) -> Result<Tail> {
    let path = segment::path(directory, header.base);
    let file = fs.open(&path, Mode::Read).context("open", &path)?;
    let file_size = file.size().context("measure", &path)?;
    if meta.clean.is_some() {
        return match meta.last_segment().filter(|(base, _)| *base == header.base) {
            Some((_, tip)) if tip.length == file_size => {
                Ok(Tail { segment: Segment { header: *header, tip }, index: None, file_size, synced_to: file_size })
            }
            Some((_, tip)) => {
                Err(Error::corrupt(&path, tip.length.min(file_size), "its size has changed since the log was closed"))
            }
            None => Err(Error::corrupt(&path, file_size, "the log was closed with another last segment")),
        };
    }
    let mut cursor = Cursor::new(&*file, &path, header.seed(), file_size, SCAN_BYTES);
    let mut index = Index::new(header.first_tip());
    let mut tip = header.first_tip();
    let mut synced_to = 0;
    while let Some(frame) = cursor.intact(tip.length)?.filter(|frame| frame.base == tip.end) {
        index.note(&frame, tip.length);
        synced_to = synced_to.max(frame.synced_to);
        tip = tip.after(&frame);
    }

    let corrupt = |reason| Err(Error::corrupt(&path, tip.length, reason));
    if tip.end < meta.synced_end {
        return corrupt("synced frames from here on are damaged or missing");
    }
    let mut from = tip.length;
    while let Some((position, frame)) = cursor.next_intact(from)? {
        if frame.synced_to > tip.length {
            return corrupt("a frame is damaged, and a later one shows that it had been synced");
        }
        from = position + frame.stored_length();
    }
    Ok(Tail { segment: Segment { header: *header, tip }, index: Some(index), file_size, synced_to })
}

/// Cuts a torn tail and makes the rest durable.
fn settle(fs: &dyn Fs, path: &Path, tail: &Tail) -> Result<()> {
    let length = tail.segment.tip.length;
    let file = fs.open(path, Mode::Write).context("open", path)?;
    if tail.file_size > length {
        file.truncate(length).context("cut the torn tail of", path)?;
        let dropped_bytes = tail.file_size - length;
        tracing::warn!(file = %path.display(), dropped_bytes, "cut a torn tail after an unclean stop");
    }
    Ok(files::write_again(&*file, path, tail.synced_to..length)?)
}
