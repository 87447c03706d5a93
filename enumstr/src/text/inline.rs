//! What `SetStr` and `ValueStr` share. Each holds a text without allocating.

/// Writes at `len`, and returns the new length.
pub(crate) const fn push(bytes: &mut [u8], mut len: usize, text: &str) -> usize {
    let mut rest = text.as_bytes();
    while let [byte, tail @ ..] = rest {
        bytes[len] = *byte;
        len = len + 1;
        rest = tail;
    }
    len
}

/// The start of what `push` wrote.
#[inline]
pub(crate) const fn first(bytes: &[u8], len: usize) -> &str {
    match core::str::from_utf8(bytes.split_at(len).0) {
        Ok(text) => text,
        Err(_) => unreachable!(),
    }
}

/// The traits of a type that dereferences to `str`.
macro_rules! act_as_str {
    ($text:ident) => {
        impl<const N: usize> AsRef<str> for $text<N> {
            fn as_ref(&self) -> &str {
                self
            }
        }

        impl<const N: usize> core::fmt::Display for $text<N> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self)
            }
        }

        impl<const N: usize> core::fmt::Debug for $text<N> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Debug::fmt(&**self, f)
            }
        }

        impl<const N: usize> Eq for $text<N> {}

        act_as_str! {
            [const N, const M] $text<N>, $text<M>;
            [const N] $text<N>, str;
            [const N] $text<N>, &str;
            [const N] str, $text<N>;
            [const N] &str, $text<N>;
        }
    };
    ($([$(const $capacity:ident),*] $left:ty, $right:ty;)*) => {$(
        impl<$(const $capacity: usize),*> PartialEq<$right> for $left {
            fn eq(&self, other: &$right) -> bool {
                self[..] == other[..]
            }
        }
    )*};
}

pub(crate) use act_as_str;
