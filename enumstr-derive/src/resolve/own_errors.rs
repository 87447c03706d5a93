//! `error(...)` needs a conversion that can fail.

use proc_macro2::Ident;

use super::self_type::spelled_out;
use crate::errors::Errors;
use crate::model::{Miss, Numbering, OwnError, OwnErrors, Parsing};
use crate::read::{EnumOptions, Keyed};

pub fn settle(
    ident: &Ident,
    options: &mut EnumOptions,
    parsing: Option<&Parsing>,
    numbers: Option<&Numbering>,
    errors: &mut Errors,
) -> OwnErrors {
    let mut settle = |option: Option<Keyed<OwnError>>, miss: Option<&Miss>, what, fallback| {
        let Keyed {
            key,
            argument: mut own,
            ..
        } = option?;
        let problem = match miss {
            None => format!("no {what} converts to this enum"),
            Some(Miss::Unit(_) | Miss::Capture(_)) => format!("`{fallback}` takes any {what}"),
            Some(Miss::Error) => {
                // The set names the type too. Only an enum without generics has one.
                if numbers.is_some() {
                    own.ty = spelled_out(own.ty, ident);
                }
                return Some(own);
            }
        };
        errors.refuse(
            key,
            format!("this error would never be made, as {problem}; remove it"),
        )
    };
    OwnErrors {
        text: settle(
            options.text_error.take(),
            parsing.map(|parsing| &parsing.miss),
            "text",
            "other",
        ),
        number: settle(
            options.number_error.take(),
            numbers.map(|numbers| &numbers.miss),
            "number",
            "catch_all",
        ),
    }
}
