//! Finds a name, a part of a name or a number in tables.

use enumstr::{Entry, ParseError, Table};

use super::answer::Answer;
use super::types::entry;

pub fn every_value(tables: &[&'static Table]) -> Vec<Answer> {
    entries(tables)
        .map(|(table, entry)| Answer::Value(table, entry.value()))
        .collect()
}

/// A number in decimal or hex, without a sign.
pub fn unsigned(text: &str) -> Option<u64> {
    text.strip_prefix("0x")
        .map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16))
        .ok()
}

pub fn is_number(text: &str) -> bool {
    unsigned(text.strip_prefix('-').unwrap_or(text)).is_some()
}

/// A word of 32 bits, as `%08x` prints it.
pub fn is_bare_hex(text: &str) -> bool {
    text.len() == 8 && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// `11.0.0` as 110000, which is how AMD's kernel driver reports it.
pub fn dotted_version(text: &str) -> Option<u32> {
    let mut parts = text
        .split('.')
        .map(|part| part.parse().ok().filter(|&part: &u32| part < 100));
    let version = parts.next()?? * 10_000 + parts.next()?? * 100 + parts.next()??;
    parts.next().is_none().then_some(version)
}

pub fn may_be_a_number(word: &str) -> bool {
    is_number(&tidy(word)) || is_bare_hex(word) || dotted_version(word).is_some()
}

/// Drops what comes along when a value is copied from a log or from C source.
pub fn tidy(typed: &str) -> String {
    let text = typed.trim().trim_end_matches([',', ';']);
    let lowercase = text.to_ascii_lowercase();
    let number = lowercase
        .trim_start_matches('+')
        .trim_end_matches(['u', 'l']);
    if is_number(number) { number } else { text }.into()
}

/// Also takes a negative number as a debugger shows it, in 32 or 64 bits.
pub fn parse(table: &Table, text: &str) -> Result<i128, ParseError> {
    table.parse(text).or_else(|error| {
        let signed = unsigned(text)
            .map(|bits| u32::try_from(bits).map_or(bits as i64, |bits| (bits as i32).into()));
        signed
            .and_then(|signed| table.parse(&signed.to_string()).ok())
            .ok_or(error)
    })
}

/// Every table parses any number, so a match must have a name, or be several flags.
pub fn exact(tables: &[&'static Table], text: &str) -> Vec<Answer> {
    let matches = tables.iter().filter_map(|&table| {
        let value = parse(table, text).ok()?;
        (entry(table, value).is_some() || text.contains('|')).then_some(Answer::Value(table, value))
    });
    matches.collect()
}

/// The values with a name that is the text, in any letter case.
pub fn in_any_case(tables: &[&'static Table], text: &str) -> Vec<Answer> {
    let matches = entries(tables)
        .filter(|(_, entry)| names(entry).any(|name| name.eq_ignore_ascii_case(text)));
    matches
        .map(|(table, entry)| Answer::Value(table, entry.value()))
        .collect()
}

/// The values with a name that holds the text, in any letter case.
pub fn partial(tables: &[&'static Table], text: &str) -> Vec<Answer> {
    let lowercase = text.to_lowercase();
    let holders: Vec<_> = entries(tables)
        .filter(|(_, entry)| names(entry).any(|name| name.to_lowercase().contains(&lowercase)))
        .collect();
    // One name that lacks only its last letter is a slip, and no search.
    if matches!(holders[..], [(_, only)] if only.name().len() == text.len() + 1) {
        return Vec::new();
    }
    holders
        .into_iter()
        .map(|(table, entry)| Answer::Value(table, entry.value()))
        .collect()
}

pub fn all_names(tables: &[&'static Table]) -> impl Iterator<Item = String> {
    entries(tables)
        .flat_map(|(_, entry)| names(&entry))
        .map(String::from)
}

/// The end of an error message: the nearest candidate, if one is close.
pub fn suggestion(typed: &str, candidates: impl Iterator<Item = String>) -> String {
    const CLOSE_ENOUGH: f64 = 0.65;
    let typed = typed.to_lowercase();
    // The distance takes quadratic time, and a much shorter name cannot be close.
    let candidates = candidates.filter(|candidate| typed.len() <= 2 * candidate.len());
    let scored = candidates.map(|candidate| {
        (
            strsim::normalized_damerau_levenshtein(&typed, &candidate.to_lowercase()),
            candidate,
        )
    });
    match scored.max_by(|left, right| left.0.total_cmp(&right.0)) {
        Some((score, nearest)) if score >= CLOSE_ENOUGH => format!("; did you mean {nearest:?}?"),
        _ => String::new(),
    }
}

fn entries(tables: &[&'static Table]) -> impl Iterator<Item = (&'static Table, Entry)> {
    tables
        .iter()
        .flat_map(|&table| table.entries().map(move |entry| (table, entry)))
}

pub fn names(entry: &Entry) -> impl Iterator<Item = &'static str> + use<> {
    [entry.name()]
        .into_iter()
        .chain(entry.aliases().iter().copied())
}
