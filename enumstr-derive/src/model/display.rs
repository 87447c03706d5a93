//! What a variant with the `display` option prints.

use proc_macro2::{Span, TokenStream};

use super::Index;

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
