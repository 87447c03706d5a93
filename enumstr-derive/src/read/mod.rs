//! From tokens to what the user wrote. Each option is checked here for its own form only.
//!
//! The body of the enum is read token by token, because syn needs its slow-to-build `full` feature
//! to parse every discriminant and field type that rustc accepts.

mod attribute;
mod enum_options;
mod option;
mod tokens;
mod variant;
mod variant_options;
mod vocabulary;

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use syn::{DeriveInput, Generics, Visibility};

pub use self::enum_options::{EnumOptions, Unknown};
pub use self::option::{Keyed, Text};
pub use self::tokens::ungroup;
pub use self::variant::{DocLine, Field, VariantInput};
pub use self::variant_options::Alias;
use crate::errors::Errors;

pub struct Input {
    pub visibility: Visibility,
    pub ident: Ident,
    pub generics: Generics,
    /// The words in `#[repr(...)]`.
    pub repr: Vec<Ident>,
    pub options: EnumOptions,
    pub variants: Vec<VariantInput>,
}

/// `None` if the item is no enum.
pub fn read(item: TokenStream, errors: &mut Errors) -> Option<Input> {
    let mut tokens = item.into_iter().peekable();
    let attributes = attribute::take_all(&mut tokens);
    let mut header: Vec<_> = tokens.collect();
    let body = errors.ok(take_body(&mut header))?;
    header.push(Group::new(Delimiter::Brace, TokenStream::new()).into());
    let header: DeriveInput = errors.ok(syn::parse2(header.into_iter().collect()))?;

    let repr = attributes
        .iter()
        .filter(|attribute| attribute.name == "repr");
    let repr = repr
        .filter_map(|attribute| attribute.list())
        .flat_map(ungroup);
    Some(Input {
        visibility: header.vis,
        ident: header.ident,
        generics: header.generics,
        repr: repr.filter_map(tokens::into_ident).collect(),
        options: EnumOptions::read(&attributes, errors),
        variants: variant::read_all(body, errors),
    })
}

fn take_body(item: &mut Vec<TokenTree>) -> syn::Result<TokenStream> {
    let keyword = item.iter().find_map(|token| match token {
        TokenTree::Ident(word) if word == "enum" || word == "struct" || word == "union" => {
            Some(word.clone())
        }
        _ => None,
    });
    match (keyword, item.pop()) {
        (Some(keyword), _) if keyword != "enum" => Err(syn::Error::new(
            keyword.span(),
            format!(
                "`EnumStr` works on enums, and this is a {keyword}; for a set of flags, derive it \
                 on an enum of the bits with `#[enumstr(flags = Name)]`"
            ),
        )),
        (Some(_), Some(TokenTree::Group(body))) => Ok(body.stream()),
        _ => Err(syn::Error::new(Span::call_site(), "expected an enum")),
    }
}
