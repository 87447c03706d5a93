//! The help that clap's own derive would make of each doc comment.

use super::{Draft, Role};
use crate::model::Clap;
use crate::read::{DocLine, EnumOptions};

pub fn settle(drafts: &[Draft], options: &EnumOptions) -> Option<Clap> {
    let listed = drafts.iter().filter(|draft| draft.role == Role::Listed);
    Some(Clap {
        key: options.clap.as_ref()?.key,
        help: listed
            .map(|draft| (draft.index, help(&draft.input.docs)))
            .collect(),
    })
}

/// The first paragraph on one line, less its full stop.
fn help(docs: &[DocLine]) -> String {
    let lines = docs.iter().filter_map(|line| match line {
        DocLine::Text(text) => Some(text.trim()),
        DocLine::Macro(_) => None,
    });
    let paragraph = lines
        .skip_while(|line| line.is_empty())
        .take_while(|line| !line.is_empty());
    let mut help = Vec::from_iter(paragraph).join(" ");
    if help.ends_with('.') && !help.ends_with("..") {
        help.pop();
    }
    help
}
