//! How an enum and its set are stored.

use proc_macro2::Span;

pub struct Serde {
    /// The option's key, where a missing feature is reported.
    pub key: Span,
    pub of_enum: Form,
    pub of_set: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// That of a bare `serde`.
    Usual,
    Text,
    Repr,
    Any,
    /// Only for an enum with no variant that captures.
    Variant,
    List,
}
