//! The methods and operators that a set shares with bitflags.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::emitter::SetEmitter;
use crate::emit::builder::Code;
use crate::emit::symbols::KNOWN_BITS;
use crate::model::Item;

impl SetEmitter<'_> {
    pub fn algebra(&self, item: Item, code: &mut Code) {
        let repr = &self.numbers.repr;
        let own = || self.storage.number_in(quote!(self));
        let other = || self.storage.number_in(quote!(other));
        let make = |parameters: TokenStream, bits: TokenStream| {
            let set = self.storage.around(bits);
            quote!((#parameters) -> Self { #set })
        };
        let (doc, function) = match item {
            Item::Empty => ("The set with no bits.", make(quote!(), quote!(0))),
            Item::All => (
                "The set with every known bit.",
                make(quote!(), quote!(#KNOWN_BITS)),
            ),
            Item::FromBitsRetain => (
                "The set with exactly these bits, known or not.",
                make(quote!(bits: #repr), quote!(bits)),
            ),
            Item::FromBitsTruncate => (
                "The set with those of these bits that are in `all()`.",
                make(quote!(bits: #repr), quote!(bits & #KNOWN_BITS)),
            ),
            Item::FromBits => (
                "The set with these bits, if all are known.",
                self.if_known(quote!(bits)),
            ),
            Item::Bits => ("The bits, as an integer.", self.bits_method()),
            Item::IsEmpty => (
                "Whether no bit is set.",
                test(quote!(), own(), quote!(== 0)),
            ),
            Item::IsAll => (
                "Whether every known bit is set.",
                test(quote!(), own(), quote!(& #KNOWN_BITS == #KNOWN_BITS)),
            ),
            Item::Contains => {
                let other = other();
                let function = test(quote!(, other: Self), own(), quote!(& #other == #other));
                ("Whether every bit of `other` is set.", function)
            }
            Item::Intersects => {
                let other = other();
                let function = test(quote!(, other: Self), own(), quote!(& #other != 0));
                ("Whether any bit of `other` is set.", function)
            }
            Item::Insert => ("Sets the bits of `other`.", self.in_place(Item::Union)),
            Item::Remove => (
                "Clears the bits of `other`.",
                self.in_place(Item::Difference),
            ),
            Item::Toggle => (
                "Flips the bits of `other`.",
                self.in_place(Item::SymmetricDifference),
            ),
            Item::Set => {
                let (insert, remove) =
                    (self.owner.name(Item::Insert), self.owner.name(Item::Remove));
                let function = quote! {
                    (&mut self, other: Self, value: __e::bool) {
                        if value { Self::#insert(self, other) } else { Self::#remove(self, other) }
                    }
                };
                (
                    "Sets the bits of `other` if `value` is true, else clears them.",
                    function,
                )
            }
            _ => return self.new_sets(item, code),
        };
        code.item(item, doc).const_fn(function);
    }

    /// The methods that are easily taken to change the set in place.
    fn new_sets(&self, item: Item, code: &mut Code) {
        let (doc, function) = match item {
            Item::Union => ("The bits in either set.", self.pure(item)),
            Item::Intersection => ("The bits in both sets.", self.pure(item)),
            Item::Difference => ("The bits in this set and not in `other`.", self.pure(item)),
            Item::SymmetricDifference => ("The bits in just one of the sets.", self.pure(item)),
            Item::Complement => {
                let own = self.storage.number_in(quote!(self));
                let inverse = self.storage.around(quote!(!#own & #KNOWN_BITS));
                (
                    "The known bits that are not in this set.",
                    quote!((self) -> Self { #inverse }),
                )
            }
            _ => return,
        };
        code.item(item, doc)
            .with(&quote!(#[must_use]))
            .const_fn(function);
    }

    pub fn operators(&self, code: &mut Code) {
        for (item, name) in [
            (Item::Union, "BitOr"),
            (Item::Intersection, "BitAnd"),
            (Item::Difference, "Sub"),
            (Item::SymmetricDifference, "BitXor"),
        ] {
            let (pure, in_place) = (self.pure(item), self.in_place(item));
            let method = format_ident!("{}", name.to_lowercase());
            let name = format_ident!("{name}");
            code.implement(quote!(__e::ops::#name))
                .body(quote!(type Output = Self; #[inline] fn #method #pure));
            let name = format_ident!("{name}Assign");
            let method = format_ident!("{method}_assign");
            code.implement(quote!(__e::ops::#name))
                .body(quote!(#[inline] fn #method #in_place));
        }
        let complement = self.owner.name(Item::Complement);
        code.implement(quote!(__e::ops::Not)).body(
            quote!(type Output = Self; #[inline] fn not(self) -> Self { Self::#complement(self) }),
        );
    }

    pub fn bits_method(&self) -> TokenStream {
        let (repr, own) = (&self.numbers.repr, self.storage.number_in(quote!(self)));
        quote!((&self) -> #repr { #own })
    }

    /// A function from the parameter `bits` to the set, if all of them are known.
    pub fn if_known(&self, bits: TokenStream) -> TokenStream {
        let (repr, set) = (&self.numbers.repr, self.storage.around(bits.clone()));
        quote! {
            (#bits: #repr) -> __e::Option<Self> {
                if #bits & !#KNOWN_BITS == 0 { __e::Some(#set) } else { __e::None }
            }
        }
    }

    fn pure(&self, combination: Item) -> TokenStream {
        let combined = self.combined(combination);
        quote!((self, other: Self) -> Self { #combined })
    }

    fn in_place(&self, combination: Item) -> TokenStream {
        let combined = self.combined(combination);
        quote!((&mut self, other: Self) { *self = #combined; })
    }

    fn combined(&self, combination: Item) -> TokenStream {
        let operator = match combination {
            Item::Union => quote!(|),
            Item::Intersection => quote!(&),
            Item::Difference => quote!(&!),
            _ => quote!(^),
        };
        let own = self.storage.number_in(quote!(self));
        let other = self.storage.number_in(quote!(other));
        self.storage.around(quote!(#own #operator #other))
    }
}

fn test(parameters: TokenStream, own: TokenStream, comparison: TokenStream) -> TokenStream {
    quote!((&self #parameters) -> __e::bool { #own #comparison })
}
