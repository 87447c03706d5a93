//! `#[enumstr(...)]`. `on_type` and `on_variant` each have a table with a row for each option.

pub mod entry;
mod foreign;
pub mod item_word;
pub mod on_type;
pub mod on_variant;
pub mod unknown;
mod unknown_word;
pub mod vocabulary;

use self::on_type::TypeOptions;
use self::on_variant::VariantOptions;
use crate::errors::Errors;
use crate::model::Form;
use crate::syntax::attributes::Attributes;

pub fn read_type_options(attributes: &Attributes, form: Form, errors: &mut Errors) -> TypeOptions {
    let options = on_type::VOCABULARY.read(attributes, form, &on_variant::VOCABULARY, errors);
    TypeOptions { form, ..options }
}

pub fn read_variant_options(
    attributes: &Attributes,
    form: Form,
    errors: &mut Errors,
) -> VariantOptions {
    on_variant::VOCABULARY.read(attributes, form, &on_type::VOCABULARY, errors)
}
