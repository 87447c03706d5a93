//! A declaration, as written.

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::{Generics, Visibility};

use super::attributes::{Attributes, DocLine};
use super::options::entry::Text;
use super::options::on_type::TypeOptions;
use super::options::on_variant::VariantOptions;
use super::options::read_variant_options;
use super::serde_attributes::SerdeAttributes;
use crate::errors::Errors;
use crate::model::{Field, Form, Storage};

pub struct Input {
    pub visibility: Visibility,
    pub ident: Ident,
    pub generics: Generics,
    /// Only for `flags!`.
    pub storage: Option<Storage>,
    /// Only for `#[enumstr::constants]`.
    pub block: Option<Block>,
    /// The words in `#[repr(...)]`.
    pub repr: Vec<Ident>,
    pub is_non_exhaustive: bool,
    pub allows: TokenStream,
    /// Its doc comment, as attributes.
    pub doc_comment: TokenStream,
    pub serde: SerdeAttributes,
    pub options: TypeOptions,
    pub variants: Vec<VariantInput>,
}

/// The `impl` that `#[enumstr::constants]` stands on.
pub struct Block {
    pub ty: TokenStream,
    /// Its functions, and its constants of other types.
    pub other_items: Vec<Ident>,
}

pub struct VariantInput {
    pub ident: Ident,
    pub options: VariantOptions,
    pub serde: SerdeAttributes,
    /// With `names_from`: the name that serde writes, and then those that it reads. Else empty.
    pub adopted_names: Vec<Text>,
    pub docs: Vec<DocLine>,
    /// Its doc comment, as attributes.
    pub doc_comment: TokenStream,
    /// Each `#[doc(...)]`.
    pub doc_options: TokenStream,
    /// The whole `#[deprecated]` attribute, or nothing.
    pub deprecated: TokenStream,
    pub allows: TokenStream,
    /// `A`, as against `A()`, `A {}` and variants with fields.
    pub is_unit: bool,
    pub fields: Vec<Field>,
    /// Empty if the value is implicit.
    pub discriminant: Vec<TokenTree>,
    /// Only for a constant of `flags!`.
    pub definition: Option<Definition>,
}

pub struct Definition {
    /// All but ours.
    pub attributes: TokenStream,
    pub expression: TokenStream,
    /// It is a `const _`, and has a private identifier from us.
    pub is_unnamed: bool,
}

impl VariantInput {
    /// Reads only the parts that a constant has too.
    pub(super) fn new(
        ident: Ident,
        attributes: &Attributes,
        form: Form,
        errors: &mut Errors,
    ) -> Self {
        Self {
            ident,
            options: read_variant_options(attributes, form, errors),
            serde: SerdeAttributes::default(),
            adopted_names: Vec::new(),
            docs: Vec::new(),
            doc_comment: TokenStream::new(),
            doc_options: TokenStream::new(),
            deprecated: TokenStream::new(),
            allows: attributes.allows(),
            is_unit: true,
            fields: Vec::new(),
            discriminant: Vec::new(),
            definition: None,
        }
    }

    pub fn is_unnamed(&self) -> bool {
        self.definition
            .as_ref()
            .is_some_and(|definition| definition.is_unnamed)
    }

    pub fn has_fields(&self) -> bool {
        !self.fields.is_empty()
    }

    pub fn only_field(&self) -> Option<&Field> {
        self.fields.first().filter(|_| self.fields.len() == 1)
    }
}
