//! The index that rustc lays out equals a search of the values, whatever their shape.

use std::fmt::Write;

use fastrand::Rng;

use crate::scratch::Dependencies::Few;
use crate::scratch::Scratch;

const CHECK: &str = "
fn check<T: enumstr::EnumStr>(values: &[i128], narrow: fn(i128) -> T::Repr) {
    for (index, variant) in T::iter().enumerate() {
        assert_eq!((variant.to_repr(), variant.to_str()), (narrow(values[index]), &*format!(\"V{index}\")));
        for change in [0, 1, -1, 1 << 7, 1 << 31, 1 << 32, 1 << 63, 1 << 64] {
            let number = narrow(values[index].wrapping_add(change));
            let first = values.iter().position(|&value| narrow(value) == number);
            assert_eq!(T::from_repr(number).map(|found| found.to_str()), first.map(|index| T::NAMES[index]));
        }
    }
}
";

/// `len` numbers of an integer, by their bit patterns.
fn values(shape: usize, len: usize, bits: u32, rng: &mut Rng) -> Vec<i128> {
    let start = [0, -3, 1 << (bits - 2), !(-1 << (bits - 1)) - 2][rng.usize(..4)];
    let value = |index: usize| match shape {
        0 => i128::wrapping_add(start, index as i128),
        1 => i128::wrapping_add(start, rng.i128(0..=5 * len as i128)),
        2 => 1 << (index as u32 % bits),
        3 => (index as i128) << (bits / 2),
        4 => [
            0,
            -1,
            -1 << (bits - 1),
            !(-1 << (bits - 1)),
            u64::MAX.into(),
        ][index % 5],
        _ => rng.i128(..),
    };
    (0..len).map(value).collect()
}

#[test]
fn each_shape_of_values_is_found() {
    let mut rng = Rng::with_seed(14);
    let mut cases = vec![
        ("u32", 5, 4096),
        ("i64", 1, 4096),
        ("u32", 5, 4097),
        ("i16", 3, 255),
        ("u16", 1, 256),
        ("i64", 2, 64),
        ("i32", 2, 32),
        ("u128", 2, 64),
    ];
    for repr in ["u8", "i8", "i32", "u64", "i64", "u128", "i128"] {
        cases.extend((0..6).map(|shape| (repr, shape, rng.usize(1..40))));
    }
    let mut source = format!("{CHECK} fn main() {{");
    for (repr, shape, len) in cases {
        let values = values(shape, len, repr[1..].parse().unwrap(), &mut rng);
        let is_distinct = |values: &[i128]| {
            std::collections::HashSet::<_>::from_iter(values.iter().map(|value| *value as u8)).len()
                == len
        };
        // A discriminant is found by its number too, and an assigned value may repeat.
        let has_discriminants = !repr.ends_with("128") && is_distinct(&values) && rng.bool();
        let attribute = if has_discriminants {
            format!("repr({repr})")
        } else {
            format!("enumstr(repr = core::primitive::{repr})")
        };
        write!(source, "(|| {{ static VALUES: [i128; {len}] = {values:?}; #[derive(enumstr::EnumStr)] #[{attribute}] enum E {{").unwrap();
        for (index, value) in values.iter().enumerate() {
            let is_repeat = values[..index].contains(value);
            let synonym = if is_repeat { "synonym" } else { "" };
            let value = format!("{value}_i128 as {repr}");
            source += &if has_discriminants {
                format!("V{index} = {value},")
            } else {
                format!("#[enumstr(value = {value}, {synonym})] V{index},")
            };
        }
        writeln!(source, "}} check::<E>(&VALUES, |value| value as _); }})();").unwrap();
    }
    Scratch::program("computed", Few, &(source + "}")).passes("run");
}
