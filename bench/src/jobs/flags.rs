//! The jobs on sets.

use std::fmt::{self, Display, Formatter, Write};
use std::hint::black_box;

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

/// The name of the type differs between the sides, so the text starts after it.
fn debugs<T: Copy + fmt::Debug + 'static>(
    name: &'static str,
    sets: impl Iterator<Item = T>,
) -> Side {
    let mut side = writer(name, draw(sets), |set, text| {
        write!(text, "{set:?}").unwrap()
    });
    let whole = side.answers;
    side.answers = Box::new(move || {
        whole()
            .iter()
            .map(|text| text.trim_start_matches(char::is_alphabetic).into())
            .collect()
    });
    side
}

fn serializes<T: Copy + serde::Serialize + 'static>(
    name: &'static str,
    sets: impl Iterator<Item = T>,
) -> Side {
    let sets = draw(sets);
    Side {
        name,
        pass: Box::new(move || {
            let mut json = Vec::with_capacity(256);
            for set in sets {
                json.clear();
                serde_json::to_writer(&mut json, black_box(set)).unwrap();
                black_box(&json);
            }
        }),
        answers: Box::new(move || {
            sets.iter()
                .map(|set| serde_json::to_string(set).unwrap())
                .collect()
        }),
    }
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
    let declared = || bits().map(OursDeclared::from_bits_retain);
    let peers = || bits().map(Peer::from_bits_retain);
    let through_the_field = [
        job(
            "flags! derived Debug",
            vec![debugs(OURS, declared()), debugs("bitflags", peers())],
        ),
        job(
            "flags! Display of self.0",
            vec![
                displays(OURS, declared(), OursDeclared::field),
                displays("bitflags", peers(), Peer::field),
            ],
        ),
        job(
            "flags! derived Serialize",
            vec![
                serializes(OURS, declared()),
                serializes("bitflags", peers()),
            ],
        ),
    ];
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
    .chain(through_the_field)
    .collect()
}
