//! A declaration whose options are all valid, and whose variants have their roles and names.

use proc_macro2::Ident;
use quote::ToTokens;

use super::names::Names;
use super::numbers::integers::Integers;
use crate::model::{Api, ByIndex, Form, Index, Model, Position, SerdeForm, Shape, Variant};
use crate::syntax::{Text, TypeInput, VariantInput};

pub struct TypeDraft {
    pub input: TypeInput,
    pub integers: Integers,
    /// In declaration order, so that errors are reported in that order.
    pub variants: Vec<VariantDraft>,
}

pub struct VariantDraft {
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

impl VariantDraft {
    fn into_variant(self) -> Variant {
        let input = self.input;
        Variant {
            ident: input.ident,
            is_unit: input.is_unit,
            fields: input.fields,
            name: self.names.name.text,
            position: self.position,
            doc_lines: input.docs.iter().map(ToTokens::to_token_stream).collect(),
            doc_comment: input.doc_comment,
            doc_options: input.doc_options,
            deprecated: input.deprecated,
            allows: input.allows,
        }
    }

    /// Whether it stores unknown input in its field.
    pub fn captures(&self) -> bool {
        matches!(self.role, Role::CapturesNumber | Role::CapturesText)
    }
}

impl TypeDraft {
    /// The variants that are in `NAMES`.
    pub fn listed(&self) -> impl Iterator<Item = &VariantDraft> {
        self.variants
            .iter()
            .filter(|draft| draft.role == Role::Listed)
    }

    /// A skipped variant still prints its name. A skipped constant has none.
    pub fn has_a_name(&self, draft: &VariantDraft) -> bool {
        match draft.role {
            Role::Listed => true,
            Role::Skipped | Role::CapturesText => self.input.options.form == Form::Enum,
            Role::CapturesNumber => false,
        }
    }

    /// Each text that parses, with its variant.
    pub fn listed_spellings(&self) -> Vec<(&VariantDraft, &Text)> {
        let mut spellings = Vec::new();
        for draft in self.listed() {
            for text in &draft.names.spellings {
                spellings.push((draft, text));
            }
        }
        spellings
    }

    pub fn idents(&self) -> ByIndex<&Ident> {
        self.by_index(|draft| &draft.input.ident)
    }

    pub fn by_index<'a, T>(&'a self, value: impl Fn(&'a VariantDraft) -> T) -> ByIndex<T> {
        self.variants
            .iter()
            .map(|draft| (draft.index, value(draft)))
            .collect()
    }

    /// Whether the type has `serde(any)`.
    pub fn reads_anything(&self) -> bool {
        self.input
            .options
            .serde
            .as_ref()
            .is_some_and(|serde| serde.argument == SerdeForm::Any)
    }

    pub fn into_model(self, api: Api, shape: Shape) -> Model {
        let listed = self.listed().count();
        let named = self
            .variants
            .iter()
            .filter(|draft| self.has_a_name(draft))
            .count();
        let variants = self
            .variants
            .into_iter()
            .map(|draft| (draft.index, draft.into_variant()));
        Model {
            declaration: self.input.declaration,
            variants: variants.collect(),
            listed,
            named,
            api,
            shape,
        }
    }
}
