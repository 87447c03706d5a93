//! The two shapes of enum whose values all have a text, and the parts that any enum has.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::builder::Code;
use crate::emit::conversions::{FROM_REPR_DOC, ValueImpl, parser};
use crate::emit::description::unnamed;
use crate::emit::emitter::Emitter;
use crate::emit::needs::Need;
use crate::emit::parsing::from_bytes_method;
use crate::model::{Capture, EnumExtras, Item, NumberedEnum, Numbering, Parsing, TextEnum};

const TO_STR_DOC: &str = "The name of this variant.";

impl Emitter<'_> {
    pub fn text_enum(&self, TextEnum { extras, parsing }: &TextEnum, code: &mut Code) {
        // Filling a generic field needs its `Default`, and printing does not.
        let bounded = self.declared.that_parses(self.model);
        let mut makes_variants = Code::new(&bounded);
        let fills_fields = self.model.listed_fields().next().is_some();
        while let Some(need) = self.declared.needs.next() {
            match need {
                Need::Index => self.index_by_match(code),
                Need::Item(Item::ToStr) => self.name_method(Item::ToStr, TO_STR_DOC, code),
                _ => self.text_traits(need, &extras.displays, code),
            }
            self.part_of_any_enum(need, extras, code);
            match parsing {
                Some(parsing) if fills_fields => {
                    self.text_enum_parsing(need, parsing, &mut makes_variants)
                }
                Some(parsing) => self.text_enum_parsing(need, parsing, code),
                None => {}
            }
        }
        code.add(makes_variants.finish());
    }

    fn text_enum_parsing(&self, need: Need, parsing: &Parsing, code: &mut Code) {
        match need {
            Need::FromIndex => self.variant_at_index(None, code),
            Need::Derived => self.description(parsing, TokenStream::new(), code),
            Need::Item(Item::Iter) => self.iter("variants by value", code),
            _ if need == parser(parsing) => self.name_parser(parsing, code),
            _ => self.text_conversions(need, parsing, code),
        }
    }

    pub fn numbered_enum(&self, numbered: &NumberedEnum, code: &mut Code) {
        let (extras, numbers) = (&numbered.extras, &numbered.numbers);
        if numbers.are_assigned {
            self.assigned_values(numbers, code);
        }
        while let Some(need) = self.declared.needs.next() {
            self.part_of_numbered_enum(need, numbered, code);
            self.part_of_any_enum(need, extras, code);
            self.part_of_variants(need, numbers, &[], code);
            self.text_traits(need, &extras.displays, code);
            self.number_conversions(need, numbers, code);
        }
    }

    fn part_of_numbered_enum(&self, need: Need, numbered: &NumberedEnum, code: &mut Code) {
        let (parsing, numbers, fallback) =
            (&numbered.parsing, &numbered.numbers, numbered.fallback);
        let repr = &numbers.repr;
        match need {
            Need::Item(Item::ToStr) => self.name_method(Item::ToStr, TO_STR_DOC, code),
            Need::Item(Item::FromBytes) => from_bytes_method(self.find(quote!(bytes)), code),
            Need::Item(Item::FromRepr) => {
                let variant = self.or_by_alias(numbers, self.variant_with_number(numbers));
                code.item(Item::FromRepr, FROM_REPR_DOC)
                    .const_fn(quote!((repr: #repr) -> __e::Option<Self> { #variant }));
            }
            Need::Item(Item::ImplFromNumber) => {
                let from_repr = code.owner.name(Item::FromRepr);
                let fallback = fallback.map(|index| self.construct(index));
                code.implement_item(quote!(__e::From<#repr>))
                    .body(quote!(#[inline] fn from(repr: #repr) -> Self { Self::#from_repr(repr).unwrap_or(#fallback) }));
            }
            Need::Item(Item::ImplValue) => {
                ValueImpl::inherent(code).write(numbers, code);
                self.enum_str_trait(code);
            }
            Need::Numbered => ValueImpl::inherent(code).write(numbers, code),
            Need::Derived => {
                let unnamed = unnamed(&numbers.unnamed);
                let fallback = fallback.map(
                    |index| quote!(const __CATCH_ALL: __e::Option<__e::usize> = __e::Some(#index);),
                );
                let to_str = code.owner.name(Item::ToStr);
                let name = quote!(#[inline] fn __name(&self) -> __e::Option<&'static __e::str> { __e::Some(Self::#to_str(self)) });
                self.description(parsing, quote!(#unnamed #fallback #name), code);
            }
            _ if need == parser(parsing) => self.name_parser(parsing, code),
            _ => self.text_conversions(need, parsing, code),
        }
    }

    pub fn part_of_any_enum(&self, need: Need, extras: &EnumExtras, code: &mut Code) {
        match (need, &extras.kind) {
            (Need::Item(Item::ToCStr), _) => self.to_c_str_method(code),
            (Need::Item(Item::Doc), _) => self.doc_method(code),
            (Need::Item(Item::Kind | Item::ImplIntoKind), Some(kind)) => {
                self.kind(need, kind, code)
            }
            _ => self.name_tables(need, code),
        }
    }

    /// For an enum with numbers. `captures` are its variants that store one.
    pub fn part_of_variants(
        &self,
        need: Need,
        numbers: &Numbering,
        captures: &[Capture],
        code: &mut Code,
    ) {
        match need {
            Need::Index => self.index_of_variant(numbers, captures, code),
            Need::FromIndex => self.variant_at_index(Some(numbers), code),
            Need::All => self.variant_array(code),
            Need::NumberLookup => self.number_lookup(numbers, code),
            Need::Item(Item::ToRepr) => self.to_repr_method(numbers, captures, code),
            Need::Item(Item::Iter) => self.iter("variants by value", code),
            Need::Item(Item::Variants) => code
                .item(Item::Variants, "The variants, in declaration order.")
                .constant(self.variant_slice()),
            _ => {}
        }
    }
}
