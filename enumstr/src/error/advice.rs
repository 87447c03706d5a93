//! Works out why a text is no name. It runs only when a message is printed.

use core::fmt::{self, Formatter};

use crate::shared::nearest::nearest;
use crate::text::Spellings;

/// How many names a message lists before it counts the rest.
const NAMES_LISTED: usize = 8;

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// The numbers that a parser takes in place of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numerals {
    None,
    DecimalOrHex,
    Hex,
}

/// What to write in place of `input`. With `is_whole` false, that is only the start of the text.
pub(super) fn write_advice(
    input: &str,
    is_whole: bool,
    numerals: Numerals,
    spellings: &Spellings,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    // These two come before the nearest name, which for `READ,WRITE` could be `READ_WRITE`.
    let is_quoted = |text: &str| text.starts_with(QUOTES) || text.ends_with(QUOTES);
    if is_quoted(input.trim()) && !spellings.all().any(is_quoted) {
        return f.write_str("remove the quotes");
    }
    match spellings.separator.map(str::trim) {
        Some("") if input.starts_with('=') => return f.write_str("write no space around `=`"),
        Some("") if holds_several_flags(input, spellings) => {
            return f.write_str("write a space between flags");
        }
        Some(separator) if holds_several_flags(input, spellings) => {
            return write!(f, "write `{separator}` between flags");
        }
        _ => {}
    }

    let takes_this_number = numerals != Numerals::None && looks_like_a_number(input);
    // A short name can be one slip from a number. It is a guess only if it starts like one, as `2D` does.
    match nearest(input, spellings.all()).filter(|_| is_whole) {
        Some(name) if !takes_this_number || looks_like_a_number(name) => {
            write!(f, "did you mean {name:?}?")
        }
        _ if takes_this_number && input.trim() != input => {
            f.write_str("remove the white space around the number")
        }
        _ if takes_this_number && numerals == Numerals::Hex => {
            f.write_str("write bits as `0x` and hex digits")
        }
        _ if takes_this_number => {
            f.write_str("write a number as plain decimal digits, or as `0x` and hex digits")
        }
        // Other sets do take numbers, so a list of names would not explain this.
        _ if looks_like_a_number(input) && spellings.separator.is_some() => {
            f.write_str("it takes names and no number; ")?;
            write_names(spellings, f)
        }
        _ => write_names(spellings, f),
    }
}

pub(super) fn write_names(spellings: &Spellings, f: &mut Formatter<'_>) -> fmt::Result {
    let names = spellings.names;
    let Some((first, rest)) = names.split_first() else {
        return f.write_str("it has no names");
    };
    let one_of = if rest.is_empty() { "" } else { "one of " };
    write!(f, "expected {one_of}{first:?}")?;
    for name in rest.iter().take(NAMES_LISTED - 1) {
        write!(f, ", {name:?}")?;
    }
    if names.len() > NAMES_LISTED {
        write!(f, " and {} more", names.len() - NAMES_LISTED)?;
    }
    Ok(())
}

/// Whether the text has white space or a separator. Only the first bytes count, so that a long text costs no more.
pub(super) const fn may_hold_several_flags(input: &[u8]) -> bool {
    let mut at = 0;
    while at < input.len() && at <= u8::MAX as usize {
        if input[at].is_ascii_whitespace() || is_separator(input[at] as char) {
            return true;
        }
        at += 1;
    }
    false
}

/// What people put between flags, besides white space.
const fn is_separator(letter: char) -> bool {
    matches!(letter, '|' | ',' | ';' | '+' | '&' | '/' | ':')
}

/// Whether the text is several words, and one of them a flag or a number.
fn holds_several_flags(input: &str, spellings: &Spellings) -> bool {
    // A mark that a name holds is part of a word.
    let separates = |letter: char| {
        (letter.is_whitespace() || is_separator(letter))
            && !spellings.all().any(|name| name.contains(letter))
    };
    let mut words = input.split(separates).filter(|word| !word.is_empty());
    let is_flag = |word: &str| spellings.all().any(|name| name.eq_ignore_ascii_case(word));
    words.clone().count() > 1
        && (words.clone().any(is_flag) || words.all(|word| word.starts_with("0x")))
}

/// In any base, and with any sign or prefix that people use.
fn looks_like_a_number(text: &str) -> bool {
    let text = text.trim();
    let digits = text.trim_start_matches(['+', '-', '−', '#', '$', ' ']);
    digits.starts_with(|first: char| first.is_ascii_digit())
        || (text.starts_with(['#', '$'])
            && digits.starts_with(|first: char| first.is_ascii_hexdigit()))
}
