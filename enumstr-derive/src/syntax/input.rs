//! A declaration, as written.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Generics, Visibility};

use super::attributes::{Attributes, DocLine};
use super::options::on_type::TypeOptions;
use super::options::on_variant::VariantOptions;
use super::options::read_variant_options;
use super::serde_attributes::SerdeAttributes;
use crate::errors::Errors;
use crate::model::{Declaration, Field, Form, OtherConstant, Storage};

pub struct Input {
    pub ty: TypeInput,
    pub variants: Vec<VariantInput>,
}

pub struct TypeInput {
    pub declaration: Declaration,
    pub source: Source,
    pub options: TypeOptions,
    pub written_options: TokenStream,
    pub serde: SerdeAttributes,
    /// Its doc comment, as attributes.
    pub doc_comment: TokenStream,
    pub is_deprecated: bool,
}

/// What only one form has.
pub enum Source {
    Enum(Layout),
    Flags {
        storage: Storage,
        /// A derive of serde's that needs the impls of the field.
        serde_derive: Option<Span>,
    },
    Constants(Block),
}

/// The attributes of an enum that its kind gets too.
pub struct Layout {
    /// The words in `#[repr(...)]`.
    pub repr: Vec<Ident>,
    pub is_non_exhaustive: bool,
}

impl TypeInput {
    pub fn new(
        visibility: Visibility,
        ident: Ident,
        generics: Generics,
        source: Source,
        options: TypeOptions,
        attributes: &Attributes,
    ) -> Self {
        let crate_path = options
            .crate_path
            .as_ref()
            .map_or_else(|| quote!(::enumstr), |path| path.argument.to_token_stream());
        // serde's derive stands on an enum itself. On a struct it reads no names.
        let serde = match source {
            Source::Enum(_) => SerdeAttributes::new(attributes),
            Source::Flags { .. } | Source::Constants(_) => SerdeAttributes::default(),
        };
        Self {
            declaration: Declaration {
                visibility,
                ident,
                generics,
                allows: attributes.allows(),
                crate_path,
            },
            source,
            options,
            written_options: attributes.joined("enumstr"),
            serde,
            doc_comment: attributes.docs(true),
            is_deprecated: attributes.has("deprecated"),
        }
    }

    /// The words in an enum's `#[repr(...)]`. On a struct they say nothing about its numbers.
    pub fn repr_words(&self) -> &[Ident] {
        match &self.source {
            Source::Enum(layout) => &layout.repr,
            Source::Flags { .. } | Source::Constants(_) => &[],
        }
    }
}

/// The `impl` that `#[enumstr::constants]` stands on.
pub struct Block {
    pub ty: TokenStream,
    /// Its functions, and its constants of other types.
    pub other_items: Vec<Ident>,
    pub other_constants: Vec<OtherConstant>,
}

pub struct VariantInput {
    pub ident: Ident,
    pub options: VariantOptions,
    pub written_options: TokenStream,
    pub serde: SerdeAttributes,
    pub docs: Vec<DocLine>,
    /// It has `#[doc(hidden)]`.
    pub is_hidden: bool,
    /// Its doc comment, as attributes.
    pub doc_comment: TokenStream,
    /// Each `#[doc(...)]`.
    pub doc_options: TokenStream,
    /// The whole `#[deprecated]` attribute, or nothing.
    pub deprecated: TokenStream,
    /// Each `#[cfg]`. A derive sees only those that are on.
    pub conditions: TokenStream,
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
            written_options: attributes.joined("enumstr"),
            serde: SerdeAttributes::default(),
            docs: attributes.doc_lines(),
            is_hidden: attributes.is_doc_hidden(),
            doc_comment: TokenStream::new(),
            doc_options: attributes.docs(false),
            deprecated: TokenStream::new(),
            conditions: TokenStream::new(),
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
