//! The set that the derive's `flags` option declares.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use super::emitter::SetEmitter;
use crate::emit::block::Block;
use crate::emit::builder::Code;
use crate::emit::conversions::{FROM_REPR_DOC, TO_REPR_DOC, number_conversions, value_items};
use crate::emit::description::dialects_in_derived;
use crate::emit::emitter::Emitter;
use crate::emit::integrations::clap::clap_of_derived_set;
use crate::emit::integrations::serde::serde_of_derived_set;
use crate::emit::owner::Owner;
use crate::emit::symbols::{BITS, Helper, KNOWN_BITS, NAME_LOOKUP, SPELLINGS, UNNAMED, VALUES};
use crate::emit::values::bit_pattern;
use crate::model::{DerivedSet, Dialect, Item, NumberedEnum, Repr, Storage};

impl<'a> SetEmitter<'a> {
    pub fn derived(
        flags: &'a Emitter<'a>,
        numbered: &'a NumberedEnum,
        set: &'a DerivedSet,
    ) -> Self {
        Self {
            flags,
            parsing: &numbered.parsing,
            numbers: &numbered.numbers,
            owner: Owner::of_set(flags.model, set),
            storage: Storage::Field(quote!(#BITS)),
            separator: &set.separator,
            is_open: set.is_open,
            bit_fields: &[],
        }
    }

    pub fn declaration(&self, set: &DerivedSet) -> TokenStream {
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

    pub fn derived_set(&self, set: &DerivedSet, dialects: &[Dialect]) -> Block {
        let mut code = Code::new(&self.owner);
        self.description(set, dialects, &mut code);
        self.flags.constants(&mut code, |index| {
            let bits = self.flags.value(self.numbers, index);
            quote!(Self { #BITS: #bits })
        });
        self.printing(dialects, &mut code);
        self.debug(&mut code);
        self.parsing(&mut code);
        self.bytes_parsing(&mut code);
        self.numbers(&mut code);
        self.algebra(&mut code);
        let empty = self.storage.around(quote!(0));
        code.implement_item(Item::ImplDefault, quote!(__e::Default))
            .body(quote!(#[inline] fn default() -> Self { #empty }));
        self.collection(&mut code);
        if set.is_open {
            self.open(&mut code);
        }
        if let Some(serde) = &set.serde {
            serde_of_derived_set(serde, self.numbers, &mut code);
        }
        if let Some(clap) = &self.parsing.clap {
            clap_of_derived_set(clap, &mut code);
        }
        code.into_block()
    }

    fn description(&self, set: &DerivedSet, dialects: &[Dialect], code: &mut Code) {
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
        let enum_data = quote!(<#declared as __e::Derived>);
        let dialects = dialects_in_derived(dialects);
        let separator = self.separator;
        let texts = quote! {
            const #SPELLINGS: &'static __e::Spellings = &__e::Spellings { type_name: #type_name, separator: __e::Some(#separator), ..*#enum_data::#SPELLINGS };
            const #NAME_LOOKUP: &'static __e::NameLookup<'static> = #enum_data::#NAME_LOOKUP;
            const #UNNAMED: &'static __e::Unnamed = #enum_data::#UNNAMED;
            #dialects
        };
        let synonyms = &self.numbers.synonyms;
        self.data(
            &quote!(widest_first(#VALUES, &[#(#synonyms),*])),
            &quote!(#opened),
            &texts,
            set.serde.as_ref(),
            code,
        );
    }

    fn numbers(&self, code: &mut Code) {
        let repr = &self.numbers.repr;
        code.item(Item::ToRepr, TO_REPR_DOC)
            .const_fn(quote!((&self) -> #repr { self.#BITS }));
        let mut from_repr = quote!(__e::Some(Self { #BITS: repr }));
        if !self.is_open {
            from_repr = quote!(if repr & !#KNOWN_BITS == 0 { #from_repr } else { __e::None });
        }
        code.item(Item::FromRepr, FROM_REPR_DOC)
            .const_fn(quote!((repr: #repr) -> __e::Option<Self> { #from_repr }));
        let pattern = bit_pattern(self.numbers, &quote!(value));
        number_conversions(self.numbers, &quote!(#pattern == value as __e::u128), code);

        value_items(self.numbers, code);
        self.flags.try_from_number(self.numbers, code);
    }

    /// The expression is the user's, so it stands on the enum, where `Self` means what they expect.
    pub fn unnamed_bits(&self, set: &DerivedSet, user_code: &mut Code) {
        if let Some(bits) = &set.unnamed_bits {
            let repr = &self.numbers.repr;
            user_code
                .helper(Helper::UnnamedBits)
                .constant(quote!(: #repr = #bits;));
        }
    }
}
