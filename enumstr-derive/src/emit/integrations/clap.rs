//! `clap::ValueEnum`.

use std::iter;

use quote::{quote, quote_spanned};

use crate::emit::builder::Code;
use crate::emit::emitter::Emitter;
use crate::emit::symbols::Helper;
use crate::model::{Clap, Parsing};

impl Emitter<'_> {
    pub fn clap(&self, Clap { key, help }: &Clap, parsing: &Parsing, code: &mut Code) {
        let choices = iter::zip(parsing.spellings.iter(), help.iter())
            .map(|(spellings, help)| quote!((&[#(#spellings),*], #help)));
        let is_generic = !self.declared.parameters.is_empty();
        let bounds = if is_generic {
            quote!(Self: __e::Clone,)
        } else {
            quote!()
        };
        let variants = self.listed();
        let index = Helper::Index;

        // A missing dependency is reported once, at the option.
        code.beside(quote_spanned!(*key=> use ::clap as __clap;));
        code.implement(quote!(__clap::ValueEnum))
            .with_bounds(bounds)
            .body(quote! {
                fn value_variants<'__a>() -> &'__a [Self] {
                    const { &[#(#variants),*] }
                }

                fn to_possible_value(&self) -> __e::Option<__clap::builder::PossibleValue> {
                    const __CHOICES: &[(&[&__e::str], &__e::str)] = &[#(#choices),*];
                    let (__spellings, __help) = *__CHOICES.get(Self::#index(self))?;
                    let (__name, __aliases) = __spellings.split_first()?;
                    let __choice = __clap::builder::PossibleValue::new(*__name).aliases(__aliases);
                    __e::Some(if __help.is_empty() { __choice } else { __choice.help(__help) })
                }
            });
    }
}
