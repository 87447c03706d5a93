//! What is timed: each job on each table, for us and for a peer, on the same inputs.

use std::fmt::Write;
use std::hint::black_box;
use std::str::FromStr;

use fastrand::Rng;

use crate::tables;

/// Too many for a branch predictor to learn.
pub const INPUTS: usize = 1 << 18;
pub const OURS: &str = "enumstr";

pub struct Job {
    pub name: &'static str,
    pub table: &'static str,
    /// Ours first.
    pub sides: Vec<Side>,
}

pub struct Side {
    pub name: &'static str,
    /// Converts every input.
    pub pass: Box<dyn Fn()>,
    /// The result for every input, in a form that all sides share.
    pub answers: Box<dyn Fn() -> Vec<String>>,
}

fn side<I: Copy + 'static, O>(
    name: &'static str,
    inputs: &'static [I],
    convert: impl Fn(I) -> O + Copy + 'static,
    answer: fn(O) -> String,
) -> Side
where
    O: 'static,
{
    Side {
        name,
        pass: Box::new(move || {
            for &input in inputs {
                black_box(&convert(black_box(input)));
            }
        }),
        answers: Box::new(move || inputs.iter().map(|&input| answer(convert(input))).collect()),
    }
}

/// A side that appends its text to a `String`.
fn writer<I: Copy>(
    name: &'static str,
    inputs: &'static [I],
    write: impl Fn(I, &mut String) + Copy + 'static,
) -> Side {
    let answer = move |&input| {
        let mut text = String::new();
        write(input, &mut text);
        text
    };
    Side {
        name,
        pass: Box::new(move || {
            let mut text = String::with_capacity(256);
            for &input in inputs {
                text.clear();
                write(black_box(input), &mut text);
                black_box(&text);
            }
        }),
        answers: Box::new(move || inputs.iter().map(answer).collect()),
    }
}

/// Draws the inputs from `pool`. Every call draws the same places.
fn draw<T: Copy>(pool: impl IntoIterator<Item = T>) -> &'static [T] {
    let (pool, mut rng) = (Vec::from_iter(pool), Rng::with_seed(1));
    Vec::from_iter((0..INPUTS).map(|_| pool[rng.usize(..pool.len())])).leak()
}

/// Copies, so that no side can compare addresses.
fn draw_texts(pool: impl Iterator<Item = String>) -> &'static [&'static str] {
    draw(pool.map(|text| &*text.leak()))
}

/// Each name with `#` in place of one of its bytes, in every way.
fn near_misses(rows: &[(&str, u32)]) -> impl Iterator<Item = String> {
    let misses = |name: &str| {
        Vec::from_iter((0..name.len()).map(|at| format!("{}#{}", &name[..at], &name[at + 1..])))
    };
    rows.iter().flat_map(move |(name, _)| misses(name))
}

macro_rules! number {
    ($found:expr) => {
        |result| format!("{:?}", $found(result).map(|variant| variant as u32))
    };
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
                side(OURS, texts, Ours::from_str, number!(Result::ok)),
                side("strum", texts, Peer::from_str, number!(Result::ok)),
                side("hashify", texts, hashify, number!(Option::<Peer>::from)),
            ]
        };
        let names = draw_texts(ROWS.iter().map(|row| row.0.into()));
        let misses = draw_texts(near_misses(ROWS));
        let is_ok = |is_ok: bool| is_ok.to_string();
        let upper_case = draw_texts(ROWS.iter().map(|row| row.0.to_ascii_uppercase()));
        let numbers = draw(ROWS.iter().map(|row| row.1));
        let ours = draw(ROWS.iter().flat_map(|row| Ours::from_u32(row.1)));
        let theirs = draw(ROWS.iter().flat_map(|row| Peer::from_repr(row.1)));
        [
            job("from_str", parsers(names)),
            job(
                "from_str, result copied",
                vec![
                    side(
                        OURS,
                        names,
                        |text| black_box(Ours::from_str(text)).is_ok(),
                        is_ok,
                    ),
                    side(
                        "strum",
                        names,
                        |text| black_box(Peer::from_str(text)).is_ok(),
                        is_ok,
                    ),
                    side(
                        "hashify",
                        names,
                        |text| black_box(hashify(text)).is_some(),
                        is_ok,
                    ),
                ],
            ),
            job(
                "to_str",
                vec![
                    side(OURS, ours, |variant| variant.to_str(), String::from),
                    side("strum", theirs, <&str>::from, String::from),
                ],
            ),
            job(
                "from_u32",
                vec![
                    side(OURS, numbers, Ours::from_u32, number!(Option::<Ours>::from)),
                    side(
                        "strum",
                        numbers,
                        Peer::from_repr,
                        number!(Option::<Peer>::from),
                    ),
                    side("num_enum", numbers, Peer::try_from, number!(Result::ok)),
                ],
            ),
            job(
                "Display",
                vec![
                    writer(OURS, ours, |variant, text| {
                        write!(text, "{variant}").unwrap()
                    }),
                    writer("strum", theirs, |variant, text| {
                        write!(text, "{variant}").unwrap()
                    }),
                ],
            ),
            job("no name", parsers(misses)),
            job(
                "no name, from_bytes",
                vec![
                    side(
                        OURS,
                        misses,
                        |text| Ours::from_bytes(text.as_bytes()),
                        number!(Option::<Ours>::from),
                    ),
                    side("hashify", misses, hashify, number!(Option::<Peer>::from)),
                ],
            ),
            job(
                "ignore_case",
                vec![
                    side(OURS, upper_case, OursAnyCase::from_str, number!(Result::ok)),
                    side(
                        "strum",
                        upper_case,
                        PeerAnyCase::from_str,
                        number!(Result::ok),
                    ),
                    side(
                        "hashify",
                        upper_case,
                        hashify_any_case,
                        number!(Option::<Peer>::from),
                    ),
                ],
            ),
        ]
    }};
}

fn flag_jobs() -> [Job; 2] {
    use tables::ImageOperands::{Ours, Peer, ROWS};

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
    [
        job(
            "flags to_str",
            vec![
                writer(
                    OURS,
                    draw(bits().map(Ours::from_bits_truncate)),
                    |set, text| text.push_str(&set.to_str()),
                ),
                writer(
                    "bitflags",
                    draw(bits().map(Peer::from_bits_truncate)),
                    |set, text| {
                        bitflags::parser::to_writer(&set, text).unwrap();
                    },
                ),
            ],
        ),
        job(
            "flags from_str",
            vec![
                side(OURS, texts, Ours::from_str, |set| {
                    format!("{:?}", set.ok().map(|set| set.bits()))
                }),
                side(
                    "bitflags",
                    texts,
                    bitflags::parser::from_str::<Peer>,
                    |set| format!("{:?}", set.ok().map(|set| set.bits())),
                ),
            ],
        ),
    ]
}

/// Grouped by job.
pub fn all() -> Vec<Job> {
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
    jobs.extend(flag_jobs());
    jobs
}

pub fn empty_loop() -> Side {
    side(
        OURS,
        draw(0..16_u32),
        |number| number,
        |number| number.to_string(),
    )
}
