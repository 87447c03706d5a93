//! Other serde forms for a field, through `#[serde(with = "...")]`. Needs the `serde` feature.
//!
//! The derive's [`serde` option](macro@crate::EnumStr#serde) stores a type the same way in every
//! field. These modules do not need that option. They take any [`Value`](crate::Value), which
//! includes an [`Open`](crate::Open). [`list`] takes only sets.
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

pub mod any;
mod convert;
mod flag_bits;
mod formats;
#[doc(hidden)]
pub(crate) mod forms;
pub mod list;
mod open;
mod pieces;
pub mod repr;
mod takes;
pub mod text;
#[doc(hidden)]
pub(crate) mod unnumbered;
#[doc(hidden)]
pub(crate) mod variant;
#[doc(hidden)]
pub(crate) mod visitor;
