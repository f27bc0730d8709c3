//! Topic options: their defaults, the values that they accept, and how they are reported.

use std::collections::BTreeMap;

use lurcher_wire::options::{OptionValue, Options, PERSISTED, REPLICATED, key};
use lurcher_wire::system::{OptionDescriptor, flag};
use lurcher_wire::{Name, Protocol, fields::kind, status};

use super::records::{Setting, Topic, Value};
use crate::Outcome;

/// The resize policy that forbids adding and deleting partitions.
pub const FIXED: &str = "fixed";

const MIB: u64 = 1 << 20;
const GIB: u64 = 1 << 30;
pub const UNLIMITED: u64 = u64::MAX;
const MAX_PREALLOCATION: u64 = 64 * GIB;

pub type Settings = BTreeMap<String, Setting>;

struct Spec {
    key: &'static str,
    updatable: bool,
    default: fn() -> Value,
    /// The canonical form of a valid value. `U64(0)` asks for the default.
    parse: fn(&OptionValue) -> Option<Value>,
    description: &'static str,
}

impl Spec {
    fn is_updatable_in(&self, protocol: Protocol) -> bool {
        self.updatable && (protocol == Protocol::V0_11 || self.key != key::COMPRESSION_ALGORITHM)
    }
}

fn exists_in(key: &str, protocol: Protocol) -> bool {
    protocol >= Protocol::V0_12 || ![key::PARTITION_RESIZE_POLICY, key::REPLICATION_FACTOR].contains(&key)
}

const SPECS: [Spec; 11] = [
    Spec {
        key: key::COMPRESSION_ALGORITHM,
        updatable: true,
        default: || Value::Text("none".into()),
        parse: |value| match (value.kind, value.bytes.as_slice()) {
            (kind::U8, [1]) => Some(Value::Text("none".into())),
            (kind::U8, [2]) => Some(Value::Text("gzip".into())),
            _ => word(value, ["none", "gzip"]),
        },
        description: "none or gzip. Recorded only: messages are stored as they are sent",
    },
    Spec {
        key: key::MESSAGE_EXPIRY,
        updatable: true,
        default: || Value::U64(UNLIMITED),
        parse: |value| number(value, expiry).map(Value::U64),
        description: "How long to keep messages, in microseconds or as text such as \"7 days\". Whole segments expire",
    },
    Spec {
        key: key::MAX_TOPIC_SIZE,
        updatable: true,
        default: || Value::U64(UNLIMITED),
        parse: |value| number(value, topic_size).map(Value::U64),
        description: "How many bytes to keep, at least one segment. The partitions get equal shares",
    },
    Spec {
        key: key::SEGMENT_SIZE,
        updatable: false,
        default: || Value::U64(GIB),
        parse: |value| {
            let valid = |size: &u64| *size == 0 || (MIB..=GIB).contains(size) && size.is_multiple_of(512);
            number(value, byte_size).filter(valid).map(Value::U64)
        },
        description: "The size at which a partition starts a new file: 1 MiB to 1 GiB, and a multiple of 512",
    },
    Spec {
        key: key::DURABILITY,
        updatable: false,
        default: || Value::Text(REPLICATED.into()),
        parse: |value| word(value, [REPLICATED, PERSISTED]),
        description: "When a send is acknowledged: replicated (handed to the OS) or persisted (synced to disk)",
    },
    Spec {
        key: key::CONSUMER_OFFSET_DURABILITY,
        updatable: false,
        default: || Value::Text(REPLICATED.into()),
        parse: |value| word(value, [REPLICATED, PERSISTED]),
        description: "When an offset write is acknowledged: replicated (handed to the OS) or persisted (synced to disk)",
    },
    Spec {
        key: key::MESSAGES_REQUIRED_TO_SAVE,
        updatable: false,
        default: || Value::U32(1024),
        parse: |value| count(value).filter(|count| (1..=1 << 24).contains(count)).map(Value::U32),
        description: "1 to 16,777,216. Recorded only: every send is written before it is acknowledged",
    },
    Spec {
        key: key::SIZE_OF_MESSAGES_REQUIRED_TO_SAVE,
        updatable: false,
        default: || Value::U64(MIB),
        parse: |value| number(value, byte_size).filter(|size| *size <= GIB).map(Value::U64),
        description: "Up to 1 GiB. Recorded only: every send is written before it is acknowledged",
    },
    Spec {
        key: key::PREALLOCATE_SEGMENTS,
        updatable: false,
        default: || Value::Flag(false),
        parse: |value| value.as_bool().or_else(|| value.as_str()?.parse().ok()).map(Value::Flag),
        description: "Recorded only: files grow as they are written",
    },
    Spec {
        key: key::PARTITION_RESIZE_POLICY,
        updatable: false,
        default: || Value::Text("mutable".into()),
        parse: |value| word(value, ["mutable", FIXED]),
        description: "mutable, or fixed to refuse adding and deleting partitions",
    },
    Spec {
        key: key::REPLICATION_FACTOR,
        updatable: false,
        default: || Value::U32(1),
        parse: |value| count(value).map(Value::U32),
        description: "How many nodes store each partition: 1, since there is only one",
    },
];

fn count(value: &OptionValue) -> Option<u32> {
    if value.kind == kind::U32 { value.as_u64()?.try_into().ok() } else { value.as_str()?.parse().ok() }
}

fn word(value: &OptionValue, words: [&str; 2]) -> Option<Value> {
    let text = value.as_str()?.to_ascii_lowercase();
    words.contains(&text.as_str()).then_some(Value::Text(text))
}

fn number(value: &OptionValue, from_text: fn(&str) -> Option<u64>) -> Option<u64> {
    if value.kind == kind::U64 { value.as_u64() } else { from_text(value.as_str()?) }
}

fn expiry(text: &str) -> Option<u64> {
    match text {
        "unlimited" | "Unlimited" | "none" | "None" | "never_expire" => Some(UNLIMITED),
        "default" | "Default" | "server_default" | "Server_default" => Some(0),
        _ => {
            let duration = humantime::parse_duration(text).ok()?;
            (duration.as_secs() <= u32::MAX.into()).then_some(duration.as_micros() as u64)
        }
    }
}

fn topic_size(text: &str) -> Option<u64> {
    match text {
        "unlimited" => Some(UNLIMITED),
        "server_default" => Some(0),
        _ => byte_size(text),
    }
}

fn byte_size(text: &str) -> Option<u64> {
    match text {
        "unlimited" | "Unlimited" | "none" | "None" => Some(0),
        _ => parse_size::parse_size(text).ok(),
    }
}

/// The settings that `options` choose, without the keys for which they ask for the default.
fn chosen(protocol: Protocol, options: &Options, creating: bool) -> Outcome<Settings> {
    let mut settings = Settings::new();
    for (key, value) in options.iter() {
        if key == key::NAME && protocol >= Protocol::V0_12 {
            continue;
        }
        let spec = SPECS.iter().find(|spec| spec.key == key && exists_in(key, protocol));
        let spec = spec.filter(|spec| creating || spec.is_updatable_in(protocol));
        let value = (spec.ok_or(status::UNSUPPORTED_OPTION)?.parse)(value).ok_or(status::INVALID_OPTION_VALUE)?;
        if value != Value::U64(0) {
            settings.insert(key.to_owned(), Setting { value, explicit: true });
        }
    }
    Ok(settings)
}

fn size(settings: &Settings, key: &str) -> u64 {
    match settings.get(key) {
        Some(Setting { value: Value::U64(size), .. }) => *size,
        _ => UNLIMITED,
    }
}

fn check_size_limit(settings: Settings) -> Outcome<Settings> {
    let fits = size(&settings, key::MAX_TOPIC_SIZE) >= size(&settings, key::SEGMENT_SIZE);
    if fits { Ok(settings) } else { Err(status::INVALID_TOPIC_SIZE) }
}

pub fn for_new_topic(protocol: Protocol, options: &Options, partitions: u32) -> Outcome<Settings> {
    let mut settings = chosen(protocol, options, true)?;
    for spec in &SPECS {
        settings.entry(spec.key.to_owned()).or_insert_with(|| Setting { value: (spec.default)(), explicit: false });
    }
    if settings[key::REPLICATION_FACTOR].value != Value::U32(1) {
        return Err(status::INVALID_REPLICATION_FACTOR);
    }
    let preallocated = size(&settings, key::SEGMENT_SIZE) * u64::from(partitions);
    if settings[key::PREALLOCATE_SEGMENTS].value == Value::Flag(true) && preallocated > MAX_PREALLOCATION {
        return Err(status::INVALID_OPTION_VALUE);
    }
    check_size_limit(settings)
}

/// The settings that an update replaces: those that it chooses, and the defaults of those that it resets.
pub fn changes(protocol: Protocol, options: &Options, reset: &[Name]) -> Outcome<Settings> {
    let mut changes = chosen(protocol, options, false)?;
    for spec in SPECS.iter().filter(|spec| reset.iter().any(|key| key.as_str() == spec.key)) {
        changes.insert(spec.key.to_owned(), Setting { value: (spec.default)(), explicit: false });
    }
    Ok(changes)
}

pub fn updated(current: &Settings, changes: Settings) -> Outcome<Settings> {
    let mut settings = current.clone();
    settings.extend(changes);
    check_size_limit(settings)
}

pub fn describe(protocol: Protocol) -> Vec<OptionDescriptor> {
    let describe = |spec: &Spec| {
        let default = OptionValue::from(&(spec.default)());
        OptionDescriptor {
            flags: if spec.is_updatable_in(protocol) { flag::UPDATABLE | flag::RESETTABLE } else { 0 },
            key: Name::new(spec.key).expect("a key is a valid name"),
            kind: default.kind,
            default: default.bytes.into(),
            description: spec.description.to_owned(),
        }
    };
    SPECS.iter().filter(|spec| exists_in(spec.key, protocol)).map(describe).collect()
}

impl From<&Value> for OptionValue {
    fn from(value: &Value) -> Self {
        match value {
            Value::Text(text) => text.as_str().into(),
            Value::U64(number) => (*number).into(),
            Value::U32(number) => (*number).into(),
            Value::Flag(flag) => (*flag).into(),
        }
    }
}

impl Topic {
    /// The options that a client chose, or else those that the broker filled in.
    pub fn options(&self, protocol: Protocol, explicit: bool) -> Options {
        let mut options = Options::default();
        for (key, setting) in
            self.settings.iter().filter(|(key, it)| it.explicit == explicit && exists_in(key, protocol))
        {
            options.set(key, &setting.value);
        }
        options
    }

    pub fn number_option(&self, key: &str) -> u64 {
        size(&self.settings, key)
    }

    pub fn option_is(&self, key: &str, word: &str) -> bool {
        matches!(self.settings.get(key), Some(Setting { value: Value::Text(text), .. }) if text == word)
    }
}
