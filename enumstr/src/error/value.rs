//! The error for numbers.

use core::error::Error;
use core::fmt::{self, Debug, Display, Formatter};

use crate::number::{Integer, Number, bit_pattern};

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
    type_name: &'static str,
    refused: Refused,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Refused {
    Number(Number),
    Bits { bits: u128, unknown: u128 },
}

impl ValueError {
    /// `known_bits` are those of a set.
    #[inline]
    pub(crate) fn new<R: Integer>(
        type_name: &'static str,
        repr: R,
        known_bits: Option<u128>,
    ) -> Self {
        let bits = bit_pattern(repr);
        let refused = match known_bits {
            Some(known) => Refused::Bits {
                bits,
                unknown: bits & !known,
            },
            None => Refused::Number(Number::of(repr)),
        };
        Self { type_name, refused }
    }
}

impl Display for ValueError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let type_name = self.type_name;
        match self.refused {
            Refused::Number(number) => write!(f, "unknown {type_name} {number}"),
            Refused::Bits { bits, unknown } => {
                write!(
                    f,
                    "unknown {type_name} bits {unknown:#x} ({unknown}) in {bits:#x} ({bits})"
                )
            }
        }
    }
}

/// Shows the message, since `unwrap` and `main` print errors with `Debug`.
impl Debug for ValueError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "ValueError({self})")
    }
}

impl Error for ValueError {}
