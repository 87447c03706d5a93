//! Options that need something of the names or of the conversions.

use super::Findings;
use crate::model::Miss;
use crate::resolve::normal::Normal;
use crate::syntax::Text;

pub fn c_strings_hold_no_nul(normal: &Normal, findings: &mut Findings) {
    if normal.options.c_str.is_none() {
        return;
    }
    let names = normal.drafts.iter().map(|draft| &draft.names.name);
    for Text { text, span } in names.filter(|name| name.text.contains('\0')) {
        let message =
            format!("{text:?} holds a NUL, which a C string cannot; remove it, or remove `c_str`");
        findings.errors.add(*span, message);
    }
}

pub fn a_newtype_names_its_integer(normal: &Normal, findings: &mut Findings) {
    if normal.block.is_some() && normal.options.repr.is_none() {
        let ident = &normal.declaration.ident;
        findings.errors.add(ident.span(), format!("`constants` cannot see the integer inside `{ident}`; name it in the options, as in `repr = u8`"));
    }
}

/// `error(...)` needs a conversion that can fail.
pub fn own_errors_can_be_made(normal: &Normal, findings: &mut Findings) {
    let Normal {
        options,
        parsing,
        numbers,
        ..
    } = normal;
    let text_miss = parsing.as_ref().map(|parsing| &parsing.miss);
    let number_miss = numbers.as_ref().map(|numbers| &numbers.miss);
    for (option, miss, what, fallback) in [
        (&options.text_error, text_miss, "text", "other"),
        (&options.number_error, number_miss, "number", "catch_all"),
    ] {
        let Some(option) = option else { continue };
        let problem = match miss {
            None => format!("no {what} converts to this enum"),
            Some(Miss::Unit(_) | Miss::Capture(_)) => format!("`{fallback}` takes any {what}"),
            Some(Miss::Error) => continue,
        };
        let message = format!("this error would never be made, as {problem}; remove it");
        findings.errors.add(option.key, message);
    }
}
