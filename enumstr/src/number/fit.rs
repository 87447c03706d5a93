//! Whether a number that only rustc knows fits an enum's `Repr`.

use core::marker::PhantomData;

use super::{Integer, Primitive, Width};

/// `value` is an `S`, cast. With `as_bits`, a `Repr` of the same width holds any value.
pub const fn fits<S: Source, Repr: Primitive>(value: i128, as_bits: bool) -> bool {
    let (source, repr) = (S::WIDTH, Repr::__WIDTH);
    if as_bits && source.bits == repr.bits {
        true
    } else if source.signed && value < 0 {
        value >= repr.min()
    } else {
        value as u128 <= repr.max()
    }
}

/// As [`fits`], for a constant whose type has no name. The closure holds a [`Probe`], and never runs.
pub const fn constant_fits<S: Source, Repr: Primitive>(
    _: &impl Fn() -> S,
    value: i128,
    as_bits: bool,
) -> bool {
    fits::<S, Repr>(value, as_bits)
}

/// Whether a schema can list these numbers: its values hold 64 bits.
pub fn fit_json<R: Integer>(numbers: &[R]) -> bool {
    let json = i128::from(i64::MIN)..=u64::MAX.into();
    numbers
        .iter()
        .all(|&number| number.try_into().is_ok_and(|number| json.contains(&number)))
}

/// A type that numbers come in.
#[diagnostic::on_unimplemented(
    message = "`values_from` needs an integer, and this constant is a `{Self}`"
)]
pub trait Source {
    const WIDTH: Width;
}

impl<T: Primitive> Source for T {
    const WIDTH: Width = T::__WIDTH;
}

/// Tells an integer from a variant: an inherent `kind` wins over the trait's.
#[derive(Debug)]
pub struct Probe<T>(pub T);

impl<T: Primitive> Probe<T> {
    pub fn kind(self) -> T {
        self.0
    }
}

// A cast would drop the fraction. These are no `Source`, so they are refused.
impl Probe<f32> {
    pub fn kind(self) -> f32 {
        self.0
    }
}

impl Probe<f64> {
    pub fn kind(self) -> f64 {
        self.0
    }
}

pub trait ProbeVariant: Sized {
    type Enum;

    fn kind(self) -> Variant<Self::Enum> {
        Variant(PhantomData)
    }
}

impl<T> ProbeVariant for Probe<T> {
    type Enum = T;
}

#[derive(Debug)]
pub struct Variant<T>(PhantomData<T>);

impl<T> Source for Variant<T> {
    const WIDTH: Width = Width {
        bits: 8 * size_of::<T>() as u32,
        signed: true,
    };
}
