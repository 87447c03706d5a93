//! What was decided about a type. The constants of a struct count as variants here.
//! The model is always valid, because `resolve` has removed each invalid option.

mod api;
mod display;
mod form;
mod integer;
mod numbers;
mod order;
mod serde;

use proc_macro2::{Ident, Span, TokenStream};
use syn::{Generics, Lifetime, Member, Visibility};

pub use self::api::{Api, Constant, DialectMethod, Item, Topic};
pub use self::display::{Displays, PrintedField, Template};
pub use self::form::{BitField, DeclaredFlags, FlagConstant, Form, IntegerField, Newtype, Storage};
pub use self::integer::{AnyNumber, Integer, Repr};
pub use self::numbers::{
    Assertion, Claim, Computation, Lookalike, NumberAlias, Numbering, Unnamed, VariantValue,
};
pub use self::order::{ByIndex, Index, Position};
pub use self::serde::{Schemas, Serde, SerdeForm};

/// The lookups hold an index and a name's length in 16 bits each.
pub const MAX_NAMES: usize = u16::MAX as usize;
pub const MAX_NAME_LEN: usize = u16::MAX as usize;

/// Up to this many variants, a `match` takes fewer bytes than a table and the code that reads it.
const MAX_SMALL: usize = 24;
/// The optimiser turns a `match` on single bits into a table, which beats a hash.
const MAX_SMALL_FLAGS: usize = 128;

pub struct Model {
    pub declaration: Declaration,
    pub variants: ByIndex<Variant>,
    /// How many of the variants are in `NAMES`.
    pub listed: usize,
    pub dialects: Vec<Dialect>,
    pub properties: Vec<Property>,
    pub displays: Displays,
    pub parsing: Option<Parsing>,
    pub numbers: Option<Numbering>,
    pub assertions: Vec<Assertion>,

    /// If this is set, so are `parsing` and `numbers`.
    pub set: Option<Set>,
    /// For `flags!`. `set` then describes the declared type itself.
    pub declared_flags: Option<DeclaredFlags>,
    pub newtype: Option<Newtype>,
    pub kind: Option<Kind>,
    pub api: Api,
    pub own_errors: OwnErrors,
    pub serde: Option<Serde>,
    /// If this is set, so is `serde`.
    pub schemas: Option<Schemas>,
    pub clap: Option<Clap>,
}

pub struct Declaration {
    pub visibility: Visibility,
    pub ident: Ident,
    pub generics: Generics,
    /// The `#[allow]`s that cover the code made for it.
    pub allows: TokenStream,
    pub crate_path: TokenStream,
}

pub struct Variant {
    pub ident: Ident,
    /// `A`, as against `A()`, `A {}` and variants with fields.
    pub is_unit: bool,
    pub fields: Vec<Field>,
    pub name: String,
    pub position: Position,
    /// An expression for each line of its doc comment.
    pub doc_lines: Vec<TokenStream>,
    /// Its doc comment, as attributes.
    pub doc_comment: TokenStream,
    /// Each `#[doc(...)]`.
    pub doc_options: TokenStream,
    /// The whole `#[deprecated]` attribute, or nothing.
    pub deprecated: TokenStream,
    /// The `#[allow]`s that cover its own expressions.
    pub allows: TokenStream,
}

pub struct Field {
    pub member: Member,
    pub ty: TokenStream,
}

pub struct Dialect {
    pub ident: Ident,
    pub names: ByIndex<String>,
}

pub struct Property {
    pub ident: Ident,
    pub ty: TokenStream,
    pub given: Vec<(Index, TokenStream)>,
    /// `None` only if every variant is in `given`.
    pub default: Option<TokenStream>,
}

pub struct Parsing {
    /// For each listed variant, the texts that parse to it. Its name comes first, and no text occurs twice.
    pub spellings: ByIndex<Vec<String>>,
    pub ignore_case: bool,
    pub miss: Miss,
}

/// What the conversions fail with, in place of our errors.
pub struct OwnErrors {
    pub text: Option<OwnError>,
    pub number: Option<OwnError>,
}

#[derive(Clone)]
pub struct OwnError {
    pub ty: TokenStream,
    /// An expression that can be called with what was refused.
    pub function: TokenStream,
}

/// What an unknown text or number converts to.
pub enum Miss {
    Error,
    /// A listed variant without fields.
    Unit(Index),
    /// A variant that stores the input, and prints that in place of a name.
    Capture(Capture),
}

pub struct Capture {
    pub index: Index,
    /// The field's name, or `0`.
    pub member: TokenStream,
    pub ty: TokenStream,
    /// For how long the field borrows the text, if it does.
    pub lifetime: Option<Lifetime>,
    pub is_cow: bool,
}

pub struct Set {
    pub ident: Ident,
    /// The user's docs, as attributes, or nothing.
    pub docs: TokenStream,
    pub attributes: TokenStream,
    pub separator: String,
    /// It holds any bits.
    pub is_open: bool,
    /// An expression for the bits that are known without a name.
    pub unnamed_bits: Option<TokenStream>,
    pub api: Api,
}

pub struct Clap {
    /// The option's key, where a missing dependency is reported.
    pub key: Span,
    /// For each listed variant.
    pub help: ByIndex<String>,
}

/// The enum that `kind` declares. The derive runs on it too.
pub struct Kind {
    pub ident: Ident,
    /// The user's docs, as attributes, or nothing.
    pub docs: TokenStream,
    /// Its attributes, except its docs and its usual derives.
    pub attributes: TokenStream,
    /// The inside of its braces.
    pub variants: TokenStream,
}

impl Model {
    /// The variants that are in `NAMES`.
    pub fn listed_indices(&self) -> impl Iterator<Item = Index> + use<> {
        self.variants.indices().take(self.listed)
    }

    pub fn unlisted_indices(&self) -> impl Iterator<Item = Index> + use<> {
        self.variants.indices().skip(self.listed)
    }

    /// Whether it converts with a `match` in place of tables.
    pub fn is_small(&self) -> bool {
        let len = self.variants.len();
        len <= MAX_SMALL || (self.set.is_some() && len <= MAX_SMALL_FLAGS)
    }

    pub fn text_capture(&self) -> Option<&Capture> {
        self.parsing.as_ref()?.miss.capture()
    }

    pub fn number_capture(&self) -> Option<&Capture> {
        self.numbers.as_ref()?.miss.capture()
    }

    /// The fields that parsing fills with their defaults.
    pub fn default_fields(&self) -> impl Iterator<Item = &Field> {
        let made = if self.parsing.is_some() {
            self.listed
        } else {
            0
        };
        self.variants
            .iter()
            .take(made)
            .flat_map(|variant| &variant.fields)
    }

    /// Whether serde can write this variant without dropping a field.
    pub fn is_serializable(&self, index: Index) -> bool {
        let mut captures = self.text_capture().into_iter().chain(self.number_capture());
        self.variants[index].fields.is_empty() || captures.any(|capture| capture.index == index)
    }

    /// Whether it has the trait `EnumStr`.
    pub fn is_plain(&self) -> bool {
        self.numbers.is_some() && self.number_capture().is_none()
    }
}

impl Miss {
    pub fn borrows_for(&self) -> Option<&Lifetime> {
        self.capture()?.lifetime.as_ref()
    }

    pub fn unit(&self) -> Option<Index> {
        match self {
            Self::Unit(index) => Some(*index),
            Self::Error | Self::Capture(_) => None,
        }
    }

    pub fn capture(&self) -> Option<&Capture> {
        match self {
            Self::Capture(capture) => Some(capture),
            Self::Error | Self::Unit(_) => None,
        }
    }
}
