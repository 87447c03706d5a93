//! What a type is, as far as its spelling shows. A macro cannot resolve a name.

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::{GenericArgument, Lifetime, PathArguments, Type};

use crate::errors::Errors;
use crate::tokens::ungroup;

#[derive(Default)]
pub struct Borrowing {
    pub lifetime: Option<Lifetime>,
    pub is_cow: bool,
}

pub fn is_text(ty: &TokenStream) -> bool {
    let holds_str = ungroup(ty.clone())
        .iter()
        .any(|token| matches!(token, TokenTree::Ident(word) if word == "str"));
    holds_str || last_word(ty).is_some_and(|word| word == "String")
}

/// rustc would report a type that is no integer at each of its uses, so the caller must not use one.
pub fn may_be_an_integer(ty: &TokenStream, errors: &mut Errors) -> bool {
    let is_wrong = is_surely_no_integer(ty);
    if is_wrong {
        errors.add(
            ty.span(),
            "this is no integer; write a type such as `u32`, or an alias of one such as `c_int`",
        );
    }
    !is_wrong
}

/// `false` for any path that could be an alias of an integer.
fn is_surely_no_integer(ty: &TokenStream) -> bool {
    match last_word(ty) {
        Some(word) => {
            [
                "String", "str", "bool", "char", "f32", "f64", "Vec", "Option", "Box",
            ]
            .iter()
            .any(|name| word == name)
                || word.to_string().starts_with("NonZero")
        }
        None => syn::parse2(ty.clone()).is_ok_and(|ty| !matches!(bare(&ty), Type::Macro(_))),
    }
}

/// `None` if the type is no path.
fn last_word(ty: &TokenStream) -> Option<Ident> {
    match bare(&syn::parse2(ty.clone()).ok()?) {
        Type::Path(ty) => Some(ty.path.segments.last()?.ident.clone()),
        _ => None,
    }
}

/// `None` unless it is a `&str` or a `Cow<str>`.
pub fn borrowing(ty: Type) -> Option<Borrowing> {
    match bare(&ty) {
        Type::Reference(reference) if is_str(&reference.elem) => Some(Borrowing {
            lifetime: reference.lifetime.clone(),
            is_cow: false,
        }),
        Type::Path(ty) => {
            let last = ty.path.segments.last().filter(|last| last.ident == "Cow")?;
            let PathArguments::AngleBracketed(arguments) = &last.arguments else {
                return None;
            };
            let mut arguments = arguments.args.iter();
            match (arguments.next()?, arguments.next()?, arguments.next()) {
                (GenericArgument::Lifetime(lifetime), GenericArgument::Type(text), None)
                    if is_str(text) =>
                {
                    Some(Borrowing {
                        // Input is seldom `'static`, so a `Cow<'static, str>` copies it.
                        lifetime: (lifetime.ident != "static").then(|| lifetime.clone()),
                        is_cow: true,
                    })
                }
                _ => None,
            }
        }
        _ => None,
    }
}

fn is_str(ty: &Type) -> bool {
    matches!(bare(ty), Type::Path(ty) if ty.path.segments.last().is_some_and(|last| last.ident == "str"))
}

/// The type without parentheses, and without the invisible group of a macro's fragment.
fn bare(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => bare(&group.elem),
        Type::Paren(group) => bare(&group.elem),
        ty => ty,
    }
}
