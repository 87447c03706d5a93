//! Puts the model together. Each step only reads the [`Normal`], so they can run in any order.

mod clap;
mod own_errors;
mod properties;
mod serde;

use proc_macro2::Span;
use quote::{ToTokens, quote_spanned};

use super::attributes::AddedAttributes;
use super::normal::{Draft, Normal};
use crate::model::{
    Assertion, DeclaredFlags, Dialect, FlagConstant, Form, IntegerField, Model, Newtype, Set,
    Variant,
};
use crate::syntax::TypeOptions;

pub fn model(normal: Normal, assertions: Vec<Assertion>) -> Model {
    Model {
        listed: normal.listed().count(),
        dialects: dialects(&normal),
        clap: clap::clap(&normal),
        properties: properties::properties(&normal),
        own_errors: own_errors::own_errors(&normal),
        serde: serde::forms(&normal),
        schemas: serde::schemas(&normal),
        set: set(&normal),
        declared_flags: declared_flags(&normal),
        newtype: newtype(&normal),
        assertions,
        variants: normal
            .drafts
            .into_iter()
            .map(|draft| (draft.index, variant(draft)))
            .collect(),
        declaration: normal.declaration,
        displays: normal.displays,
        parsing: normal.parsing,
        numbers: normal.numbers,
        kind: normal.kind,
        api: normal.apis.of_type,
    }
}

fn dialects(normal: &Normal) -> Vec<Dialect> {
    let dialects = normal.options.dialects.iter().enumerate();
    dialects
        .map(|(position, dialect)| Dialect {
            ident: dialect.ident.clone(),
            names: normal.by_index(|draft| draft.names.in_dialects[position].text.clone()),
        })
        .collect()
}

fn set_attributes(normal: &Normal) -> AddedAttributes {
    AddedAttributes::new(&normal.options.set_attributes, &normal.doc_comment)
}

fn set(normal: &Normal) -> Option<Set> {
    let options = &normal.options;
    let AddedAttributes { docs, others } = set_attributes(normal);
    Some(Set {
        ident: normal.set_ident.clone()?,
        api: normal
            .apis
            .of_set
            .as_ref()
            .unwrap_or(&normal.apis.of_type)
            .clone(),
        docs,
        attributes: others,
        separator: options.separator().into(),
        is_open: options.open.is_some() || options.form == Form::Flags,
        unnamed_bits: options
            .unnamed_bits
            .as_ref()
            .map(|bits| bits.argument.clone()),
    })
}

fn declared_flags(normal: &Normal) -> Option<DeclaredFlags> {
    let constants = normal
        .drafts
        .iter()
        .filter_map(|Draft { input, index, .. }| {
            let definition = input.definition.as_ref()?;
            Some(FlagConstant {
                index: *index,
                attributes: definition.attributes.clone(),
                expression: definition.expression.clone(),
                is_unnamed: definition.is_unnamed,
                is_skipped: input.options.skip.is_some(),
            })
        });
    Some(DeclaredFlags {
        storage: normal.storage.clone()?,
        constants: constants.collect(),
        fields: normal.fields.clone(),
        bitflags: normal.options.bitflags.as_ref().map(|option| option.key),
    })
}

fn newtype(normal: &Normal) -> Option<Newtype> {
    let TypeOptions { member, repr, .. } = &normal.options;
    Some(Newtype {
        ty: normal.block.as_ref()?.ty.clone(),
        field: repr.as_ref().map(|repr| {
            let repr_span = Span::call_site().located_at(repr.key);
            let member = match member {
                Some(member) => member.argument.to_token_stream(),
                None => quote_spanned!(repr_span=> 0),
            };
            IntegerField { member, repr_span }
        }),
    })
}

fn variant(
    Draft {
        input,
        names,
        position,
        ..
    }: Draft,
) -> Variant {
    Variant {
        ident: input.ident,
        is_unit: input.is_unit,
        fields: input.fields,
        name: names.name.text,
        position,
        doc_lines: input.docs.iter().map(ToTokens::to_token_stream).collect(),
        doc_comment: input.doc_comment,
        doc_options: input.doc_options,
        deprecated: input.deprecated,
        allows: input.allows,
    }
}
