//! The serde form of the enum and of its set, and their schemas.

use crate::model::{Schema, Serde, SerdeForm};
use crate::resolve::normal::{Draft, Normal};
use crate::syntax::doc_lines;

/// A type that the chosen form does not suit is stored as text.
pub fn forms(normal: &Normal) -> Option<(Serde, Serde)> {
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
    let stored = |form, docs| Serde {
        key: serde.key,
        form,
        schema: normal.options.schemars.as_ref().map(|option| Schema {
            key: option.key,
            docs: doc_lines(docs),
        }),
    };
    let set_docs = super::set_attributes(normal).docs;
    Some((
        stored(or_text(suits_the_enum), &normal.doc_comment),
        stored(or_text(form != SerdeForm::Variant), &set_docs),
    ))
}
