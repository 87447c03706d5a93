//! The set that `flags` declares: its type, its data and its numbers.

mod algebra;
mod collection;
mod open;
mod text;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use super::conversions::{FROM_REPR_DOC, TO_REPR_DOC, number_conversions, value_trait};
use super::description::radix;
use super::symbols::{BITS, FLAGS, Helper, KNOWN_BITS, NAME_LOOKUP, NAMES, SPELLINGS, UNNAMED};
use super::tokens::number;
use super::values::bit_pattern;
use super::{Code, Emitter, Owner, schemars, serde};
use crate::model::{Item, Model, Numbering, Repr, Set};

pub struct SetEmitter<'a> {
    of_enum: &'a Emitter<'a>,
    model: &'a Model,
    set: &'a Set,
    numbers: &'a Numbering,
    owner: Owner<'a>,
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
        self.data(&mut code);
        self.of_enum.constants(&mut code, |index| {
            let bits = self.of_enum.value(self.numbers, index);
            quote!(Self { #BITS: #bits })
        });
        self.printing(&mut code);
        self.parsing(&mut code);
        self.numbers(&mut code);
        self.algebra(&mut code);
        self.collection(&mut code);
        if self.set.is_open {
            self.open(&mut code);
        }
        if let Some(forms) = &self.model.serde {
            serde::of_set(forms.of_set, &mut code);
            if let Some(schemas) = &self.model.schemas {
                schemars::of_any_number(forms.of_set, self.numbers, &schemas.set_docs, &mut code);
            }
        }
        code.finish()
    }

    /// The bits of `self`, as a `u128`.
    fn own_bits(&self) -> TokenStream {
        bit_pattern(self.numbers, &quote!(self.#BITS))
    }

    fn data(&self, code: &mut Code) {
        let (enumeration, repr) = (&self.of_enum.enumeration.ty, &self.numbers.repr);
        let values = self
            .model
            .listed_indices()
            .map(|index| self.of_enum.bits(self.numbers, index));
        let (len, separator, radix) = (
            number(self.model.listed),
            &self.set.separator,
            radix(&self.numbers.unnamed),
        );
        let opened = self.set.is_open.then(|| {
            let helper = Helper::UnnamedBits;
            let unnamed = match self.set.unnamed_bits {
                Some(_) => bit_pattern(self.numbers, &quote!(#enumeration::#helper)),
                None => quote!(0),
            };
            quote!(.open(#unnamed))
        });
        code.beside(quote! {
            const __FLAG_VALUES: &[__e::u128; #len] = &[#(#values),*];
            const __FLAG_ORDER: &[__e::u16] = &__e::print_order(__FLAG_VALUES);
            const #FLAGS: &__e::Flags = &__e::Flags::new(#NAMES, __FLAG_VALUES, __FLAG_ORDER, #separator, #radix) #opened;
            const #KNOWN_BITS: #repr = #FLAGS.known_bits() as #repr;
        });

        let type_name = self.set.ident.unraw().to_string();
        let of_enum = quote!(<#enumeration as __e::Derived>);
        let dialects = self.of_enum.dialects();
        let form = self
            .model
            .serde
            .as_ref()
            .and_then(|forms| serde::form_of_open(forms.of_set));
        code.implement(quote!(__e::Derived)).body(quote! {
            const #SPELLINGS: &'static __e::Spellings = &__e::Spellings { type_name: #type_name, ..*#of_enum::#SPELLINGS };
            const #NAME_LOOKUP: &'static __e::NameLookup<'static> = #of_enum::#NAME_LOOKUP;
            const #UNNAMED: __e::Unnamed = #of_enum::#UNNAMED;
            const __FLAGS: __e::Option<&'static __e::Flags> = __e::Some(#FLAGS);
            #form
            #dialects

            #[inline]
            fn __from_index(__index: __e::usize) -> __e::Option<Self> {
                __e::Some(Self { #BITS: *__FLAG_VALUES.get(__index)? as #repr })
            }
        });
        code.implement(quote!(__e::DerivedSet))
            .body(quote!(#[inline] fn __from_bits(bits: __e::u128) -> Self { Self { #BITS: bits as #repr } }));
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

        let from_bytes = self.owner.name(Item::FromBytes);
        let from_bytes = quote!(#[inline] fn from_bytes(bytes: &[__e::u8]) -> __e::Option<Self> { Self::#from_bytes(bytes) });
        value_trait(self.numbers, from_bytes, code);
        self.of_enum.try_from_number(self.numbers, code);
    }
}
