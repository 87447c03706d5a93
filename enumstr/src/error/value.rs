//! The error for numbers.

use core::error::Error;
use core::fmt::{self, Debug, Display, Formatter};

use crate::number::{Integer, Number, Width};

/// A number that stands for no value of a type.
///
/// The message names the type and the number, and for a set the bits at fault.
///
/// ```
/// #[derive(Debug, enumstr::EnumStr)]
/// enum Capability { Matrix, Shader }
///
/// assert_eq!(Capability::try_from(7).unwrap_err().to_string(), "unknown Capability 7");
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ValueError {
    ty: &'static NumberType,
    /// An `i128`, without its alignment.
    value: [u8; 16],
}

/// What the message needs of the type.
#[derive(PartialEq, Eq)]
pub(crate) struct NumberType {
    pub(crate) type_name: &'static str,
    pub(crate) width: Width,
    /// `None` unless the type is a set.
    pub(crate) known_bits: Option<u128>,
}

impl ValueError {
    #[inline]
    pub(crate) fn new(ty: &'static NumberType, repr: impl Integer) -> Self {
        let value = repr.__widen().to_ne_bytes();
        Self { ty, value }
    }

    /// The identifier of the enum or the set.
    pub const fn type_name(&self) -> &'static str {
        self.ty.type_name
    }

    /// The whole number that was refused. A `u128` comes as its bit pattern, as from a
    /// [`Table`](crate::Table).
    pub const fn value(&self) -> i128 {
        i128::from_ne_bytes(self.value)
    }
}

impl Display for ValueError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let NumberType {
            type_name,
            width,
            known_bits,
        } = *self.ty;
        let Some(known_bits) = known_bits else {
            return write!(
                f,
                "unknown {type_name} {}",
                Number::widened(self.value(), width)
            );
        };
        let bits = self.value() as u128 & width.unsigned().max();
        let unknown = bits & !known_bits;
        write!(
            f,
            "unknown {type_name} bits {unknown:#x} ({unknown}) in {bits:#x} ({bits})"
        )
    }
}

/// Shows the message, since `unwrap` and `main` print errors with `Debug`.
impl Debug for ValueError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "ValueError({self})")
    }
}

impl Error for ValueError {}
