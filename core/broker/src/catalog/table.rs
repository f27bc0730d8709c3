//! Resources that are found by id or by name.

use std::collections::{BTreeMap, HashMap};

use lurcher_wire::Identifier;

pub struct Table<T> {
    rows: BTreeMap<u32, (String, T)>,
    ids: HashMap<String, u32>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { rows: BTreeMap::new(), ids: HashMap::new() }
    }
}

impl<T> Table<T> {
    pub fn find(&self, identifier: &Identifier) -> Option<(u32, &T)> {
        let id = match identifier {
            Identifier::Id(id) => *id,
            Identifier::Name(name) => self.id_of(name.as_str())?,
        };
        Some((id, self.get(id)?))
    }

    pub fn id_of(&self, name: &str) -> Option<u32> {
        self.ids.get(name).copied()
    }

    pub fn get(&self, id: u32) -> Option<&T> {
        self.rows.get(&id).map(|(_, row)| row)
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut T> {
        self.rows.get_mut(&id).map(|(_, row)| row)
    }

    /// In the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        self.rows.iter().map(|(id, (_, row))| (*id, row))
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.rows.values_mut().map(|(_, row)| row)
    }

    /// The lowest id that is not in use, which is the one that Iggy gives out.
    pub fn free_id(&self) -> u32 {
        self.rows.keys().zip(0..).take_while(|(id, rank)| *id == rank).count() as u32
    }

    pub fn insert(&mut self, id: u32, name: String, row: T) {
        self.remove(id);
        self.ids.insert(name.clone(), id);
        self.rows.insert(id, (name, row));
    }

    pub fn remove(&mut self, id: u32) -> Option<T> {
        let (name, row) = self.rows.remove(&id)?;
        self.ids.remove(&name);
        Some(row)
    }
}
