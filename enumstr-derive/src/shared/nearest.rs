//! The search behind "did you mean".

pub const MAX_SLIPS: usize = 2;

/// The first of the candidates that `text` is the fewest slips away from, if any is close.
///
/// White space is free, and letter case only breaks ties.
pub fn nearest<'a>(text: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut best = None;
    for candidate in candidates {
        let Some(slips) = slips(text, candidate) else {
            continue;
        };
        let exact = count_slips(text, candidate, MAX_SLIPS, Case::Matters);
        let rank = (slips, exact.unwrap_or(usize::MAX));
        if best.is_none_or(|(best, _)| rank < best) {
            best = Some((rank, candidate));
        }
    }
    Some(best?.1)
}

/// `None` unless the two are close. It ignores white space and letter case.
pub fn slips(text: &str, candidate: &str) -> Option<usize> {
    let slips = count_slips(text, candidate, MAX_SLIPS, Case::Ignored)?;
    // Two slips turn any short word into any other.
    let longer = count_letters(text).max(count_letters(candidate));
    (slips <= (longer + 1) / 3).then_some(slips)
}

#[derive(Clone, Copy)]
enum Case {
    Matters,
    Ignored,
}

fn count_letters(mut text: &str) -> usize {
    let mut count = 0;
    while take_letter(&mut text, Case::Matters).is_some() {
        count += 1;
    }
    count
}

fn take_letter(text: &mut &str, case: Case) -> Option<char> {
    let mut letters = text.chars();
    let mut letter = letters.next()?;
    while letter.is_whitespace() {
        letter = letters.next()?;
    }
    *text = letters.as_str();
    match case {
        Case::Matters => Some(letter),
        Case::Ignored if letter.is_ascii() => Some(letter.to_ascii_lowercase()),
        Case::Ignored => letter.to_lowercase().next(),
    }
}

/// `None` if it takes more than `most`. A slip is a letter changed, added or dropped, or two neighbours swapped.
fn count_slips(mut left: &str, mut right: &str, most: usize, case: Case) -> Option<usize> {
    loop {
        let (whole_left, whole_right) = (left, right);
        let letters = (take_letter(&mut left, case), take_letter(&mut right, case));
        match letters {
            (None, None) => return Some(0),
            (first, second) if first == second => continue,
            _ => {}
        }
        let most = most.checked_sub(1)?;
        let (mut later_left, mut later_right) = (left, right);
        let is_swap = letters
            == (
                take_letter(&mut later_right, case),
                take_letter(&mut later_left, case),
            );
        let rests = [
            (left, right),
            (whole_left, right),
            (left, whole_right),
            (later_left, later_right),
        ];
        let mut fewest = None;
        for &(left, right) in &rests[..3 + usize::from(is_swap)] {
            if let Some(slips) = count_slips(left, right, most, case) {
                fewest = Some(slips.min(fewest.unwrap_or(slips)));
            }
        }
        return Some(fewest? + 1);
    }
}
