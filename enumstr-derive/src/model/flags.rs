//! What only sets have.

use proc_macro2::{Ident, TokenStream};

use super::api::Api;
use super::order::Index;
use super::parsing::Serde;

/// The set that the derive's `flags` option declares.
pub struct DerivedSet {
    pub ident: Ident,
    /// The user's docs, as attributes, or nothing.
    pub docs: TokenStream,
    pub attributes: TokenStream,
    pub separator: String,
    /// It holds any bits.
    pub is_open: bool,
    /// An expression for the bits that are known without a name.
    pub unnamed_bits: Option<TokenStream>,
    pub api: Api,
    pub serde: Option<Serde>,
}

/// Where a set keeps its integer.
#[derive(Clone)]
pub enum Storage {
    /// A derived set, or the `impl` form of `flags!`: in this field.
    Field(TokenStream),
    /// The `struct` form of `flags!`: in the runtime's `FlagBits`, which is the field `0`.
    FlagBits,
}

pub struct FlagConstant {
    pub index: Index,
    pub attributes: TokenStream,
    pub expression: TokenStream,
    /// It is a `const _`.
    pub is_unnamed: bool,
    pub is_skipped: bool,
}

pub struct BitField {
    pub mask: Index,
    /// The constants with `field = MASK`.
    pub members: Vec<Index>,
}
