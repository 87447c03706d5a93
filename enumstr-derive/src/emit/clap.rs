//! `clap::ValueEnum`.

use quote::{quote, quote_spanned};

use super::metadata::doc_text;
use super::owner::Helper;
use super::{Code, Emitter};

impl Emitter<'_> {
    pub(super) fn clap(&self, code: &mut Code) {
        let (Some(key), Some(parsing)) = (self.model.clap, &self.model.parsing) else {
            return;
        };
        let choices =
            parsing
                .spellings
                .iter()
                .zip(&self.model.variants)
                .map(|(spellings, variant)| {
                    let help = doc_text(variant);
                    quote!((&[#(#spellings),*], #help))
                });
        let (variants, index) = (self.listed(), Helper::Index);

        // A missing dependency is reported once, at the option.
        code.beside(quote_spanned!(key=> use ::clap as __clap;));
        code.implement(quote!(__clap::ValueEnum)).body(quote! {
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
