//! The jobs on sets.

use std::fmt::{self, Display, Formatter, Write};

use super::sides::*;
use crate::tables;

/// The `Display` that a user of bitflags writes.
struct Shown<T>(T);

impl<T: bitflags::Flags<Bits = u32>> Display for Shown<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        bitflags::parser::to_writer(&self.0, f)
    }
}

fn displays<T: Copy + 'static, D: Display>(
    name: &'static str,
    sets: impl Iterator<Item = T>,
    show: impl Fn(T) -> D + Copy + 'static,
) -> Side {
    writer(name, draw(sets), move |set, text| {
        write!(text, "{}", show(set)).unwrap()
    })
}

pub fn jobs() -> Vec<Job> {
    use tables::ImageOperands::{
        Ours, OursDeclared, OursOpen, OursReversed, Peer, PeerReversed, ROWS,
    };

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
        side("bitflags", texts, |text| {
            bitflags::parser::from_str::<Peer>(text).map(|set| set.bits())
        })
    };
    macro_rules! both_ways {
        ($set:ident, $name:literal) => {{
            let sets = draw(bits().map($set::from_bits_truncate));
            let printer = writer(OURS, sets, |set, text| text.push_str(&set.to_str()));
            let parser = side(OURS, texts, |text| {
                $set::from_str(text).map(|set| set.bits())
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
        both_ways!(OursDeclared, "flags!"),
        [
            job(
                "flags! Display",
                vec![
                    displays(OURS, bits().map(OursDeclared::from_bits_retain), |set| set),
                    displays("bitflags", bits().map(Peer::from_bits_retain), Shown),
                ],
            ),
            job(
                "flags! Display, highest bit first",
                vec![
                    displays(
                        OURS,
                        bits()
                            .map(u32::reverse_bits)
                            .map(OursReversed::from_bits_retain),
                        |set| set,
                    ),
                    displays(
                        "bitflags",
                        bits()
                            .map(u32::reverse_bits)
                            .map(PeerReversed::from_bits_retain),
                        Shown,
                    ),
                ],
            ),
        ],
    ]
    .into_iter()
    .flatten()
    .collect()
}
