//! One variant, or one constant of a struct.

use proc_macro2::{Ident, TokenStream};
use syn::Member;

use super::order::Position;

pub struct Variant {
    pub ident: Ident,
    /// `A`, as against `A()`, `A {}` and variants with fields.
    pub is_unit: bool,
    pub fields: Vec<Field>,
    pub name: String,
    pub position: Position,
    /// An expression for each line of its doc comment.
    pub doc_lines: Vec<TokenStream>,
    /// Its doc comment, as attributes.
    pub doc_comment: TokenStream,
    /// Each `#[doc(...)]`.
    pub doc_options: TokenStream,
    /// The whole `#[deprecated]` attribute, or nothing.
    pub deprecated: TokenStream,
    /// The `#[allow]`s that cover its own expressions.
    pub allows: TokenStream,
}

pub struct Field {
    pub member: Member,
    pub ty: TokenStream,
}
