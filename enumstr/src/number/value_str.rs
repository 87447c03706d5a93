//! The text of a value that may have no name.

use core::ops::Deref;

use crate::shared::pattern::NumberText;
use crate::text::inline::{act_as_str, first, push};

/// A value's name, or the text of its number. `to_str` returns it, for a type that holds any number.
///
/// It dereferences to `str`, and always has room. Its capacity `N` may change in any release, so
/// leave it to inference.
///
/// ```
/// #[derive(enumstr::EnumStr)]
/// #[repr(u8)]
/// enum Message { Hello = 1, #[enumstr(catch_all)] Unknown(u8) }
///
/// assert_eq!(Message::Hello.to_str(), "Hello");
///
/// const NEWER: &str = Message::Unknown(42).to_str().as_str();
/// assert_eq!(NEWER, "42");
/// ```
#[derive(Clone, Copy)]
pub struct ValueStr<const N: usize>(Text<N>);

#[derive(Clone, Copy)]
enum Text<const N: usize> {
    Name(&'static str),
    Number { bytes: [u8; N], len: usize },
}

impl<const N: usize> ValueStr<N> {
    pub(super) const fn of_name(name: &'static str) -> Self {
        Self(Text::Name(name))
    }

    pub(super) const fn of_number(text: &NumberText<'_>) -> Self {
        // The gap that is left before the digits holds their zeros.
        let mut bytes = [b'0'; N];
        let len = push(&mut bytes, 0, text.before);
        let len = push(&mut bytes, len, text.sign) + text.zeros;
        let len = push(&mut bytes, len, text.digits);
        let len = push(&mut bytes, len, text.after);
        Self(Text::Number { bytes, len })
    }

    /// The text. `Deref` does the same outside `const` code.
    pub const fn as_str(&self) -> &str {
        match &self.0 {
            Text::Name(name) => name,
            Text::Number { bytes, len } => first(bytes, *len),
        }
    }
}

impl<const N: usize> Deref for ValueStr<N> {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        self.as_str()
    }
}

act_as_str!(ValueStr);
