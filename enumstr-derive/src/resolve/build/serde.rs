//! The serde form of the enum and of its set, and their schemas.

use crate::model::{Schemas, Serde, SerdeForm};
use crate::resolve::normal::{Draft, Normal};
use crate::syntax::doc_lines;

/// A type that the chosen form does not suit is stored as text.
pub fn forms(normal: &Normal) -> Option<Serde> {
    let serde = normal.options.serde.as_ref()?;
    let form = serde.argument;
    let captures = normal.drafts.iter().any(Draft::captures);
    let suits_the_enum = match form {
        SerdeForm::List => false,
        SerdeForm::Variant => !captures,
        SerdeForm::Repr => normal.numbers.is_some(),
        SerdeForm::Compact | SerdeForm::Text | SerdeForm::Any => true,
    };
    let or_text = |suits| if suits { form } else { SerdeForm::Text };
    Some(Serde {
        key: serde.key,
        of_enum: or_text(suits_the_enum),
        of_set: or_text(form != SerdeForm::Variant),
    })
}

pub fn schemas(normal: &Normal) -> Option<Schemas> {
    let options = &normal.options;
    Some(Schemas {
        key: options.serde.as_ref().and(options.schemars.as_ref())?.key,
        enum_docs: doc_lines(&normal.doc_comment),
        set_docs: doc_lines(&super::set_attributes(normal).docs),
    })
}
