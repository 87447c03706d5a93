//! The set as a collection: bitflags' methods, the operators and iteration.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{Code, Emitter, Target};

impl Emitter<'_> {
    pub(super) fn set_algebra(&self, set: &Target, code: &mut Code) {
        self.constructors_and_tests(set, code);
        combinations(set, code);
        self.joins_with_variants(set, code);
        self.collection(set, code);
    }

    fn constructors_and_tests(&self, set: &Target, code: &mut Code) {
        let (repr, from_repr) = (&self.repr, set.item("from_repr"));
        let methods = [
            (
                "empty",
                "The set with no bits.",
                quote!(() -> Self { Self { __bits: 0 } }),
            ),
            (
                "all",
                "The set with every known bit.",
                quote!(() -> Self { Self { __bits: __KNOWN_BITS } }),
            ),
            (
                "bits",
                "The bits, as `to_repr` gives them.",
                quote!((&self) -> #repr { self.__bits }),
            ),
            (
                "from_bits",
                "The set with these bits, if all are known.",
                quote!((__bits: #repr) -> __e::Option<Self> { Self::#from_repr(__bits) }),
            ),
            (
                "from_bits_truncate",
                "The set with the known ones among these bits.",
                quote!((__bits: #repr) -> Self { Self { __bits: __bits & __KNOWN_BITS } }),
            ),
            (
                "is_empty",
                "Whether no bit is set.",
                quote!((&self) -> __e::bool { self.__bits == 0 }),
            ),
            (
                "is_all",
                "Whether every known bit is set.",
                quote!((&self) -> __e::bool { self.__bits == __KNOWN_BITS }),
            ),
            (
                "contains",
                "Whether every bit of `other` is set.",
                quote!((&self, __other: Self) -> __e::bool { self.__bits & __other.__bits == __other.__bits }),
            ),
            (
                "intersects",
                "Whether any bit of `other` is set.",
                quote!((&self, __other: Self) -> __e::bool { self.__bits & __other.__bits != 0 }),
            ),
        ];
        code.members
            .extend(methods.map(|(name, doc, rest)| set.function(name, doc, rest)));
        if set.namespace.has_trait("Default") {
            let default = quote!(
                #[inline]
                fn default() -> Self {
                    Self { __bits: 0 }
                }
            );
            code.items
                .extend(set.implement(quote!(__e::Default), default));
        }
    }

    fn joins_with_variants(&self, set: &Target, code: &mut Code) {
        let (variant, set_ty) = (&self.enumeration.ty, &set.ty);
        let to_repr = self.enumeration.item("to_repr");
        let of_variant = |value| (variant, quote!(#variant::#to_repr(&#value)));
        let of_set = |value| (set_ty, quote!(#value.__bits));
        for ((left, ours), (right, theirs)) in [
            (of_variant(quote!(self)), of_variant(quote!(__other))),
            (of_variant(quote!(self)), of_set(quote!(__other))),
            (of_set(quote!(self)), of_variant(quote!(__other))),
        ] {
            code.items.extend(quote! {
                #[automatically_derived]
                impl __e::ops::BitOr<#right> for #left {
                    type Output = #set_ty;

                    #[inline]
                    fn bitor(self, __other: #right) -> #set_ty { #set_ty { __bits: #ours | #theirs } }
                }
            });
        }
        code.items.extend(set.implement(
            quote!(__e::ops::BitOrAssign<#variant>),
            quote! {
                #[inline]
                fn bitor_assign(&mut self, __other: #variant) { self.__bits |= #variant::#to_repr(&__other); }
            },
        ));
        if set.namespace.has_trait("From") {
            code.items.extend(set.implement(
                quote!(__e::From<#variant>),
                quote!(#[inline] fn from(__flag: #variant) -> Self { Self { __bits: #variant::#to_repr(&__flag) } }),
            ));
        }
    }

    fn collection(&self, set: &Target, code: &mut Code) {
        let (variant, iter, bits) = (
            &self.enumeration.ty,
            set.item("iter"),
            self.widen(&quote!(self.__bits)),
        );
        code.members.extend(set.function(
            "iter",
            "The single-bit variants in the set, lowest bit first.",
            quote!((&self) -> __e::SetIter<#variant> { __e::set_iter(#bits, __FLAGS, #variant::__enumstr_from_index) }),
        ));
        code.items.extend(set.implement(
            quote!(__e::IntoIterator),
            quote! {
                type Item = #variant;
                type IntoIter = __e::SetIter<#variant>;

                #[inline]
                fn into_iter(self) -> __e::SetIter<#variant> { Self::#iter(&self) }
            },
        ));
        for item in [variant, &set.ty] {
            let parameter = quote!(__I: __e::IntoIterator<Item = #item>);
            code.items.extend(set.implement(
                quote!(__e::Extend<#item>),
                quote!(fn extend<#parameter>(&mut self, __flags: __I) { for __flag in __flags { *self |= __flag; } }),
            ));
            code.items.extend(set.implement(
                quote!(__e::FromIterator<#item>),
                quote! {
                    fn from_iter<#parameter>(__flags: __I) -> Self {
                        let mut __set = Self { __bits: 0 };
                        __e::Extend::<#item>::extend(&mut __set, __flags);
                        __set
                    }
                },
            ));
        }
    }
}

/// One way to combine two sets, under all its names.
struct Combination {
    method: &'static str,
    /// Completes "The bits ...".
    result: &'static str,
    /// The method that does it in place, and its doc.
    in_place: Option<(&'static str, &'static str)>,
    operator_trait: &'static str,
    operator: TokenStream,
}

fn combinations(set: &Target, code: &mut Code) {
    let combinations = [
        Combination {
            method: "union",
            result: "in either set",
            in_place: Some(("insert", "Sets the bits of `other`.")),
            operator_trait: "BitOr",
            operator: quote!(|),
        },
        Combination {
            method: "intersection",
            result: "in both sets",
            in_place: None,
            operator_trait: "BitAnd",
            operator: quote!(&),
        },
        Combination {
            method: "difference",
            result: "in this set and not in `other`",
            in_place: Some(("remove", "Clears the bits of `other`.")),
            operator_trait: "Sub",
            operator: quote!(&!),
        },
        Combination {
            method: "symmetric_difference",
            result: "in just one of the sets",
            in_place: Some(("toggle", "Flips the bits of `other`.")),
            operator_trait: "BitXor",
            operator: quote!(^),
        },
    ];
    for combination in &combinations {
        combination.emit(set, code);
    }

    let (insert, remove, complement) = (
        set.item("insert"),
        set.item("remove"),
        set.item("complement"),
    );
    code.members.extend(set.function(
        "set",
        "Sets the bits of `other` if `value` is true, else clears them.",
        quote! {
            (&mut self, __other: Self, __value: __e::bool) {
                if __value { Self::#insert(self, __other) } else { Self::#remove(self, __other) }
            }
        },
    ));
    code.members.extend(quote!(#[must_use]));
    code.members.extend(set.function(
        "complement",
        "The known bits that are not in this set.",
        quote!((self) -> Self { Self { __bits: self.__bits ^ __KNOWN_BITS } }),
    ));
    code.items.extend(set.implement(
        quote!(__e::ops::Not),
        quote!(type Output = Self; #[inline] fn not(self) -> Self { Self::#complement(self) }),
    ));
}

impl Combination {
    fn emit(&self, set: &Target, code: &mut Code) {
        let Self {
            operator,
            operator_trait,
            ..
        } = self;
        let combined = quote!(Self { __bits: self.__bits #operator __other.__bits });
        let pure = quote!((self, __other: Self) -> Self { #combined });
        let in_place = quote!((&mut self, __other: Self) { *self = #combined; });

        code.members.extend(quote!(#[must_use]));
        code.members.extend(set.function(
            self.method,
            &format!("The bits {}.", self.result),
            pure.clone(),
        ));
        code.members.extend(
            self.in_place
                .map(|(name, doc)| set.function(name, doc, in_place.clone())),
        );

        let function = operator_trait.to_lowercase();
        let (name, method) = (
            format_ident!("{operator_trait}"),
            format_ident!("{function}"),
        );
        code.items.extend(set.implement(
            quote!(__e::ops::#name),
            quote!(type Output = Self; #[inline] fn #method #pure),
        ));
        let (name, method) = (
            format_ident!("{name}Assign"),
            format_ident!("{method}_assign"),
        );
        code.items.extend(set.implement(
            quote!(__e::ops::#name),
            quote!(#[inline] fn #method #in_place),
        ));
    }
}
