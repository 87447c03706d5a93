//! The name of the set that `flags` declares.

use proc_macro2::Ident;
use quote::format_ident;
use syn::ext::IdentExt;

use super::abilities::Abilities;
use crate::errors::Errors;
use crate::model::Form;
use crate::syntax::TypeOptions;

/// `None` if there is no set.
pub fn ident(
    of_enum: &Ident,
    abilities: Abilities,
    options: &TypeOptions,
    errors: &mut Errors,
) -> Option<Ident> {
    if options.form == Form::Flags {
        return Some(of_enum.clone());
    }
    let flags = options.flags.as_ref()?;
    if !abilities.has_numbers {
        return errors.refuse(
            flags.key,
            "`flags` needs an enum without generics; remove them",
        );
    }
    let mut name = flags.argument.clone();
    if let Some(name) = name.take_if(|name| name.unraw() == of_enum.unraw()) {
        let message = format!(
            "the set needs a name of its own; rename it, or call the enum `{}Bit`",
            name.unraw()
        );
        errors.add(name.span(), message);
    }
    Some(name.unwrap_or_else(|| format_ident!("{of_enum}Set", span = flags.key)))
}
