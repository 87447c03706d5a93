//! `Derived`: the data that errors, `Open` and `Table` read.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use super::builder::Code;
use super::data;
use super::emitter::Emitter;
use super::needs::Need;
use super::symbols::{NAME_LOOKUP, SPELLINGS, UNNAMED};
use crate::model::{PaddedNumber, Parsing, Serde, SerdeForm, Unnamed};
use crate::shared::pattern::{Pattern, Style};

/// Firmware compares up to this many names in turn.
const MAX_FEW_NAMES: usize = 16;

impl Emitter<'_> {
    /// The two constants that every impl of `Derived` has. `names` is an expression for the listed names.
    pub fn spellings(
        &self,
        parsing: &Parsing,
        names: &TokenStream,
        separator: Option<&str>,
    ) -> TokenStream {
        let separator = separator.map_or_else(
            || quote!(__e::None),
            |separator| quote!(__e::Some(#separator)),
        );
        let type_name = self.model.declaration.ident.unraw().to_string();
        let has_few_names = parsing.spellings.len() <= MAX_FEW_NAMES
            && parsing
                .spellings
                .iter()
                .all(|spellings| spellings.len() == 1);
        let few_names = if has_few_names { names } else { &quote!(&[]) };
        let aliases = aliases(parsing);
        let name_lookup = data::name_lookup(&self.lookups.names, few_names);
        quote! {
            const #SPELLINGS: &'static __e::Spellings = &__e::Spellings {
                type_name: #type_name,
                module: __e::module_path!(),
                names: #names,
                aliases: #aliases, separator: #separator,
            };
            const #NAME_LOOKUP: &'static __e::NameLookup<'static> = &#name_lookup;
        }
    }

    /// `Derived` for any type but a set. `more` are the items that only some shapes have.
    pub fn description(&self, parsing: &Parsing, more: TokenStream, code: &mut Code) {
        let spellings = self.spellings(parsing, &self.listed_names(), None);
        let form = form_of_open(parsing.serde.as_ref());
        let other = parsing
            .fallback
            .unit()
            .map(|other| quote!(const __OTHER: __e::Option<__e::usize> = __e::Some(#other);));
        let dialects = self.dialects_in_derived();
        let from_index = self.need(Need::FromIndex);
        code.implement_hidden(quote!(__e::Derived)).body(quote! {
            #spellings #form #dialects #other #more
            #[inline] fn __from_index(__index: __e::usize) -> __e::Option<Self> { Self::#from_index(__index) }
        });
    }

    /// `None` where the trait's default does.
    pub fn dialects_in_derived(&self) -> Option<TokenStream> {
        let dialects = self.model.shape.dialects();
        let mut entries = TokenStream::new();
        for (position, dialect) in dialects.iter().enumerate() {
            let word = dialect.ident.unraw().to_string();
            let table = self.need(Need::DialectTable(position));
            entries.extend(quote!(__e::Dialect { word: #word, names: #table },));
        }
        (!dialects.is_empty())
            .then(|| quote!(const __DIALECTS: &'static [__e::Dialect] = &[#entries];))
    }
}

fn aliases(parsing: &Parsing) -> TokenStream {
    let mut entries = Vec::new();
    for (index, spellings) in parsing.spellings.entries() {
        if let [_, others @ ..] = &spellings[..] {
            entries.extend(
                (!others.is_empty()).then(|| quote!(__e::Aliases(#index, &[#(#others),*]))),
            );
        }
    }
    data::slice(
        &quote!(__e::Aliases),
        entries.len(),
        64 * entries.len(),
        &quote!([#(#entries),*]),
    )
}

/// `None` where the trait's default does.
pub fn unnamed(
    Unnamed {
        pattern,
        word,
        padded_numbers,
    }: &Unnamed,
) -> Option<TokenStream> {
    let Pattern {
        before,
        after,
        style,
        width,
        ignore_case,
    } = pattern;
    let is_usual = matches!(style, Style::Decimal) && before.is_empty() && *width == 0;
    (!is_usual || word.is_some() || !padded_numbers.is_empty()).then(|| {
        let style = format_ident!("{}", format!("{style:?}"));
        let word = word.as_ref().map_or_else(|| quote!(__e::None), |word| quote!(__e::Some(#word)));
        let padded_numbers = padded_numbers.iter().map(|PaddedNumber { negative, magnitude, extra_zeros }| quote!((#negative, #magnitude, #extra_zeros)));
        quote! {
            const #UNNAMED: &'static __e::Unnamed = &__e::Unnamed {
                pattern: __e::Pattern { before: #before, after: #after, style: __e::Style::#style, width: #width, ignore_case: #ignore_case },
                word: #word,
                padded_numbers: &[#(#padded_numbers),*],
            };
        }
    })
}

pub fn radix(unnamed: &Unnamed) -> TokenStream {
    match unnamed.pattern.style {
        Style::Decimal => quote!(__e::Radix::Decimal),
        _ => quote!(__e::Radix::Hex),
    }
}

/// Says how serde stores an `Open` of the type. `None` where the trait's default does.
pub fn form_of_open(serde: Option<&Serde>) -> Option<TokenStream> {
    let form = match serde?.form {
        SerdeForm::Compact => return None,
        SerdeForm::Text | SerdeForm::Variant => quote!(Text),
        SerdeForm::Repr => quote!(Repr),
        SerdeForm::Any => quote!(Any),
        SerdeForm::List => quote!(List),
    };
    Some(quote!(const __SERDE_FORM: __e::SerdeForm = __e::SerdeForm::#form;))
}
