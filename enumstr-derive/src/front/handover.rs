//! The hidden struct that carries a declaration to the derive. It has a field for each constant.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::attributes::{carried, conditions};
use crate::read::Meta;

pub struct Handover<'a> {
    pub crate_path: &'a TokenStream,
    pub attributes: &'a [Meta],
    /// `struct` or `impl` for `flags!`, and `const` for the attribute.
    pub keyword: Ident,
    pub ty: TokenStream,
    /// Empty where an option gives it.
    pub repr: TokenStream,
    /// What [`constant`] makes.
    pub constants: TokenStream,
}

impl Handover<'_> {
    pub fn into_tokens(self) -> TokenStream {
        let Self {
            crate_path,
            attributes,
            keyword,
            ty,
            repr,
            constants,
        } = self;
        let conditions = conditions(attributes);
        let carried = carried(attributes);
        quote! {
            #conditions
            const _: () = {
                #[derive(#crate_path::__private::Newtype)]
                #carried
                #[__enumstr(#keyword (#crate_path) (#ty) (#repr))]
                struct __Handover(#constants);
            };
        }
    }
}

/// `definition` is `= value` in `flags!`. For the attribute, it is `:` if the item gets a name, else empty.
pub fn constant(attributes: &[Meta], ident: &Ident, definition: &TokenStream) -> TokenStream {
    let carried = carried(attributes);
    quote!(#carried #[__enumstr(#ident #definition)] (),)
}
