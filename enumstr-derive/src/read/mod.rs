//! From tokens to what the user wrote. Each option is checked here for its own form only.
//!
//! The body of the enum is read token by token, because syn needs its slow-to-build `full` feature
//! to parse every field type that rustc accepts.

mod attribute;
mod case;
mod entry;
mod enum_options;
mod foreign;
mod fragments;
mod newtype;
mod serde_attributes;
mod syntax;
mod tokens;
mod unknown;
mod variant;
mod variant_options;
mod vocabulary;

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;
use syn::{DeriveInput, Generics, Visibility};

use self::attribute::Attributes;
pub use self::attribute::{DocLine, Meta, doc_lines, take_metas};
pub use self::case::CaseRule;
pub use self::entry::{Keyed, Text};
pub use self::enum_options::EnumOptions;
pub use self::fragments::with_visible_operands;
pub use self::newtype::{Block, crate_option, read_newtype};
pub use self::serde_attributes::{SerdeAttributes, SerdeName};
use self::tokens::as_ident;
pub use self::tokens::{Tokens, take_through};
pub use self::unknown::Unknown;
pub use self::variant::VariantInput;
pub use self::variant_options::{Alias, Assignment};
use crate::errors::Errors;
use crate::model::{Form, Storage};
use crate::tokens::ungroup;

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
    pub options: EnumOptions,
    pub variants: Vec<VariantInput>,
}

/// `None` if the declaration is no enum.
pub fn read(declaration: TokenStream, errors: &mut Errors) -> Option<Input> {
    let tokens: Vec<_> = declaration.into_iter().collect();
    let mut tokens = tokens.as_slice();
    let attributes = Attributes::take(&mut tokens);
    let (header, body) = errors.ok(split_body(tokens))?;
    let header: DeriveInput = errors.ok(syn::parse2(quote!(#(#header)* {})))?;

    let repr = attributes
        .lists("repr")
        .filter_map(|(_, list)| list)
        .flat_map(ungroup);
    Some(Input {
        visibility: header.vis,
        ident: header.ident,
        generics: header.generics,
        storage: None,
        block: None,
        repr: repr.filter_map(|token| as_ident(&token).cloned()).collect(),
        is_non_exhaustive: attributes.has("non_exhaustive"),
        allows: attributes.allows(),
        doc_comment: attributes.docs(true),
        serde: SerdeAttributes::new(&attributes),
        options: enum_options::VOCABULARY.read(
            &attributes,
            Form::Enum,
            &variant_options::VOCABULARY,
            errors,
        ),
        variants: variant::read_all(body, errors),
    })
}

fn split_body(declaration: Tokens<'_>) -> syn::Result<(Tokens<'_>, TokenStream)> {
    let mut words = declaration.iter().filter_map(as_ident);
    let keyword = words.find(|&word| word == "enum" || word == "struct" || word == "union");
    match (keyword, declaration.split_last()) {
        (Some(keyword), _) if keyword != "enum" => Err(syn::Error::new(
            keyword.span(),
            format!(
                "`EnumStr` works on enums, and this is a {keyword}; for a set of flags, write \
                 `enumstr::flags!`, and for a struct around an integer, put `#[enumstr::constants]` on its `impl`"
            ),
        )),
        (Some(_), Some((TokenTree::Group(body), header))) => Ok((header, body.stream())),
        _ => Err(syn::Error::new(Span::call_site(), "expected an enum")),
    }
}
