//! The rules that span more than one option or variant.

mod flags;
mod identifiers;
mod names;
mod options;
mod roles;
mod targets;
mod values;

pub use self::flags::flag_numerals;
pub use self::names::{MAX_NAME_LEN, MAX_NAMES};
pub use self::values::misfit_message;
use crate::errors::Errors;
use crate::model::Model;

pub fn check(model: &Model, errors: &mut Errors) {
    options::check(model, errors);
    roles::check(model, errors);
    targets::check(model, errors);
    names::check(model, errors);
    flags::check(model, errors);
    values::check(model, errors);
    identifiers::check(model, errors);
}
