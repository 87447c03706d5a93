//! `synonym`: two variants have one number only if the user asks for that.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::assigned;
use crate::collections::FirstUses;
use crate::errors::Errors;
use crate::model::Index;
use crate::resolve::draft::TypeDraft;
use crate::syntax::literal_number;
use crate::tokens::{evenly_spaced, ungroup};

/// The listed variants with the option. It also reports the equal numbers that lack it.
pub fn declared(ty: &TypeDraft, errors: &mut Errors) -> Vec<Index> {
    if !assigned::is_asked_for(ty) {
        for draft in &ty.variants {
            if let Some(option) = &draft.input.options.synonym {
                let message = "`synonym` needs `value` or `values_from`, as two discriminants cannot be equal; give each variant a `value`, or remove it";
                errors.add(option.key, message);
            }
        }
        return Vec::new();
    }
    let mut synonyms = Vec::new();
    let mut first_uses = FirstUses::default();
    for draft in ty.listed() {
        let options = &draft.input.options;
        if options.synonym.is_some() {
            synonyms.push(draft.index);
            continue;
        }
        let Some(value) = &options.value else {
            continue;
        };
        if Errors::is_stand_in(&value.argument) {
            continue;
        }
        let first = first_uses.add(spelling(&value.argument), draft.position.0);
        if first != draft.position.0 {
            let first = &ty.variants[first].input.ident;
            let later = &draft.input.ident;
            let message = format!(
                "`{later}` has the value of `{first}`, so its number converts to `{first}`; add `synonym` to \
                 `{later}`, which changes nothing, or give it a value of its own"
            );
            errors.add(value.key, message);
        }
    }
    synonyms
}

/// A text that is the same for equal literals, and for two copies of one expression.
fn spelling(expression: &TokenStream) -> String {
    let tokens = ungroup(expression.clone());
    let number = match &tokens[..] {
        [TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis => {
            return spelling(&group.stream());
        }
        [_] | [TokenTree::Punct(_), _] => literal_number(&tokens),
        _ => None,
    };
    number.map_or_else(|| evenly_spaced(expression), |number| number.to_string())
}
