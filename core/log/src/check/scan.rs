//! Finds every intact frame of a log, whatever else is damaged.

use std::ops::Range;
use std::path::{Path, PathBuf};

use bytes::Bytes;

use crate::cursor::{Cursor, SCAN_BYTES};
use crate::error::{Context, Error, Result};
use crate::files;
use crate::format::frame::FrameHeader;
use crate::format::meta::{self, Meta};
use crate::format::segment::{self, SegmentHeader, Tip};
use crate::format::unverified_salt;
use crate::fs::{Fs, Mode};
use crate::listing::Listing;

#[derive(Debug)]
pub(super) struct ScannedLog {
    pub directory: PathBuf,
    pub salt: u64,
    /// Or what is wrong with it.
    pub meta: Result<Meta, &'static str>,
    pub meta_size: u64,
    /// In order, from the one that holds the start.
    pub files: Vec<ScannedFile>,
    /// What a rollover left of a last segment, which holds no frame.
    pub unfinished: Option<PathBuf>,
}

#[derive(Debug)]
pub(super) struct ScannedFile {
    pub path: PathBuf,
    pub base: u64,
    pub size: u64,
    /// Or what is wrong with it.
    pub header: Result<SegmentHeader, &'static str>,
    /// The first begins right after the header, and may be empty.
    pub runs: Vec<Run>,
    /// The highest `synced_to` of its frames.
    pub synced_to: u64,
}

/// Intact frames that follow each other in both position and offset.
#[derive(Debug, Clone, Copy)]
pub(super) struct Run {
    pub position: u64,
    pub base: u64,
    /// Its `length` is the position at which the run ends.
    pub tip: Tip,
}

impl Run {
    pub(super) fn empty(position: u64, base: u64) -> Self {
        Self { position, base, tip: Tip { end: base, length: position, timestamp: 0 } }
    }
}

impl ScannedFile {
    /// Where its last intact frame ends.
    pub(super) fn tip(&self) -> Tip {
        self.runs[self.runs.len() - 1].tip
    }

    /// Whether nothing in it belongs to the log.
    pub(super) fn is_void(&self) -> bool {
        self.header.is_err() && self.tip().end == self.base
    }

    /// The bytes that are neither a sound header nor an intact frame.
    pub(super) fn bad_ranges(&self) -> Vec<Range<u64>> {
        if self.is_void() {
            return std::iter::once(0..self.size).collect();
        }
        let header = self.header.is_err().then_some(0..segment::HEADER_LENGTH);
        let holes = self.runs.windows(2).map(|pair| pair[0].tip.length..pair[1].position);
        header.into_iter().chain(holes).chain(std::iter::once(self.tip().length..self.size)).collect()
    }
}

impl ScannedLog {
    pub(super) fn start(&self) -> u64 {
        self.meta.map_or(0, |meta| meta.start)
    }

    pub(super) fn read_run(
        &self,
        fs: &dyn Fs,
        file: &ScannedFile,
        run: &Run,
        mut visit: impl FnMut(FrameHeader, Bytes) -> Result<()>,
    ) -> Result<()> {
        let opened = fs.open(&file.path, Mode::Read).context("open", &file.path)?;
        let seed = segment::seed(self.salt, file.base);
        let mut cursor = Cursor::new(&*opened, &file.path, seed, run.tip.length, SCAN_BYTES);
        let mut position = run.position;
        while position < run.tip.length {
            let changed = || Error::corrupt(&file.path, position, "it has changed since it was examined");
            let header = cursor.header(position)?.ok_or_else(changed)?;
            visit(header, cursor.payload(position, &header)?.ok_or_else(changed)?)?;
            position += header.stored_length();
        }
        Ok(())
    }
}

const FOREIGN: &str = "it belongs to another log";

pub(super) fn log(fs: &dyn Fs, directory: PathBuf) -> Result<ScannedLog> {
    let Listing { has_meta, bases, .. } = Listing::of(fs, &directory)?;
    let mut damaged_salts = Vec::new();
    let (mut meta, mut meta_size) = (if bases.is_empty() { Ok(Meta::EMPTY) } else { Err("the file is missing") }, 0);
    if has_meta {
        let path = directory.join(meta::NAME);
        let (bytes, size) = files::read_start(fs, &path, meta::LENGTH)?;
        (meta, meta_size) = (Error::allow_corrupt(Meta::decode(&bytes, &path))?, size);
        damaged_salts.extend(unverified_salt(&bytes));
    }
    let mut files = Vec::new();
    for base in bases {
        let path = segment::path(&directory, base);
        let (bytes, size) = files::read_start(fs, &path, segment::HEADER_LENGTH as usize)?;
        let header = Error::allow_corrupt(SegmentHeader::decode(&bytes, &path))?;
        require_own_name(&path, base, header.ok())?;
        damaged_salts.extend(unverified_salt(&bytes));
        let runs = vec![Run::empty(segment::HEADER_LENGTH, base)];
        files.push(ScannedFile { path, base, size, header, runs, synced_to: 0 });
    }

    // On a tie the last wins, so a segment is believed before `meta`.
    let headers = files.iter().filter_map(|file| Some(file.header.ok()?.salt));
    let salts: Vec<_> = meta.iter().map(|meta| meta.salt).chain(headers).collect();
    let salt = match salts.iter().max_by_key(|salt| salts.iter().filter(|other| other == salt).count()) {
        Some(salt) => *salt,
        None => guess_salt(fs, &files, &damaged_salts)?,
    };
    let meta = meta.and_then(|meta| if meta.salt == salt { Ok(meta) } else { Err(FOREIGN) });
    let start = meta.map_or(0, |meta| meta.start);
    files.drain(..files.partition_point(|file| file.base <= start).saturating_sub(1));

    let mut next_base = u64::MAX;
    for file in files.iter_mut().rev() {
        file.header = file.header.and_then(|header| if header.salt == salt { Ok(header) } else { Err(FOREIGN) });
        find_runs(fs, file, salt, next_base)?;
        next_base = if file.is_void() { next_base } else { file.base };
    }
    Ok(ScannedLog { directory, salt, meta, meta_size, files, unfinished: None })
}

fn require_own_name(path: &Path, base: u64, header: Option<SegmentHeader>) -> Result<()> {
    let Some(header) = header.filter(|header| header.base != base) else { return Ok(()) };
    let own = segment::path(Path::new(""), header.base);
    let (path, own) = (path.display(), own.display());
    Err(Error::InvalidArgument(format!("{path} was written as {own}; give it that name again, or move it away")))
}

/// With every header damaged, the salt is the candidate under which some frame is intact.
fn guess_salt(fs: &dyn Fs, files: &[ScannedFile], candidates: &[u64]) -> Result<u64> {
    for file in files {
        let opened = fs.open(&file.path, Mode::Read).context("open", &file.path)?;
        for &salt in candidates.iter().filter(|salt| **salt != Meta::EMPTY.salt) {
            let mut cursor = Cursor::new(&*opened, &file.path, segment::seed(salt, file.base), file.size, SCAN_BYTES);
            if cursor.next_intact(segment::HEADER_LENGTH)?.is_some() {
                return Ok(salt);
            }
        }
    }
    Ok(meta::draw_salt().context("draw", Path::new("a salt"))?)
}

/// Frames past `next_base` are left out: an interrupted repair has copied them to the segment that begins there.
fn find_runs(fs: &dyn Fs, file: &mut ScannedFile, salt: u64, next_base: u64) -> Result<()> {
    let opened = fs.open(&file.path, Mode::Read).context("open", &file.path)?;
    let mut cursor = Cursor::new(&*opened, &file.path, segment::seed(salt, file.base), file.size, SCAN_BYTES);
    let mut from = segment::HEADER_LENGTH;
    while let Some((position, frame)) = cursor.next_intact(from)? {
        from = position + frame.stored_length();
        let tip = file.tip();
        let follows = (position, frame.base) == (tip.length, tip.end);
        if frame.end() > next_base || !follows && frame.base <= tip.end {
            continue;
        }
        if !follows {
            file.runs.push(Run::empty(position, frame.base));
        }
        let run = file.runs.last_mut().expect("there is always a first run");
        run.tip = run.tip.after(&frame);
        file.synced_to = file.synced_to.max(frame.synced_to);
    }
    Ok(())
}
