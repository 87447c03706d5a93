//! What `#[enumstr::constants]` adds to a struct around an integer.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use super::conversions::value_trait;
use super::symbols::{Helper, NAME_LOOKUP, NAMES, NUMBER_LOOKUP, VALUES};
use super::tokens::number;
use super::{Code, Emitter, data, description, schemars, serde};
use crate::errors::Errors;
use crate::model::{Item, Newtype, Numbering, Parsing};

impl Emitter<'_> {
    /// Only these two functions name the field, so that a wrong `repr` or `member` is not reported at every use.
    pub(super) fn newtype_access(&self, code: &mut Code) {
        let (
            Some(Newtype {
                member, repr_span, ..
            }),
            Some(Numbering { repr, .. }),
        ) = (&self.model.newtype, &self.model.numbers)
        else {
            return;
        };
        let span = Span::call_site().located_at(*repr_span);
        let (inside, around) = match member {
            Some(member) => (
                quote_spanned!(span=> (self.#member)),
                quote!(Self { #member: (__number) as _ }),
            ),
            None => (Errors::stand_in(), Errors::stand_in()),
        };
        code.helper(Helper::Number)
            .const_fn(quote!((&self) -> #repr { #inside }));
        code.helper(Helper::Any)
            .const_fn(quote!((__number: #repr) -> Self { #around }));
    }

    pub(super) fn newtype_code(&self) -> Code<'_> {
        let mut code = Code::new(&self.declared);
        let (Some(parsing), Some(numbers)) = (&self.model.parsing, &self.model.numbers) else {
            return code;
        };
        self.names_of_constants(numbers, &mut code);
        self.newtype_description(parsing, numbers, &mut code);
        self.parsing(parsing, &mut code);
        self.iter(&mut code);
        self.newtype_traits(numbers, &mut code);
        if let Some(forms) = &self.model.serde {
            serde::of_newtype(forms.key, forms.of_enum, &mut code);
            if let Some(schemas) = &self.model.schemas {
                schemars::import(schemas, &mut code);
                schemars::of_any_number(forms.of_enum, numbers, &schemas.enum_docs, &mut code);
            }
        }
        code
    }

    fn names_of_constants(&self, numbers: &Numbering, code: &mut Code) {
        let (repr, len, indices) = (
            &numbers.repr,
            number(self.model.listed),
            numbers.values.indices(),
        );
        let names = data::strings(&Vec::from_iter(
            indices
                .clone()
                .map(|index| &self.model.variants[index].name),
        ));
        let values = indices.clone().map(|index| self.value(numbers, index));
        code.beside(quote! {
            const #NAMES: &[&__e::str] = #names;
            const #VALUES: &[#repr; #len] = &[#(#values),*];
        });
        let wide_values = indices.map(|index| quote!(#VALUES[#index] as __e::i128));
        code.beside(match &self.lookups.numbers {
            Some(lookup) => data::number_lookup(lookup, wide_values),
            None => quote!(const #NUMBER_LOOKUP: &__e::NumberLookup = &__e::NumberLookup::Listed(&[#(#wide_values),*]);),
        });

        let (any, own, from_index) = (Helper::Any, Helper::Number, Helper::FromIndex);
        code.helper(from_index).const_fn(quote! {
            (__index: __e::usize) -> __e::Option<Self> {
                if __index < #VALUES.len() { __e::Some(Self::#any(#VALUES[__index])) } else { __e::None }
            }
        });
        code.item(
            Item::Names,
            "The names, in declaration order and without aliases.",
        )
        .constant(quote!(: &'static [&'static __e::str] = #NAMES;));
        code.item(Item::Name, "The name of this number, if it has one.").const_fn(quote! {
            (&self) -> __e::Option<&'static __e::str> {
                let __index = #NUMBER_LOOKUP.find_wide(Self::#own(self) as __e::i128);
                if __index < #VALUES.len() && #VALUES[__index] == Self::#own(self) { __e::Some(#NAMES[__index]) } else { __e::None }
            }
        });
        code.item(Item::FromName, "The constant that has this name or alias.").const_fn(quote! {
            (text: &__e::str) -> __e::Option<Self> { Self::#from_index(<Self as __e::Derived>::#NAME_LOOKUP.find(text.as_bytes())) }
        });
    }

    fn newtype_description(&self, parsing: &Parsing, numbers: &Numbering, code: &mut Code) {
        let (spellings, unnamed) = (
            self.spellings(parsing, &quote!(#NAMES)),
            description::unnamed(&numbers.unnamed),
        );
        let form = self
            .model
            .serde
            .as_ref()
            .and_then(|forms| serde::form_of_open(forms.of_enum));
        let (name, from_index) = (code.owner.name(Item::Name), Helper::FromIndex);
        code.implement(quote!(__e::Derived)).body(quote! {
            #spellings
            #unnamed
            #form
            const __IS_NEWTYPE: __e::bool = true;
            #[inline]
            fn __name(&self) -> __e::Option<&'static __e::str> { Self::#name(self) }
            #[inline]
            fn __from_index(__index: __e::usize) -> __e::Option<Self> { Self::#from_index(__index) }
        });
    }

    fn newtype_traits(&self, numbers: &Numbering, code: &mut Code) {
        let (repr, ty, any, own) = (
            &numbers.repr,
            &self.declared.ty,
            Helper::Any,
            Helper::Number,
        );
        value_trait(
            numbers,
            &quote!(__e::Some(Self::#any(repr))),
            &quote!(Self::#own(self)),
            code,
        );
        let as_open = |format: TokenStream| quote!(#format::fmt(&__e::Open::<Self>::new(Self::#own(self)), __f));
        for (item, format) in [
            (Item::ImplDisplay, quote!(__e::Display)),
            (Item::ImplDebug, quote!(__e::fmt::Debug)),
        ] {
            code.implement_item(item, format.clone())
                .fmt(as_open(format));
        }
        code.implement_item(Item::ImplFromNumber, quote!(__e::From<#repr>))
            .body(quote!(#[inline] fn from(repr: #repr) -> Self { Self::#any(repr) }));
        code.implement_item(Item::ImplIntoNumber, quote!(__e::From<#ty>))
            .on(repr)
            .body(quote!(#[inline] fn from(value: #ty) -> Self { <#ty>::#own(&value) }));
    }
}
