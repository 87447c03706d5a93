//! `clap`: which enums can have it, and the help of each value.

use super::draft::TypeDraft;
use crate::errors::Errors;
use crate::model::Clap;
use crate::syntax::{DocLine, Input, reject};

pub fn drop_unusable_option(input: &mut Input, errors: &mut Errors) {
    let options = &mut input.ty.options;
    let mut with_fields = input.variants.iter().filter(|variant| variant.has_fields());
    // A flag with fields is reported as such.
    let unlistable =
        with_fields.find(|variant| variant.options.skip.is_none() && options.flags.is_none());
    if let Some(variant) = unlistable {
        let reason = format!(
            "cannot list the values of `{}`; put `#[enumstr(skip)]` on each variant with fields, or remove it, \
             and clap will parse the argument through `FromStr`",
            variant.ident,
        );
        reject(&mut options.clap, &reason, errors);
    }
}

pub fn resolve(ty: &TypeDraft) -> Option<Clap> {
    Some(Clap {
        key: ty.input.options.clap.as_ref()?.key,
        help: ty
            .listed()
            .map(|draft| (draft.index, help(&draft.input.docs)))
            .collect(),
    })
}

/// The first paragraph on one line, less its full stop, as clap's own derive makes it.
fn help(docs: &[DocLine]) -> String {
    let lines = docs.iter().filter_map(|line| match line {
        DocLine::Text(text) => Some(text.trim()),
        DocLine::Macro(_) => None,
    });
    let paragraph = lines
        .skip_while(|line| line.is_empty())
        .take_while(|line| !line.is_empty());
    let mut help = paragraph.into_iter().collect::<Vec<_>>().join(" ");
    if help.ends_with('.') && !help.ends_with("..") {
        help.pop();
    }
    help
}
