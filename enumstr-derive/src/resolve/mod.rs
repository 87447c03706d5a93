//! From what the user wrote to the model, in three phases.
//!
//! 1. `normalise` reports invalid options and removes them. Its result never changes.
//! 2. `check` runs the rules that only report. They can run in any order.
//! 3. `build` puts the model together. It has no way to report anything.
//!
//! After a mistake, `normalise` keeps as many generated items as it can. Uses of the type then
//! cause no further errors.

mod attributes;
mod build;
mod check;
mod normal;
mod normalise;
mod self_type;

use crate::errors::Errors;
use crate::model::Model;
use crate::syntax::Input;

pub fn resolve(input: Input, errors: &mut Errors) -> Model {
    let normal = normalise::normalise(input, errors);
    let assertions = check::run_all(&normal, errors);
    build::model(normal, assertions)
}
