//! A job, its sides and their inputs.

use std::hint::black_box;

use fastrand::Rng;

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

/// What a caller does with a result: it tests for failure, and goes on with the value.
pub trait Outcome {
    fn number(self) -> usize;
}

impl Outcome for u32 {
    #[inline(always)]
    fn number(self) -> usize {
        self as usize
    }
}

/// Reads the name, so that both its address and its length are needed.
impl Outcome for &str {
    #[inline(always)]
    fn number(self) -> usize {
        self.len() << 8 | usize::from(self.bytes().last().unwrap_or(0))
    }
}

impl<T: Into<u32>> Outcome for Option<T> {
    #[inline(always)]
    fn number(self) -> usize {
        self.map_or(usize::MAX, |value| value.into().number())
    }
}

impl<T: Into<u32>, E> Outcome for Result<T, E> {
    #[inline(always)]
    fn number(self) -> usize {
        self.ok().number()
    }
}

pub fn side<I: Copy + 'static, O: Outcome>(
    name: &'static str,
    inputs: &'static [I],
    convert: impl Fn(I) -> O + Copy + 'static,
) -> Side {
    Side {
        name,
        pass: Box::new(move || {
            for &input in inputs {
                black_box(convert(black_box(input)).number());
            }
        }),
        answers: Box::new(move || {
            inputs
                .iter()
                .map(|&input| convert(input).number().to_string())
                .collect()
        }),
    }
}

/// A side that stores each whole result, and does not look at it.
pub fn storer<I: Copy, O: Outcome>(
    name: &'static str,
    inputs: &'static [I],
    convert: impl Fn(I) -> O + Copy + 'static,
) -> Side {
    Side {
        pass: Box::new(move || {
            let mut results = [(); 64].map(|()| convert(inputs[0]));
            for inputs in inputs.chunks(results.len()) {
                for (result, &input) in results.iter_mut().zip(inputs) {
                    *result = convert(input);
                }
                black_box(&results);
            }
        }),
        ..side(name, inputs, convert)
    }
}

/// A side that appends its text to a `String`.
pub fn writer<I: Copy>(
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
pub fn draw<T: Copy>(pool: impl IntoIterator<Item = T>) -> &'static [T] {
    let (pool, mut rng) = (Vec::from_iter(pool), Rng::with_seed(1));
    Vec::from_iter((0..INPUTS).map(|_| pool[rng.usize(..pool.len())])).leak()
}

/// Copies, so that no side can compare addresses.
pub fn draw_texts(pool: impl Iterator<Item = String>) -> &'static [&'static str] {
    draw(pool.map(|text| &*text.leak()))
}

/// A side that reads all its inputs from one JSON array.
pub fn json<T: serde::de::DeserializeOwned + Into<u32> + 'static>(
    name: &'static str,
    array: &'static str,
) -> Side {
    let read = move || serde_json::from_str::<Vec<T>>(black_box(array)).unwrap();
    Side {
        name,
        pass: Box::new(move || _ = black_box(read())),
        answers: Box::new(move || {
            read()
                .into_iter()
                .map(|value| value.into().to_string())
                .collect()
        }),
    }
}
