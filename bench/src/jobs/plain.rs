//! The jobs on enums.

use std::fmt::Write;
use std::hint::black_box;
use std::str::FromStr;

use enumstr::replay::OperationCode;

use super::sides::*;
use crate::tables;

/// Each name with `#` in place of one of its bytes, in every way.
fn near_misses(rows: &[(&str, u32)]) -> impl Iterator<Item = String> {
    let misses = |name: &str| {
        Vec::from_iter((0..name.len()).map(|at| format!("{}#{}", &name[..at], &name[at + 1..])))
    };
    rows.iter().flat_map(move |(name, _)| misses(name))
}

/// `to_str` and `from_u32`, where the macro cannot read the values.
macro_rules! computed_jobs {
    ($table:ident, $ours:ident, $how:literal, $numbers:expr) => {{
        use tables::$table::{PeerComputed, $ours};
        let job = |name, sides| Job {
            name,
            table: stringify!($table),
            sides,
        };
        let ours =
            Vec::from_iter($numbers.iter().flat_map(|&number| $ours::from_u32(number))).leak();
        let theirs = Vec::from_iter(
            $numbers
                .iter()
                .flat_map(|&number| PeerComputed::from_repr(number)),
        )
        .leak();
        let to_str = vec![
            side(OURS, ours, |variant| variant.to_str()),
            side("strum", theirs, <&str>::from),
        ];
        let from_u32 = vec![
            side(OURS, $numbers, $ours::from_u32),
            side("num_enum", $numbers, PeerComputed::try_from),
        ];
        [
            job(concat!("to_str, ", $how), to_str),
            job(concat!("from_u32, ", $how), from_u32),
        ]
    }};
}

macro_rules! plain_jobs {
    ($table:ident) => {{
        use tables::$table::*;
        let job = |name, sides| Job {
            name,
            table: stringify!($table),
            sides,
        };
        let parsers = |texts| {
            vec![
                side(OURS, texts, Ours::from_str),
                side("a `match`", texts, parse_by_hand),
                side("strum", texts, Peer::from_str),
                side("hashify", texts, hashify),
            ]
        };
        // The whole `Result` is made and moved, as when a caller returns it.
        let keepers = |texts| {
            vec![
                side(OURS, texts, |text| black_box(Ours::from_str(text))),
                side("strum", texts, |text| black_box(Peer::from_str(text))),
                side("hashify", texts, |text| black_box(hashify(text))),
            ]
        };
        let names = draw_texts(ROWS.iter().map(|row| row.0.into()));
        let misses = draw_texts(near_misses(ROWS));
        let upper_case = draw_texts(ROWS.iter().map(|row| row.0.to_ascii_uppercase()));
        let numbers = draw(ROWS.iter().map(|row| row.1));
        let ours = draw(ROWS.iter().flat_map(|row| Ours::from_u32(row.1)));
        let theirs = draw(ROWS.iter().flat_map(|row| Peer::from_repr(row.1)));
        let array = &*serde_json::to_string(names).unwrap().leak();
        let [named_to_str, named_from_u32] =
            computed_jobs!($table, OursComputed, "constants", numbers);
        let [assigned_to_str, assigned_from_u32] =
            computed_jobs!($table, OursAssigned, "values_from", numbers);
        let to_str = vec![
            side(OURS, ours, |variant| variant.to_str()),
            side("a `match`", theirs, name_by_hand),
            side("strum", theirs, <&str>::from),
        ];
        let from_u32 = vec![
            side(OURS, numbers, Ours::from_u32),
            side("a `match`", numbers, convert_by_hand),
            side("strum", numbers, Peer::from_repr),
            side("num_enum", numbers, Peer::try_from),
        ];
        let try_from = vec![
            side(OURS, numbers, Ours::try_from),
            side("num_enum", numbers, Peer::try_from),
        ];
        let display = vec![
            writer(OURS, ours, |variant, text| {
                write!(text, "{variant}").unwrap()
            }),
            writer("strum", theirs, |variant, text| {
                write!(text, "{variant}").unwrap()
            }),
        ];
        let any_case = vec![
            side(OURS, upper_case, OursAnyCase::from_str),
            side("strum", upper_case, PeerAnyCase::from_str),
            side("hashify", upper_case, hashify_any_case),
        ];
        [
            job("from_str", parsers(names)),
            job("from_str, result kept", keepers(names)),
            // Each side is a closure of its own. If two jobs shared a function, it would be inlined into neither.
            job(
                "from_str, result stored",
                vec![
                    storer(OURS, names, |text| Ours::from_str(black_box(text))),
                    storer("strum", names, |text| Peer::from_str(black_box(text))),
                    storer("hashify", names, |text| hashify(black_box(text))),
                ],
            ),
            job("no name", parsers(misses)),
            job("no name, result kept", keepers(misses)),
            job("ignore_case", any_case),
            job(
                "JSON array",
                vec![json::<Ours>(OURS, array), json::<Peer>("serde", array)],
            ),
            job("to_str", to_str),
            named_to_str,
            assigned_to_str,
            job("Display", display),
            job("from_u32", from_u32),
            named_from_u32,
            assigned_from_u32,
            job("try_from", try_from),
        ]
    }};
}

pub fn jobs() -> Vec<Job> {
    let mut by_table = [
        plain_jobs!(Scope),
        plain_jobs!(StorageClass),
        plain_jobs!(Capability),
        plain_jobs!(Opcode),
    ]
    .map(IntoIterator::into_iter);
    let mut jobs = Vec::new();
    while by_table[0].len() > 0 {
        jobs.extend(by_table.iter_mut().flat_map(Iterator::next));
    }
    jobs.extend(replay_jobs());
    let bits = draw((0..u32::BITS).map(|bit| 1_u32 << bit));
    jobs.extend(computed_jobs!(Shifts, OursComputed, "shifts", bits));
    jobs.extend(computed_jobs!(
        PlainShifts,
        OursComputed,
        "shifts without `flags`",
        bits
    ));
    jobs
}

/// The numbers of this shipped table lie in a few runs, which suits a `match`.
fn replay_jobs() -> [Job; 2] {
    let codes = OperationCode::iter().map(u32::from);
    let in_order = Vec::from_iter(codes.clone().cycle().take(INPUTS)).leak();
    [
        ("from_u32, replay's codes", draw(codes)),
        ("from_u32, replay's codes in order", in_order),
    ]
    .map(|(name, codes)| Job {
        name,
        table: "OperationCode",
        sides: vec![
            side(OURS, codes, OperationCode::from_u32),
            side("num_enum", codes, tables::PeerOperationCode::try_from),
        ],
    })
}
