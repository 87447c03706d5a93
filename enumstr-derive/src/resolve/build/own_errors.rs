//! The errors that `error(...)` names.

use crate::model::{Miss, OwnError};
use crate::resolve::normal::Normal;
use crate::resolve::self_type::spelled_out;
use crate::syntax::Keyed;

pub fn own_errors(normal: &Normal) -> (Option<OwnError>, Option<OwnError>) {
    let Normal {
        options,
        parsing,
        numbers,
        ..
    } = normal;
    let where_it_can_fail = |option: &Option<Keyed<OwnError>>, miss: Option<&Miss>| {
        let mut own = option.as_ref()?.argument.clone();
        // The set names the type too.
        if normal.set_ident.is_some() {
            own.ty = spelled_out(own.ty, &normal.declaration.ident);
        }
        matches!(miss, Some(Miss::Error)).then_some(own)
    };
    (
        where_it_can_fail(
            &options.text_error,
            parsing.as_ref().map(|parsing| &parsing.miss),
        ),
        where_it_can_fail(
            &options.number_error,
            numbers.as_ref().map(|numbers| &numbers.miss),
        ),
    )
}
