//! The type that `flags!` declares.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;

use crate::emit::block::Block;
use crate::emit::builder::Code;
use crate::emit::conversions::{own_text_error, value_trait};
use crate::emit::description;
use crate::emit::emitter::{Emitter, Output};
use crate::emit::integrations::clap::clap_of_declared_struct;
use crate::emit::integrations::serde::{require_the_feature, serde_of_declared_struct};
use crate::emit::set::emitter::SetEmitter;
use crate::emit::spans::quieted;
use crate::emit::symbols::{NAMES, VALUES};
use crate::emit::values::bit_pattern;
use crate::model::{BitField, FlagsType, Item};

impl Emitter<'_> {
    pub fn flags_type(&self, flags: &FlagsType) -> Output {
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
        let mut user_code = Code::new(&self.declared);
        self.flag_constants(flags, &mut user_code);
        own_text_error(&flags.parsing, &mut user_code);
        self.assertions(&flags.numbers, &mut user_code);
        Output {
            declarations: TokenStream::new(),
            generated: vec![set.declared_code(flags)],
            user_code: user_code.finish(),
        }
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
    fn declared_code(&self, flags: &FlagsType) -> Block {
        let mut code = Code::new(&self.owner);
        self.declared_data(flags, &mut code);
        self.printing(&[], &mut code);
        let to_str = self.owner.name(Item::ToStr);
        code.implement_hidden(quote!(__e::DeclaredSet)).body(quote! {
                #[inline]
                fn __lend_text<__O>(&self, __borrower: impl __e::ops::FnOnce(&__e::str) -> __O) -> __O { __borrower(&Self::#to_str(self)) }
        });
        self.parsing(&mut code);
        self.algebra(&mut code);
        self.like_bitflags(&mut code);
        self.iterators(&mut code);
        let from_repr = self.storage.around(quote!(repr));
        value_trait(
            self.numbers,
            &quote!(__e::Some(#from_repr)),
            &self.storage.number_in(quote!(self)),
            None,
            &mut code,
        );
        if !flags.bit_fields.is_empty() {
            self.field_methods(&mut code);
            self.replace_field(&mut code);
        }
        self.debug_as_derived(&mut code);
        if let Some(key) = flags.bitflags {
            self.bitflags_trait(key, flags, &mut code);
        }
        if let Some(serde) = &flags.parsing.serde {
            serde_of_declared_struct(serde, self.numbers, &mut code);
        }
        if let Some(span) = flags.serde_derive {
            require_the_feature(span, "serde's derive on a `flags!` type", &mut code);
        }
        if let Some(clap) = &flags.parsing.clap {
            clap_of_declared_struct(clap, &flags.parsing, &quote!(__e::set_argument), &mut code);
        }
        code.into_block()
    }

    fn declared_data(&self, flags: &FlagsType, code: &mut Code) {
        self.flags.listed_names(false, code);
        let fields = flags.bit_fields.iter().map(|BitField { mask, members }| quote!(__e::BitField { mask: #mask, members: &[#(#members),*] }));
        let fields = quote!(&[#(#fields),*]);
        let unnamed = flags
            .constants
            .iter()
            .filter(|constant| constant.is_unnamed && !constant.is_skipped);
        let unnamed = unnamed.map(|constant| {
            bit_pattern(
                self.numbers,
                &self.storage.number_in(self.flags.path(constant.index)),
            )
        });
        let mut texts = self
            .flags
            .spellings(self.parsing, &quote!(#NAMES), Some(self.separator));
        texts.extend(description::unnamed(&self.numbers.unnamed));
        self.data(
            &quote!(as_declared(#VALUES, #fields)),
            &quote!(.open(0 #(| #unnamed)*).like_bitflags(#fields)),
            &texts,
            flags.parsing.serde.as_ref(),
            code,
        );
    }

    fn iterators(&self, code: &mut Code) {
        let bits = self.own_bits();
        code.item(
            Item::Iter,
            "The flags in this set, as they print. Any bits without a name come last, as one item.",
        )
        .const_fn(quote!((&self) -> __e::FlagsIter<Self> { __e::flags_iter(#bits) }));

        self.for_loop(&quote!(Self), &quote!(__e::FlagsIter<Self>), code);
        self.collects(&quote!(Self), code);
    }

    fn field_methods(&self, code: &mut Code) {
        let repr = &self.numbers.repr;
        let bits = self.own_bits();
        let mask = bit_pattern(self.numbers, &self.storage.number_in(quote!(mask)));
        let number = bit_pattern(self.numbers, &quote!(number));
        let changed = self.storage.around(quote!(bits as #repr));
        code.item(
            Item::Field,
            "The bits under `mask`, shifted down by the position of its lowest bit.",
        )
        .const_fn(
            quote!((&self, mask: Self) -> #repr { __e::field_number(#bits, #mask) as #repr }),
        );
        code.item(
            Item::WithField,
            "This set with `number` in the field of `mask`, or `None` if it does not fit.",
        )
        .with(quote!(#[must_use]))
        .const_fn(quote! {
            (self, mask: Self, number: #repr) -> __e::Option<Self> {
                match __e::with_field(#bits, #mask, #number) {
                    __e::Some(bits) => __e::Some(#changed),
                    __e::None => __e::None,
                }
            }
        });
    }

    fn replace_field(&self, code: &mut Code) {
        let own = self.storage.number_in(quote!(self));
        let mask = self.storage.number_in(quote!(mask));
        let value = self.storage.number_in(quote!(value));
        let replaced = self.storage.around(quote!(#own & !#mask | #value & #mask));
        code.item(
            Item::ReplaceField,
            "This set with the bits of `value` under `mask`, and its own elsewhere.",
        )
        .with(quote!(#[must_use]))
        .const_fn(quote!((self, mask: Self, value: Self) -> Self { #replaced }));
    }

    /// What `#[derive(Debug)]` gives in the `struct` form.
    fn debug_as_derived(&self, code: &mut Code) {
        let name = self.owner.ident.unraw().to_string();
        let repr = &self.numbers.repr;
        let own = self.storage.number_in(quote!(self));
        code.implement_item(Item::ImplDebug, quote!(__e::fmt::Debug))
            .fmt(quote! {
                let bits: __e::BitsOf<Self, #repr> = __e::FlagBits(#own, __e::PhantomData);
                __f.debug_tuple(#name).field(&bits).finish()
            });
    }

    fn bitflags_trait(&self, key: Span, flags: &FlagsType, code: &mut Code) {
        let entries = flags
            .constants
            .iter()
            .filter(|constant| !constant.is_skipped)
            .map(|constant| {
                let name = if constant.is_unnamed {
                    ""
                } else {
                    &self.flags.model.variants[constant.index].name
                };
                let value = self.flags.path(constant.index);
                quote!(__bitflags::Flag::new(#name, #value))
            });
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
