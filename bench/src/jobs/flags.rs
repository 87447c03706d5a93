//! The jobs on sets.

use super::sides::*;
use crate::tables;

pub fn jobs() -> Vec<Job> {
    use tables::ImageOperands::{Ours, OursOpen, Peer, ROWS};

    let mut triples = Vec::new();
    for (at, first) in ROWS.iter().enumerate() {
        for (at, second) in ROWS.iter().enumerate().skip(at + 1) {
            triples.extend(ROWS[at + 1..].iter().map(|third| [first, second, third]));
        }
    }
    let bits = || triples.iter().map(|[a, b, c]| a.1 | b.1 | c.1);
    let texts = draw_texts(
        triples
            .iter()
            .map(|triple| triple.map(|row| row.0).join(" | ")),
    );

    let job = |name, sides| Job {
        name,
        table: "ImageOperands",
        sides,
    };
    let theirs = draw(bits().map(Peer::from_bits_truncate));
    let prints = || {
        writer("bitflags", theirs, |set, text| {
            bitflags::parser::to_writer(&set, text).unwrap()
        })
    };
    let parses = || {
        side(
            "bitflags",
            texts,
            bitflags::parser::from_str::<Peer>,
            |set| format!("{:?}", set.ok().map(|set| set.bits())),
        )
    };
    macro_rules! both_ways {
        ($set:ident, $name:literal) => {{
            let sets = draw(bits().map($set::from_bits_truncate));
            let printer = writer(OURS, sets, |set, text| text.push_str(&set.to_str()));
            let parser = side(OURS, texts, $set::from_str, |set| {
                format!("{:?}", set.ok().map(|set| set.bits()))
            });
            [
                job(concat!($name, " to_str"), vec![printer, prints()]),
                job(concat!($name, " from_str"), vec![parser, parses()]),
            ]
        }};
    }
    [
        both_ways!(Ours, "flags"),
        both_ways!(OursOpen, "open flags"),
    ]
    .into_iter()
    .flatten()
    .collect()
}
