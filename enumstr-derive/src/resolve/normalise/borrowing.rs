//! Whether a field borrows text, by how its type is spelled.

use proc_macro2::TokenStream;
use syn::{GenericArgument, Lifetime, PathArguments, Type};

#[derive(Default)]
pub struct Borrowing {
    pub lifetime: Option<Lifetime>,
    pub is_cow: bool,
}

impl Borrowing {
    pub fn of(ty: &TokenStream) -> Self {
        syn::parse2(ty.clone())
            .ok()
            .and_then(of_type)
            .unwrap_or_default()
    }
}

fn of_type(ty: Type) -> Option<Borrowing> {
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
            match arguments.args.iter().collect::<Vec<_>>()[..] {
                [
                    GenericArgument::Lifetime(lifetime),
                    GenericArgument::Type(text),
                ] if is_str(text) => Some(Borrowing {
                    // Input is seldom `'static`, so a `Cow<'static, str>` copies it.
                    lifetime: (lifetime.ident != "static").then(|| lifetime.clone()),
                    is_cow: true,
                }),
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
