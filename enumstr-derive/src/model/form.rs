//! The ways to declare a type, and what only a struct around an integer has.

use proc_macro2::{Span, TokenStream};

use super::Index;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    #[default]
    Enum,
    Flags,
    Constants,
}

impl Form {
    /// What a message calls the type.
    pub fn whole(self) -> &'static str {
        if self == Self::Enum { "enum" } else { "type" }
    }

    /// What a message calls one of its values.
    pub fn member(self) -> &'static str {
        if self == Self::Enum {
            "variant"
        } else {
            "constant"
        }
    }

    pub fn macro_name(self) -> &'static str {
        match self {
            Self::Enum => "`#[derive(EnumStr)]`",
            Self::Flags => "`flags!`",
            Self::Constants => "`#[enumstr::constants]`",
        }
    }
}

/// Where a struct keeps its integer.
#[derive(Clone)]
pub enum Storage {
    /// In the field with this name or number.
    Member(TokenStream),
    /// In the runtime's `FlagBits`, which is its field `0`.
    Wrapped,
}

/// What only a type with `#[enumstr::constants]` has.
pub struct Newtype {
    /// As the `impl` spells it.
    pub ty: TokenStream,
    /// `None` if `repr` is missing, which has been reported.
    pub field: Option<IntegerField>,
}

/// The field of a newtype that holds the integer.
pub struct IntegerField {
    pub member: TokenStream,
    /// Where a field of another type than `repr` is reported.
    pub repr_span: Span,
}

/// What only a `flags!` type has.
pub struct DeclaredFlags {
    pub storage: Storage,
    /// In declaration order.
    pub constants: Vec<FlagConstant>,
    pub fields: Vec<BitField>,
    /// The key of the `bitflags` option, where a missing dependency is reported.
    pub bitflags: Option<Span>,
}

pub struct FlagConstant {
    pub index: Index,
    pub attributes: TokenStream,
    pub expression: TokenStream,
    /// It is a `const _`.
    pub is_unnamed: bool,
    pub is_skipped: bool,
}

#[derive(Clone)]
pub struct BitField {
    pub mask: Index,
    /// The constants with `field = MASK`.
    pub members: Vec<Index>,
}
