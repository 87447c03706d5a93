//! What `#[enumstr::constants]` adds to a struct around an integer.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use crate::emit::builder::Code;
use crate::emit::conversions::{own_text_error, value_trait};
use crate::emit::data::{self, unsuffixed};
use crate::emit::description::{self, NEED_DERIVED, form_of_open, optional_name_in_derived};
use crate::emit::emitter::{Emitter, Output};
use crate::emit::integrations::clap::clap_of_declared_struct;
use crate::emit::integrations::serde::serde_of_declared_struct;
use crate::emit::parsing::from_name;
use crate::emit::spans::quieted;
use crate::emit::symbols::{Helper, NAMES, NUMBER_LOOKUP, VALUES};
use crate::errors::Errors;
use crate::model::{IntegerField, Item, Newtype, Numbering, OtherConstant, Parsing};

impl Emitter<'_> {
    pub fn newtype(&self, newtype: &Newtype) -> Output {
        let Newtype {
            parsing, numbers, ..
        } = newtype;
        let mut code = Code::new(&self.declared);
        self.names_of_constants(numbers, &mut code);
        self.newtype_description(parsing, numbers, &mut code);
        self.parsing(parsing, Some(numbers), &mut code);
        self.iter("named constants", &mut code);
        self.newtype_traits(numbers, &mut code);
        if let Some(serde) = &parsing.serde {
            serde_of_declared_struct(serde, numbers, &mut code);
        }

        if let Some(clap) = &parsing.clap {
            clap_of_declared_struct(clap, parsing, &quote!(__e::number_argument), &mut code);
        }

        let mut user_code = Code::new(&self.declared);
        field_access(newtype, &mut user_code);
        other_constants_are_of_other_types(newtype, &mut user_code);
        own_text_error(parsing, &mut user_code);
        self.assertions(numbers, &mut user_code);
        Output {
            declarations: TokenStream::new(),
            generated: vec![code.into_block()],
            user_code: user_code.finish(),
        }
    }

    fn names_of_constants(&self, numbers: &Numbering, code: &mut Code) {
        let repr = &numbers.repr;
        let len = unsuffixed(self.model.listed);
        let any = Helper::Any;
        let own = Helper::Number;
        let from_index = Helper::FromIndex;
        let values = self.listed_values(numbers);
        self.listed_names(true, code);
        code.define(
            VALUES,
            quote!(const #VALUES: &[#repr; #len] = &[#(#values),*];),
        );
        let find_index = if let Some(lookup) = &self.lookups.numbers {
            let indices = numbers.values.indices();
            let values: Vec<_> = indices
                .map(|at| quote!(#VALUES[#at] as __e::i128))
                .collect();
            code.define(NUMBER_LOOKUP, data::number_lookup(lookup, &values));
            quote!(let __index = #NUMBER_LOOKUP.find_wide(Self::#own(self) as __e::i128);)
        } else {
            quote! {
                let mut __index = 0;
                while __index < #VALUES.len() && #VALUES[__index] != Self::#own(self) { __index += 1; }
            }
        };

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
                #find_index
                if __index < #VALUES.len() && #VALUES[__index] == Self::#own(self) { __e::Some(#NAMES[__index]) } else { __e::None }
            }
        });
        from_name(code);
    }

    fn newtype_description(&self, parsing: &Parsing, numbers: &Numbering, code: &mut Code) {
        let spellings = self.spellings(parsing, &quote!(#NAMES), None);
        let unnamed = description::unnamed(&numbers.unnamed);
        let form = form_of_open(parsing.serde.as_ref());
        let name = optional_name_in_derived(code.owner);
        let from_index = Helper::FromIndex;
        code.implement_hidden(quote!(__e::Derived)).only_for(NEED_DERIVED).body(quote! {
            #spellings
            #unnamed
            #form
            #name
            #[inline]
            fn __from_index(__index: __e::usize) -> __e::Option<Self> { Self::#from_index(__index) }
        });
    }

    fn newtype_traits(&self, numbers: &Numbering, code: &mut Code) {
        let repr = &numbers.repr;
        let ty = &self.declared.ty;
        let any = Helper::Any;
        let own = Helper::Number;
        let name = code.owner.name(Item::Name);
        value_trait(
            numbers,
            &quote!(__e::Some(Self::#any(repr))),
            &quote!(Self::#own(self)),
            None,
            code,
        );
        code.implement_item(Item::ImplDisplay, quote!(__e::Display))
            .fmt(self.display_any_number(numbers, &name, own));
        code.implement_item(Item::ImplDebug, quote!(__e::fmt::Debug))
            .fmt(
                quote!(__e::debug_any_number::<Self, _>(Self::#own(self), Self::#name(self), __f)),
            );
        code.implement_item(Item::ImplFromNumber, quote!(__e::From<#repr>))
            .body(quote!(#[inline] fn from(repr: #repr) -> Self { Self::#any(repr) }));
        code.implement_item(Item::ImplIntoNumber, quote!(__e::From<#ty>))
            .on(repr)
            .body(quote!(#[inline] fn from(value: #ty) -> Self { <#ty>::#own(&value) }));
    }
}

/// Only these two functions name the field, so that a wrong `repr` or `member` is not reported at every use.
fn field_access(newtype: &Newtype, code: &mut Code) {
    let repr = &newtype.numbers.repr;
    let (inside, around) = match &newtype.field {
        Some(IntegerField { member, repr_span }) => (
            quote_spanned!(*repr_span=> (self.#member)),
            quote!(Self { #member: (__number) as _ }),
        ),
        None => (Errors::stand_in(), Errors::stand_in()),
    };
    code.helper(Helper::Number)
        .const_fn(quote!((&self) -> #repr { #inside }));
    code.helper(Helper::Any)
        .const_fn(quote!((__number: #repr) -> Self { #around }));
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
