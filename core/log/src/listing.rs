//! The files in a log's directory, by kind.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::error::{Context, Error, Result};
use crate::files;
use crate::format::meta::{self, Meta};
use crate::format::segment::{self, SegmentHeader};
use crate::fs::Fs;

pub(crate) struct Listing {
    pub has_meta: bool,
    /// Of the segments, in order.
    pub bases: Vec<u64>,
    pub temporary: Vec<PathBuf>,
}

impl Listing {
    /// `None` for a directory such as `lost+found`.
    pub(crate) fn if_permitted(fs: &dyn Fs, directory: &Path) -> Result<Option<Self>> {
        match Self::of(fs, directory) {
            Err(error) if error.io_kind() == Some(ErrorKind::PermissionDenied) => Ok(None),
            listing => listing.map(Some),
        }
    }

    pub(crate) fn of(fs: &dyn Fs, directory: &Path) -> Result<Self> {
        let entries = fs.list(directory).context("list", directory)?;
        let names = || entries.iter().filter(|entry| !entry.is_dir).map(|entry| entry.name.as_str());
        let mut temporary: Vec<_> = names().map(|name| directory.join(name)).collect();
        temporary.retain(|path| path.extension().is_some_and(|extension| extension == files::TEMPORARY_EXTENSION));
        let mut bases: Vec<_> = names().filter_map(segment::base_of).collect();
        bases.sort_unstable();
        Ok(Self { has_meta: names().any(|name| name == meta::NAME), bases, temporary })
    }
}

/// Fails if a file of a log in `directory` has an unknown version. Damage, and others' files, are left for later.
pub(crate) fn check_versions(fs: &dyn Fs, directory: &Path) -> Result<()> {
    let Some(listing) = Listing::if_permitted(fs, directory)? else { return Ok(()) };
    if listing.has_meta {
        let path = directory.join(meta::NAME);
        _ = Error::allow_corrupt(Meta::decode(&files::read_start(fs, &path, meta::LENGTH)?.0, &path))?;
    }
    for path in listing.bases.iter().map(|&base| segment::path(directory, base)) {
        let (bytes, _) = files::read_start(fs, &path, segment::HEADER_LENGTH as usize)?;
        _ = Error::allow_corrupt(SegmentHeader::decode(&bytes, &path))?;
    }
    Ok(())
}
