//! What options add to an enum, whether or not it has numbers.

use proc_macro2::{Ident, Span, TokenStream};

use super::order::{ByIndex, Index};

pub struct EnumExtras {
    pub dialects: Vec<Dialect>,
    pub properties: Vec<Property>,
    pub displays: Displays,
    pub kind: Option<Kind>,
}

pub struct Dialect {
    pub ident: Ident,
    pub names: ByIndex<String>,
}

pub struct Property {
    pub ident: Ident,
    pub ty: TokenStream,
    pub given: Vec<(Index, TokenStream)>,
    /// `None` only if every variant is in `given`.
    pub default: Option<TokenStream>,
}

/// The enum that `kind` declares. The derive runs on it too.
pub struct Kind {
    pub ident: Ident,
    /// The user's docs, as attributes, or nothing.
    pub docs: TokenStream,
    /// Its attributes, except its docs and its usual derives.
    pub attributes: TokenStream,
    /// The inside of its braces.
    pub variants: TokenStream,
}

/// What the variants with the `display` option print.
#[derive(Default)]
pub struct Displays {
    pub templates: Vec<Template>,
    pub printed: Vec<PrintedField>,
}

pub struct Template {
    pub index: Index,
    /// A format string whose arguments are numbered as in `fields`.
    pub format: String,
    pub span: Span,
    /// Positions among the variant's fields, each once.
    pub fields: Vec<usize>,
}

/// A field that a template prints.
pub struct PrintedField {
    pub ty: TokenStream,
    /// A trait of `core::fmt`.
    pub format_trait: &'static str,
}
