//! The help that clap's own derive would make of each doc comment.

use crate::model::Clap;
use crate::resolve::normal::Normal;
use crate::syntax::DocLine;

pub fn clap(normal: &Normal) -> Option<Clap> {
    Some(Clap {
        key: normal.options.clap.as_ref()?.key,
        help: normal
            .listed()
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
    let mut help = paragraph.into_iter().collect::<Vec<_>>().join(" ");
    if help.ends_with('.') && !help.ends_with("..") {
        help.pop();
    }
    help
}
