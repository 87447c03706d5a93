//! A type that holds any number: an enum whose `catch_all` has a field, or a newtype.
//!
//! The two differ only in how they keep a number. Each writes `to_repr`, `name`, [`Need::Any`] and
//! [`Need::FromIndex`], and the rest is built on those.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::builder::Code;
use crate::emit::conversions::{FROM_REPR_DOC, ValueImpl, parser};
use crate::emit::data::unsuffixed;
use crate::emit::description::unnamed;
use crate::emit::emitter::Emitter;
use crate::emit::needs::Need;
use crate::emit::numbers::range_pattern;
use crate::emit::parsing::from_bytes_method;
use crate::emit::symbols::{SPELLINGS, UNNAMED};
use crate::model::{AnyNumberType, Capture, CatchAllEnum, Holder, Item, Numbering};

pub const NAME_DOC: &str = "The name of this number, if it has one.";

impl Emitter<'_> {
    pub fn any_number(&self, ty: &AnyNumberType, code: &mut Code, user_code: &mut Code) {
        let numbers = &ty.numbers;
        if let Holder::Newtype(newtype) = &ty.holder {
            self.newtype_checks(newtype, user_code);
        }
        while let Some(need) = self.declared.needs.next() {
            if self.packed_names_part(need, numbers, code) {
                continue;
            }
            match &ty.holder {
                Holder::CatchAll(catch_all) => {
                    self.part_of_catch_all(need, catch_all, numbers, code)
                }
                Holder::Newtype(newtype) => {
                    self.part_of_newtype(need, newtype, numbers, code, user_code)
                }
            }
            self.printing_of_any_number(need, ty, code);
            self.parsing_of_any_number(need, ty, code);
            self.numbers_of_any_number(need, ty, code);
        }
    }

    fn part_of_catch_all(
        &self,
        need: Need,
        catch_all: &CatchAllEnum,
        numbers: &Numbering,
        code: &mut Code,
    ) {
        let CatchAllEnum {
            extras, captures, ..
        } = catch_all;
        let repr = &numbers.repr;
        match need {
            Need::Item(Item::Name) => self.name_method(Item::Name, NAME_DOC, code),
            Need::Exact => {
                let variant = self.variant_with_number(numbers);
                code.private(need)
                    .const_fn(quote!((repr: #repr) -> __e::Option<Self> { #variant }));
            }
            Need::Any => {
                let captured = self.captured_by_number(catch_all);
                let value = if self.lookups.numbers.is_none() && numbers.aliases.is_empty() {
                    // The optimiser does not fully remove an `Option` in between.
                    let arms = self.arms_from_number(numbers);
                    quote!(match repr { #arms _ => #captured })
                } else {
                    let exact = self.need(Need::Exact);
                    let listed = self.or_by_alias(numbers, quote!(Self::#exact(repr)));
                    quote!(match #listed { __e::Some(__variant) => __variant, __e::None => #captured })
                };
                code.private(need)
                    .const_fn(quote!((repr: #repr) -> Self { #value }));
            }
            Need::NameIndex => {
                let captured = self.any_capture(captures);
                let (exact, index) = (self.need(Need::Exact), self.need(Need::Index));
                code.private(need).const_fn(quote! {
                    (&self) -> __e::usize {
                        match *self {
                            #captured => match Self::#exact(repr) {
                                __e::Some(__variant) => Self::#index(&__variant),
                                __e::None => __e::usize::MAX,
                            },
                            _ => Self::#index(self),
                        }
                    }
                });
            }
            _ => {
                self.part_of_any_enum(need, extras, code);
                self.part_of_variants(need, numbers, captures, code);
            }
        }
    }

    /// The variant that stores `repr`, which is no variant's number.
    fn captured_by_number(&self, catch_all: &CatchAllEnum) -> TokenStream {
        let CatchAllEnum {
            captures,
            ranges,
            rest,
            ..
        } = catch_all;
        let rest = self.capturing(&captures[*rest], &quote!(repr));
        if ranges.is_empty() {
            return rest;
        }
        let mut arms = TokenStream::new();
        for range in ranges {
            let capture = &captures[range.index.0 - captures[0].index.0];
            let (numbers, captured) =
                (range_pattern(range), self.capturing(capture, &quote!(repr)));
            arms.extend(quote!(#numbers => #captured,));
        }
        quote!(match repr as __e::i128 { #arms _ => #rest })
    }

    /// A pattern that binds a stored number to `repr`.
    fn any_capture(&self, captures: &[Capture]) -> TokenStream {
        let mut patterns = Vec::new();
        for capture in captures {
            patterns.push(self.capturing(capture, &quote!(repr)));
        }
        quote!(#(#patterns)|*)
    }

    /// The `names` of the runtime's `PackedNames`, if that suits the type.
    fn packed_names(&self, numbers: &Numbering) -> Option<String> {
        // The string lists only the names that parse. Of equal numbers it finds the first, which may be a synonym.
        if !self.model.is_small()
            || self.model.listed < self.model.named
            || !numbers.synonyms.is_empty()
        {
            return None;
        }
        let mut packed = String::new();
        for name in self.name_list(None) {
            packed.push(u8::try_from(name.len()).ok().filter(u8::is_ascii)?.into());
            packed += name;
        }
        Some(packed)
    }

    /// With packed names, the table points into them, so that a program stores each name once.
    /// Returns whether this wrote the need.
    fn packed_names_part(&self, need: Need, numbers: &Numbering, code: &mut Code) -> bool {
        let is_of_names = matches!(need, Need::NameTable | Need::PackedNames);
        let Some(names) = is_of_names.then(|| self.packed_names(numbers)).flatten() else {
            return false;
        };
        if need == Need::PackedNames {
            code.define(need, quote!(: &__e::str = #names;));
        } else {
            let (len, packed) = (self.model.named, self.need(Need::PackedNames));
            code.define(
                need,
                quote!(: &[&__e::str] = &__e::unpack_names::<#len>(#packed);),
            );
        }
        true
    }

    fn printing_of_any_number(&self, need: Need, ty: &AnyNumberType, code: &mut Code) {
        match (need, &ty.holder) {
            (Need::Item(Item::ImplDisplay), Holder::CatchAll(CatchAllEnum { extras, .. })) => {
                self.display(&extras.displays, self.display_any_number(ty), code);
            }
            (Need::Item(Item::ImplDisplay), Holder::Newtype(_)) => {
                code.implement_item(quote!(__e::Display))
                    .fmt(self.display_any_number(ty));
            }
            (Need::Item(Item::ToStr), _) => to_str_method(&ty.numbers, code),
            (Need::Item(Item::ImplDebug), _) => {
                self.need(Need::Derived);
                let (to_repr, name) = (code.owner.name(Item::ToRepr), code.owner.name(Item::Name));
                code.implement_item(quote!(__e::fmt::Debug))
                    .fmt(quote!(__e::debug_any_number::<Self, _>(Self::#to_repr(self), Self::#name(self), __f)));
            }
            _ => {}
        }
    }

    fn display_any_number(&self, ty: &AnyNumberType) -> TokenStream {
        let (numbers, holder) = (&ty.numbers, &ty.holder);
        let owner = &self.declared;
        if self.packed_names(numbers).is_none() {
            let (derived, name, to_repr) = (
                owner.as_derived(),
                owner.name(Item::Name),
                owner.name(Item::ToRepr),
            );
            return quote!(#derived::#UNNAMED.display(Self::#name(self), Self::#to_repr(self), __f));
        }
        let which = match holder {
            // Assigned values may be equal, and each variant still has its own name.
            Holder::CatchAll(CatchAllEnum { captures, .. }) if numbers.are_assigned => {
                let index = self.need(Need::Index);
                let captured = self.any_capture(captures);
                quote!(Self::#index(self), if let #captured = *self { repr } else { 0 })
            }
            _ => {
                let to_repr = owner.name(Item::ToRepr);
                quote!(!0, Self::#to_repr(self))
            }
        };
        let print_number = if unnamed(&numbers.unnamed).is_some() {
            let derived = owner.as_derived();
            quote!(|repr, __f| #derived::#UNNAMED.display(__e::None, repr, __f))
        } else {
            quote!(__e::pad_decimal)
        };
        let (repr, values, names) = (
            &numbers.repr,
            self.listed_values(numbers),
            self.need(Need::PackedNames),
        );
        quote!({
            const __PACKED: &__e::PackedNames<#repr> = &__e::PackedNames { numbers: &[#(#values),*], names: #names };
            __PACKED.display(#which, __f, #print_number)
        })
    }

    fn parsing_of_any_number(&self, need: Need, ty: &AnyNumberType, code: &mut Code) {
        let (parsing, numbers) = (&ty.parsing, &ty.numbers);
        let repr = &numbers.repr;
        match need {
            Need::Item(Item::FromName) => {
                let found = self.find(quote!(text.as_bytes()));
                code.item(
                    Item::FromName,
                    "The value that has this name or alias. It parses no number.",
                )
                .const_fn(quote!((text: &__e::str) -> __e::Option<Self> { #found }));
            }
            Need::Item(Item::FromBytes) => {
                let found = self.find(quote!(bytes));
                let (derived, any) = (code.owner.as_derived(), self.need(Need::Any));
                let value = quote! {
                    if let __named @ __e::Some(_) = #found {
                        __named
                    } else if let __e::Ok(__number) = #derived::#UNNAMED.parse(bytes, <#repr as __e::Primitive>::__WIDTH) {
                        __e::Some(Self::#any(__number as #repr))
                    } else {
                        __e::None
                    }
                };
                from_bytes_method(value, code);
            }
            _ if need == parser(parsing) => {
                let (derived, any) = (code.owner.as_derived(), self.need(Need::Any));
                let failure = self.fallback_or(quote!(__error), parsing);
                let number = quote! {
                    match __e::number_or_error(#derived::#SPELLINGS, #derived::#UNNAMED, text, <#repr as __e::Primitive>::__WIDTH) {
                        __e::Ok(__number) => __e::Ok(Self::#any(__number as #repr)),
                        __e::Err(__error) => #failure,
                    }
                };
                self.parser(parsing, number, code);
            }
            _ => self.text_conversions(need, parsing, code),
        }
    }

    fn numbers_of_any_number(&self, need: Need, ty: &AnyNumberType, code: &mut Code) {
        let (parsing, numbers, holder) = (&ty.parsing, &ty.numbers, &ty.holder);
        let repr = &numbers.repr;
        let any = || self.need(Need::Any);
        match need {
            Need::Item(Item::FromRepr) => {
                let any = any();
                code.item(Item::FromRepr, FROM_REPR_DOC).const_fn(
                    quote!((repr: #repr) -> __e::Option<Self> { __e::Some(Self::#any(repr)) }),
                );
            }
            Need::Item(Item::ImplFromNumber) => {
                let any = any();
                code.implement_item(quote!(__e::From<#repr>))
                    .body(quote!(#[inline] fn from(repr: #repr) -> Self { Self::#any(repr) }));
            }
            Need::Item(Item::ImplValue) | Need::Numbered => {
                let (any, to_repr) = (any(), code.owner.name(Item::ToRepr));
                let mut overrides = TokenStream::new();
                // The trait follows the inherent method, which a newtype lacks.
                if let (Holder::CatchAll(_), Need::Item(_)) = (holder, need) {
                    let from_bytes = code.owner.name(Item::FromBytes);
                    overrides = quote!(#[inline] fn from_bytes(bytes: &[__e::u8]) -> __e::Option<Self> { Self::#from_bytes(bytes) });
                }
                let from_repr = quote!(__e::Some(Self::#any(repr)));
                let to_repr = quote!(Self::#to_repr(self));
                ValueImpl {
                    from_repr,
                    to_repr,
                    overrides,
                }
                .write(numbers, code);
            }
            Need::Derived => {
                let unnamed = unnamed(&numbers.unnamed);
                let name = code.owner.name(Item::Name);
                let more = quote! {
                    #unnamed
                    const __HOLDS_ANY_NUMBER: __e::bool = true;
                    #[inline] fn __name(&self) -> __e::Option<&'static __e::str> { Self::#name(self) }
                };
                self.description(parsing, more, code);
            }
            _ => self.number_conversions(need, numbers, code),
        }
    }
}

fn to_str_method(numbers: &Numbering, code: &mut Code) {
    let Numbering { repr, unnamed, .. } = numbers;
    let name = code.owner.name(Item::Name);
    let function = if let Some(word) = &unnamed.word {
        quote! {
            (&self) -> &'static __e::str {
                match Self::#name(self) { __e::Some(__name) => __name, __e::None => #word }
            }
        }
    } else {
        let capacity = unsuffixed(unnamed.longest_text(repr.max_bits()));
        let (derived, to_repr) = (code.owner.as_derived(), code.owner.name(Item::ToRepr));
        quote! {
            (&self) -> __e::ValueStr<#capacity> {
                #derived::#UNNAMED.to_str::<#repr, #capacity>(Self::#name(self), Self::#to_repr(self) as __e::i128)
            }
        }
    };
    code.item(
        Item::ToStr,
        "The name of this value, or the text of a number that has none.",
    )
    .const_fn(function);
}
