//! Values of each type, in JSON and in bytes. The bytes follow docs/bindings.md, and share no code with the bridge.

use lurcher_generate::{Enum, Field, Model, Shape, ToSnakeCase, Type};
use serde_json::{Map, Value, json};

/// The first whole number that a double cannot hold.
const BEYOND_DOUBLE: u128 = (1 << 53) + 1;
const CENTURY_MS: u64 = 100 * 365 * 24 * 3600 * 1000;
const END_OF_9999_MS: u64 = 253_402_300_799_999;

/// Kinds of header below this are known, so Rust would not keep them as `Other`.
const FIRST_UNKNOWN_KIND: u64 = 16;

#[derive(Clone)]
pub struct Sample {
    pub json: Value,
    pub bytes: Vec<u8>,
}

/// Makes samples for one place in a value.
#[derive(Clone, Copy)]
pub struct Samples<'a> {
    model: &'a Model,
    /// How many records are around this place. Deep values are kept small.
    depth: usize,
    /// Whether empty text or bytes, or a zero duration or id, may stand here. Where a value is optional, a language
    /// may take those for "not given".
    may_be_empty: bool,
    /// Only a header value has the whole range of `u64` in every language.
    in_header: bool,
    /// An error's message has to be fit for a C string.
    in_error: bool,
    /// Among options, a language may also take an unsigned zero for "not given".
    in_options: bool,
}

impl<'a> Samples<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, depth: 0, may_be_empty: false, in_header: false, in_error: false, in_options: false }
    }

    pub fn of(self, ty: &Type) -> Vec<Sample> {
        let full = Self { may_be_empty: false, ..self };
        match ty {
            Type::Bool => each([false, true], |flag| (json!(flag), vec![flag.into()])),
            Type::U8 => each([0, 127, 128, 255], |n: u8| (json!(n), vec![n])),
            Type::I8 => each([0, -1, i8::MIN, i8::MAX], |n| (json!(n), n.to_le_bytes().into())),
            Type::U16 => unsigned(&[0, 127, 128, u16::MAX.into()], false),
            Type::U32 => unsigned(&[0, 128, 1 << 31, u32::MAX.into()], false),
            Type::U64 if self.in_header => unsigned(&[0, BEYOND_DOUBLE, 1 << 63, u64::MAX.into()], true),
            Type::U64 => unsigned(&[0, 1 << 32, BEYOND_DOUBLE, (1 << 63) - 1], true),
            Type::U128 => unsigned(&[0, BEYOND_DOUBLE, 1 << 64, 1 << 127, u128::MAX], true),
            Type::I16 => signed(&[0, -1, i16::MIN.into(), i16::MAX.into()], false),
            Type::I32 => signed(&[0, -1, i32::MIN.into(), i32::MAX.into()], false),
            Type::I64 => signed(&[0, -1, -(1 << 53) - 1, i64::MIN.into(), i64::MAX.into()], true),
            Type::I128 => signed(&[0, -1, -(1 << 64), i128::MIN, i128::MAX], true),
            Type::F32 => {
                let numbers = [0.1, -0.0, f32::MAX, f32::INFINITY, f32::NEG_INFINITY].map(f32::to_bits);
                let bits = numbers.into_iter().chain([1, 0x7fc0_0000]);
                each(bits, |bits| (json!(format!("{bits:08x}")), bits.to_le_bytes().into()))
            }
            Type::F64 => {
                let numbers = [0.1, 3.0, -0.0, f64::MAX, f64::INFINITY, f64::NEG_INFINITY].map(f64::to_bits);
                let bits = numbers.into_iter().chain([1, 0x7ff8 << 48]);
                each(bits, |bits| (json!(format!("{bits:016x}")), bits.to_le_bytes().into()))
            }
            Type::String => {
                let long = "é".repeat(if self.depth > 1 { 2 } else { 64 });
                let odd = if self.in_error { "\"\\\n" } else { "\u{feff}\0\"\\\n\u{fffd}" };
                self.sparing(["", "42", "żółw 注文 🐕", odd, &long].map(text).into())
            }
            Type::Bytes => {
                let long: Vec<u8> = (if self.depth > 1 { 252 } else { 128 }..=255).collect();
                self.sparing(each([&[][..], &[0], b"text", &long], |bytes| (json!(hex(bytes)), counted(bytes))))
            }
            Type::Duration => self.sparing([0, 1, 1999, (1 << 32) + 1, CENTURY_MS].map(milliseconds).into()),
            Type::Time => [0, 1_700_000_000_123, (1 << 32) * 1000 + 1, END_OF_9999_MS].map(milliseconds).into(),
            Type::MessageId => {
                let ids = [0, BEYOND_DOUBLE, 1 << 63, 0x0011_2233_4455_4677_8899_aabb_ccdd_eeff, u128::MAX];
                self.sparing(each(ids, |id| (json!(format!("{id:032x}")), id.to_le_bytes().into())))
            }
            Type::Headers => {
                let headers = full.headers();
                vec![list(&[]), list(&headers[..if self.depth > 1 { 2 } else { headers.len() }]), list(&headers[5..6])]
            }
            Type::Option(inner) => {
                let no_zero = self.in_options && matches!(**inner, Type::U8 | Type::U16 | Type::U32 | Type::U64);
                let given = full.of(inner).into_iter().skip(no_zero.into()).map(|it| tagged(1, it));
                [Sample { json: Value::Null, bytes: vec![0] }].into_iter().chain(given).collect()
            }
            Type::List(inner) => {
                let items = full.of(inner);
                vec![list(&[]), list(&items[..1]), list(&items[items.len().saturating_sub(3)..])]
            }
            // With one entry at most, since the order of several is free.
            Type::Map(key, value) => {
                let pair = |(key, value): (Sample, Sample)| Sample {
                    json: json!([key.json, value.json]),
                    bytes: [key.bytes, value.bytes].concat(),
                };
                let pairs = full.of(key).into_iter().zip(full.of(value)).map(pair);
                pairs.map(|pair| list(&[pair])).chain([list(&[])]).collect()
            }
            Type::Record(name) if name == "Header" => full.headers().into_iter().step_by(8).collect(),
            Type::Record(name) => {
                let inside = Self { depth: self.depth + 1, may_be_empty: true, in_error: name == "Error", ..self };
                let record = self.model.record(name);
                Self { in_options: record.is_options(), ..inside }.rows(&record.fields)
            }
            Type::Enum(name) => {
                Self { in_header: name == "HeaderValue", ..full }.variants(self.model.enumeration(name))
            }
            Type::Object(name) => unreachable!("the object {name} is not a value"),
        }
    }

    /// Drops the first sample, which is the empty one, where it may not stand.
    fn sparing(self, samples: Vec<Sample>) -> Vec<Sample> {
        samples.into_iter().skip(usize::from(!self.may_be_empty || self.in_error)).collect()
    }

    /// Enough rows for every sample of every field. After the first, the fields are out of step, so that two of one
    /// type cannot be swapped unseen.
    fn rows(self, fields: &[Field]) -> Vec<Sample> {
        let columns: Vec<_> = fields.iter().map(|field| self.of(&field.ty)).collect();
        let longest = columns.iter().map(Vec::len).max().unwrap_or(0);
        let row = |row: usize| {
            let (mut json, mut bytes) = (Map::new(), Vec::new());
            for (index, (field, column)) in fields.iter().zip(&columns).enumerate() {
                let cell = &column[if row == 0 { 0 } else { (row + index) % column.len() }];
                json.insert(field.name.clone(), cell.json.clone());
                bytes.extend(&cell.bytes);
            }
            Sample { json: json.into(), bytes }
        };
        (0..longest.max(1) + usize::from(fields.len() > 1)).map(row).collect()
    }

    fn variants(self, it: &Enum) -> Vec<Sample> {
        let mut samples = Vec::new();
        for variant in it.known() {
            let name = json!(variant.name.to_snake_case());
            for mut row in self.rows(&variant.fields) {
                *if it.shape() == Shape::Data { &mut row.json["variant"] } else { &mut row.json } = name.clone();
                samples.push(tagged(variant.index, row));
            }
        }
        if it.shape() == Shape::Open {
            samples.push(tagged(it.known().len() as u32, text("From-the future")));
        }
        samples
    }

    /// One header for each sample of a value, under names that are distinct and not sorted.
    fn headers(self) -> Vec<Sample> {
        let kinds = self.model.enumeration("HeaderValue");
        let string = kinds.variants.iter().find(|it| it.name == "String").expect("a header can be a string").index;
        let values = Self { depth: 2, ..self }.of(&Type::Enum(kinds.name.clone())).into_iter();
        let values = values.filter(|it| it.json["kind"].as_u64().is_none_or(|kind| kind >= FIRST_UNKNOWN_KIND));
        let header = |(index, value): (usize, Sample)| {
            let name = tagged(string, text(&format!("h{index}")));
            let json = json!({"name": {"variant": "string", "value": name.json}, "value": value.json});
            Sample { json, bytes: [name.bytes, value.bytes].concat() }
        };
        values.enumerate().map(header).collect()
    }
}

/// A harmless value with everything in it given. Its text is no URL, so nothing is dialled.
pub fn made_up(model: &Model, ty: &Type) -> Value {
    let fields =
        |fields: &[Field]| Value::Object(fields.iter().map(|it| (it.name.clone(), made_up(model, &it.ty))).collect());
    match ty {
        Type::Bool => json!(true),
        Type::U8 | Type::U16 | Type::U32 | Type::I8 | Type::I16 | Type::I32 => json!(1),
        Type::U64 | Type::U128 | Type::I64 | Type::I128 => json!("1"),
        Type::String => json!("made-up"),
        Type::Duration | Type::Time => json!("60000"),
        Type::F32 | Type::F64 | Type::Bytes | Type::MessageId | Type::Headers | Type::Map(..) => {
            Samples { depth: 2, ..Samples::new(model) }.of(ty).swap_remove(1).json
        }
        Type::Option(inner) => made_up(model, inner),
        Type::List(inner) => json!([made_up(model, inner)]),
        Type::Record(name) => fields(&model.record(name).fields),
        Type::Enum(name) => {
            let it = model.enumeration(name);
            let (mut value, name) = (fields(&it.variants[0].fields), json!(it.variants[0].name.to_snake_case()));
            *if it.shape() == Shape::Data { &mut value["variant"] } else { &mut value } = name;
            value
        }
        Type::Object(name) => unreachable!("the object {name} is not a value"),
    }
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn each<T>(items: impl IntoIterator<Item = T>, make: impl Fn(T) -> (Value, Vec<u8>)) -> Vec<Sample> {
    items.into_iter().map(make).map(|(json, bytes)| Sample { json, bytes }).collect()
}

fn varint(mut number: u128) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number > 0x7f {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
    bytes
}

fn unsigned(numbers: &[u128], wide: bool) -> Vec<Sample> {
    each(numbers, |n| (if wide { json!(n.to_string()) } else { json!(*n as u64) }, varint(*n)))
}

fn signed(numbers: &[i128], wide: bool) -> Vec<Sample> {
    let zigzag = |n: i128| varint(((n << 1) ^ (n >> 127)) as u128);
    each(numbers, |n| (if wide { json!(n.to_string()) } else { json!(*n as i64) }, zigzag(*n)))
}

fn counted(bytes: &[u8]) -> Vec<u8> {
    [&varint(bytes.len() as u128), bytes].concat()
}

fn text(text: &str) -> Sample {
    Sample { json: json!(text), bytes: counted(text.as_bytes()) }
}

fn milliseconds(count: u64) -> Sample {
    let parts = [count / 1000, count % 1000 * 1_000_000];
    Sample { json: json!(count.to_string()), bytes: parts.map(|part| varint(part.into())).concat() }
}

fn tagged(index: u32, sample: Sample) -> Sample {
    Sample { bytes: [varint(index.into()), sample.bytes].concat(), ..sample }
}

fn list(items: &[Sample]) -> Sample {
    let mut bytes = varint(items.len() as u128);
    bytes.extend(items.iter().flat_map(|it| &it.bytes));
    Sample { json: items.iter().map(|it| it.json.clone()).collect(), bytes }
}
