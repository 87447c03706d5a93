//! Other serde forms for a field, through `#[serde(with = "...")]`. Needs the `serde` feature.
//!
//! The derive's [`serde` option](macro@crate::EnumStr#serde) gives a type its usual form: text in
//! human-readable formats, and its integer in the others. These modules do not need that option.
//!
//! ```
//! #[derive(enumstr::EnumStr)]
//! #[enumstr(flags = Style)]
//! enum StyleBit { Bold = 1, Italic = 2 }
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Span {
//!     #[serde(with = "enumstr::serde::repr")]
//!     base: Style,
//!     #[serde(with = "enumstr::serde::list")]
//!     extra: Style,
//! }
//!
//! let span = Span { base: Style::Italic, extra: Style::all() };
//! assert_eq!(serde_json::to_string(&span)?, r#"{"base":2,"extra":["Bold","Italic"]}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```

pub(crate) mod forms;
pub mod list;
pub mod repr;
