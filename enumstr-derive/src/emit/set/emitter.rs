//! What both kinds of set are built from.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::builder::Code;
use crate::emit::data::unsuffixed;
use crate::emit::description::{form_of_open, radix};
use crate::emit::emitter::Emitter;
use crate::emit::needs::Need;
use crate::emit::owner::Owner;
use crate::emit::symbols::{FLAG_VALUES, FLAGS, KNOWN_BITS};
use crate::emit::values::bit_pattern;
use crate::model::{BitField, Item, Numbering, Parsing, Serde, Storage};

pub struct SetEmitter<'a> {
    /// For the type that has the flags: the enum, or the `flags!` type itself.
    pub flags: &'a Emitter<'a>,
    pub parsing: &'a Parsing,
    pub numbers: &'a Numbering,
    pub owner: Owner<'a>,
    pub storage: Storage,
    pub separator: &'a str,
    /// It holds any bits.
    pub is_open: bool,
    pub bit_fields: &'a [BitField],
}

impl SetEmitter<'_> {
    /// The bits of `self`, as a `u128`.
    pub fn own_bits(&self) -> TokenStream {
        bit_pattern(self.numbers, &self.storage.number_in(quote!(self)))
    }

    /// `order` makes the `PrintOrder`, `rules` are calls on the `Flags`, and `texts` are items of `Derived`.
    pub fn data(
        &self,
        order: &TokenStream,
        rules: &TokenStream,
        texts: &TokenStream,
        serde: Option<&Serde>,
        code: &mut Code,
    ) {
        let repr = &self.numbers.repr;
        let mut values = Vec::new();
        for index in self.flags.model.listed_indices() {
            values.push(self.flags.bits(self.numbers, index));
        }
        let names = self.flags.need(Need::NameTable);
        let len = unsuffixed(self.flags.model.listed);
        let separator = self.separator;
        let radix = radix(&self.numbers.unnamed);
        code.add(quote! {
            const #FLAG_VALUES: &[__e::u128; #len] = &[#(#values),*];
            const #FLAGS: &__e::Flags = &__e::Flags::new(#names, #FLAG_VALUES, &__e::PrintOrder::#order, #separator, #radix) #rules;
            const #KNOWN_BITS: #repr = #FLAGS.known_bits() as #repr;
        });
        let form = form_of_open(serde);
        let at_index = self
            .storage
            .around(quote!(*#FLAG_VALUES.get(__index)? as #repr));
        let from_bits = self.storage.around(quote!(bits as #repr));
        code.implement_hidden(quote!(__e::Derived)).body(quote! {
            #texts
            const __FLAGS: __e::Option<&'static __e::Flags> = __e::Some(#FLAGS);
            #form
            #[inline]
            fn __from_index(__index: __e::usize) -> __e::Option<Self> { __e::Some(#at_index) }
        });
        code.implement_hidden(quote!(__e::DerivedSet))
            .body(quote!(#[inline] fn __from_bits(bits: __e::u128) -> Self { #from_bits }));
    }

    /// The impls that no option leaves out.
    pub fn standard_traits(&self, code: &mut Code) {
        self.operators(code);
        self.collects(&quote!(Self), code);
        let own = self.storage.number_in(quote!(self));
        let formats = [
            quote!(LowerHex),
            quote!(UpperHex),
            quote!(Binary),
            quote!(Octal),
        ];
        for format in &formats[..3 + usize::from(self.is_open)] {
            // The braces copy the field, which may be packed.
            code.implement(quote!(__e::fmt::#format))
                .fmt(quote!(__e::fmt::#format::fmt(&{ #own }, __f)));
        }
    }

    pub fn part_of_any_set(&self, need: Need, code: &mut Code) {
        self.text(need, code);
        match need {
            Need::Item(Item::ImplValue) => code
                .implement_item(quote!(__e::FlagSet))
                .body(TokenStream::new()),
            Need::Item(item) => {
                self.algebra(item, code);
                self.open(item, code);
            }
            _ => {}
        }
    }
}
