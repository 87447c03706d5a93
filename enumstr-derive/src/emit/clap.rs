//! `clap::ValueEnum`.

use quote::{quote, quote_spanned};

use super::metadata::doc_text;
use super::{Code, Emitter};
use crate::model::Role;

impl Emitter<'_> {
    pub(super) fn clap(&self, code: &mut Code) {
        let is_generic = !self.model.generics.params.is_empty();
        let Some(option) = self.model.options.clap.as_ref().filter(|_| !is_generic) else {
            return;
        };
        let listed = self
            .variants
            .iter()
            .take_while(|variant| variant.role == Role::Listed);
        let values = listed.clone().map(|variant| {
            let spellings = variant.spellings();
            let (texts, help) = (
                spellings.iter().map(|spelling| &spelling.text),
                doc_text(variant),
            );
            quote!((&[#(#texts),*], #help))
        });
        let variants = listed.clone().filter(|variant| variant.is_parsed());
        let variants = variants.map(|variant| self.construct(variant));

        // A missing dependency is reported once, at the option.
        code.items
            .extend(quote_spanned!(option.key=> use ::clap as __clap;));
        code.items.extend(self.enumeration.implement(
            quote!(__clap::ValueEnum),
            quote! {
                fn value_variants<'__a>() -> &'__a [Self] {
                    const { &[#(#variants),*] }
                }

                fn to_possible_value(&self) -> __e::Option<__clap::builder::PossibleValue> {
                    const __VALUES: &[(&[&__e::str], &__e::str)] = &[#(#values),*];
                    let (__spellings, __help) = *__VALUES.get(Self::__enumstr_index(self))?;
                    let (__name, __aliases) = __spellings.split_first()?;
                    let __value = __clap::builder::PossibleValue::new(*__name).aliases(__aliases);
                    __e::Some(if __help.is_empty() { __value } else { __value.help(__help) })
                }
            },
        ));
    }
}
