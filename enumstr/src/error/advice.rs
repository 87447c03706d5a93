//! Works out why a text is no name. It runs only when a message is printed.

use core::fmt::{self, Formatter};

use super::excerpt::Excerpt;
use super::suggestion::suggestion;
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
    /// The type's format is `0b` and binary digits.
    AlsoBinary,
}

/// The spellings that a message may show.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub(super) spellings: &'static Spellings,
    pub(super) is_hidden: &'a dyn Fn(&str) -> bool,
}

impl Shown<'_> {
    pub(super) fn write_names(self, f: &mut Formatter<'_>) -> fmt::Result {
        let without_aliases = Spellings {
            aliases: &[],
            ..*self.spellings
        };
        let mut names = without_aliases.shown(self.is_hidden);
        let Some(first) = names.next() else {
            return f.write_str("it has no names");
        };
        let is_alone = names.clone().next().is_none();
        let one_of = if is_alone { "" } else { "one of " };
        write!(f, "expected {one_of}{first:?}")?;
        for _ in 1..NAMES_LISTED {
            if let Some(name) = names.next() {
                write!(f, ", {name:?}")?;
            }
        }
        match names.count() {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}

/// What to write in place of `input`. Of a cut text, it judges only the parts that were kept.
pub(super) fn write_advice(
    input: &Excerpt,
    numerals: Numerals,
    shown: Shown<'_>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let spellings = shown.spellings;
    let (start, end) = (input.start(), input.end());
    // These two come before the nearest name, which for `READ,WRITE` could be `READ_WRITE`.
    let is_quoted = |start: &str, end: &str| start.starts_with(QUOTES) || end.ends_with(QUOTES);
    if is_quoted(start.trim(), end.trim()) && !spellings.all().any(|name| is_quoted(name, name)) {
        return f.write_str("remove the quotes");
    }
    match spellings.separator.map(str::trim) {
        Some("") if start.starts_with('=') => return f.write_str("write no space around `=`"),
        Some("") if holds_several_flags(input, spellings) || is_only_separators(input) => {
            return f.write_str("write a space between flags");
        }
        Some(separator) if holds_several_flags(input, spellings) => {
            return write!(f, "write `{separator}` between flags");
        }
        _ => {}
    }

    let takes_this_number = numerals != Numerals::None && looks_like_a_number(start);
    let has_space = start.starts_with(char::is_whitespace) || end.ends_with(char::is_whitespace);
    // A short name can be one slip from a number. It is a guess only if it starts like one, as `2D` does.
    match suggestion(input, spellings.shown(shown.is_hidden)) {
        Some(name) if !takes_this_number || looks_like_a_number(name) => {
            write!(f, "did you mean {name:?}?")
        }
        _ if takes_this_number && has_space => {
            f.write_str("remove the white space around the number")
        }
        _ if takes_this_number && numerals == Numerals::Hex => {
            f.write_str("write bits as `0x` and hex digits")
        }
        _ if takes_this_number && numerals == Numerals::AlsoBinary => f.write_str(
            "write a number as `0b` and binary digits, as plain decimal digits, or as `0x` and hex digits",
        ),
        _ if takes_this_number => {
            f.write_str("write a number as plain decimal digits, or as `0x` and hex digits")
        }
        // Other sets do take numbers, so a list of names would not explain this.
        _ if looks_like_a_number(start) && spellings.separator.is_some() => {
            f.write_str("it takes names and no number; ")?;
            shown.write_names(f)
        }
        _ => shown.write_names(f),
    }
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

/// Where spaces separate flags, the `|` of `read | write` is a piece of its own.
fn is_only_separators(input: &Excerpt) -> bool {
    let text = input.start();
    input.is_whole() && !text.is_empty() && text.chars().all(is_separator)
}

/// Whether the text is several words, and one of them a flag or a number.
fn holds_several_flags(input: &Excerpt, spellings: &Spellings) -> bool {
    // A mark that a name holds is part of a word.
    let separates = |letter: char| {
        (letter.is_whitespace() || is_separator(letter))
            && !spellings
                .all()
                .any(|name| name.chars().any(|own| own == letter))
    };
    let (mut count, mut has_flag, mut are_numbers) = (0, false, true);
    let mut last_is_flag = false;
    for word in input.start().split(separates) {
        if !word.is_empty() {
            count += 1;
            has_flag |= last_is_flag;
            last_is_flag = spellings.all().any(|name| name.eq_ignore_ascii_case(word));
            are_numbers &= word.starts_with("0x");
        }
    }
    // The last word of a cut text may be only the start of one.
    count > 1 && (has_flag || (last_is_flag && input.is_whole()) || are_numbers)
}

/// In any base, and with any sign or prefix that people use.
fn looks_like_a_number(text: &str) -> bool {
    let text = text.trim();
    let digits = text.trim_start_matches(['+', '-', '−', '#', '$', ' ']);
    digits.starts_with(|first: char| first.is_ascii_digit())
        || (text.starts_with(['#', '$'])
            && digits.starts_with(|first: char| first.is_ascii_hexdigit()))
}
