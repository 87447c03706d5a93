//! What `#[enumstr::constants]` adds to a struct around an integer.

use quote::{quote, quote_spanned};

use super::conversions::value_trait;
use super::parsing::from_name;
use super::symbols::{Helper, NAMES, NUMBER_LOOKUP, VALUES};
use super::tokens::number;
use super::{Code, Emitter, data, description};
use crate::errors::Errors;
use crate::model::{IntegerField, Item, Newtype, Numbering, Parsing};

impl Emitter<'_> {
    /// Only these two functions name the field, so that a wrong `repr` or `member` is not reported at every use.
    pub(super) fn newtype_access(&self, code: &mut Code) {
        let (Some(Newtype { field, .. }), Some(Numbering { repr, .. })) =
            (&self.model.newtype, &self.model.numbers)
        else {
            return;
        };
        let (inside, around) = match field {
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
        self.serde_of_struct(numbers, &mut code);
        code
    }

    fn names_of_constants(&self, numbers: &Numbering, code: &mut Code) {
        let repr = &numbers.repr;
        let len = number(self.model.listed);
        let any = Helper::Any;
        let own = Helper::Number;
        let from_index = Helper::FromIndex;
        let values = self.listed_values(numbers);
        self.listed_names(code);
        code.beside(quote!(const #VALUES: &[#repr; #len] = &[#(#values),*];));
        let find_index = if let Some(lookup) = &self.lookups.numbers {
            let indices = numbers.values.indices();
            let values: Vec<_> = indices
                .map(|at| quote!(#VALUES[#at] as __e::i128))
                .collect();
            code.beside(data::number_lookup(lookup, &values));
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
        let spellings = self.spellings(parsing, &quote!(#NAMES));
        let unnamed = description::unnamed(&numbers.unnamed);
        let form = self.form_of_open(|forms| forms.of_enum);
        let name = code.owner.name(Item::Name);
        let from_index = Helper::FromIndex;
        code.implement(quote!(__e::Derived)).body(quote! {
            #spellings
            #unnamed
            #form
            const __HOLDS_ANY_NUMBER: __e::bool = true;
            #[inline]
            fn __name(&self) -> __e::Option<&'static __e::str> { Self::#name(self) }
            #[inline]
            fn __from_index(__index: __e::usize) -> __e::Option<Self> { Self::#from_index(__index) }
        });
    }

    fn newtype_traits(&self, numbers: &Numbering, code: &mut Code) {
        let repr = &numbers.repr;
        let ty = &self.declared.ty;
        let any = Helper::Any;
        let own = Helper::Number;
        value_trait(
            numbers,
            &quote!(__e::Some(Self::#any(repr))),
            &quote!(Self::#own(self)),
            code,
        );
        code.implement_item(Item::ImplDisplay, quote!(__e::Display))
            .fmt(self.display_any_number(numbers, self.declared.name(Item::Name), own));
        code.implement_item(Item::ImplDebug, quote!(__e::fmt::Debug))
            .fmt(quote!(__e::fmt::Debug::fmt(&__e::Open::<Self>::new(Self::#own(self)), __f)));
        code.implement_item(Item::ImplFromNumber, quote!(__e::From<#repr>))
            .body(quote!(#[inline] fn from(repr: #repr) -> Self { Self::#any(repr) }));
        code.implement_item(Item::ImplIntoNumber, quote!(__e::From<#ty>))
            .on(repr)
            .body(quote!(#[inline] fn from(value: #ty) -> Self { <#ty>::#own(&value) }));
    }
}
