//! User headers that test an SDK's types.

use serde_json::{Value, json};

use crate::bodies::{RAW, STRING, block};

/// A header of each kind at its extremes: as the API has them, and as a block.
pub fn every_header_kind() -> (Value, Vec<u8>) {
    macro_rules! extremes {
        ($kind:literal, $ty:ident) => {
            [$ty::MIN, $ty::MAX].map(|n| {
                let value = if $ty::BITS > 32 { json!(n.to_string()) } else { json!(n as i64) };
                ($kind, json!({stringify!($ty): value}), n.to_le_bytes().to_vec())
            })
        };
    }
    let f32s = [0.1, -0.0, f32::NEG_INFINITY, f32::from_bits(0x7fc0_0000)];
    let f64s = [0.1, -0.0, f64::INFINITY, f64::from_bits(0x7ff8 << 48)];
    let mut values = vec![
        (RAW, json!({"raw": {"hex": "00ff"}}), vec![0, 0xff]),
        (STRING, json!("żółw 🐕"), "żółw 🐕".into()),
        (3, json!({"bool": false}), vec![0]),
        (3, json!({"bool": true}), vec![1]),
        (200, json!({"other": {"kind": 200, "bytes": "from the future"}}), "from the future".into()),
    ];
    values.extend(
        [extremes!(4, i8), extremes!(5, i16), extremes!(6, i32), extremes!(7, i64), extremes!(8, i128)].concat(),
    );
    values.extend(
        [extremes!(9, u8), extremes!(10, u16), extremes!(11, u32), extremes!(12, u64), extremes!(13, u128)].concat(),
    );
    values.extend(f32s.map(|n| (14, json!({"f32": format!("{:08x}", n.to_bits())}), n.to_le_bytes().to_vec())));
    values.extend(f64s.map(|n| (15, json!({"f64": format!("{:016x}", n.to_bits())}), n.to_le_bytes().to_vec())));
    let headers = values.iter().enumerate().map(|(index, (kind, value, bytes))| {
        let name = format!("h{index}");
        (json!([name, value]), block(&[(&name, *kind, bytes)]))
    });
    let (json, blocks): (Vec<_>, Vec<_>) = headers.unzip();
    (json.into(), blocks.concat())
}
