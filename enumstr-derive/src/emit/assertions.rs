//! The checks on values that only rustc can compute.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use super::{Code, Emitter};
use crate::check::{flag_numerals, misfit_message};
use crate::model::{Repr, Role};

impl Emitter<'_> {
    pub(super) fn assertions(&self, code: &mut Code) {
        let model = self.model;
        let repr = &self.repr;
        for variant in model
            .variants
            .iter()
            .filter(|variant| variant.role != Role::CatchAll)
        {
            if variant.literal.is_none() && !matches!(model.repr, Repr::Declared(_)) {
                let value = self.castable(variant);
                // By way of `isize`, which rustc computes in, so that a 32-bit target's
                // `0x8000_0000` is not taken for a negative number.
                let fits = quote!(#value as #repr as __e::isize == #value as __e::isize);
                let span = variant
                    .input
                    .discriminant
                    .first()
                    .map_or(variant.ident().span(), |token| token.span());
                code.items
                    .extend(assertion(&fits, &misfit_message(model, variant), span));
            }
            if model.set.is_some() && model.value_of(variant).is_none_or(|value| value < 0) {
                for numeral in flag_numerals(model, variant) {
                    let own = self.bits(variant);
                    let is_own = numeral.bits.map(|bits| quote!(#own == #bits));
                    code.items.extend(
                        is_own.map(|is_own| assertion(&is_own, &numeral.message, numeral.span)),
                    );
                }
            }
        }
    }
}

fn assertion(condition: &TokenStream, message: &str, span: Span) -> TokenStream {
    let span = Span::call_site().located_at(span);
    quote_spanned!(span=> const _: () = if !(#condition) { __e::panic!("{}", #message) };)
}
