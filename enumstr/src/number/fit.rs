//! Whether a number that only rustc knows fits an enum's `Repr`.

use super::Primitive;

/// `value` is a `Source`, cast. With `as_bits`, a `Repr` of the same width holds any value.
pub const fn fits<Source: Primitive, Repr: Primitive>(value: i128, as_bits: bool) -> bool {
    let (source, repr) = (Source::__WIDTH, Repr::__WIDTH);
    if as_bits && source.bits == repr.bits {
        true
    } else if source.signed && value < 0 {
        value >= repr.min()
    } else {
        value as u128 <= repr.max()
    }
}
