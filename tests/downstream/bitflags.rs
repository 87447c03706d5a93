//! An open set beside a bitflags type with the same flags.

use std::fmt::Write;

use fastrand::Rng;

use crate::scratch::{Scratch, enumstr_as};

const INTEGERS: [(&str, u32); 10] = [
    ("u8", 8),
    ("i8", 8),
    ("u16", 16),
    ("i16", 16),
    ("u32", 32),
    ("core::ffi::c_int", 32),
    ("u64", 64),
    ("i64", 64),
    ("u128", 128),
    ("i128", 128),
];

fn run(name: &str, main: &str) {
    let dependencies = format!(
        "{}\nbitflags = '2'\nfastrand = '2'\nlibc = '0.2'",
        enumstr_as("enumstr", &[])
    );
    let source = format!(
        "{}fn main() {{\n{main}}}",
        include_str!("sources/like_bitflags.rs")
    );
    Scratch::new(name, 2024, &dependencies)
        .with("src/main.rs", &source)
        .passes("run");
}

/// Zeros, single bits, the top bit, groups that overlap, and repeats of earlier values.
fn random_values(count: usize, bits: u32, rng: &mut Rng) -> Vec<u128> {
    let mut values = Vec::new();
    for _ in 0..count {
        let earlier = rng.choice(&values).copied().unwrap_or(1);
        values.push(match rng.u8(..8) {
            0 => 0,
            1 => earlier,
            2 => 1 << (bits - 1),
            3 => earlier | 1 << rng.u32(..bits),
            4 => (rng.u128(..) & rng.u128(..)) >> (128 - bits),
            _ => 1 << rng.u32(..bits),
        });
    }
    values
}

#[test]
fn generated_flags_agree_with_bitflags() {
    let (mut main, mut rng) = (String::new(), Rng::with_seed(7));
    for round in 0..60 {
        let (integer, bits) = INTEGERS[round % INTEGERS.len()];
        let cast = |value: u128| format!("{value:#x}_u128 as {integer}");
        let count = if round < 3 { 0 } else { rng.usize(1..12) };
        write!(main, "agree! {{ {integer}, [").unwrap();
        for (at, value) in random_values(count, bits, &mut rng).into_iter().enumerate() {
            write!(main, "FLAG_{at} = {},", cast(value)).unwrap();
        }
        let unnamed = [None, None, Some(u128::MAX), Some(rng.u128(..))][round % 4];
        writeln!(main, "] {} }}", unnamed.map(cast).unwrap_or_default()).unwrap();
    }
    run("like-bitflags", &main);
}

#[test]
#[cfg_attr(
    not(all(target_os = "linux", target_env = "gnu")),
    ignore = "needs the constants of glibc"
)]
fn the_flags_of_libc_agree_with_bitflags() {
    run(
        "like-bitflags-libc",
        include_str!("../support/libc_flags.rs"),
    );
}
