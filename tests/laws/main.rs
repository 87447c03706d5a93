//! Seeded property tests: what prints parses back, and each fast path equals a plain one.

mod names;
mod numbers;
mod samples;
mod sets;

use enumstr::Table;
use fastrand::Rng;

fn rng() -> Rng {
    Rng::with_seed(0x5eed)
}

/// `text` with one byte changed, added or dropped, at each place in turn.
fn slips(text: &[u8], rng: &mut Rng) -> Vec<Vec<u8>> {
    let mut slips = Vec::new();
    for at in 0..=text.len() {
        let (before, after) = text.split_at(at);
        slips.push([before, &[rng.u8(..) & rng.u8(..)], after].concat());
        if let Some((byte, rest)) = after.split_first() {
            slips.push([before, rest].concat());
            slips.push([before, &[*byte], after].concat());
            slips.push([before, &[byte ^ 0x20], rest].concat());
            slips.push([before, &[byte ^ rng.u8(1..)], rest].concat());
        }
    }
    slips
}

/// The table's values, their neighbours, and numbers of every size.
fn numbers_near(table: &Table, rng: &mut Rng) -> Vec<i128> {
    let mut numbers = Vec::from_iter(-130..260);
    for value in table.entries().map(|entry| entry.value()) {
        numbers.extend([value, value - 1, value + 1, value ^ 1 << rng.u32(..66)]);
    }
    numbers.extend((0..300).map(|_| rng.i128(..) >> rng.u32(62..128)));
    numbers
}
