//! `kind`: the declaration of the plain enum beside this one.
//!
//! The derive runs on that enum too, since only rustc can apply a `cfg_attr` in `kind_attr`. So the
//! options that it inherits are copied here, as the user wrote them.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;

use super::abilities::Abilities;
use super::added_attributes::AddedAttributes;
use super::names_from;
use crate::errors::Errors;
use crate::model::{Integer, Kind};
use crate::syntax::{
    Entry, Input, Keyed, Layout, Source, TypeInput, TypeOptions, VariantInput, entries,
};
use crate::tokens::{find_generic, with_self_as};

/// Removes from `input` the options that serve only the kind.
pub fn split_off(input: &mut Input, abilities: Abilities, errors: &mut Errors) -> Option<Kind> {
    let has_properties =
        input.ty.options.kind.is_none() || properties_need_no_generics(input, errors);
    let kind = match (valid_ident(input, errors), &input.ty.source) {
        (Some(ident), Source::Enum(layout)) => Some(declare(ident, layout, input, has_properties)),
        _ => None,
    };
    match kind {
        Some(_) => drop_what_only_the_kind_uses(input, abilities),
        None => input.ty.options.kind = None,
    }
    kind
}

fn valid_ident<'a>(input: &'a Input, errors: &mut Errors) -> Option<&'a Ident> {
    let Some(Keyed {
        key,
        argument: ident,
        ..
    }) = &input.ty.options.kind
    else {
        let mut report = |attributes: &[Keyed<_>]| {
            if let Some(attribute) = attributes.first() {
                errors.add(
                    attribute.key,
                    "`kind_attr` needs `kind = Name` on the enum; add that, or remove it",
                );
            }
        };
        for variant in &input.variants {
            report(&variant.options.kind_attributes);
        }
        report(&input.ty.options.kind_attributes);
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
    if ident.unraw() == input.ty.declaration.ident.unraw() {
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
fn properties_need_no_generics(input: &Input, errors: &mut Errors) -> bool {
    let earlier_errors = errors.count();
    let mut check = |tokens: &TokenStream| {
        if let Some(word) = find_generic(tokens, &input.ty.declaration.generics) {
            let message = "the enum of `kind` gets each property too, and it has no generic parameters; write a method \
                 of your own in place of this property";
            errors.add(word.span(), message);
        }
    };
    for property in &input.ty.options.properties {
        let (ty, default) = (&property.ty, &property.default);
        check(&quote!(#ty));
        check(&quote!(#default));
    }
    for variant in &input.variants {
        for assignment in &variant.options.with {
            check(&assignment.argument);
        }
    }
    errors.count() == earlier_errors
}

/// Such an option has an effect on the kind, so it is no mistake on an enum that has no use for it.
fn drop_what_only_the_kind_uses(input: &mut Input, abilities: Abilities) {
    if !abilities.parses {
        input.ty.options.ignore_case = None;
    }
    if !abilities.has_numbers {
        input.ty.options.repr = None;
        input.ty.options.values_from = None;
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
            options.synonym = None;
        }
        if captures {
            options.rename = None;
            options.dialect_names.clear();
        }
    }
}

fn declare(ident: &Ident, layout: &Layout, input: &Input, has_properties: bool) -> Kind {
    let ty = &input.ty;
    let AddedAttributes { docs, others } =
        AddedAttributes::new(&ty.options.kind_attributes, &ty.doc_comment);
    let integer = layout
        .repr
        .iter()
        .find(|word| Integer::named(&word.to_string()).is_some());
    let repr = integer
        .or(layout.repr.iter().find(|&word| word == "C"))
        .into_iter();
    let non_exhaustive = layout.is_non_exhaustive.then(|| quote!(#[non_exhaustive]));
    let mut kind_of = TokenStream::new();
    if ty.options.flags.is_some() {
        kind_of.extend(quote!(flags,));
    }
    if ty.options.auto_bits.is_some() {
        kind_of.extend(quote!(auto_bits,));
    }
    if let (Some(_), Some(rule)) = (&ty.options.names_from, &ty.serde.rename_all.written) {
        kind_of.extend(quote!(serde = #rule));
    }
    // An option that `kind_attr` repeats must be given once.
    let inherited = inherit(&ty.written_options, ty, &|name| match name {
        "rename_all" | "strip_prefix" | "prefix" | "suffix" | "dialect" => true,
        "repr" | "values_from" | "crate" => true,
        "split_digits" | "ignore_case" | "docs" => !kind_attr_has(name, &ty.options),
        "property" => has_properties,
        _ => false,
    });
    let mut variants = TokenStream::new();
    for variant in &input.variants {
        variants.extend(declare_variant(variant, ty, has_properties));
    }
    Kind {
        ident: ident.clone(),
        docs,
        attributes: quote!(#(#[repr(#repr)])* #non_exhaustive #[enumstr(#inherited __kind_of(#kind_of))] #others),
        variants,
    }
}

fn declare_variant(variant: &VariantInput, ty: &TypeInput, has_properties: bool) -> TokenStream {
    let VariantInput {
        ident,
        options,
        doc_options,
        deprecated,
        conditions,
        allows,
        discriminant,
        ..
    } = variant;
    let AddedAttributes { docs, others } =
        AddedAttributes::new(&options.kind_attributes, &variant.doc_comment);
    let has_auto_bits = ty.options.auto_bits.is_some();
    let mut inherited = inherit(&variant.written_options, ty, &|name| match name {
        "rename" | "alias" => true,
        "value" | "synonym" => !has_auto_bits,
        "with" => has_properties,
        _ => false,
    });
    if let Some(Keyed { argument, .. }) = options.value.as_ref().filter(|_| has_auto_bits) {
        let synonym = options.synonym.as_ref().map(|_| quote!(synonym,));
        inherited.extend(quote!(value = #argument, #synonym));
    }
    // The kind has no serde attributes, so it gets serde's names as our options.
    if let [name, aliases @ ..] = &names_from::adopted(variant, ty)[..] {
        let rename = options.rename.is_none().then(|| quote!(rename = #name,));
        inherited = quote!(#rename #(alias = #aliases,)* #inherited);
    }
    let discriminant = (!discriminant.is_empty())
        .then(|| with_self_as(quote!(= #(#discriminant)*), &ty.declaration.ident));
    quote!(#docs #doc_options #deprecated #conditions #allows #[enumstr(#inherited)] #others #ident #discriminant,)
}

/// The tokens keep their spans, so rustc shows a mistake once although both enums report it.
fn inherit(
    written: &TokenStream,
    ty: &TypeInput,
    is_inherited: &dyn Fn(&str) -> bool,
) -> TokenStream {
    let mut inherited = TokenStream::new();
    for Entry { key, rest } in entries(written.clone()) {
        if is_inherited(&key.to_string()) {
            inherited.extend(quote!(#key #(#rest)*,));
        }
    }
    with_self_as(inherited, &ty.declaration.ident)
}

fn kind_attr_has(option: &str, options: &TypeOptions) -> bool {
    options
        .kind_attributes
        .iter()
        .any(|attribute| match &attribute.argument[..] {
            [TokenTree::Ident(name), TokenTree::Group(list)] if name == "enumstr" => list
                .stream()
                .into_iter()
                .any(|token| token.to_string() == option),
            _ => false,
        })
}
