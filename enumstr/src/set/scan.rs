//! Where the pieces of a set's text start and end.

/// Where `punctuation` first stands from `start` on, or the end of `text`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn find(text: &[u8], mut start: usize, punctuation: &[u8]) -> usize {
    loop {
        start = find_byte(text, start, punctuation[0]);
        if text.len() - start < punctuation.len() {
            return text.len();
        }
        let mut matched = 1;
        while matched < punctuation.len() && text[start + matched] == punctuation[matched] {
            matched += 1;
        }
        if matched == punctuation.len() {
            return start;
        }
        start += 1;
    }
}

/// Masks for the bytes of a window that lie before the place where a search starts.
const LOW_BYTES: &[u128; 16] = &{
    let mut masks = [0; 16];
    let mut count = 0;
    while count < 16 {
        masks[count] = (1 << (8 * count)) - 1;
        count += 1;
    }
    masks
};

/// Tests 16 bytes at once, so that the length of a usual name causes no branch.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn find_byte(text: &[u8], mut start: usize, byte: u8) -> usize {
    const EACH: u128 = u128::MAX / 0xff;
    while start < text.len() {
        let end = if text.len() - start < 16 {
            text.len()
        } else {
            start + 16
        };
        let Some(window) = text.split_at(end).0.last_chunk() else {
            if text[start] == byte {
                return start;
            }
            start += 1;
            continue;
        };
        let differences = u128::from_le_bytes(*window) ^ (byte as u128 * EACH);
        let differences = differences | LOW_BYTES[(start + 16 - end) % 16];
        let zeros = differences.wrapping_sub(EACH) & !differences & (0x80 * EACH);
        if zeros != 0 {
            return end - 16 + zeros.trailing_zeros() as usize / 8;
        }
        start = end;
    }
    text.len()
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn trim(mut text: &[u8]) -> &[u8] {
    while matches!(text, [first, ..] if is_space(*first)) {
        text = text.split_at(1).1;
    }
    while matches!(text, [.., last] if is_space(*last)) {
        text = text.split_at(text.len() - 1).0;
    }
    text
}

#[inline]
pub(super) const fn end_of_word(text: &[u8], mut at: usize) -> usize {
    while at < text.len() && !is_space(text[at]) {
        at += 1;
    }
    at
}

#[inline]
pub(super) const fn end_of_space(text: &[u8], mut at: usize) -> usize {
    while at < text.len() && is_space(text[at]) {
        at += 1;
    }
    at
}

/// Unlike `is_ascii_whitespace`, this takes VT too. A letter fails the first test.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn is_space(byte: u8) -> bool {
    byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r')
}
