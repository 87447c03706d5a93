//! How text becomes a value, and the impls for other crates, which all need that.

use proc_macro2::{Span, TokenStream};
use syn::Lifetime;

use super::order::{ByIndex, Index};

/// The lookups hold an index and a name's length in 16 bits each.
pub const MAX_NAMES: usize = u16::MAX as usize;

pub const MAX_NAME_LEN: usize = u16::MAX as usize;

/// For each listed variant, the texts that parse to it. Its name comes first, and no text occurs twice.
pub type Spellings = ByIndex<Vec<String>>;

pub struct Parsing {
    pub spellings: Spellings,
    pub ignore_case: bool,
    pub fallback: Fallback,
    pub own_error: Option<OwnError>,
    pub serde: Option<Serde>,
    pub clap: Option<Clap>,
}

/// What a conversion fails with, in place of our error.
#[derive(Clone)]
pub struct OwnError {
    pub ty: TokenStream,
    /// An expression that can be called with what was refused.
    pub function: TokenStream,
}

/// What an unknown text converts to.
pub enum Fallback {
    None,
    /// A listed variant without fields.
    Unit(Index),
    /// A variant that stores the input, and prints that in place of a name.
    Capture(Capture),
}

pub struct Capture {
    pub index: Index,
    /// The field's name, or `0`.
    pub member: TokenStream,
    pub ty: TokenStream,
    /// For how long the field borrows the text, if it does.
    pub lifetime: Option<Lifetime>,
    pub is_cow: bool,
}

impl Fallback {
    pub fn borrows_for(&self) -> Option<&Lifetime> {
        self.capture()?.lifetime.as_ref()
    }

    pub fn unit(&self) -> Option<Index> {
        match self {
            Self::Unit(index) => Some(*index),
            Self::None | Self::Capture(_) => None,
        }
    }

    pub fn capture(&self) -> Option<&Capture> {
        match self {
            Self::Capture(capture) => Some(capture),
            Self::None | Self::Unit(_) => None,
        }
    }
}

pub struct Serde {
    /// The option's key, where a missing feature is reported.
    pub key: Span,
    pub form: SerdeForm,
    pub schema: Option<Schema>,
}

pub struct Schema {
    /// The option's key, where a missing dependency is reported.
    pub key: Span,
    /// An expression for each line of the type's docs.
    pub docs: Vec<TokenStream>,
    pub is_deprecated: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SerdeForm {
    Compact,
    Text,
    Repr,
    Any,
    /// Only for an enum with no variant that captures.
    Variant,
    List,
}

pub struct Clap {
    /// The option's key, where a missing dependency is reported.
    pub key: Span,
    /// For each listed variant.
    pub help: ByIndex<Help>,
    /// The enum implements `ValueEnum`, and clap then matches its names by itself.
    pub is_value_enum: bool,
}

pub struct Help {
    pub text: String,
    pub is_hidden: bool,
}
