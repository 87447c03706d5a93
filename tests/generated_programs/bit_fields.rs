//! `flags!` types with fields in random places, beside a plain model of the rules.

use std::fmt::Write;

use fastrand::Rng;

use crate::scratch::Dependencies::All;
use crate::scratch::Scratch;

struct Constant {
    name: String,
    bits: u128,
    is_mask: bool,
    /// The mask that `field` names.
    home: Option<String>,
}

fn random_layout(width: u32, rng: &mut Rng) -> Vec<Constant> {
    let (mut constants, mut start) = (Vec::<Constant>::new(), 0);
    let mut add = |bits, is_mask, home| {
        let name = format!("C{}", constants.len());
        constants.push(Constant {
            name: name.clone(),
            bits,
            is_mask,
            home,
        });
        name
    };
    while start < width {
        let len = rng
            .choice([1, 1, 2, 3, 8, 9, 70, 128])
            .unwrap()
            .min(width - start);
        let run = u128::MAX >> (128 - len) << start;
        // One mask in three has gaps.
        let run = if rng.u8(..3) == 0 {
            run & rng.u128(..) | 1 << start
        } else {
            run
        };
        if rng.bool() {
            let mask = add(run, true, None);
            for _ in 0..rng.usize(..4) {
                let value = [0, run, run & rng.u128(..), 1 << start][rng.usize(..4)];
                add(value, false, rng.bool().then(|| mask.clone()));
            }
        } else {
            add(1 << start, false, None);
        }
        if rng.u8(..3) == 0 {
            add(1 << start | 1 << rng.u32(..width), false, None);
        }
        start += len + rng.u32(..2);
    }
    rng.shuffle(&mut constants);
    constants
}

#[test]
fn random_layouts_print_parse_and_iterate_by_the_rules() {
    let (mut main, mut rng) = (String::new(), Rng::with_seed(9));
    for round in 0..60 {
        let (integer, width) = [
            ("u8", 8),
            ("i8", 8),
            ("u16", 16),
            ("i32", 32),
            ("u64", 64),
            ("i128", 128),
        ][round % 6];
        let (mut declarations, mut rows) = (String::new(), String::new());
        for Constant {
            name,
            bits,
            is_mask,
            home,
        } in random_layout(width, &mut rng)
        {
            let option = home
                .as_ref()
                .map_or(if is_mask { "mask" } else { "" }.into(), |mask| {
                    format!("field = {mask}")
                });
            write!(
                declarations,
                "#[enumstr({option})] const {name} = {bits}_u128 as {integer};"
            )
            .unwrap();
            write!(
                rows,
                "Row {{ name: {name:?}, bits: {bits}, is_mask: {is_mask}, home: {home:?} }},"
            )
            .unwrap();
        }
        writeln!(main, "{{ enumstr::flags! {{ struct Set: {integer} {{ {declarations} }} }} check!({width}, [{rows}]); }}").unwrap();
    }
    let source = format!(
        "{}fn main() {{\n{main}}}",
        include_str!("sources/field_model.rs")
    );
    Scratch::program("bit-fields", All, &source).passes("run");
}
