//! The `unknown` option: how a number without a name prints.

use proc_macro2::{Ident, Span};

use super::entry::OptionEntry;
use crate::shared::pattern::{Pattern, Style};
use crate::syntax::take::as_ident;
use crate::syntax::text::Text;
use crate::tokens::{is_punct, ungroup};

pub enum Unknown {
    Hex,
    Word(Text),
    Format(Pattern<String>, Span),
}

pub const USAGE: &str = r#"`unknown = hex`, `unknown = "word"` or `unknown(format = "TYPE{}")`"#;

const PLACEHOLDERS: &str = "`{}`, `{:x}`, `{:X}`, `{:#x}`, `{:b}` or `{:#b}`, with a width such as that of `{:04x}` if you like";

pub fn read(entry: &mut OptionEntry) -> Option<Unknown> {
    if entry
        .try_argument::<Ident>()
        .is_some_and(|word| word == "hex")
    {
        return Some(Unknown::Hex);
    }
    let Some(list) = entry.try_list() else {
        return entry.argument().map(Unknown::Word);
    };
    let list = ungroup(list);
    let without_comma =
        &list[..list.len() - usize::from(list.last().is_some_and(|last| is_punct(last, ',')))];
    let format = match without_comma {
        [key, equals, text]
            if as_ident(key).is_some_and(|key| key == "format") && is_punct(equals, '=') =>
        {
            syn::parse2(text.clone().into()).ok()
        }
        _ => None,
    };
    let Text { text, span } = format.or_else(|| entry.refuse())?;
    match pattern(&text) {
        Ok(pattern) => Some(Unknown::Format(pattern, span)),
        Err(message) => entry.errors.refuse(span, message),
    }
}

fn pattern(format: &str) -> Result<Pattern<String>, String> {
    let (before, rest) = split_text(format)?;
    let (placeholder, rest) = rest
        .split_once('}')
        .ok_or_else(|| format!("{format:?} has no place for the number; add {PLACEHOLDERS}"))?;
    let (after, rest) = split_text(rest)?;
    if !rest.is_empty() {
        return Err(format!(
            "{format:?} has more than one placeholder; keep one, and write `{{{{` to print a brace"
        ));
    }
    let (prefix, width, style) = placeholder_parts(&placeholder[1..]).ok_or_else(|| {
        format!("{format:?} has a placeholder that could not be parsed back; write {PLACEHOLDERS}")
    })?;
    // Parsing also takes a plain number, so the format must not print one that means something else.
    let starts_with_text = before.starts_with(|first: char| {
        !first.is_ascii_digit() && !first.is_whitespace() && !"+-.".contains(first)
    });
    let before = before + prefix;
    let is_a_number_alone = after.is_empty() && before == radix_prefix(style);
    if !starts_with_text && !is_a_number_alone {
        return Err(format!(
            "the text of {format:?} could be misread as a number; start it with a letter, or write a number alone: \
             \"{{}}\", \"{{:#x}}\", \"0x{{:x}}\", \"0x{{:X}}\", \"{{:#b}}\" or \"0b{{:b}}\""
        ));
    }
    Ok(Pattern {
        before,
        after,
        style,
        width: width.saturating_sub(prefix.len() as u16),
        ignore_case: false,
    })
}

/// The text up to the next placeholder, with single braces, and the rest from that placeholder on.
fn split_text(mut format: &str) -> Result<(String, &str), String> {
    let mut text = String::new();
    while let Some(at) = format.find(['{', '}']) {
        let (plain, rest) = format.split_at(at);
        text += plain;
        if rest.starts_with("{{") || rest.starts_with("}}") {
            text += &rest[..1];
            format = &rest[2..];
        } else if rest.starts_with('{') && rest.contains('}') {
            return Ok((text, rest));
        } else {
            return Err("a brace is unmatched; write `{{` or `}}` to print one".into());
        }
    }
    Ok((text + format, ""))
}

/// What `#` adds before the digits, the width and the style.
fn placeholder_parts(inside: &str) -> Option<(&'static str, u16, Style)> {
    let spec = inside
        .strip_prefix(':')
        .or(inside.is_empty().then_some(""))?;
    let is_alternate = spec.starts_with('#');
    let spec = &spec[usize::from(is_alternate)..];
    let (width, letter) = spec.split_at(spec.bytes().take_while(u8::is_ascii_digit).count());
    let style = match (is_alternate, letter) {
        (false, "") => Style::Decimal,
        (_, "x") => Style::LowerHex,
        (false, "X") => Style::UpperHex,
        (_, "b") => Style::Binary,
        _ => return None,
    };
    let width = if width.is_empty() {
        0
    } else {
        width.strip_prefix('0')?.parse().ok()?
    };
    let prefix = if is_alternate {
        radix_prefix(style)
    } else {
        ""
    };
    Some((prefix, width, style))
}

fn radix_prefix(style: Style) -> &'static str {
    match style {
        Style::Decimal => "",
        Style::SignedHex | Style::LowerHex | Style::UpperHex => "0x",
        Style::Binary => "0b",
    }
}
