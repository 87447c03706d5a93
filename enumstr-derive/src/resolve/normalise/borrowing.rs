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
    match ty {
        Type::Group(fragment) => of_type(*fragment.elem),
        Type::Reference(reference) => Some(Borrowing {
            lifetime: reference.lifetime,
            is_cow: false,
        }),
        Type::Path(ty) => {
            let last = ty
                .path
                .segments
                .into_iter()
                .next_back()
                .filter(|last| last.ident == "Cow")?;
            let PathArguments::AngleBracketed(arguments) = last.arguments else {
                return None;
            };
            let GenericArgument::Lifetime(lifetime) = arguments.args.into_iter().next()? else {
                return None;
            };
            // Few texts live for ever, so a `Cow<'static, str>` copies.
            let lifetime = Some(lifetime).filter(|lifetime| lifetime.ident != "static");
            Some(Borrowing {
                lifetime,
                is_cow: true,
            })
        }
        _ => None,
    }
}
