//! The four kinds of type that the macro writes code for.

use proc_macro2::{Ident, Span, TokenStream};

use super::extras::{Dialect, EnumExtras};
use super::flags::{BitField, DerivedSet, FlagConstant, Storage};
use super::numbers::{Numbering, VariantRange};
use super::order::Index;
use super::parsing::{Capture, Parsing};

#[expect(clippy::large_enum_variant, reason = "an expansion has only one")]
pub enum Shape {
    Text(TextEnum),
    Enum(NumberedEnum),
    AnyNumber(AnyNumberType),
    Flags(FlagsType),
}

/// An enum with fields or generics. It has names, and no numbers.
pub struct TextEnum {
    pub extras: EnumExtras,
    /// `None` if no text could fill the fields of some variant.
    pub parsing: Option<Parsing>,
}

/// An enum without fields.
pub struct NumberedEnum {
    pub extras: EnumExtras,
    pub parsing: Parsing,
    pub numbers: Numbering,
    /// The `catch_all` variant, which discards an unknown number.
    pub fallback: Option<Index>,
    pub set: Option<DerivedSet>,
}

/// A type with a value for every number of its integer. Only some of those have a name.
pub struct AnyNumberType {
    pub parsing: Parsing,
    pub numbers: Numbering,
    pub holder: Holder,
}

/// Where such a type keeps a number.
pub enum Holder {
    CatchAll(CatchAllEnum),
    Newtype(Newtype),
}

/// An enum whose only fields are those of its `catch_all` variants.
pub struct CatchAllEnum {
    pub extras: EnumExtras,
    /// There is at least one.
    pub captures: Vec<Capture>,
    /// What `catch_all = ...` gives to a capture. A variant's number or an alias comes first.
    pub ranges: Vec<VariantRange>,
    /// The position in `captures` of the one that takes all other numbers.
    pub rest: usize,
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
            | Self::AnyNumber(AnyNumberType { parsing, .. }) => Some(parsing),
        }
    }

    /// `None` for a struct.
    pub fn extras(&self) -> Option<&EnumExtras> {
        match self {
            Self::Text(TextEnum { extras, .. }) | Self::Enum(NumberedEnum { extras, .. }) => {
                Some(extras)
            }
            Self::AnyNumber(AnyNumberType {
                holder: Holder::CatchAll(holder),
                ..
            }) => Some(&holder.extras),
            Self::AnyNumber(_) | Self::Flags(_) => None,
        }
    }

    pub fn dialects(&self) -> &[Dialect] {
        self.extras().map_or(&[], |extras| &extras.dialects)
    }

    /// The `other` variant, if it has a field.
    pub fn text_capture(&self) -> Option<&Capture> {
        self.parsing()?.fallback.capture()
    }

    pub fn numbers(&self) -> Option<&Numbering> {
        match self {
            Self::Text(_) => None,
            Self::Enum(NumberedEnum { numbers, .. })
            | Self::Flags(FlagsType { numbers, .. })
            | Self::AnyNumber(AnyNumberType { numbers, .. }) => Some(numbers),
        }
    }
}
