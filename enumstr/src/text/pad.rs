//! `Formatter::pad` for text that is written in pieces.

use core::fmt::{self, Alignment, Display, Formatter, Write};
use core::{mem, str};

/// Displays what the function writes as one string: with width, fill, alignment and precision.
pub(crate) struct Padded<F>(pub(crate) F);

impl<F: Fn(&mut dyn Write) -> fmt::Result> Display for Padded<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        pad::<0>(&self.0, f)
    }
}

/// Pads and cuts formatted text as one string. That text may hold padded text too, and writing twice
/// at each level would take exponential time. So it is held in a buffer.
pub fn pad_arguments(arguments: fmt::Arguments<'_>, f: &mut Formatter<'_>) -> fmt::Result {
    pad::<256>(&|out| out.write_fmt(arguments), f)
}

/// Calls `write` a second time if more than `MAX_HELD` bytes must wait for the padding before them.
fn pad<const MAX_HELD: usize>(
    write: &dyn Fn(&mut dyn Write) -> fmt::Result,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    if f.width().is_none() && f.precision().is_none() {
        return write(f);
    }
    let width = f.width().unwrap_or(0);
    let limit = f.precision().unwrap_or(usize::MAX);
    let is_left_aligned = matches!(f.align(), None | Some(Alignment::Left));
    let mut out = Delayed {
        f,
        held: [0; MAX_HELD],
        held_len: 0,
        characters: 0,
        limit,
        hold_until: if is_left_aligned { 0 } else { width },
    };
    write(&mut out)?;

    let padding = width.saturating_sub(out.characters);
    let before = padding_before(padding, out.f);
    out.fill(before)?;
    if out.held_len > MAX_HELD {
        out.held_len = 0;
        out.characters = 0;
        out.hold_until = 0;
        write(&mut out)?;
    }
    out.release()?;
    out.fill(padding - before)
}

/// How much of the padding goes before a string.
pub(crate) fn padding_before(padding: usize, f: &Formatter<'_>) -> usize {
    match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => padding / 2,
        Some(Alignment::Right) => padding,
    }
}

/// Holds text back until it is known how much padding goes before it.
struct Delayed<'a, 'f, const MAX_HELD: usize> {
    f: &'a mut Formatter<'f>,
    held: [u8; MAX_HELD],
    /// Past `MAX_HELD`, the text is only counted, and must be written again.
    held_len: usize,
    characters: usize,
    /// The most characters to write.
    limit: usize,
    /// A text with this many characters needs no padding before it.
    hold_until: usize,
}

impl<const MAX_HELD: usize> Delayed<'_, '_, MAX_HELD> {
    fn fill(&mut self, count: usize) -> fmt::Result {
        (0..count).try_for_each(|_| self.f.write_char(self.f.fill()))
    }

    fn release(&mut self) -> fmt::Result {
        match self
            .held
            .get(..mem::take(&mut self.held_len))
            .unwrap_or_default()
        {
            // Even an empty write would double the writes at each level.
            [] => Ok(()),
            held => self
                .f
                .write_str(str::from_utf8(held).map_err(|_| fmt::Error)?),
        }
    }
}

impl<const MAX_HELD: usize> Write for Delayed<'_, '_, MAX_HELD> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut end = 0;
        for character in text.chars().take(self.limit - self.characters) {
            end += character.len_utf8();
            self.characters += 1;
        }
        let text = text.get(..end).unwrap_or(text);
        if self.characters >= self.hold_until && self.held_len <= MAX_HELD {
            self.release()?;
            return self.f.write_str(text);
        }
        for (room, byte) in self.held.iter_mut().skip(self.held_len).zip(text.bytes()) {
            *room = byte;
        }
        self.held_len += text.len();
        Ok(())
    }
}
