//! Puts together what is decided about an enum's numbers.

use super::integers::Integers;
use super::{assigned, discriminants, number_aliases, roles};
use crate::errors::Errors;
use crate::model::{Computation, Declaration, Form, Numbering, Unnamed, VariantValue};
use crate::resolve::normal::{Draft, Role};
use crate::syntax::TypeOptions;

#[expect(clippy::too_many_arguments)]
pub fn numbering(
    declaration: &Declaration,
    drafts: &[Draft],
    options: &TypeOptions,
    integers: &Integers,
    is_flags: bool,
    storage: Option<crate::model::Storage>,
    unnamed: Unnamed,
    errors: &mut Errors,
) -> Numbering {
    let are_assigned = options.form != Form::Enum || assigned::is_asked_for(drafts, options);
    let values = if options.form != Form::Enum {
        let listed = drafts.iter().filter(|draft| draft.role == Role::Listed);
        listed
            .map(|draft| {
                (
                    draft.index,
                    VariantValue::Deferred(
                        storage.map_or(Computation::InNewtype, Computation::InFlag),
                    ),
                )
            })
            .collect()
    } else if are_assigned {
        assigned::values(&declaration.ident, drafts, options, &integers.repr, errors)
    } else {
        discriminants::values(drafts, &integers.repr)
    };
    Numbering {
        repr: integers.repr.clone(),
        discriminant: integers.discriminant,
        values,
        are_assigned,
        aliases: number_aliases::disjoint(drafts, is_flags, errors),
        miss: roles::miss(drafts, Role::CapturesNumber),
        unnamed,
        own_error: None,
        assertions: Vec::new(),
    }
}
