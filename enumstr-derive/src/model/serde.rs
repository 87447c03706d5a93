//! How an enum and its set are stored.

use proc_macro2::{Span, TokenStream};

pub struct Serde {
    /// The option's key, where a missing feature is reported.
    pub key: Span,
    pub of_enum: SerdeForm,
    pub of_set: SerdeForm,
}

pub struct Schemas {
    /// The option's key, where a missing dependency is reported.
    pub key: Span,
    /// An expression for each line of the docs.
    pub enum_docs: Vec<TokenStream>,
    pub set_docs: Vec<TokenStream>,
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
