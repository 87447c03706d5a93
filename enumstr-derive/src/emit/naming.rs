//! From a variant to text: `to_str`, `NAMES`, dialects, `to_c_str`, `Display` and `AsRef`.

use std::ffi::CString;

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use super::{Code, Emitter, Target, data, generated, number};
use crate::model::{Origin, Role, Shape, Variant, dialect_method};

impl Emitter<'_> {
    pub(super) fn naming(&self, code: &mut Code) {
        let target = &self.enumeration;
        let names = self.names(|variant| &variant.name.text);
        let index = self.index_of_self();
        code.items
            .extend(quote!(const __NAMES: &[&__e::str] = #names;));
        code.members.extend(quote! {
            #[inline]
            const fn __enumstr_index(&self) -> __e::usize { #index }
        });

        let listed = self.model.with_role(Role::Listed).count();
        let listed = if listed == self.variants.len() {
            quote!(__NAMES)
        } else {
            quote!(__NAMES.split_at(#listed).0)
        };
        code.members.extend(target.constant(
            "NAMES",
            "The names, in declaration order and without aliases.",
            quote!(: &'static [&'static __e::str] = #listed;),
        ));

        let (doc, rest) = (
            "The name of this variant.",
            self.name_from(&quote!(__NAMES)),
        );
        code.members.extend(if self.has_other() {
            target.runtime_function("to_str", doc, rest)
        } else {
            target.function("to_str", doc, rest)
        });
        self.dialects(code);
        self.c_str(code);
        self.alias_constants(target, |variant| self.construct(variant), code);
        self.naming_traits(code);
    }

    fn has_other(&self) -> bool {
        self.variants
            .last()
            .is_some_and(|last| last.role == Role::Other)
    }

    fn names<'a>(&'a self, name: impl Fn(&'a Variant) -> &'a str) -> TokenStream {
        let names: Vec<_> = self.variants.iter().map(|variant| name(variant)).collect();
        data::strings(&names)
    }

    /// A `match` over sparse values would compile to a tree of branches, so go through the value.
    fn index_of_self(&self) -> TokenStream {
        if self.indices.values.is_none() {
            let patterns = self.variants.iter().map(|variant| self.pattern(variant));
            let indices = (0..).map(number);
            return quote!(match *self { #(#patterns => #indices,)* });
        }
        let (to_repr, last) = (self.enumeration.item("to_repr"), self.variants.len() - 1);
        let catch_all = self.fallback(Role::CatchAll, &quote!(_));
        let catch_all = catch_all.map(|pattern| quote!(if let #pattern = self { return #last; }));
        quote!(#catch_all __VALUE_INDEX.find(Self::#to_repr(self) as __e::u64))
    }

    /// A function from its parameters on, which looks this variant up in `names`.
    fn name_from(&self, names: &TokenStream) -> TokenStream {
        let name = quote!(#names[Self::__enumstr_index(self)]);
        let ty = self.other_type();
        match self.fallback(Role::Other, &quote!(__text)) {
            Some(other) => quote! {
                (&self) -> &__e::str {
                    if let #other = self { <#ty as __e::AsRef<__e::str>>::as_ref(__text) } else { #name }
                }
            },
            None => quote!((&self) -> &'static __e::str { #name }),
        }
    }

    fn dialects(&self, code: &mut Code) {
        let target = &self.enumeration;
        let constness = (!self.has_other()).then(|| quote!(const));
        for (place, dialect) in self.model.options.dialects.iter().enumerate() {
            let method = dialect_method(&dialect.ident);
            if !target.namespace.is_owned_by(&method, Origin::Dialect) {
                continue;
            }
            let is_alike =
                |variant: &&Variant| variant.dialect_names[place].text == variant.name.text;
            let names = if self.variants.iter().all(is_alike) {
                quote!(__NAMES)
            } else {
                let names = self.names(|variant| &variant.dialect_names[place].text);
                let table = format_ident!("__DIALECT_{place}");
                code.items
                    .extend(quote!(const #table: &[&__e::str] = #names;));
                quote!(#table)
            };
            let doc = format!(
                "The name of this variant in the `{}` dialect.",
                dialect.ident
            );
            let (visibility, method, rest) = (
                &target.visibility,
                format_ident!("{method}"),
                self.name_from(&names),
            );
            code.members
                .extend(quote!(#[doc = #doc] #[inline] #visibility #constness fn #method #rest));
        }
    }

    fn c_str(&self, code: &mut Code) {
        if self.model.options.c_str.is_none() {
            return;
        }
        let names = self
            .variants
            .iter()
            .map(|variant| variant.name.text.as_str());
        let literals = names.map(|name| Literal::c_string(&CString::new(name).unwrap_or_default()));
        let len = self.variants.len();
        let names = data::slice(
            &quote!(&__e::CStr),
            len,
            32 * len,
            &quote!([#(#literals),*]),
        );
        code.items
            .extend(quote!(const __C_NAMES: &[&__e::CStr] = #names;));
        code.members.extend(self.enumeration.function(
            "to_c_str",
            "The name of this variant as a C string.",
            quote!((&self) -> &'static __e::CStr { __C_NAMES[Self::__enumstr_index(self)] }),
        ));
    }

    /// What `alias = OldIdent` declares on `target`.
    pub(super) fn alias_constants(
        &self,
        target: &Target,
        value: impl Fn(&Variant) -> TokenStream,
        code: &mut Code,
    ) {
        let visibility = &target.visibility;
        let places = self.model.variants.iter().enumerate();
        for (place, variant) in places.filter(|(_, variant)| !variant.input.has_fields()) {
            for constant in &variant.constants {
                if target
                    .namespace
                    .is_owned_by(&constant.unraw().to_string(), Origin::Alias(place))
                {
                    let doc = format!("Another name for `{}`.", variant.ident());
                    let (deprecated, constant, value) = (
                        &variant.input.deprecated,
                        generated(constant),
                        value(variant),
                    );
                    code.members.extend(quote!(#[doc = #doc] #deprecated #visibility const #constant: Self = #value;));
                }
            }
        }
    }

    fn naming_traits(&self, code: &mut Code) {
        let target = &self.enumeration;
        let to_str = target.item("to_str");
        if target.namespace.has_trait("Display") {
            let text = match self.model.shape {
                Shape::CatchAll => self
                    .with_open_text(&quote!(__UNNAMED), |text| quote!(Display::fmt(&#text, __f))),
                _ => quote!(__f.pad(Self::#to_str(self))),
            };
            code.items.extend(target.format(quote!(Display), text));
        }
        if target.namespace.has_trait("AsRef") {
            code.items.extend(target.implement(
                quote!(__e::AsRef<__e::str>),
                quote!(#[inline] fn as_ref(&self) -> &__e::str { Self::#to_str(self) }),
            ));
        }
        if target.namespace.has_trait("From") {
            let ty = &target.ty;
            code.items.extend(quote! {
                #[automatically_derived]
                impl __e::From<#ty> for &'static __e::str {
                    #[inline]
                    fn from(__value: #ty) -> Self { #ty::#to_str(&__value) }
                }
            });
        }
    }

    /// Calls a function of `__e` with the text of a `catch_all` enum, which prints as `Open` does.
    pub(super) fn with_open_text(
        &self,
        unnamed: &TokenStream,
        call: impl Fn(TokenStream) -> TokenStream,
    ) -> TokenStream {
        let target = &self.enumeration;
        let (to_str, to_repr) = (target.item("to_str"), target.item("to_repr"));
        let catch_all = self.fallback(Role::CatchAll, &quote!(_));
        let (with_name, with_number) =
            (call(quote!(__name)), call(quote!(#unnamed.display(__repr))));
        let named = catch_all.map(|catch_all| {
            quote! {
                if let #catch_all = self {
                    let __repr = Self::#to_repr(self);
                    match Self::__enumstr_named(__repr) {
                        __e::Some(__named) => __name = Self::#to_str(&__named),
                        __e::None => return __e::#with_number,
                    }
                }
            }
        });
        quote! {
            let mut __name = Self::#to_str(self);
            #named
            __e::#with_name
        }
    }
}
