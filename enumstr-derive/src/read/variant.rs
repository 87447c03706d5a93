//! The variants, as written.

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{FieldsNamed, FieldsUnnamed, Lit};

use super::attribute::{self, Attribute};
use super::tokens::{Tokens, into_ident, take_expression, take_punct};
use super::variant_options::VariantOptions;
use crate::errors::Errors;

pub struct VariantInput {
    pub ident: Ident,
    pub options: VariantOptions,
    pub docs: Vec<DocLine>,
    /// The whole `#[deprecated]` attribute, or nothing.
    pub deprecated: Option<TokenStream>,
    /// `A`, as against `A()`, `A {}` and variants with fields.
    pub is_unit: bool,
    pub has_fields: bool,
    /// Read only for `other` and `catch_all`.
    pub only_field: Option<Field>,
    /// Empty if the value is implicit.
    pub discriminant: Vec<TokenTree>,
}

pub enum DocLine {
    Text(String),
    /// A macro call, as in `#[doc = include_str!(...)]`.
    Macro(TokenStream),
}

pub struct Field {
    /// Its name, or `0`.
    pub member: TokenStream,
    pub ty: TokenStream,
}

pub fn read_all(body: TokenStream, errors: &mut Errors) -> Vec<VariantInput> {
    let mut tokens = body.into_iter().peekable();
    std::iter::from_fn(|| read_one(&mut tokens, errors)).collect()
}

fn read_one(tokens: &mut Tokens, errors: &mut Errors) -> Option<VariantInput> {
    let attributes = attribute::take_all(tokens);
    // The grammar allows a visibility here, and a macro may pass an empty one.
    let ident = tokens.find_map(|token| into_ident(token).filter(|word| word != "pub"))?;
    let fields = match tokens.next_if(|token| matches!(token, TokenTree::Group(_))) {
        Some(TokenTree::Group(fields)) => Some(fields),
        _ => None,
    };
    take_punct(tokens, '=');
    let discriminant = take_expression(tokens);

    let has_fields = fields
        .as_ref()
        .is_some_and(|fields| !fields.stream().is_empty());
    let options = VariantOptions::read(&attributes, has_fields, errors);
    if let Some(fields) = &fields {
        refuse_field_options(fields, errors);
    }
    let needs_field = options.other.is_some() || options.catch_all.is_some();
    let named = |name| {
        attributes
            .iter()
            .filter(move |attribute| attribute.name == name)
    };
    Some(VariantInput {
        ident,
        options,
        docs: named("doc").flat_map(doc_lines).collect(),
        deprecated: named("deprecated")
            .next()
            .map(|Attribute { name, rest }| quote!(#[#name #(#rest)*])),
        is_unit: fields.is_none(),
        has_fields,
        only_field: fields.filter(|_| needs_field).and_then(only_field),
        discriminant,
    })
}

fn refuse_field_options(fields: &Group, errors: &mut Errors) {
    let mut tokens = fields.stream().into_iter().peekable();
    while tokens.peek().is_some() {
        for attribute in attribute::take_all(&mut tokens) {
            if attribute.name == "enumstr" {
                let message = "a field takes no options; move them to its variant";
                errors.add(attribute.name.span(), message);
            }
        }
        tokens.next();
    }
}

fn only_field(fields: Group) -> Option<Field> {
    let fields = match fields.delimiter() {
        Delimiter::Brace => {
            syn::parse2::<FieldsNamed>(fields.into_token_stream())
                .ok()?
                .named
        }
        _ => {
            syn::parse2::<FieldsUnnamed>(fields.into_token_stream())
                .ok()?
                .unnamed
        }
    };
    let field = fields.first().filter(|_| fields.len() == 1)?;
    Some(Field {
        member: field
            .ident
            .as_ref()
            .map_or_else(|| quote!(0), ToTokens::to_token_stream),
        ty: field.ty.to_token_stream(),
    })
}

/// Each line less one leading space.
fn doc_lines(attribute: &Attribute) -> Vec<DocLine> {
    let Some(value) = attribute.value() else {
        return Vec::new();
    };
    if let [TokenTree::Literal(literal)] = value {
        if let Lit::Str(text) = Lit::new(literal.clone()) {
            let line = |line: &str| DocLine::Text(line.strip_prefix(' ').unwrap_or(line).into());
            return text.value().split('\n').map(line).collect();
        }
    }
    vec![DocLine::Macro(value.iter().cloned().collect())]
}
