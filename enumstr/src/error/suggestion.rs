//! The name that a refused text was meant to be.

use core::str;

use super::excerpt::{Ends, Excerpt, HEAD, Room, TAIL, checksum};
use crate::shared::nearest::{MAX_SLIPS, nearest, slips};
use crate::text::Texts;

/// Many long names may share their start and their end. So a long text gets a name only if its
/// middle can be restored, and no other name is as near.
pub(super) fn suggestion(input: &Excerpt, names: Texts<'_>) -> Option<&'static str> {
    if input.is_whole() {
        return nearest(input.start(), names);
    }
    let ends = input.ends()?;
    let mut room = [0; size_of::<Room>()];
    let text = &mut room[..ends.len];
    text[..HEAD].copy_from_slice(ends.head);
    text[ends.len - TAIL..].copy_from_slice(ends.tail);
    let is_restored = names
        .clone()
        .any(|name| ends.copy_middle(name.as_bytes(), text))
        || names
            .clone()
            .any(|name| ends.copy_middle_with_a_slip(name.as_bytes(), text));

    let text = str::from_utf8(text).ok().filter(|_| is_restored)?;
    let mut fewest = usize::MAX;
    let mut best = None;
    for name in names {
        match slips(text, name) {
            Some(slips) if slips < fewest => (fewest, best) = (slips, Some(name)),
            Some(slips) if slips == fewest => best = None,
            _ => {}
        }
    }
    best
}

/// Each of these fills the middle of `text`, and says whether the checksum then agrees.
impl Ends<'_> {
    /// Slips and white space at the start of the text may have moved the middle.
    fn copy_middle(&self, name: &[u8], text: &mut [u8]) -> bool {
        let start = self.head.trim_ascii_start().len();
        for at in start.saturating_sub(MAX_SLIPS)..start + MAX_SLIPS + 1 {
            if name
                .get(at..at + self.len - HEAD - TAIL)
                .is_some_and(|middle| self.fits(&[middle], text))
            {
                return true;
            }
        }
        false
    }

    /// The ends are those of the name, and the middle has a letter dropped, swapped, changed or added.
    fn copy_middle_with_a_slip(&self, name: &[u8], text: &mut [u8]) -> bool {
        let Some(middle) = self.between_the_ends(name) else {
            return false;
        };
        let mut fits = |parts: [&[u8]; 3]| self.fits(&parts, text);
        (0..middle.len() + 1).any(|at| {
            let (before, rest) = middle.split_at(at);
            let after = rest.get(1..).unwrap_or_default();
            // The checksum ignores case, so these stand for all printable letters.
            let mut letters = b' '..b'`';
            fits([before, &[], after])
                || matches!(rest, [first, second, later @ ..] if fits([before, &[*second, *first], later]))
                || letters.any(|letter| fits([before, &[letter], after]) || fits([before, &[letter], rest]))
        })
    }

    /// `None` unless the name has these ends, and nearly the length of the text.
    fn between_the_ends<'a>(&self, name: &'a [u8]) -> Option<&'a [u8]> {
        let (head, tail) = (self.head.trim_ascii_start(), self.tail.trim_ascii_end());
        let (start, rest) = name.split_at_checked(head.len())?;
        let (middle, end) = rest.split_at(rest.len().checked_sub(tail.len())?);
        let is_alike = start.eq_ignore_ascii_case(head)
            && end.eq_ignore_ascii_case(tail)
            && middle.len().abs_diff(self.len - HEAD - TAIL) <= 1;
        is_alike.then_some(middle)
    }

    fn fits(&self, parts: &[&[u8]], text: &mut [u8]) -> bool {
        let mut room = &mut text[HEAD..self.len - TAIL];
        for part in parts {
            let Some((place, rest)) = room.split_at_mut_checked(part.len()) else {
                return false;
            };
            place.copy_from_slice(part);
            room = rest;
        }
        room.is_empty() && checksum(text) == self.checksum
    }
}
