//! How a struct with `#[enumstr::constants]` keeps a number, and finds its name.

use proc_macro2::Span;
use quote::{quote, quote_spanned};

use super::any_number::NAME_DOC;
use crate::emit::builder::Code;
use crate::emit::data::{self, unsuffixed};
use crate::emit::emitter::Emitter;
use crate::emit::needs::Need;
use crate::emit::spans::quieted;
use crate::emit::symbols::Helper;
use crate::errors::Errors;
use crate::model::{IntegerField, Item, Newtype, Numbering, OtherConstant};

impl Emitter<'_> {
    /// What rustc must check, even if nothing uses it.
    pub fn newtype_checks(&self, newtype: &Newtype, user_code: &mut Code) {
        self.need(Need::Item(Item::ToRepr));
        self.need(Need::Any);
        other_constants_are_of_other_types(newtype, user_code);
    }

    pub fn part_of_newtype(
        &self,
        need: Need,
        newtype: &Newtype,
        numbers: &Numbering,
        code: &mut Code,
        user_code: &mut Code,
    ) {
        let repr = &numbers.repr;
        match need {
            // Only these two name the field, so that a wrong `repr` or `member` is not reported at every use.
            Need::Item(Item::ToRepr) => {
                let number = match &newtype.field {
                    Some(IntegerField { member, repr_span }) => {
                        quote_spanned!(*repr_span=> (self.#member))
                    }
                    None => Errors::stand_in(),
                };
                user_code
                    .private(need)
                    .const_fn(quote!((&self) -> #repr { #number }));
            }
            Need::Any => {
                let value = match &newtype.field {
                    Some(IntegerField { member, .. }) => quote!(Self { #member: (__number) as _ }),
                    None => Errors::stand_in(),
                };
                user_code
                    .private(need)
                    .const_fn(quote!((__number: #repr) -> Self { #value }));
            }
            Need::ValueTable => {
                let len = unsuffixed(self.model.listed);
                let values = self.listed_values(numbers);
                code.define(need, quote!(: &[#repr; #len] = &[#(#values),*];));
            }
            Need::NumberLookup => {
                let table = self.need(Need::ValueTable);
                let mut values = Vec::new();
                for index in numbers.values.indices() {
                    values.push(quote!(#table[#index] as __e::i128));
                }
                if let Some(lookup) = &self.lookups.numbers {
                    code.add(data::number_lookup(&self.need(need), lookup, &values));
                }
            }
            Need::FromIndex => {
                let (values, any) = (self.need(Need::ValueTable), self.need(Need::Any));
                code.private(need).const_fn(quote! {
                    (__index: __e::usize) -> __e::Option<Self> {
                        if __index < #values.len() { __e::Some(Self::#any(#values[__index])) } else { __e::None }
                    }
                });
            }
            Need::Item(Item::Name) => self.name_of_constant(code),
            Need::Item(Item::Iter) => self.iter("named constants", code),
            _ => self.name_tables(need, code),
        }
    }

    fn name_of_constant(&self, code: &mut Code) {
        let (values, names) = (self.need(Need::ValueTable), self.need(Need::NameTable));
        let to_repr = code.owner.name(Item::ToRepr);
        let find_index = if self.lookups.numbers.is_some() {
            let lookup = self.need(Need::NumberLookup);
            quote!(let __index = #lookup.find_wide(Self::#to_repr(self) as __e::i128);)
        } else {
            quote! {
                let mut __index = 0;
                while __index < #values.len() && #values[__index] != Self::#to_repr(self) { __index += 1; }
            }
        };
        code.item(Item::Name, NAME_DOC).const_fn(quote! {
            (&self) -> __e::Option<&'static __e::str> {
                #find_index
                if __index < #values.len() && #values[__index] == Self::#to_repr(self) { __e::Some(#names[__index]) } else { __e::None }
            }
        });
    }
}

/// A constant of the newtype would silently get no name, if its type is spelled another way.
fn other_constants_are_of_other_types(newtype: &Newtype, code: &mut Code) {
    if newtype.other_constants.is_empty() {
        return;
    }
    let own = &code.owner.ty;
    // The inherent constant hides that of the trait, and only the newtype has it.
    code.add(quote! {
        struct __Probe<__T>(__T);
        impl __Probe<#own> { const __IS_THE_NEWTYPE: __e::bool = true; }
        trait __AnyType { const __IS_THE_NEWTYPE: __e::bool = false; }
        impl<__T> __AnyType for __Probe<__T> {}
    });
    for (position, OtherConstant { ident, ty, allows }) in
        newtype.other_constants.iter().enumerate()
    {
        // The type may hold `Self`, so it stands in the `impl`.
        let is_the_newtype = Helper::IsTheNewtype(position);
        let ty = quieted(ty);
        code.helper(is_the_newtype)
            .with(allows)
            .constant(quote!(: __e::bool = <__Probe<#ty>>::__IS_THE_NEWTYPE;));
        let message = format!(
            "`{ident}` gets no name, because its type is spelled another way than the `impl` spells it; \
             add `#[enumstr(skip)]`, which changes nothing, or write its type as `Self`"
        );
        let span = Span::call_site().located_at(ident.span());
        code.add(quote_spanned!(span=> const _: () = if <#own>::#is_the_newtype { __e::panic!("{}", #message) };));
    }
}
