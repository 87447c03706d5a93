//! The error for numbers.

use core::error::Error;
use core::fmt::{self, Debug, Display, Formatter};

use crate::Value;
use crate::kind::Kind;
use crate::number::Number;
use crate::repr::bit_pattern;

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
    fault: Fault,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fault {
    UnknownNumber(Number),
    UnknownBits { bits: u128, unknown: u128 },
}

/// The body of `TryFrom<Repr>`.
#[inline]
pub fn try_from_repr<T: Value>(repr: T::Repr) -> Result<T, ValueError> {
    T::from_repr(repr).ok_or_else(|| {
        let unknown = T::__Kind::fault(repr);
        ValueError {
            type_name: const { T::__SPELLINGS.type_name },
            fault: if T::__Kind::IS_SET {
                Fault::UnknownBits {
                    bits: bit_pattern(repr),
                    unknown: bit_pattern(unknown),
                }
            } else {
                Fault::UnknownNumber(Number::of(unknown))
            },
        }
    })
}

impl Display for ValueError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let type_name = self.type_name;
        match self.fault {
            Fault::UnknownNumber(number) => write!(f, "unknown {type_name} {number}"),
            Fault::UnknownBits { bits, unknown } => {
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
