//! `Derived`: the data that errors, `Open` and `Table` read.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::ext::IdentExt;

use super::builder::Code;
use super::data;
use super::emitter::Emitter;
use super::owner::Owner;
use super::symbols::{Helper, NAME_LOOKUP, SPELLINGS, UNNAMED, dialect_table};
use crate::model::{Dialect, Item, Numbering, PaddedNumber, Parsing, Serde, SerdeForm, Unnamed};
use crate::shared::pattern::{Pattern, Style};

/// The words that show that generated code needs a type's impl of `Derived`.
pub const NEED_DERIVED: &[&str] = &[
    "Derived",
    "Numbered",
    "Value",
    "debug_any_number",
    "name_argument",
    "text_argument",
    "serde",
];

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

    /// `Derived` for an enum.
    pub fn description(
        &self,
        parsing: &Parsing,
        numbers: Option<&Numbering>,
        dialects: &[Dialect],
        code: &mut Code,
    ) {
        let names = code.owner.name(Item::Names);
        let spellings = self.spellings(parsing, &quote!(Self::#names), None);
        let unnamed = numbers.and_then(|numbers| unnamed(&numbers.unnamed));
        let name = numbers.map(|numbers| name_in_derived(numbers, code.owner));
        let form = form_of_open(parsing.serde.as_ref());
        let other = parsing.fallback.unit().into_iter();
        let catch_all = numbers
            .and_then(|numbers| numbers.fallback.unit())
            .into_iter();
        let dialects = dialects_in_derived(dialects);
        let from_index = Helper::FromIndex;
        code.implement_hidden(quote!(__e::Derived)).only_for(NEED_DERIVED).body(quote! {
            #spellings
            #unnamed
            #form
            #dialects
            #(const __OTHER: __e::Option<__e::usize> = __e::Some(#other);)*
            #(const __CATCH_ALL: __e::Option<__e::usize> = __e::Some(#catch_all);)*
            #name
            #[inline] fn __from_index(__index: __e::usize) -> __e::Option<Self> { Self::#from_index(__index) }
        });
    }
}

fn aliases(parsing: &Parsing) -> TokenStream {
    let entries = parsing
        .spellings
        .entries()
        .filter_map(|(index, spellings)| {
            let others = spellings.get(1..).filter(|others| !others.is_empty())?;
            Some(quote!(__e::Aliases(#index, &[#(#others),*])))
        });
    let entries: Vec<_> = entries.into_iter().collect();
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

fn name_in_derived(numbers: &Numbering, owner: &Owner) -> TokenStream {
    if numbers.fallback.capture().is_some() {
        return optional_name_in_derived(owner);
    }
    let to_str = owner.name(Item::ToStr);
    quote!(#[inline] fn __name(&self) -> __e::Option<&'static __e::str> { __e::Some(Self::#to_str(self)) })
}

/// For a type that holds any number.
pub fn optional_name_in_derived(owner: &Owner) -> TokenStream {
    let name = owner.name(Item::Name);
    quote! {
        const __HOLDS_ANY_NUMBER: __e::bool = true;
        #[inline] fn __name(&self) -> __e::Option<&'static __e::str> { Self::#name(self) }
    }
}

/// `None` where the trait's default does.
pub fn dialects_in_derived(dialects: &[Dialect]) -> Option<TokenStream> {
    let words = dialects
        .iter()
        .map(|dialect| dialect.ident.unraw().to_string());
    let tables = (0..dialects.len()).map(dialect_table);
    (!dialects.is_empty()).then(|| quote!(const __DIALECTS: &'static [__e::Dialect] = &[#(__e::Dialect { word: #words, names: #tables }),*];))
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
