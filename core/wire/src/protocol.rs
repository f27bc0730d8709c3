//! Protocol versions.

use std::fmt;

/// A version as it travels: `major << 20 | minor << 10 | patch`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

impl Version {
    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        Self(major << 20 | minor << 10 | patch)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.0 >> 20, self.0 >> 10 & 0x3ff, self.0 & 0x3ff)
    }
}

/// A dialect that this crate can speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Protocol {
    /// Iggy 0.9.
    V0_11,
    /// Iggy 0.10, which speaks exactly 0.12.2.
    V0_12,
}

impl Protocol {
    /// Every dialect, the preferred one first.
    pub const ALL: &[Self] = &[Self::V0_12, Self::V0_11];

    /// The version to announce at login.
    pub const fn version(self) -> Version {
        match self {
            Self::V0_11 => Version::new(0, 11, 0),
            Self::V0_12 => Version::new(0, 12, 2),
        }
    }

    /// The dialect of a peer that announced `version`. In 0.11 the patch number does not count.
    pub fn of(version: Version) -> Option<Self> {
        if version.0 >> 10 == Self::V0_11.version().0 >> 10 {
            return Some(Self::V0_11);
        }
        (version == Self::V0_12.version()).then_some(Self::V0_12)
    }

    /// The best dialect that a server with this range accepts.
    pub fn within(lowest: Version, highest: Version) -> Option<Self> {
        Self::ALL.iter().copied().find(|protocol| lowest.0 > 0 && (lowest..=highest).contains(&protocol.version()))
    }
}
