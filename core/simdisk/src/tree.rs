//! The cached and stable names of every directory, and the room that is left.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use lurcher_log::fs::Entry;

use crate::content::Content;
use crate::faults::Chance;

pub(crate) type NodeId = usize;
type Listing = BTreeMap<String, NodeId>;
/// Names that are set or removed together, as the two of a rename are.
type Change = Vec<(String, Option<NodeId>)>;

#[derive(Clone)]
pub(crate) struct Tree {
    /// The first is the root. A node outlives its name, as it does for an open handle.
    nodes: Vec<Node>,
    pub room: Option<usize>,
}

#[derive(Clone)]
enum Node {
    File(Content),
    Dir(Names),
}

#[derive(Clone, Default)]
pub(crate) struct Names {
    cached: Listing,
    stable: Listing,
    unsynced: BTreeMap<u64, Change>,
    pub changes: u64,
}

fn apply(listing: &mut Listing, change: &Change) {
    for (name, node) in change {
        match node {
            Some(node) => listing.insert(name.clone(), *node),
            None => listing.remove(name),
        };
    }
}

impl Names {
    fn change(&mut self, change: Change) {
        apply(&mut self.cached, &change);
        self.unsynced.insert(self.changes, change);
        self.changes += 1;
    }

    /// Makes the first `changes` changes stable.
    pub(crate) fn sync(&mut self, changes: u64) {
        let later = self.unsynced.split_off(&changes);
        std::mem::replace(&mut self.unsynced, later).values().for_each(|change| apply(&mut self.stable, change));
    }
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::Dir(Names::default())], room: None }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Tree {
    pub(crate) fn find(&mut self, path: &Path) -> io::Result<NodeId> {
        path.components().try_fold(0, |node, component| match component {
            Component::Normal(name) => {
                self.names(node)?.cached.get(&*name.to_string_lossy()).copied().ok_or(ErrorKind::NotFound.into())
            }
            _ => Ok(node),
        })
    }

    pub(crate) fn names(&mut self, node: NodeId) -> io::Result<&mut Names> {
        match &mut self.nodes[node] {
            Node::Dir(names) => Ok(names),
            Node::File(_) => Err(ErrorKind::NotADirectory.into()),
        }
    }

    pub(crate) fn content(&mut self, node: NodeId) -> io::Result<&mut Content> {
        match &mut self.nodes[node] {
            Node::File(content) => Ok(content),
            Node::Dir(_) => Err(ErrorKind::IsADirectory.into()),
        }
    }

    pub(crate) fn list(&mut self, path: &Path) -> io::Result<Vec<Entry>> {
        let node = self.find(path)?;
        let listing = self.names(node)?.cached.clone();
        Ok(listing.into_iter().map(|(name, node)| Entry { name, is_dir: self.names(node).is_ok() }).collect())
    }

    /// The file at `path`, which is made if there is none.
    pub(crate) fn touch(&mut self, path: &Path) -> io::Result<NodeId> {
        self.find(path).or_else(|_| self.add(path, Node::File(Content::default())))
    }

    pub(crate) fn create_dir(&mut self, path: &Path) -> io::Result<()> {
        match self.find(path) {
            Ok(_) => Err(ErrorKind::AlreadyExists.into()),
            Err(_) => self.add(path, Node::Dir(Names::default())).map(drop),
        }
    }

    pub(crate) fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        assert_eq!(from.parent(), to.parent(), "a rename stays within its directory");
        let node = self.find(from)?;
        if let Ok(replaced) = self.find(to) {
            self.free(replaced);
        }
        self.parent(to)?.change(vec![(name_of(from), None), (name_of(to), Some(node))]);
        Ok(())
    }

    /// Removes a name, and first each name under it.
    pub(crate) fn remove(&mut self, path: &Path) -> io::Result<()> {
        let node = self.find(path)?;
        for entry in self.list(path).unwrap_or_default() {
            self.remove(&path.join(entry.name))?;
        }
        self.free(node);
        self.parent(path)?.change(vec![(name_of(path), None)]);
        Ok(())
    }

    /// Writes as many of the bytes as there is room for.
    pub(crate) fn write(&mut self, node: NodeId, position: usize, bytes: &[u8]) -> io::Result<usize> {
        let length = self.content(node)?.cached.len();
        let fitting = self.room.map_or(bytes.len(), |room| (length + room).saturating_sub(position).min(bytes.len()));
        if fitting == 0 {
            return if bytes.is_empty() { Ok(0) } else { Err(ErrorKind::StorageFull.into()) };
        }
        self.room = self.room.map(|room| room - (position + fitting).saturating_sub(length));
        self.content(node)?.write(position, &bytes[..fitting]);
        Ok(fitting)
    }

    pub(crate) fn truncate(&mut self, node: NodeId, length: usize) -> io::Result<()> {
        let freed = self.content(node)?.cached.len().saturating_sub(length);
        self.room = self.room.map(|room| room + freed);
        self.content(node).map(|content| content.resize(length))
    }

    pub(crate) fn fail_write_back(&mut self) {
        for node in &mut self.nodes {
            if let Node::File(content) = node {
                content.failed_write_backs += u64::from(content.forget_dirty());
            }
        }
    }

    pub(crate) fn lose_power(&mut self, chance: &mut Chance) {
        for node in &mut self.nodes {
            match node {
                Node::File(content) => content.lose_power(chance),
                Node::Dir(names) => {
                    names.unsynced.retain(|_, _| chance.survives());
                    names.sync(u64::MAX);
                    names.cached = names.stable.clone();
                }
            }
        }
    }

    pub(crate) fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut files, mut unvisited) = (BTreeMap::new(), vec![(PathBuf::from("/"), 0)]);
        while let Some((path, node)) = unvisited.pop() {
            match &self.nodes[node] {
                Node::File(content) => drop(files.insert(path, content.cached.clone())),
                Node::Dir(names) => unvisited.extend(names.cached.iter().map(|(name, node)| (path.join(name), *node))),
            }
        }
        files
    }

    fn add(&mut self, path: &Path, node: Node) -> io::Result<NodeId> {
        let id = self.nodes.len();
        self.parent(path)?.change(vec![(name_of(path), Some(id))]);
        self.nodes.push(node);
        Ok(id)
    }

    fn parent(&mut self, path: &Path) -> io::Result<&mut Names> {
        let node = self.find(path.parent().ok_or(ErrorKind::InvalidInput)?)?;
        self.names(node)
    }

    fn free(&mut self, node: NodeId) {
        let freed = self.content(node).map_or(0, |content| content.cached.len());
        self.room = self.room.map(|room| room + freed);
    }
}
