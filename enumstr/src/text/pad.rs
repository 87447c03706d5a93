//! `Formatter::pad` for text that is written in pieces.

use core::fmt::{self, Alignment, Display, Formatter, Write};

/// Displays what the function writes as one string: with width, fill, alignment and precision.
pub(crate) struct Padded<F>(pub(crate) F);

impl<F: Fn(&mut dyn Write) -> fmt::Result> Display for Padded<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.width().is_none() && f.precision().is_none() {
            self.0(f)
        } else {
            pad(&self.0, f)
        }
    }
}

/// Pads and cuts formatted text as one string.
pub fn pad_arguments(arguments: fmt::Arguments<'_>, f: &mut Formatter<'_>) -> fmt::Result {
    Padded(|out: &mut dyn Write| out.write_fmt(arguments)).fmt(f)
}

/// Writes twice, first to measure, as there is no buffer to hold the text.
fn pad(write: &dyn Fn(&mut dyn Write) -> fmt::Result, f: &mut Formatter<'_>) -> fmt::Result {
    let limit = f.precision().unwrap_or(usize::MAX);
    let mut measured = Clipped {
        out: None,
        room: limit,
    };
    write(&mut measured)?;

    let padding = f.width().unwrap_or(0).saturating_sub(limit - measured.room);
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => padding / 2,
        Some(Alignment::Right) => padding,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write(&mut Clipped {
        out: Some(f),
        room: limit,
    })?;
    (before..padding).try_for_each(|_| f.write_char(fill))
}

/// Counts characters down, and passes on those that there is room for.
struct Clipped<'a> {
    out: Option<&'a mut dyn Write>,
    room: usize,
}

impl Write for Clipped<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars().take(self.room) {
            self.room -= 1;
            if let Some(out) = &mut self.out {
                out.write_char(character)?;
            }
        }
        Ok(())
    }
}
