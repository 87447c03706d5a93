//! A declaration without the options that had to be removed.

use proc_macro2::{Ident, TokenStream};

use super::normalise::integers::Integers;
use super::normalise::names::Names;
use crate::model::{
    Api, BitField, ByIndex, Declaration, Displays, Index, Kind, Numbering, Parsing, Position,
    SerdeForm, Storage,
};
use crate::syntax::{Block, SerdeAttributes, Text, TypeOptions, VariantInput};

pub struct Normal {
    pub declaration: Declaration,
    /// The type's doc comment, as attributes.
    pub doc_comment: TokenStream,
    pub options: TypeOptions,
    pub serde: SerdeAttributes,
    /// In declaration order, so that errors are reported in that order.
    pub drafts: Vec<Draft>,
    pub integers: Integers,
    pub parsing: Option<Parsing>,
    pub numbers: Option<Numbering>,
    pub kind: Option<Kind>,
    pub set_ident: Option<Ident>,
    pub storage: Option<Storage>,
    pub block: Option<Block>,
    pub fields: Vec<BitField>,
    pub apis: Apis,
    pub displays: Displays,
}

/// A variant as written, with what has been decided about it so far.
pub struct Draft {
    pub input: VariantInput,
    pub role: Role,
    pub index: Index,
    pub position: Position,
    pub names: Names,
}

/// In the order of indices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Listed,
    Skipped,
    CapturesNumber,
    CapturesText,
}

/// The members that got the identifier that they asked for.
pub struct Apis {
    pub of_type: Api,
    pub of_set: Option<Api>,
    pub properties: Vec<String>,
}

impl Draft {
    /// Whether it stores unknown input in its field.
    pub fn captures(&self) -> bool {
        matches!(self.role, Role::CapturesNumber | Role::CapturesText)
    }
}

impl Normal {
    /// The variants that are in `NAMES`.
    pub fn listed(&self) -> impl Iterator<Item = &Draft> {
        self.drafts
            .iter()
            .filter(|draft| draft.role == Role::Listed)
    }

    /// Each text that parses, with its variant.
    pub fn listed_spellings(&self) -> impl Iterator<Item = (&Draft, &Text)> {
        self.listed().flat_map(|draft| {
            draft
                .names
                .spellings()
                .into_iter()
                .map(move |text| (draft, text))
        })
    }

    pub fn by_index<T>(&self, value: impl Fn(&Draft) -> T) -> ByIndex<T> {
        self.drafts
            .iter()
            .map(|draft| (draft.index, value(draft)))
            .collect()
    }

    /// A flag takes the bits of a constant, whatever their sign.
    pub fn takes_values_as_bits(&self) -> bool {
        self.set_ident.is_some() || self.options.is_kind_of_flags.is_some()
    }

    /// Whether the type has `serde(any)`.
    pub fn reads_anything(&self) -> bool {
        self.options
            .serde
            .as_ref()
            .is_some_and(|serde| serde.argument == SerdeForm::Any)
    }

    /// The numbers, if they are those of flags.
    pub fn flag_numbers(&self) -> Option<&Numbering> {
        self.numbers.as_ref().filter(|_| self.set_ident.is_some())
    }
}
