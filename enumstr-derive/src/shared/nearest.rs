//! The search behind "did you mean".

const MAX_SLIPS: usize = 2;

/// Stands in a text for a letter that is not known. It is ASCII's substitute character.
pub const ANY_LETTER: char = '\x1a';

/// The first of the candidates that `text` is the fewest slips away from, if any is close.
///
/// White space is free, and letter case only breaks ties.
pub fn nearest<'a>(text: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = letters(text).count();
    candidates
        .filter_map(|candidate| {
            // Two slips turn any short word into any other.
            let longer = typed.max(letters(candidate).count());
            let allowed = MAX_SLIPS.min((longer + 1) / 3);
            let slips = count_slips(&folded(text), &folded(candidate), allowed)?;
            let exact = count_slips(&letters(text), &letters(candidate), MAX_SLIPS);
            Some(((slips, exact.unwrap_or(usize::MAX)), candidate))
        })
        .min_by_key(|(rank, _)| *rank)
        .map(|(_, candidate)| candidate)
}

fn letters(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|letter| !letter.is_whitespace())
}

fn folded(text: &str) -> impl Iterator<Item = char> + Clone {
    letters(text).flat_map(char::to_lowercase)
}

fn count_slips<I: Iterator<Item = char> + Clone>(
    left: &I,
    right: &I,
    most: usize,
) -> Option<usize> {
    (0..=most).find(|&slips| within(left.clone(), right.clone(), slips))
}

/// A slip is a letter changed, added or dropped, or two neighbours swapped.
fn within<I: Iterator<Item = char> + Clone>(mut left: I, mut right: I, slips: usize) -> bool {
    loop {
        let whole_left = left.clone();
        let whole_right = right.clone();
        let ours = left.next();
        let theirs = right.next();
        if ours == theirs || ours == Some(ANY_LETTER) && theirs.is_some() {
            if ours.is_none() {
                return true;
            }
            continue;
        }
        let Some(slips) = slips.checked_sub(1) else {
            return false;
        };
        return within(left.clone(), right.clone(), slips)
            || within(whole_left, right.clone(), slips)
            || within(left.clone(), whole_right, slips)
            || (left.next() == theirs && right.next() == ours && within(left, right, slips));
    }
}
