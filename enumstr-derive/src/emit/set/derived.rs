//! The set that the derive's `flags` option declares.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use super::emitter::SetEmitter;
use crate::emit::builder::Code;
use crate::emit::conversions::{FROM_REPR_DOC, TO_REPR_DOC, ValueImpl, from_u32};
use crate::emit::emitter::Emitter;
use crate::emit::integrations::{clap, schemars, serde};
use crate::emit::needs::{Need, WorkList};
use crate::emit::owner::Owner;
use crate::emit::symbols::{BITS, FLAG_VALUES, Helper, NAME_LOOKUP, SPELLINGS, UNNAMED};
use crate::emit::values::bit_pattern;
use crate::model::{DerivedSet, Item, NumberedEnum, Repr, Storage};

impl Emitter<'_> {
    /// Adds the code of the enum's set, if it has one, and returns the set's declaration.
    pub fn derived_set(
        &self,
        numbered: &NumberedEnum,
        code: &mut Code,
        user_code: &mut Code,
    ) -> TokenStream {
        let Some(set) = &numbered.set else {
            return TokenStream::new();
        };
        let needs = WorkList::of(&set.api);
        let emitter = SetEmitter {
            flags: self,
            parsing: &numbered.parsing,
            numbers: &numbered.numbers,
            owner: Owner::of_set(self.model, set, &needs),
            storage: Storage::Field(quote!(#BITS)),
            separator: &set.separator,
            is_open: set.is_open,
            bit_fields: &[],
        };
        code.add(emitter.derived_code(set));
        // The expression is the user's, so it stands on the enum, where `Self` means what they expect.
        if let Some(bits) = &set.unnamed_bits {
            let repr = &numbered.numbers.repr;
            user_code
                .helper(Helper::UnnamedBits)
                .constant(quote!(: #repr = #bits;));
        }
        emitter.declaration(set)
    }
}

impl SetEmitter<'_> {
    fn declaration(&self, set: &DerivedSet) -> TokenStream {
        let crate_path = &self.flags.model.declaration.crate_path;
        let private = quote!(#crate_path::__private);
        let Owner {
            ident, visibility, ..
        } = &self.owner;
        let doc = format!(
            "A set of [`{}`] flags. It holds {} bits.",
            self.flags.model.declaration.ident.unraw(),
            if set.is_open { "any" } else { "only known" }
        );
        let DerivedSet {
            docs, attributes, ..
        } = set;
        let docs = if docs.is_empty() {
            &quote!(#[doc = #doc])
        } else {
            docs
        };
        let allows = &self.flags.model.declaration.allows;
        let repr = match &self.numbers.repr {
            Repr::Primitive(integer) => {
                let name = format_ident!("{}", integer.name);
                quote!(#private::#name)
            }
            Repr::Alias(path) => path.clone(),
        };
        quote! {
            #docs
            #allows
            #[derive(
                #private::Clone, #private::Copy, #private::PartialEq, #private::Eq,
                #private::PartialOrd, #private::Ord, #private::Hash,
            )]
            #[repr(transparent)]
            #attributes
            #visibility struct #ident { #BITS: #repr }
        }
    }

    fn derived_code(&self, set: &DerivedSet) -> TokenStream {
        let mut code = Code::new(&self.owner);
        self.description(set, &mut code);
        self.flags.constants(&mut code, &|index| {
            let bits = self.flags.value(self.numbers, index);
            quote!(Self { #BITS: #bits })
        });
        self.dialect_methods(&mut code);
        self.standard_traits(&mut code);
        self.joins_with_variants(&mut code);
        self.collects(&self.flags.declared.ty, &mut code);
        // The enum reports a missing feature, and imports the other crates.
        if let Some(option) = &set.serde {
            serde::numbered(option.form, &mut code);
            if let Some(schema) = &option.schema {
                schemars::implement(
                    &schemars::any_value(option.form, self.numbers),
                    schema,
                    &mut code,
                );
            }
        }
        if let Some(option) = &self.parsing.clap {
            clap::clap_of_derived_set(option, &mut code);
        }

        while let Some(need) = self.owner.needs.next() {
            self.part_of_any_set(need, &mut code);
            if let Need::Item(item) = need {
                self.derived_item(item, &mut code);
                self.collection(item, &mut code);
            }
        }
        code.finish()
    }

    fn derived_item(&self, item: Item, code: &mut Code) {
        let repr = &self.numbers.repr;
        match item {
            Item::ToRepr => code.item(item, TO_REPR_DOC).const_fn(self.bits_method()),
            Item::FromRepr if self.is_open => code.item(item, FROM_REPR_DOC).const_fn(
                quote!((repr: #repr) -> __e::Option<Self> { __e::Some(Self { #BITS: repr }) }),
            ),
            Item::FromRepr => code
                .item(item, FROM_REPR_DOC)
                .const_fn(self.if_known(quote!(repr))),
            Item::FromU32 => {
                let pattern = bit_pattern(self.numbers, &quote!(value));
                from_u32(self.numbers, quote!(#pattern == value as __e::u128), code);
            }
            Item::ImplValue => ValueImpl::inherent(code).write(self.numbers, code),
            Item::ImplDefault => code
                .implement_item(quote!(__e::Default))
                .body(quote!(#[inline] fn default() -> Self { Self { #BITS: 0 } })),
            Item::ImplDebug => {
                let to_str = self.owner.name(Item::ToStr);
                let type_name = self.owner.ident.unraw().to_string();
                code.implement_item(quote!(__e::fmt::Debug))
                    .fmt(quote!(__e::debug_set(#type_name, &Self::#to_str(self), __f)));
            }
            _ => self
                .flags
                .number_conversions(Need::Item(item), self.numbers, code),
        }
    }

    fn description(&self, set: &DerivedSet, code: &mut Code) {
        let declared = &self.flags.declared.ty;
        let type_name = set.ident.unraw().to_string();
        let opened = set.is_open.then(|| {
            let helper = Helper::UnnamedBits;
            let unnamed = match set.unnamed_bits {
                Some(_) => bit_pattern(self.numbers, &quote!(#declared::#helper)),
                None => quote!(0),
            };
            quote!(.open(#unnamed))
        });
        let derived = self.flags.need(Need::Derived);
        let enum_data = quote!(<#declared as __e::#derived>);
        let dialects = self.flags.dialects_in_derived();
        let separator = self.separator;
        let texts = quote! {
            const #SPELLINGS: &'static __e::Spellings = &__e::Spellings { type_name: #type_name, separator: __e::Some(#separator), ..*#enum_data::#SPELLINGS };
            const #NAME_LOOKUP: &'static __e::NameLookup<'static> = #enum_data::#NAME_LOOKUP;
            const #UNNAMED: &'static __e::Unnamed = #enum_data::#UNNAMED;
            #dialects
        };
        let synonyms = &self.numbers.synonyms;
        self.data(
            &quote!(widest_first(#FLAG_VALUES, &[#(#synonyms),*])),
            &quote!(#opened),
            &texts,
            set.serde.as_ref(),
            code,
        );
    }
}
