//! The methods and operators that a set shares with bitflags.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::emitter::SetEmitter;
use crate::emit::builder::Code;
use crate::emit::symbols::KNOWN_BITS;
use crate::model::{Item, Storage};

impl SetEmitter<'_> {
    pub fn algebra(&self, code: &mut Code) {
        self.constructors(code);
        tests(&self.storage, code);
        for combination in combinations() {
            combination.emit(&self.storage, code);
        }
        let insert = self.owner.name(Item::Insert);
        let remove = self.owner.name(Item::Remove);
        let complement = self.owner.name(Item::Complement);
        code.item(
            Item::Set,
            "Sets the bits of `other` if `value` is true, else clears them.",
        )
        .const_fn(quote! {
            (&mut self, other: Self, value: __e::bool) {
                if value { Self::#insert(self, other) } else { Self::#remove(self, other) }
            }
        });
        let own = self.storage.number_in(quote!(self));
        let inverse = self.storage.around(quote!(!#own & #KNOWN_BITS));
        code.item(Item::Complement, "The known bits that are not in this set.")
            .with(quote!(#[must_use]))
            .const_fn(quote!((self) -> Self { #inverse }));
        code.implement(quote!(__e::ops::Not)).body(
            quote!(type Output = Self; #[inline] fn not(self) -> Self { Self::#complement(self) }),
        );
    }

    fn constructors(&self, code: &mut Code) {
        let repr = &self.numbers.repr;
        let own = self.storage.number_in(quote!(self));
        let empty = self.storage.around(quote!(0));
        let all = self.storage.around(KNOWN_BITS);
        let exact = self.storage.around(quote!(bits));
        let truncated = self.storage.around(quote!(bits & #KNOWN_BITS));
        code.item(Item::Empty, "The set with no bits.")
            .const_fn(quote!(() -> Self { #empty }));
        code.item(Item::All, "The set with every known bit.")
            .const_fn(quote!(() -> Self { #all }));
        code.item(Item::Bits, "The bits, as an integer.")
            .const_fn(quote!((&self) -> #repr { #own }));
        code.item(Item::FromBits, "The set with these bits, if all are known.")
            .const_fn(quote! {
                (bits: #repr) -> __e::Option<Self> {
                    if bits & !#KNOWN_BITS == 0 { __e::Some(#exact) } else { __e::None }
                }
            });
        code.item(
            Item::FromBitsTruncate,
            "The set with those of these bits that are in `all()`.",
        )
        .const_fn(quote!((bits: #repr) -> Self { #truncated }));
    }
}

fn tests(storage: &Storage, code: &mut Code) {
    let own = storage.number_in(quote!(self));
    let other = storage.number_in(quote!(other));
    code.item(Item::IsEmpty, "Whether no bit is set.")
        .const_fn(quote!((&self) -> __e::bool { #own == 0 }));
    code.item(Item::IsAll, "Whether every known bit is set.")
        .const_fn(quote!((&self) -> __e::bool { #own & #KNOWN_BITS == #KNOWN_BITS }));
    code.item(Item::Contains, "Whether every bit of `other` is set.")
        .const_fn(quote!((&self, other: Self) -> __e::bool { #own & #other == #other }));
    code.item(Item::Intersects, "Whether any bit of `other` is set.")
        .const_fn(quote!((&self, other: Self) -> __e::bool { #own & #other != 0 }));
}

/// One way to combine two sets, under all its names.
struct Combination {
    method: Item,
    doc: &'static str,
    /// The method that does it in place, and its doc.
    in_place: Option<(Item, &'static str)>,
    operator_trait: &'static str,
    operator: TokenStream,
}

fn combinations() -> [Combination; 4] {
    [
        Combination {
            method: Item::Union,
            doc: "The bits in either set.",
            in_place: Some((Item::Insert, "Sets the bits of `other`.")),
            operator_trait: "BitOr",
            operator: quote!(|),
        },
        Combination {
            method: Item::Intersection,
            doc: "The bits in both sets.",
            in_place: None,
            operator_trait: "BitAnd",
            operator: quote!(&),
        },
        Combination {
            method: Item::Difference,
            doc: "The bits in this set and not in `other`.",
            in_place: Some((Item::Remove, "Clears the bits of `other`.")),
            operator_trait: "Sub",
            operator: quote!(&!),
        },
        Combination {
            method: Item::SymmetricDifference,
            doc: "The bits in just one of the sets.",
            in_place: Some((Item::Toggle, "Flips the bits of `other`.")),
            operator_trait: "BitXor",
            operator: quote!(^),
        },
    ]
}

impl Combination {
    fn emit(&self, storage: &Storage, code: &mut Code) {
        let Self {
            operator,
            operator_trait,
            ..
        } = self;
        let own = storage.number_in(quote!(self));
        let other = storage.number_in(quote!(other));
        let combined = storage.around(quote!(#own #operator #other));
        let pure = quote!((self, other: Self) -> Self { #combined });
        let in_place = quote!((&mut self, other: Self) { *self = #combined; });

        let name = format_ident!("{operator_trait}");
        let method = format_ident!("{}", operator_trait.to_lowercase());
        code.implement(quote!(__e::ops::#name))
            .body(quote!(type Output = Self; #[inline] fn #method #pure));
        let name = format_ident!("{name}Assign");
        let method = format_ident!("{method}_assign");
        code.implement(quote!(__e::ops::#name))
            .body(quote!(#[inline] fn #method #in_place));

        code.item(self.method, self.doc)
            .with(quote!(#[must_use]))
            .const_fn(pure);
        if let Some((item, doc)) = self.in_place {
            code.item(item, doc).const_fn(in_place);
        }
    }
}
