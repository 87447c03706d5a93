//! Whether a number that only rustc knows fits an enum's `Repr`.

use core::marker::PhantomData;

use super::{Primitive, Width};

/// A number of any integer type.
#[derive(Clone, Copy, Debug)]
pub struct Typed {
    /// The number, cast.
    pub wide: i128,
    width: Width,
}

impl Typed {
    pub const fn new<S: Primitive>(wide: i128) -> Self {
        Self {
            wide,
            width: S::__WIDTH,
        }
    }

    /// The number of a constant whose type the macro cannot name. `cast` is the constant `as i128`.
    ///
    /// The closure never runs. It returns what a [`Probe`] of the constant finds.
    pub const fn of_constant<S: Source>(_: &impl Fn() -> S, cast: i128) -> Self {
        let wide = match S::BY_POSITION {
            Some(numbers) => numbers[cast as usize],
            None => cast,
        };
        Self {
            wide,
            width: S::WIDTH,
        }
    }

    /// With `as_bits`, a `Repr` of the same width holds any value.
    pub const fn fits<Repr: Primitive>(self, as_bits: bool) -> bool {
        let repr = Repr::__WIDTH;
        if as_bits && self.width.bits == repr.bits {
            true
        } else if self.width.signed && self.wide < 0 {
            self.wide >= repr.min()
        } else {
            self.wide as u128 <= repr.max()
        }
    }
}

/// A type that numbers come in.
#[diagnostic::on_unimplemented(
    message = "`values_from` needs an integer, and this constant is a `{Self}`"
)]
pub trait Source {
    const WIDTH: Width;
    /// The numbers of an enum whose variants cast to their positions.
    const BY_POSITION: Option<&'static [i128]> = None;
}

impl<T: Primitive> Source for T {
    const WIDTH: Width = T::__WIDTH;
}

/// An enum whose numbers come from `value` or `values_from`.
pub trait Assigned {
    type __Repr: Primitive;
    const __BY_POSITION: &'static [i128];
}

/// Finds out what kind of type a constant has.
///
/// A call picks the first `__enumstr_probe` that applies: an inherent one, then the one that takes
/// the probe by value, then the one that takes a reference.
#[derive(Debug)]
pub struct Probe<T>(pub T);

impl<T: Primitive> Probe<T> {
    pub fn __enumstr_probe(self) -> T {
        self.0
    }
}

// A cast would drop the fraction. These are no `Source`, so they are refused.
impl Probe<f32> {
    pub fn __enumstr_probe(self) -> f32 {
        self.0
    }
}

impl Probe<f64> {
    pub fn __enumstr_probe(self) -> f64 {
        self.0
    }
}

pub trait ProbeEnum: Sized {
    type Found: Source;

    fn __enumstr_probe(self) -> Self::Found {
        unreachable!("a probe is only type-checked")
    }
}

impl<T: Assigned> ProbeEnum for Probe<T> {
    type Found = ByPosition<T>;
}

impl<T> ProbeEnum for &Probe<T> {
    type Found = ByCast<T>;
}

#[derive(Debug)]
pub struct ByPosition<T>(PhantomData<T>);

impl<T: Assigned> Source for ByPosition<T> {
    const WIDTH: Width = T::__Repr::__WIDTH;
    const BY_POSITION: Option<&'static [i128]> = Some(T::__BY_POSITION);
}

#[derive(Debug)]
pub struct ByCast<T>(PhantomData<T>);

impl<T> Source for ByCast<T> {
    const WIDTH: Width = Width {
        bits: 8 * size_of::<T>() as u32,
        signed: true,
    };
}
