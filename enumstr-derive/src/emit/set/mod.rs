//! A set: its type, its data and its numbers. `declared` has what differs for `flags!`.

mod algebra;
mod collection;
mod declared;
mod open;
mod text;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use super::conversions::{FROM_REPR_DOC, TO_REPR_DOC, number_conversions, value_items};
use super::description::radix;
use super::symbols::{
    BITS, FLAGS, Helper, KNOWN_BITS, NAME_LOOKUP, NAMES, SPELLINGS, UNNAMED, VALUES,
};
use super::tokens::number;
use super::values::bit_pattern;
use super::{Code, Emitter, Owner};
use crate::model::{Item, Model, Numbering, Repr, Set, Storage};

pub struct SetEmitter<'a> {
    of_enum: &'a Emitter<'a>,
    model: &'a Model,
    set: &'a Set,
    numbers: &'a Numbering,
    owner: Owner<'a>,
    storage: Storage,
}

impl<'a> SetEmitter<'a> {
    pub(super) fn new(of_enum: &'a Emitter<'a>, set: &'a Set, numbers: &'a Numbering) -> Self {
        let model = of_enum.model;
        Self {
            of_enum,
            model,
            set,
            numbers,
            owner: Owner::of_set(model, set),
            storage: model.declared_flags.as_ref().map_or_else(
                || Storage::Member(quote!(#BITS)),
                |flags| flags.storage.clone(),
            ),
        }
    }

    /// `private` is the path of `enumstr::__private`.
    pub fn declaration(&self, private: &TokenStream) -> TokenStream {
        let Owner {
            ident, visibility, ..
        } = &self.owner;
        let doc = format!(
            "A set of [`{}`] flags. It holds {} bits.",
            self.model.declaration.ident.unraw(),
            if self.set.is_open {
                "any"
            } else {
                "only known"
            }
        );
        let Set {
            docs, attributes, ..
        } = self.set;
        let docs = if docs.is_empty() {
            &quote!(#[doc = #doc])
        } else {
            docs
        };
        let allows = &self.model.declaration.allows;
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

    pub fn code(&self) -> TokenStream {
        let mut code = Code::new(&self.owner);
        self.description(&mut code);
        self.of_enum.constants(&mut code, |index| {
            let bits = self.of_enum.value(self.numbers, index);
            quote!(Self { #BITS: #bits })
        });
        self.printing(&mut code);
        self.debug(&mut code);
        self.parsing(&mut code);
        self.bytes_parsing(&mut code);
        self.numbers(&mut code);
        self.algebra(&mut code);
        let empty = self.storage.around(quote!(0));
        code.implement_item(Item::ImplDefault, quote!(__e::Default))
            .body(quote!(#[inline] fn default() -> Self { #empty }));
        self.collection(&mut code);
        if self.set.is_open {
            self.open(&mut code);
        }
        self.of_enum.serde_of_struct(self.numbers, &mut code);
        code.finish()
    }

    /// The bits of `self`, as a `u128`.
    fn own_bits(&self) -> TokenStream {
        bit_pattern(self.numbers, &self.storage.number_in(quote!(self)))
    }

    fn description(&self, code: &mut Code) {
        let declared = &self.of_enum.declared.ty;
        let type_name = self.set.ident.unraw().to_string();
        let opened = self.set.is_open.then(|| {
            let helper = Helper::UnnamedBits;
            let unnamed = match self.set.unnamed_bits {
                Some(_) => bit_pattern(self.numbers, &quote!(#declared::#helper)),
                None => quote!(0),
            };
            quote!(.open(#unnamed))
        });
        let of_enum = quote!(<#declared as __e::Derived>);
        let dialects = self.of_enum.dialects();
        let texts = quote! {
            const #SPELLINGS: &'static __e::Spellings = &__e::Spellings { type_name: #type_name, ..*#of_enum::#SPELLINGS };
            const #NAME_LOOKUP: &'static __e::NameLookup<'static> = #of_enum::#NAME_LOOKUP;
            const #UNNAMED: &'static __e::Unnamed = #of_enum::#UNNAMED;
            #dialects
        };
        self.data(
            &quote!(widest_first(#VALUES)),
            &quote!(#opened),
            &texts,
            code,
        );
    }

    /// `order` makes the `PrintOrder`, `rules` are calls on the `Flags`, and `texts` are items of `Derived`.
    fn data(&self, order: &TokenStream, rules: &TokenStream, texts: &TokenStream, code: &mut Code) {
        let repr = &self.numbers.repr;
        let values = self
            .model
            .listed_indices()
            .map(|index| self.of_enum.bits(self.numbers, index));
        let len = number(self.model.listed);
        let separator = &self.set.separator;
        let radix = radix(&self.numbers.unnamed);
        code.beside(quote! {
            const #VALUES: &[__e::u128; #len] = &[#(#values),*];
            const #FLAGS: &__e::Flags = &__e::Flags::new(#NAMES, #VALUES, &__e::PrintOrder::#order, #separator, #radix) #rules;
            const #KNOWN_BITS: #repr = #FLAGS.known_bits() as #repr;
        });
        let form = self.of_enum.form_of_open(|forms| forms.of_set);
        let at_index = self.storage.around(quote!(*#VALUES.get(__index)? as #repr));
        let from_bits = self.storage.around(quote!(bits as #repr));
        code.implement(quote!(__e::Derived)).body(quote! {
            #texts
            const __FLAGS: __e::Option<&'static __e::Flags> = __e::Some(#FLAGS);
            #form
            #[inline]
            fn __from_index(__index: __e::usize) -> __e::Option<Self> { __e::Some(#at_index) }
        });
        code.implement(quote!(__e::DerivedSet))
            .body(quote!(#[inline] fn __from_bits(bits: __e::u128) -> Self { #from_bits }));
        code.implement(quote!(__e::FlagSet))
            .body(TokenStream::new());
    }

    fn numbers(&self, code: &mut Code) {
        let repr = &self.numbers.repr;
        code.item(Item::ToRepr, TO_REPR_DOC)
            .const_fn(quote!((&self) -> #repr { self.#BITS }));
        let mut from_repr = quote!(__e::Some(Self { #BITS: repr }));
        if !self.set.is_open {
            from_repr = quote!(if repr & !#KNOWN_BITS == 0 { #from_repr } else { __e::None });
        }
        code.item(Item::FromRepr, FROM_REPR_DOC)
            .const_fn(quote!((repr: #repr) -> __e::Option<Self> { #from_repr }));
        let pattern = bit_pattern(self.numbers, &quote!(value));
        number_conversions(self.numbers, &quote!(#pattern == value as __e::u128), code);

        value_items(self.numbers, code);
        self.of_enum.try_from_number(self.numbers, code);
    }
}
