//! The four kinds of type that the macro writes code for.

use proc_macro2::{Ident, Span, TokenStream};

use super::extras::EnumExtras;
use super::flags::{BitField, DerivedSet, FlagConstant, Storage};
use super::numbers::Numbering;
use super::parsing::{Capture, Parsing};

#[expect(clippy::large_enum_variant, reason = "an expansion has only one")]
pub enum Shape {
    Text(TextEnum),
    Enum(NumberedEnum),
    Flags(FlagsType),
    Constants(Newtype),
}

/// An enum with fields or generics. It has names, and no numbers.
pub struct TextEnum {
    pub extras: EnumExtras,
    /// `None` if no text could fill the fields of some variant.
    pub parsing: Option<Parsing>,
}

/// An enum without fields, apart from that of a `catch_all` variant.
pub struct NumberedEnum {
    pub extras: EnumExtras,
    pub parsing: Parsing,
    pub numbers: Numbering,
    pub set: Option<DerivedSet>,
}

/// What `flags!` declares.
pub struct FlagsType {
    pub parsing: Parsing,
    pub numbers: Numbering,
    pub storage: Storage,
    pub separator: String,
    /// In declaration order.
    pub constants: Vec<FlagConstant>,
    pub bit_fields: Vec<BitField>,
    /// serde's derive on the struct, where a missing feature is reported.
    pub serde_derive: Option<Span>,
    /// The key of the `bitflags` option, where a missing dependency is reported.
    pub bitflags: Option<Span>,
}

/// A struct around an integer, with `#[enumstr::constants]`.
pub struct Newtype {
    /// As the `impl` spells it.
    pub ty: TokenStream,
    /// `None` if `repr` is missing, which has been reported.
    pub field: Option<IntegerField>,
    pub other_constants: Vec<OtherConstant>,
    pub parsing: Parsing,
    pub numbers: Numbering,
}

/// A constant without `skip`, whose type is not spelled as the newtype. Only rustc knows whether it is that type.
#[derive(Clone)]
pub struct OtherConstant {
    pub ident: Ident,
    pub ty: TokenStream,
    pub allows: TokenStream,
}

/// The field of a newtype that holds the integer.
pub struct IntegerField {
    pub member: TokenStream,
    /// Where a field of another type than `repr` is reported.
    pub repr_span: Span,
}

impl Shape {
    pub fn parsing(&self) -> Option<&Parsing> {
        match self {
            Self::Text(TextEnum { parsing, .. }) => parsing.as_ref(),
            Self::Enum(NumberedEnum { parsing, .. })
            | Self::Flags(FlagsType { parsing, .. })
            | Self::Constants(Newtype { parsing, .. }) => Some(parsing),
        }
    }

    pub fn numbers(&self) -> Option<&Numbering> {
        match self {
            Self::Text(_) => None,
            Self::Enum(NumberedEnum { numbers, .. })
            | Self::Flags(FlagsType { numbers, .. })
            | Self::Constants(Newtype { numbers, .. }) => Some(numbers),
        }
    }
}

impl TextEnum {
    /// The `other` variant, if it has a field.
    pub fn capture(&self) -> Option<&Capture> {
        self.parsing.as_ref()?.fallback.capture()
    }
}
