//! The variants, as written.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use syn::Member;

use super::attribute::{Attributes, DocLine};
use super::entry::Text;
use super::enum_options;
use super::serde_attributes::SerdeAttributes;
use super::syntax::{take_expression, take_type};
use super::tokens::{Tokens, as_ident, take, take_group, take_punct, take_through_comma};
use super::variant_options::{self, VariantOptions};
use crate::errors::Errors;
use crate::model::{Field, Form};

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

pub fn read_all(body: TokenStream, errors: &mut Errors) -> Vec<VariantInput> {
    let body: Vec<_> = body.into_iter().collect();
    let mut tokens = body.as_slice();
    std::iter::from_fn(|| read_one(&mut tokens, errors)).collect()
}

fn read_one(tokens: &mut Tokens, errors: &mut Errors) -> Option<VariantInput> {
    let attributes = Attributes::take(tokens);
    let ident = take_name(tokens)?;
    let fields = take_group(tokens);
    take_punct(tokens, '=');
    let unit = VariantInput::new(ident, &attributes, Form::Enum, errors);
    Some(VariantInput {
        serde: SerdeAttributes::new(&attributes),
        docs: attributes.doc_lines(),
        doc_comment: attributes.docs(true),
        doc_options: attributes.docs(false),
        deprecated: attributes.copy("deprecated"),
        is_unit: fields.is_none(),
        fields: fields.map_or_else(Vec::new, |fields| read_fields(fields, errors)),
        discriminant: take_expression(tokens),
        ..unit
    })
}

/// The grammar allows a visibility before a name, and a macro may pass an empty one.
fn take_name(tokens: &mut Tokens) -> Option<Ident> {
    std::iter::from_fn(|| take(tokens))
        .filter_map(as_ident)
        .find(|&word| word != "pub")
        .cloned()
}

fn read_fields(group: &Group, errors: &mut Errors) -> Vec<Field> {
    let list: Vec<_> = group.stream().into_iter().collect();
    let mut tokens = list.as_slice();
    let mut fields = Vec::new();
    while !tokens.is_empty() {
        for (name, _) in Attributes::take(&mut tokens).lists("enumstr") {
            errors.add(
                name.span(),
                "a field takes no options; move them to its variant",
            );
        }
        let name = (group.delimiter() == Delimiter::Brace)
            .then(|| take_name(&mut tokens))
            .flatten();
        if name.is_some() {
            take_punct(&mut tokens, ':');
        }
        fields.push(Field {
            member: name.map_or_else(|| fields.len().into(), Member::Named),
            ty: take_type(&mut tokens),
        });
        take_through_comma(&mut tokens);
    }
    fields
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
            options: variant_options::VOCABULARY.read(
                attributes,
                form,
                &enum_options::VOCABULARY,
                errors,
            ),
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
