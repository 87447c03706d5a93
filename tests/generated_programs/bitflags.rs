//! A `flags!` type beside a bitflags type with the same flags.

use std::fmt::Write;

use fastrand::Rng;

use crate::scratch::Dependencies::All;
use crate::scratch::Scratch;

const INTEGERS: [(&str, u32); 12] = [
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
    ("usize", usize::BITS),
    ("isize", isize::BITS),
];

fn run(name: &str, main: &str) {
    let source = format!(
        "{}fn main() {{\n{main}}}",
        include_str!("sources/same_as_bitflags.rs")
    );
    Scratch::program(name, All, &source).passes("run");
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
fn the_same_tokens_give_the_same_type_under_both_macros() {
    const NAMES: [&str; 4] = ["FLAG_", "lower_", "É", "r#raw_"];
    let (mut main, mut rng) = (String::new(), Rng::with_seed(8));
    for round in 0..60 {
        let (integer, bits) = INTEGERS[round % INTEGERS.len()];
        let form = ["plain", "transparent", "own", "packed", "plain"][round % 5];
        write!(main, "same! {{ {form}, {integer}, ").unwrap();
        let count = if round < 2 { 0 } else { rng.usize(1..12) };
        for (at, value) in random_values(count, bits, &mut rng).into_iter().enumerate() {
            let name = format!("{}{at}", rng.choice(NAMES).unwrap());
            let start = match rng.u8(..12) {
                0 => "const _".into(),
                1 => format!("#[cfg(any())] const {name}"),
                2 => format!("#[bitflags(flag_name = \"a name {at}\")] const {name}"),
                3 => format!("#[deprecated] #[doc(hidden)] const {name}"),
                _ => format!("const {name}"),
            };
            write!(main, "{start} = {value:#x}_u128 as {integer};").unwrap();
        }
        main += "}\n";
    }
    run("same-as-bitflags", &main);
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
