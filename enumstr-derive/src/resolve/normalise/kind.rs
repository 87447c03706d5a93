//! `kind`: the declaration of the plain enum beside this one.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;

use super::abilities::Abilities;
use super::names_from::WithNames;
use crate::errors::Errors;
use crate::model::{Integer, Kind};
use crate::resolve::attributes::AddedAttributes;
use crate::resolve::self_type::spelled_out;
use crate::syntax::{Input, Keyed, VariantInput};
use crate::tokens::find_generic;

/// The input, without the options that serve only the kind.
pub struct OwnOptions(Input);

impl OwnOptions {
    pub fn into_input(self) -> Input {
        self.0
    }
}

pub fn split_off(
    named: WithNames,
    abilities: Abilities,
    errors: &mut Errors,
) -> (OwnOptions, Option<Kind>) {
    let mut input = named.into_input();
    if input.options.kind.is_some() {
        keep_generic_properties_from_the_kind(&mut input, errors);
    }
    let kind = valid_ident(&input, errors).map(|ident| declare(ident, &input));
    match kind {
        Some(_) => drop_what_only_the_kind_uses(&mut input, abilities),
        None => input.options.kind = None,
    }
    (OwnOptions(input), kind)
}

fn valid_ident<'a>(input: &'a Input, errors: &mut Errors) -> Option<&'a Ident> {
    let Some(Keyed {
        key,
        argument: ident,
        ..
    }) = &input.options.kind
    else {
        let on_variants = input
            .variants
            .iter()
            .map(|variant| &variant.options.kind_attributes);
        for attributes in on_variants
            .chain([&input.options.kind_attributes])
            .filter_map(|attributes| attributes.first())
        {
            errors.add(
                attributes.key,
                "`kind_attr` needs `kind = Name` on the enum; add that, or remove it",
            );
        }
        return None;
    };
    let mut with_fields = input.variants.iter().filter(|variant| variant.has_fields());
    if let Some(variant) = with_fields.find(|variant| variant.options.catch_all.is_some()) {
        let message = format!(
            "`kind` cannot go with `catch_all`, as the number of `{}` is in its field; remove one",
            variant.ident
        );
        errors.add(*key, message);
        return None;
    }
    if ident.unraw() == input.ident.unraw() {
        errors.add(
            ident.span(),
            format!(
                "the kind needs a name of its own, such as `{}Kind`",
                ident.unraw()
            ),
        );
        return None;
    }
    Some(ident)
}

/// The kind inherits each property, and has no generics.
fn keep_generic_properties_from_the_kind(input: &mut Input, errors: &mut Errors) {
    let properties = input.options.properties.iter();
    let declared = properties.flat_map(|property| property.ty.iter().chain(&property.default));
    let given = input
        .variants
        .iter()
        .flat_map(|variant| &variant.options.with);
    let earlier_errors = errors.count();
    for tokens in declared.chain(given.map(|assignment| &assignment.argument)) {
        if let Some(word) = find_generic(tokens, &input.generics) {
            let message = "the enum of `kind` gets each property too, and it has no generic parameters; write a method \
                 of your own in place of this property";
            errors.add(word.span(), message);
        }
    }
    if errors.count() > earlier_errors {
        input
            .options
            .inherited
            .retain(|option| option.name != "property");
        for variant in &mut input.variants {
            variant
                .options
                .inherited
                .retain(|option| option.name != "with");
        }
    }
}

fn declare(ident: &Ident, input: &Input) -> Kind {
    let AddedAttributes { docs, others } =
        AddedAttributes::new(&input.options.kind_attributes, &input.doc_comment);
    let integer = input
        .repr
        .iter()
        .find(|word| Integer::named(&word.to_string()).is_some());
    let repr = integer
        .or(input.repr.iter().find(|&word| word == "C"))
        .into_iter();
    let non_exhaustive = input.is_non_exhaustive.then(|| quote!(#[non_exhaustive]));
    let of_flags = input
        .options
        .flags
        .as_ref()
        .map(|_| quote!(__kind_of_flags));
    let inherited = inherited(
        &input.options.inherited,
        &input.options.kind_attributes,
        &input.ident,
    );
    Kind {
        ident: ident.clone(),
        docs,
        attributes: quote!(#(#[repr(#repr)])* #non_exhaustive #[enumstr(__kind, #of_flags)] #inherited #others),
        variants: input
            .variants
            .iter()
            .map(|variant| declare_variant(variant, &input.ident))
            .collect(),
    }
}

fn declare_variant(variant: &VariantInput, of_enum: &Ident) -> TokenStream {
    let VariantInput {
        ident,
        options,
        doc_options,
        deprecated,
        allows,
        discriminant,
        ..
    } = variant;
    let AddedAttributes { docs, others } =
        AddedAttributes::new(&options.kind_attributes, &variant.doc_comment);
    let inherited = inherited(&options.inherited, &options.kind_attributes, of_enum);
    let discriminant =
        (!discriminant.is_empty()).then(|| spelled_out(quote!(= #(#discriminant)*), of_enum));
    quote!(#docs #doc_options #deprecated #allows #inherited #others #ident #discriminant,)
}

/// An option that `kind_attr` repeats is given once.
fn inherited(
    options: &[Keyed<TokenStream>],
    attributes: &[Keyed<Vec<TokenTree>>],
    of_enum: &Ident,
) -> TokenStream {
    let own = attributes
        .iter()
        .filter_map(|attribute| match &attribute.argument[..] {
            [TokenTree::Ident(name), TokenTree::Group(list)] if name == "enumstr" => {
                Some(list.stream())
            }
            _ => None,
        });
    let own: Vec<_> = own.flatten().map(|token| token.to_string()).collect();
    let options = options
        .iter()
        .map(|option| &option.argument)
        .filter(|option| !own.contains(&option.to_string()));
    spelled_out(quote!(#[enumstr(#(#options),*)]), of_enum)
}

fn drop_what_only_the_kind_uses(input: &mut Input, abilities: Abilities) {
    if !abilities.parses {
        input.options.ignore_case = None;
    }
    if !abilities.has_numbers {
        input.options.repr = None;
        input.options.values_from = None;
    }
    for variant in &mut input.variants {
        let captures = variant.has_fields() && variant.options.other.is_some();
        let options = &mut variant.options;
        let is_unlisted = captures || options.skip.is_some();
        if is_unlisted || !abilities.parses {
            options.aliases.clear();
        }
        if is_unlisted || !abilities.has_numbers {
            options.number_aliases.clear();
        }
        if !abilities.has_numbers {
            options.value = None;
        }
        if captures {
            options.rename = None;
            options.dialect_names.clear();
        }
    }
}
