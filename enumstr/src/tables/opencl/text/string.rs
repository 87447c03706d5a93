//! Strings in quotes.

use core::fmt::{self, Display, Formatter, Write};

use super::pointer::NULL;
use crate::text::pad_arguments;

const CUT_AFTER_BYTES: usize = 60;

/// A string in double quotes, or `NULL`.
///
/// A backslash, a double quote and a control character are escaped, and a byte that is not UTF-8
/// prints as `\xff`. A wide string is the caller's to convert.
#[derive(Clone, Copy, Debug)]
pub struct Quoted<'a> {
    bytes: Option<&'a [u8]>,
    limit: usize,
}

impl<'a> Quoted<'a> {
    /// A null string.
    pub const NULL: Self = Self {
        bytes: None,
        limit: 0,
    };

    /// All of `bytes`.
    pub const fn whole(bytes: &'a [u8]) -> Self {
        Self {
            bytes: Some(bytes),
            limit: usize::MAX,
        }
    }

    /// The characters in the first 60 bytes, and `...` if there are more.
    pub const fn cut(bytes: &'a [u8]) -> Self {
        Self {
            bytes: Some(bytes),
            limit: CUT_AFTER_BYTES,
        }
    }

    /// The same string, with all of its bytes.
    pub const fn uncut(self) -> Self {
        Self {
            limit: usize::MAX,
            ..self
        }
    }

    /// One of a program's sources, cut. It has `length` bytes, or ends at a NUL if that is 0.
    pub fn source(bytes: Option<&'a [u8]>, length: usize) -> Self {
        match (bytes, length) {
            (None, _) => Self::NULL,
            (Some(bytes), 0) => Self::cut(up_to_nul(bytes)),
            (Some(bytes), _) => Self::cut(bytes.get(..length).unwrap_or(bytes)),
        }
    }
}

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.bytes {
            Some(bytes) => {
                let escaped = Escaped {
                    bytes,
                    limit: self.limit,
                };
                pad_arguments(format_args!("\"{escaped}\""), f)
            }
            None => f.pad(NULL),
        }
    }
}

struct Escaped<'a> {
    bytes: &'a [u8],
    limit: usize,
}

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Four bytes more decide the character at the cut, and spare a long source the UTF-8 check.
        let start = self
            .bytes
            .get(..self.limit.saturating_add(4))
            .unwrap_or(self.bytes);
        let units = start.utf8_chunks().flat_map(|chunk| {
            let invalid = chunk.invalid().iter().copied().map(Err);
            chunk.valid().chars().map(Ok).chain(invalid)
        });
        let mut used = 0;
        for unit in units {
            used += unit.map_or(1, char::len_utf8);
            match unit {
                _ if used > self.limit => return f.write_str("..."),
                Ok(escaped @ ('\\' | '"' | '\t' | '\n' | '\r')) => {
                    write!(f, "{}", escaped.escape_default())
                }
                Ok(control) if control.is_ascii_control() => {
                    write!(f, "\\x{:02x}", u32::from(control))
                }
                Ok(control) if control.is_control() => write!(f, "{}", control.escape_unicode()),
                Ok(character) => f.write_char(character),
                Err(byte) => write!(f, "\\x{byte:02x}"),
            }?;
        }
        Ok(())
    }
}

pub(in crate::opencl) fn up_to_nul(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or(bytes)
}

/// The options of a build, with a comment if one of AMD's environment variables changed them.
///
/// ```
/// use enumstr::opencl::text::{BuildOptions, BuildStep, OptionsOverride};
///
/// let options = BuildOptions::new(Some(b"-g"));
/// assert_eq!(options.to_string(), r#""-g""#);
/// assert_eq!(
///     options.overridden(BuildStep::Build, OptionsOverride::Append(b"-O0")).to_string(),
///     r#""-g -O0" /* original value of "-g" modified because environment variable "AMD_OCL_BUILD_OPTIONS_APPEND" was set */"#,
/// );
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct BuildOptions<'a> {
    original: Option<&'a [u8]>,
    change: Option<(BuildStep, OptionsOverride<'a>)>,
}

/// Which environment variables apply to a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuildStep {
    /// `AMD_OCL_BUILD_OPTIONS`, for building and compiling.
    Build,
    /// `AMD_OCL_LINK_OPTIONS`
    Link,
}

/// What an environment variable holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionsOverride<'a> {
    /// Options in place of the caller's.
    Replace(&'a [u8]),
    /// Options after the caller's, from the variable that ends in `_APPEND`.
    Append(&'a [u8]),
}

impl<'a> BuildOptions<'a> {
    /// The options that the caller passed.
    pub const fn new(original: Option<&'a [u8]>) -> Self {
        Self {
            original,
            change: None,
        }
    }

    /// The same options, as an environment variable changed them.
    pub const fn overridden(mut self, step: BuildStep, change: OptionsOverride<'a>) -> Self {
        self.change = Some((step, change));
        self
    }
}

impl Display for BuildOptions<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let original = self.original.map_or(Quoted::NULL, Quoted::whole);
        let Some((step, change)) = self.change else {
            return original.fmt(f);
        };
        let step = match step {
            BuildStep::Build => "BUILD",
            BuildStep::Link => "LINK",
        };
        let (kept, added, suffix) = match change {
            OptionsOverride::Replace(added) => (&[][..], added, ""),
            OptionsOverride::Append(added) => (self.original.unwrap_or_default(), added, "_APPEND"),
        };
        let space = if kept.is_empty() { "" } else { " " };
        let [kept, added] = [kept, added].map(|bytes| Escaped {
            bytes,
            limit: usize::MAX,
        });
        pad_arguments(
            format_args!(
                "\"{kept}{space}{added}\" /* original value of {original} modified because environment \
             variable \"AMD_OCL_{step}_OPTIONS{suffix}\" was set */"
            ),
            f,
        )
    }
}
