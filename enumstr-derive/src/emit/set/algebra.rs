//! The methods and operators that a set shares with bitflags.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::SetEmitter;
use crate::emit::Code;
use crate::emit::symbols::{BITS, KNOWN_BITS};
use crate::model::Item;

impl SetEmitter<'_> {
    pub(super) fn algebra(&self, code: &mut Code) {
        self.constructors(code);
        tests(code);
        for combination in combinations() {
            combination.emit(code);
        }
        let [insert, remove, complement] =
            [Item::Insert, Item::Remove, Item::Complement].map(|item| self.owner.name(item));
        code.item(
            Item::Set,
            "Sets the bits of `other` if `value` is true, else clears them.",
        )
        .const_fn(quote! {
            (&mut self, other: Self, value: __e::bool) {
                if value { Self::#insert(self, other) } else { Self::#remove(self, other) }
            }
        });
        code.item(Item::Complement, "The known bits that are not in this set.")
            .with(quote!(#[must_use]))
            .const_fn(quote!((self) -> Self { Self { #BITS: !self.#BITS & #KNOWN_BITS } }));
        code.implement(quote!(__e::ops::Not)).body(
            quote!(type Output = Self; #[inline] fn not(self) -> Self { Self::#complement(self) }),
        );
    }

    fn constructors(&self, code: &mut Code) {
        let repr = &self.numbers.repr;
        let empty = quote!(() -> Self { Self { #BITS: 0 } });
        code.implement_item(Item::ImplDefault, quote!(__e::Default))
            .body(quote!(#[inline] fn default #empty));
        code.item(Item::Empty, "The set with no bits.")
            .const_fn(empty);
        code.item(Item::All, "The set with every known bit.")
            .const_fn(quote!(() -> Self { Self { #BITS: #KNOWN_BITS } }));
        code.item(Item::Bits, "The bits, as `to_repr` gives them.")
            .const_fn(quote!((&self) -> #repr { self.#BITS }));
        code.item(Item::FromBits, "The set with these bits, if all are known.").const_fn(quote! {
            (bits: #repr) -> __e::Option<Self> {
                if bits & !#KNOWN_BITS == 0 { __e::Some(Self { #BITS: bits }) } else { __e::None }
            }
        });
        code.item(
            Item::FromBitsTruncate,
            "The set with the known ones among these bits.",
        )
        .const_fn(quote!((bits: #repr) -> Self { Self { #BITS: bits & #KNOWN_BITS } }));
    }
}

fn tests(code: &mut Code) {
    code.item(Item::IsEmpty, "Whether no bit is set.")
        .const_fn(quote!((&self) -> __e::bool { self.#BITS == 0 }));
    code.item(Item::IsAll, "Whether every known bit is set.")
        .const_fn(quote!((&self) -> __e::bool { self.#BITS & #KNOWN_BITS == #KNOWN_BITS }));
    code.item(Item::Contains, "Whether every bit of `other` is set.")
        .const_fn(
            quote!((&self, other: Self) -> __e::bool { self.#BITS & other.#BITS == other.#BITS }),
        );
    code.item(Item::Intersects, "Whether any bit of `other` is set.")
        .const_fn(quote!((&self, other: Self) -> __e::bool { self.#BITS & other.#BITS != 0 }));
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
    fn emit(&self, code: &mut Code) {
        let Self {
            operator,
            operator_trait,
            ..
        } = self;
        let combined = quote!(Self { #BITS: self.#BITS #operator other.#BITS });
        let pure = quote!((self, other: Self) -> Self { #combined });
        let in_place = quote!((&mut self, other: Self) { *self = #combined; });

        let (name, method) = (
            format_ident!("{operator_trait}"),
            format_ident!("{}", operator_trait.to_lowercase()),
        );
        code.implement(quote!(__e::ops::#name))
            .body(quote!(type Output = Self; #[inline] fn #method #pure));
        let (name, method) = (
            format_ident!("{name}Assign"),
            format_ident!("{method}_assign"),
        );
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
