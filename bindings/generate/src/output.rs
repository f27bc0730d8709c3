//! Writes a printer's files, or checks that the committed ones are up to date.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Every generated file has this in a comment among its first lines.
pub const NOTICE: &str = "Code generated from core/client by `make generate` (@generated). DO NOT EDIT.";

/// The files that one printer makes.
pub struct Output {
    root: PathBuf,
    folders: Vec<PathBuf>,
    files: BTreeMap<PathBuf, String>,
}

impl Output {
    /// Collects files under `root`. Any other file in `folders` that carries the [`NOTICE`] is stale.
    pub fn new(root: &Path, folders: &[&str]) -> Self {
        Self { root: root.into(), folders: folders.iter().map(|it| root.join(it)).collect(), files: BTreeMap::new() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Adds a file, which must carry the [`NOTICE`].
    pub fn add(&mut self, path: &str, text: impl Display) -> Result<()> {
        let text = text.to_string();
        ensure!(is_generated(&text), "{path} does not start with the notice that it is generated");
        ensure!(self.files.insert(self.root.join(path), text).is_none(), "{path} was printed twice");
        Ok(())
    }

    /// Adds a file as `formatter` leaves it: a command line, run in the root, that filters its standard input.
    pub fn add_formatted(&mut self, path: &str, text: impl Display, formatter: &[&str]) -> Result<()> {
        let mut input = tempfile::tempfile()?;
        write!(input, "{text}")?;
        input.rewind()?;
        let (program, arguments) = formatter.split_first().context("the formatter's command line is empty")?;
        let done = Command::new(program).args(arguments).current_dir(&self.root).stdin(input).output();
        let done = done.with_context(|| format!("cannot run {program} to format {path}"))?;
        ensure!(done.status.success(), "{program} refused {path}:\n{}", String::from_utf8_lossy(&done.stderr));
        self.add(path, String::from_utf8(done.stdout)?)
    }

    /// Writes the files that changed and removes the stale ones.
    pub fn write(&self) -> Result<()> {
        for (path, text) in self.changed() {
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
        }
        for path in self.stale()? {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }

    /// Fails, naming the files, if [`write`](Self::write) would change anything.
    pub fn check(&self) -> Result<()> {
        let drifted = self.changed().map(|(path, _)| path.clone()).chain(self.stale()?);
        let name = |path: PathBuf| format!("\n  {}", path.strip_prefix(&self.root).unwrap_or(&path).display());
        let names: String = drifted.map(name).collect();
        ensure!(names.is_empty(), "generated files are out of date; run `make generate`:{names}");
        Ok(())
    }

    fn changed(&self) -> impl Iterator<Item = (&PathBuf, &String)> {
        self.files.iter().filter(|(path, text)| !fs::read_to_string(path).is_ok_and(|found| found == **text))
    }

    fn stale(&self) -> Result<Vec<PathBuf>> {
        let mut found = Vec::new();
        for folder in self.folders.iter().filter(|folder| folder.exists()) {
            found.extend(files_under(folder)?);
        }
        found.retain(|path| {
            !self.files.contains_key(path) && fs::read_to_string(path).is_ok_and(|it| is_generated(&it))
        });
        Ok(found)
    }
}

fn is_generated(text: &str) -> bool {
    text.lines().take(5).any(|line| line.contains(NOTICE))
}

/// Every file below `folder`, sorted by path.
pub(crate) fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            files.extend(files_under(&entry.path())?);
        } else if !entry.file_type()?.is_symlink() {
            // A link to another printer's file is not this printer's to remove.
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}
