//! Each variant's value, from `value` or `values_from`.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;
use syn::Path;
use syn::ext::IdentExt;
use unicode_ident::{is_xid_continue, is_xid_start};

use super::fold;
use crate::errors::Errors;
use crate::model::{Assertion, ByIndex, Computation, Condition, Numbering, Repr, VariantValue};
use crate::resolve::draft::{Role, TypeDraft, VariantDraft};
use crate::syntax::Text;
use crate::tokens::ungroup;

pub fn is_asked_for(ty: &TypeDraft) -> bool {
    ty.input.options.values_from.is_some()
        || ty
            .variants
            .iter()
            .any(|draft| draft.input.options.value.is_some())
}

/// For all but a variant that captures.
pub fn values(ty: &TypeDraft, errors: &mut Errors) -> ByIndex<VariantValue> {
    let enum_ident = &ty.input.declaration.ident;
    let repr = &ty.integers.repr;
    let home = ty
        .input
        .options
        .values_from
        .as_ref()
        .map(|path| &path.argument);
    let mut values = Vec::new();
    for VariantDraft {
        input,
        role,
        index,
        names,
        ..
    } in &ty.variants
    {
        let ident = &input.ident;
        let own = &input.options.value;
        if let Some(written) = input.discriminant.first() {
            let advice = match (role, own) {
                (Role::CapturesNumber, _) | (_, Some(_)) => "remove it",
                _ => "move it into `#[enumstr(value = ...)]`",
            };
            let option = if home.is_some() {
                "values_from"
            } else {
                "value"
            };
            errors.add(
                written.span(),
                format!("with `{option}` a discriminant is not the number of `{ident}`; {advice}"),
            );
        }
        if *role == Role::CapturesNumber {
            if let Some(own) = own {
                errors.add(
                    own.key,
                    format!("the number of `{ident}` is in its field; remove `value`"),
                );
            }
            if let Some(synonym) = &input.options.synonym {
                errors.add(
                    synonym.key,
                    format!("the number of `{ident}` is in its field; remove `synonym`"),
                );
            }
            continue;
        }
        let value = match (own, home) {
            (Some(own), _) => Some(of_expression(&own.argument, repr)),
            _ if !input.discriminant.is_empty() => None,
            (None, Some(home)) => constant(home, &names.name, ident, enum_ident, errors).map(Computation::Constant).map(VariantValue::Deferred),
            (None, None) => errors.refuse(
                ident.span(),
                format!("`{ident}` has no `value`, though another variant has; add `#[enumstr(value = ...)]`"),
            ),
        };
        values.push((
            *index,
            value.unwrap_or_else(|| {
                VariantValue::Deferred(Computation::Expression(Errors::stand_in()))
            }),
        ));
    }
    values.into_iter().collect()
}

fn of_expression(expression: &TokenStream, repr: &Repr) -> VariantValue {
    let tokens = ungroup(expression.clone());
    // A suffix is a type, which rustc must check.
    let has_suffix = |token: &TokenTree| token.to_string().contains(['i', 'u']);
    match fold::literal(&tokens) {
        Some(value) if repr.surely_holds(value) && !tokens.iter().any(has_suffix) => {
            VariantValue::Known(value)
        }
        _ => VariantValue::Deferred(Computation::Expression(expression.clone())),
    }
}

/// `home::NAME`, spanned so that rustc reports a missing one at the variant.
fn constant(
    home: &Path,
    name: &Text,
    variant: &Ident,
    enum_ident: &Ident,
    errors: &mut Errors,
) -> Option<TokenStream> {
    let Text { text, span } = name;
    let is_identifier = text.starts_with(|first| first == '_' || is_xid_start(first))
        && text.chars().all(is_xid_continue)
        && !matches!(text.as_str(), "_" | "crate" | "self" | "Self" | "super");
    if !is_identifier {
        let message = format!(
            "`values_from` looks for a constant called {text:?}, which is no identifier; rename \
             `{variant}`, or give it a `value`"
        );
        return errors.refuse(*span, message);
    }
    if (home.is_ident("Self") || home.is_ident(enum_ident)) && variant.unraw() == text {
        let message = format!(
            "`values_from` finds `{variant}` itself here; name the module or the type that holds the \
             constants, or give `{variant}` a `value`"
        );
        return errors.refuse(*span, message);
    }
    // A raw identifier may be a keyword of any edition.
    let name = Ident::new_raw(text, variant.span());
    let is_generic = home
        .segments
        .iter()
        .any(|segment| !segment.arguments.is_none());
    Some(if is_generic {
        quote!(<#home>::#name)
    } else {
        quote!(#home::#name)
    })
}
/// A constant may be of another type than the `Repr`.
pub fn constants_fit_the_repr(ty: &TypeDraft, as_bits: bool, numbers: &mut Numbering) {
    let Numbering { values, repr, .. } = numbers;
    let is_constant = |draft: &&VariantDraft| {
        matches!(
            values.get(draft.index),
            Some(VariantValue::Deferred(Computation::Constant(_)))
        )
    };
    let assertions = ty.variants.iter().filter(is_constant).map(|draft| Assertion {
        index: draft.index,
        condition: Condition::Fits { as_bits },
        span: draft.input.ident.span(),
        message: format!(
            "the constant `{}` does not fit `{repr}`; add `repr = Type` with a type that holds it",
            draft.names.name.text
        ),
    });
    numbers.assertions.extend(assertions);
}
