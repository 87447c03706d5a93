//! Puts the model together. Each step only reads the [`Normal`], so they can run in any order.

mod clap;
mod own_errors;
mod properties;
mod serde;

use proc_macro2::Span;
use quote::{ToTokens, quote_spanned};

use crate::model::{
    Assertion, DerivedSet, Dialect, EnumExtras, FlagConstant, FlagsType, Form, IntegerField, Model,
    Newtype, NumberedEnum, Numbering, Parsing, Serde, Shape, TextEnum, Variant,
};
use crate::resolve::attributes::AddedAttributes;
use crate::resolve::normal::{Draft, Normal};
use crate::syntax::TypeOptions;

pub fn model(mut normal: Normal, assertions: Vec<Assertion>) -> Model {
    let (text_error, number_error) = own_errors::own_errors(&normal);
    let (serde, set_serde) = serde::forms(&normal).unzip();
    let clap = clap::clap(&normal);
    let extras = EnumExtras {
        dialects: dialects(&normal),
        properties: properties::properties(&normal),
        displays: std::mem::take(&mut normal.displays),
        kind: normal.kind.take(),
    };
    let parsing = normal.parsing.take().map(|parsing| Parsing {
        own_error: text_error,
        serde,
        clap,
        ..parsing
    });
    let numbers = normal.numbers.take().map(|numbers| Numbering {
        own_error: number_error,
        assertions,
        ..numbers
    });
    let shape = match (parsing, numbers, normal.storage, &normal.block) {
        (Some(parsing), Some(numbers), Some(storage), _) => Shape::Flags(FlagsType {
            parsing: Parsing {
                serde: set_serde,
                ..parsing
            },
            numbers,
            storage,
            separator: normal.options.separator().into(),
            constants: flag_constants(&normal),
            bit_fields: std::mem::take(&mut normal.fields),
            bitflags: normal.options.bitflags.as_ref().map(|option| option.key),
        }),
        (Some(parsing), Some(numbers), _, Some(block)) => Shape::Constants(Newtype {
            ty: block.ty.clone(),
            field: integer_field(&normal),
            parsing,
            numbers,
        }),
        (Some(parsing), Some(numbers), ..) => Shape::Enum(NumberedEnum {
            extras,
            parsing,
            numbers,
            set: set(&normal, set_serde),
        }),
        (parsing, ..) => Shape::Text(TextEnum { extras, parsing }),
    };
    Model {
        listed: normal.listed().count(),
        variants: normal
            .drafts
            .into_iter()
            .map(|draft| (draft.index, variant(draft)))
            .collect(),
        declaration: normal.declaration,
        api: normal.apis.of_type,
        shape,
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

fn set(normal: &Normal, serde: Option<Serde>) -> Option<DerivedSet> {
    let options = &normal.options;
    let AddedAttributes { docs, others } = set_attributes(normal);
    Some(DerivedSet {
        serde,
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

fn flag_constants(normal: &Normal) -> Vec<FlagConstant> {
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
    constants.collect()
}

fn integer_field(normal: &Normal) -> Option<IntegerField> {
    let TypeOptions { member, repr, .. } = &normal.options;
    repr.as_ref().map(|repr| {
        let repr_span = Span::call_site().located_at(repr.key);
        let member = match member {
            Some(member) => member.argument.to_token_stream(),
            None => quote_spanned!(repr_span=> 0),
        };
        IntegerField { member, repr_span }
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
