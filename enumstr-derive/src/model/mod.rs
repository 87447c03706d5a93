//! What was decided about a type. The constants of a struct count as variants here.
//! After a reported mistake it may hold a stand-in, so that uses of the type still compile.

mod api;
mod extras;
mod flags;
mod form;
mod integer;
mod numbers;
mod order;
mod parsing;
mod shape;
mod variant;

use proc_macro2::{Ident, TokenStream};
use syn::{Generics, Visibility};

pub use self::api::{Api, Constant, DialectMethod, Item, Topic};
pub use self::extras::{Dialect, Displays, EnumExtras, Kind, PrintedField, Property, Template};
pub use self::flags::{BitField, DerivedSet, FlagConstant, Storage};
pub use self::form::Form;
pub use self::integer::{Integer, Repr, WideNumber};
pub use self::numbers::{
    Assertion, Computation, Condition, Numbering, PaddedNumber, Unnamed, VariantRange, VariantValue,
};
pub use self::order::{ByIndex, Index, Position};
pub use self::parsing::{
    Capture, Clap, Fallback, Help, MAX_NAME_LEN, MAX_NAMES, OwnError, Parsing, Schema, Serde,
    SerdeForm, Spellings,
};
pub use self::shape::{
    AnyNumberType, CatchAllEnum, FlagsType, Holder, IntegerField, Newtype, NumberedEnum,
    OtherConstant, Shape, TextEnum,
};
pub use self::variant::{Field, Variant};

/// Up to this many variants, a `match` takes fewer bytes than a table and the code that reads it.
const MAX_SMALL: usize = 24;
/// The optimiser turns a `match` on single bits into a table, which beats a hash.
const MAX_SMALL_FLAGS: usize = 128;

pub struct Model {
    pub declaration: Declaration,
    pub variants: ByIndex<Variant>,
    /// How many of the variants are in `NAMES`.
    pub listed: usize,
    /// How many have a name. Those are the listed ones, and then any skipped variants of an enum.
    pub named: usize,
    pub api: Api,
    pub shape: Shape,
}

pub struct Declaration {
    pub visibility: Visibility,
    pub ident: Ident,
    pub generics: Generics,
    /// The `#[allow]`s that cover the code made for it.
    pub allows: TokenStream,
    pub crate_path: TokenStream,
}

impl Model {
    /// Whether nothing uses the enum's numbers or parser. Its code then neither casts nor drops a
    /// variant, so the enum may implement `Drop`.
    pub fn only_prints(&self) -> bool {
        matches!(&self.shape, Shape::Enum(NumberedEnum { set: None, parsing, .. })
            if parsing.serde.is_none() && parsing.clap.is_none() && self.api.only_prints())
    }

    /// The variants that are in `NAMES`.
    pub fn listed_indices(&self) -> impl Iterator<Item = Index> + use<> {
        self.variants.indices().take(self.listed)
    }

    pub fn unlisted_indices(&self) -> impl Iterator<Item = Index> + use<> {
        self.variants.indices().skip(self.listed)
    }

    /// The variants that are in `NAMES`, with the synonyms last. Of equal numbers, the first here converts.
    pub fn listed_by_precedence(&self, numbers: &Numbering) -> Vec<Index> {
        let mut indices = Vec::new();
        for index in self.listed_indices() {
            if numbers.synonyms.binary_search(&index).is_err() {
                indices.push(index);
            }
        }
        indices.extend(&numbers.synonyms);
        indices
    }

    /// Whether it converts with a `match` in place of tables.
    pub fn is_small(&self) -> bool {
        let limit = match &self.shape {
            Shape::Flags(_) | Shape::Enum(NumberedEnum { set: Some(_), .. }) => MAX_SMALL_FLAGS,
            shape
                if shape
                    .numbers()
                    .is_some_and(|numbers| numbers.are_single_bits) =>
            {
                MAX_SMALL_FLAGS
            }
            _ => MAX_SMALL,
        };
        self.variants.len() <= limit
    }

    /// The fields of the listed variants. Parsing fills them with their defaults.
    pub fn listed_fields(&self) -> impl Iterator<Item = &Field> {
        self.variants
            .iter()
            .take(self.listed)
            .flat_map(|variant| &variant.fields)
    }
}
