//! For each shape of type, the topics that it has.

use proc_macro2::Span;

use super::abilities::Abilities;
use super::api::namespace::Members;
use super::api::{self};
use super::draft::TypeDraft;
use super::{
    assignments, bit_fields, clap, display, fallbacks, flags, numbers, own_errors, serde,
    serde_names, spellings,
};
use crate::errors::Errors;
use crate::model::{
    Api, ByIndex, Computation, EnumExtras, FlagsType, Kind, Newtype, NumberedEnum, Numbering,
    Parsing, Shape, Storage, TextEnum,
};
use crate::syntax::Block;

pub fn text_enum(
    ty: &TypeDraft,
    abilities: Abilities,
    kind: Option<Kind>,
    errors: &mut Errors,
) -> (Api, Shape) {
    let spellings = spellings::unambiguous(ty, errors);
    flags::report_generics(&ty.input.options, errors);
    let mut parsing = abilities.parses.then(|| parsing(ty, spellings));
    let members = api::of_enum(ty, parsing.as_ref(), None, false, errors);
    let extras = extras(ty, &members, kind, errors);
    match &mut parsing {
        Some(parsing) => add_what_needs_parsing(ty, parsing, None, errors),
        None => own_errors::report_without_parsing(ty, errors),
    }
    own_errors::report_without_numbers(ty, errors);
    serde_names::check(ty, errors);
    (members.of_type, Shape::Text(TextEnum { extras, parsing }))
}

pub fn numbered_enum(ty: &TypeDraft, kind: Option<Kind>, errors: &mut Errors) -> (Api, Shape) {
    let mut parsing = parsing(ty, spellings::unambiguous(ty, errors));
    let set_ident = flags::set_ident(ty, errors);
    let mut numbers = numbers::of_enum(ty, &parsing, errors);
    let members = api::of_enum(
        ty,
        Some(&parsing),
        Some(&numbers),
        set_ident.is_some(),
        errors,
    );
    let extras = extras(ty, &members, kind, errors);
    let set = set_ident
        .zip(members.of_set)
        .map(|(ident, api)| flags::derived_set(ty, ident, api, &mut numbers, errors));
    numbers::check_values(ty, &mut numbers, errors);
    add_what_needs_parsing(ty, &mut parsing, Some(&mut numbers), errors);
    numbers.own_error = own_errors::for_numbers(ty, &numbers.fallback, errors);
    serde_names::check(ty, errors);
    (
        members.of_type,
        Shape::Enum(NumberedEnum {
            extras,
            parsing,
            numbers,
            set,
        }),
    )
}

pub fn flags_type(
    ty: &TypeDraft,
    storage: Storage,
    serde_derive: Option<Span>,
    errors: &mut Errors,
) -> (Api, Shape) {
    let mut parsing = parsing(ty, spellings::unambiguous(ty, errors));
    let mut numbers = numbers::of_constants(ty, &parsing, || Computation::InFlag(storage.clone()));
    let bit_fields = bit_fields::declared(ty, errors);
    let api = api::of_flags(ty, &bit_fields, errors);
    flags::names_parse_back(ty, &mut numbers, errors);
    bit_fields::check(ty, &bit_fields, &mut numbers, errors);
    add_what_needs_parsing(ty, &mut parsing, Some(&mut numbers), errors);

    let options = &ty.input.options;
    let flags = FlagsType {
        parsing,
        numbers,
        storage,
        separator: options.separator().into(),
        constants: flags::constants(ty),
        bit_fields,
        serde_derive,
        bitflags: options.bitflags.as_ref().map(|option| option.key),
    };
    (api, Shape::Flags(flags))
}

pub fn newtype(ty: &TypeDraft, block: &Block, errors: &mut Errors) -> (Api, Shape) {
    let mut parsing = parsing(ty, spellings::unambiguous(ty, errors));
    let mut numbers = numbers::of_constants(ty, &parsing, || Computation::InNewtype);
    let api = api::of_constants(ty, block, errors);
    let field = numbers::integer_field(&ty.input, errors);
    add_what_needs_parsing(ty, &mut parsing, Some(&mut numbers), errors);
    (
        api,
        Shape::Constants(Newtype {
            ty: block.ty.clone(),
            field,
            other_constants: block.other_constants.clone(),
            parsing,
            numbers,
        }),
    )
}

fn parsing(ty: &TypeDraft, spellings: ByIndex<Vec<String>>) -> Parsing {
    Parsing {
        spellings,
        ignore_case: ty.input.options.ignore_case.is_some(),
        fallback: fallbacks::for_text(ty),
        own_error: None,
        serde: None,
        clap: None,
    }
}

fn add_what_needs_parsing(
    ty: &TypeDraft,
    parsing: &mut Parsing,
    numbers: Option<&mut Numbering>,
    errors: &mut Errors,
) {
    parsing.serde = serde::of_type(ty, numbers, errors);
    parsing.own_error = own_errors::for_text(ty, &parsing.fallback, errors);
    parsing.clap = clap::resolve(ty, parsing, errors);
}

fn extras(
    ty: &TypeDraft,
    members: &Members,
    kind: Option<Kind>,
    errors: &mut Errors,
) -> EnumExtras {
    let displays = display::templates(ty, &members.of_type, errors);
    spellings::c_strings_hold_no_nul(ty, errors);
    EnumExtras {
        dialects: assignments::dialects(ty),
        properties: assignments::properties(ty, &members.properties),
        displays,
        kind,
    }
}
