//! The type that `flags!` declares.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;

use crate::emit::builder::Code;
use crate::emit::conversions::ValueImpl;
use crate::emit::description;
use crate::emit::emitter::Emitter;
use crate::emit::integrations::serde::require_the_feature;
use crate::emit::needs::Need;
use crate::emit::set::emitter::SetEmitter;
use crate::emit::spans::quieted;
use crate::emit::symbols::FLAG_VALUES;
use crate::emit::values::bit_pattern;
use crate::model::{BitField, FlagsType, Item};

impl Emitter<'_> {
    pub fn flags_type(&self, flags: &FlagsType, code: &mut Code, user_code: &mut Code) {
        let set = SetEmitter {
            flags: self,
            parsing: &flags.parsing,
            numbers: &flags.numbers,
            owner: self.declared.clone(),
            storage: flags.storage.clone(),
            separator: &flags.separator,
            is_open: true,
            bit_fields: &flags.bit_fields,
        };
        self.flag_constants(flags, user_code);
        set.declared_code(flags, code);
    }

    fn flag_constants(&self, flags: &FlagsType, code: &mut Code) {
        let from_bits = code.owner.name(Item::FromBitsRetain);
        for constant in &flags.constants {
            let ident = &self.model.variants[constant.index].ident;
            let value = quieted(&constant.expression);
            code.declared(ident, !constant.is_unnamed)
                .with(&constant.attributes)
                .constant(quote!(: Self = Self::#from_bits(#value);));
        }
    }
}

impl SetEmitter<'_> {
    fn declared_code(&self, flags: &FlagsType, code: &mut Code) {
        self.declared_data(flags, code);
        self.standard_traits(code);
        // The user's derives forward to the field, which needs these two. We cannot see every derive.
        self.owner.need_numbered();
        let to_str = self.owner.name(Item::ToStr);
        code.implement_hidden(quote!(__e::DeclaredSet)).body(quote! {
            #[inline]
            fn __lend_text<__O>(&self, __borrower: impl __e::ops::FnOnce(&__e::str) -> __O) -> __O { __borrower(&Self::#to_str(self)) }
        });
        if let Some(key) = flags.bitflags {
            self.bitflags_trait(key, flags, code);
        }
        if let Some(span) = flags.serde_derive {
            require_the_feature(span, "serde's derive on a `flags!` type", code);
        }

        while let Some(need) = self.owner.needs.next() {
            self.part_of_any_set(need, code);
            self.part_of_flags(need, code);
        }
    }

    fn part_of_flags(&self, need: Need, code: &mut Code) {
        match need {
            Need::Item(Item::ImplValue) | Need::Numbered => {
                let set = self.storage.around(quote!(repr));
                let value = ValueImpl {
                    from_repr: quote!(__e::Some(#set)),
                    to_repr: self.storage.number_in(quote!(self)),
                    overrides: TokenStream::new(),
                };
                value.write(self.numbers, code);
            }
            Need::Item(Item::Iter) => code
                .item(Item::Iter, "The flags in this set, as they print. Any bits without a name come last, as one item.")
                .const_fn(self.pieces_method()),
            Need::Item(Item::ImplIntoIterator) => self.for_loop(&quote!(Self), &quote!(__e::FlagsIter<Self>), code),
            Need::Item(Item::ImplDebug) => self.debug_as_derived(code),
            Need::Item(item @ (Item::Field | Item::WithField | Item::ReplaceField)) => self.field_method(item, code),
            _ => self.flags.name_tables(need, code),
        }
    }

    fn declared_data(&self, flags: &FlagsType, code: &mut Code) {
        let mut fields = Vec::new();
        for BitField { mask, members } in &flags.bit_fields {
            fields.push(quote!(__e::BitField { mask: #mask, members: &[#(#members),*] }));
        }
        let fields = quote!(&[#(#fields),*]);
        let mut unnamed = Vec::new();
        for constant in &flags.constants {
            if constant.is_unnamed && !constant.is_skipped {
                let number = self.storage.number_in(self.flags.path(constant.index));
                unnamed.push(bit_pattern(self.numbers, &number));
            }
        }
        let names = self.flags.listed_names();
        let mut texts = self
            .flags
            .spellings(self.parsing, &names, Some(self.separator));
        texts.extend(description::unnamed(&self.numbers.unnamed));
        self.data(
            &quote!(as_declared(#FLAG_VALUES, #fields)),
            &quote!(.open(0 #(| #unnamed)*).like_bitflags(#fields)),
            &texts,
            flags.parsing.serde.as_ref(),
            code,
        );
    }

    fn field_method(&self, item: Item, code: &mut Code) {
        let repr = &self.numbers.repr;
        let inside = |set| self.storage.number_in(set);
        let bits = self.own_bits();
        let mask = bit_pattern(self.numbers, &inside(quote!(mask)));
        let (doc, function) = match item {
            Item::Field => {
                return code
                    .item(item, "The bits under `mask`, shifted down by the position of its lowest bit.")
                    .const_fn(quote!((&self, mask: Self) -> #repr { __e::field_number(#bits, #mask) as #repr }));
            }
            Item::WithField => {
                let number = bit_pattern(self.numbers, &quote!(number));
                let changed = self.storage.around(quote!(bits as #repr));
                let function = quote! {
                    (self, mask: Self, number: #repr) -> __e::Option<Self> {
                        match __e::with_field(#bits, #mask, #number) {
                            __e::Some(bits) => __e::Some(#changed),
                            __e::None => __e::None,
                        }
                    }
                };
                (
                    "This set with `number` in the field of `mask`, or `None` if it does not fit.",
                    function,
                )
            }
            _ => {
                let (own, mask, value) = (
                    inside(quote!(self)),
                    inside(quote!(mask)),
                    inside(quote!(value)),
                );
                let replaced = self.storage.around(quote!(#own & !#mask | #value & #mask));
                (
                    "This set with the bits of `value` under `mask`, and its own elsewhere.",
                    quote!((self, mask: Self, value: Self) -> Self { #replaced }),
                )
            }
        };
        code.item(item, doc)
            .with(&quote!(#[must_use]))
            .const_fn(function);
    }

    /// What `#[derive(Debug)]` gives in the `struct` form.
    fn debug_as_derived(&self, code: &mut Code) {
        let name = self.owner.ident.unraw().to_string();
        let repr = &self.numbers.repr;
        let own = self.storage.number_in(quote!(self));
        code.implement_item(quote!(__e::fmt::Debug)).fmt(quote! {
            let bits: __e::BitsOf<Self, #repr> = __e::FlagBits(#own, __e::PhantomData);
            __f.debug_tuple(#name).field(&bits).finish()
        });
    }

    fn bitflags_trait(&self, key: Span, flags: &FlagsType, code: &mut Code) {
        let mut entries = Vec::new();
        for constant in &flags.constants {
            let name = &self.flags.model.variants[constant.index].name;
            let name = if constant.is_unnamed { "" } else { name };
            let value = self.flags.path(constant.index);
            entries.extend(
                (!constant.is_skipped).then(|| quote!(__bitflags::Flag::new(#name, #value))),
            );
        }
        let repr = &self.numbers.repr;
        let own = self.storage.number_in(quote!(self));
        let exact = self.storage.around(quote!(bits));
        let from_name = self.owner.name(Item::FromName);
        // A missing dependency is reported once, at the option.
        code.add(quote_spanned!(key=> use ::bitflags as __bitflags;));
        code.implement(quote!(__bitflags::Flags)).body(quote! {
            const FLAGS: &'static [__bitflags::Flag<Self>] = &[#(#entries),*];
            type Bits = #repr;
            #[inline]
            fn bits(&self) -> #repr { #own }
            #[inline]
            fn from_bits_retain(bits: #repr) -> Self { #exact }
            #[inline]
            fn from_name(text: &__e::str) -> __e::Option<Self> { Self::#from_name(text) }
        });
    }
}
