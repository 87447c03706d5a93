//! The three forms and their options, as written. Each option is checked here only for its own syntax.
//!
//! Only a derive gets its input with `cfg` already applied. So `flags` and `constants` write what the
//! user declared, and pass the rest to a hidden derive by way of `handover`.

mod attributes;
mod case;
mod constants;
mod derive;
mod flags;
mod forwarding;
mod handover;
mod input;
mod options;
mod serde_attributes;
mod take;
mod text;

pub use self::attributes::{DocLine, doc_lines};
pub use self::case::CaseRule;
pub use self::constants::constants;
pub use self::derive::read_enum;
pub use self::flags::flags;
pub use self::handover::read_handover;
pub use self::input::{Block, Input, Layout, Source, TypeInput, VariantInput};
pub use self::options::entry::{Keyed, reject};
pub use self::options::item_word::ItemWord;
pub use self::options::on_type::TypeOptions;
pub use self::options::on_variant::{Alias, Assignment, NumberRange, literal_number};
pub use self::options::unknown::Unknown;
pub use self::options::vocabulary::{Entry, entries};
pub use self::serde_attributes::SerdeName;
pub use self::text::Text;
