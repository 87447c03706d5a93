//! For each shape of type, the topics that it has.

use proc_macro2::Span;

use super::abilities::Abilities;
use super::api::{assign_identifiers, offers};
use super::draft::TypeDraft;
use super::{
    assignments, bit_fields, clap, display, fallbacks, flags, numbers, own_errors, serde,
    serde_names, spellings,
};
use crate::errors::Errors;
use crate::model::{
    AnyNumberType, Api, Capture, CatchAllEnum, Computation, EnumExtras, Fallback, FlagsType,
    Holder, Kind, Newtype, NumberedEnum, Numbering, Parsing, Shape, Spellings, Storage, TextEnum,
};
use crate::syntax::Block;

pub fn text_enum(
    ty: &TypeDraft,
    abilities: Abilities,
    kind: Option<Kind>,
    errors: &mut Errors,
) -> (Api, Shape) {
    let options = &ty.input.options;
    let spellings = spellings::unambiguous(ty, errors);
    flags::report_generics(options, errors);
    let parsing = if abilities.parses {
        Some(parsing(ty, spellings, None, errors))
    } else {
        let why = "no text converts to this enum";
        own_errors::resolve(&options.text_error, Some(why), ty, errors);
        None
    };
    let why = "no number converts to this enum";
    own_errors::resolve(&options.number_error, Some(why), ty, errors);
    let offers = offers::of_text_enum(options, parsing.as_ref());
    let members = assign_identifiers(ty, &offers, None, errors);
    let extras = extras(ty, &members.of_type, kind, errors);
    (members.of_type, Shape::Text(TextEnum { extras, parsing }))
}

pub fn numbered_enum(ty: &TypeDraft, kind: Option<Kind>, errors: &mut Errors) -> (Api, Shape) {
    let options = &ty.input.options;
    let spellings = spellings::unambiguous(ty, errors);
    let set_ident = flags::set_ident(ty, errors);
    let fallback = fallbacks::for_numbers(ty);
    let mut numbers = numbers::of_enum(ty, &spellings, fallback.is_some(), errors);
    let parsing = parsing(ty, spellings, Some(&mut numbers), errors);
    let offers = offers::of_numbered_enum(options, &numbers.repr, fallback.is_some());
    let of_set = set_ident
        .as_ref()
        .map(|_| offers::of_set(options, &numbers.repr));
    let members = assign_identifiers(ty, &offers, of_set.as_deref(), errors);
    let extras = extras(ty, &members.of_type, kind, errors);
    let set = set_ident
        .zip(members.of_set)
        .map(|(ident, api)| flags::derived_set(ty, ident, api, &mut numbers, errors));
    let numbered = NumberedEnum {
        extras,
        parsing,
        numbers,
        fallback,
        set,
    };
    (members.of_type, Shape::Enum(numbered))
}

pub fn catch_all_enum(ty: &TypeDraft, captures: Vec<Capture>, errors: &mut Errors) -> (Api, Shape) {
    let spellings = spellings::unambiguous(ty, errors);
    let mut numbers = numbers::of_enum(ty, &spellings, true, errors);
    let ranges = numbers::ranges::of_catch_alls(ty, &mut numbers, errors);
    let rest = numbers::ranges::taker_of_the_rest(ty, errors);
    let parsing = parsing(ty, spellings, Some(&mut numbers), errors);
    let offers = offers::of_catch_all(&ty.input.options, &numbers.repr);
    let members = assign_identifiers(ty, &offers, None, errors);
    let extras = extras(ty, &members.of_type, None, errors);
    let holder = Holder::CatchAll(CatchAllEnum {
        extras,
        captures,
        ranges,
        rest,
    });
    let any_number = AnyNumberType {
        parsing,
        numbers,
        holder,
    };
    (members.of_type, Shape::AnyNumber(any_number))
}

pub fn newtype(ty: &TypeDraft, block: &Block, errors: &mut Errors) -> (Api, Shape) {
    let spellings = spellings::unambiguous(ty, errors);
    let mut numbers = numbers::of_constants(ty, &spellings, &|| Computation::InNewtype);
    let parsing = parsing(ty, spellings, Some(&mut numbers), errors);
    let offers = offers::of_constants(&ty.input.options);
    let api = assign_identifiers(ty, &offers, None, errors).of_type;
    let holder = Holder::Newtype(Newtype {
        ty: block.ty.clone(),
        field: numbers::integer_field(&ty.input, errors),
        other_constants: block.other_constants.clone(),
    });
    (
        api,
        Shape::AnyNumber(AnyNumberType {
            parsing,
            numbers,
            holder,
        }),
    )
}

pub fn flags_type(
    ty: &TypeDraft,
    storage: Storage,
    serde_derive: Option<Span>,
    errors: &mut Errors,
) -> (Api, Shape) {
    let options = &ty.input.options;
    let spellings = spellings::unambiguous(ty, errors);
    let mut numbers =
        numbers::of_constants(ty, &spellings, &|| Computation::InFlag(storage.clone()));
    let bit_fields = bit_fields::declared(ty, errors);
    let offers = offers::of_flags(options, &bit_fields);
    let api = assign_identifiers(ty, &offers, None, errors).of_type;
    flags::names_parse_back(ty, &mut numbers, errors);
    bit_fields::check(ty, &bit_fields, &mut numbers, errors);
    let flags = FlagsType {
        parsing: parsing(ty, spellings, Some(&mut numbers), errors),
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

/// serde's form may add assertions to `numbers`.
fn parsing(
    ty: &TypeDraft,
    spellings: Spellings,
    numbers: Option<&mut Numbering>,
    errors: &mut Errors,
) -> Parsing {
    let options = &ty.input.options;
    let fallback = fallbacks::for_text(ty);
    let why_no_error = (!matches!(fallback, Fallback::None)).then_some("`other` takes any text");
    Parsing {
        spellings,
        ignore_case: options.ignore_case.is_some(),
        serde: serde::of_type(ty, numbers, errors),
        own_error: own_errors::resolve(&options.text_error, why_no_error, ty, errors),
        clap: clap::resolve(ty, &fallback, errors),
        fallback,
    }
}

fn extras(ty: &TypeDraft, api: &Api, kind: Option<Kind>, errors: &mut Errors) -> EnumExtras {
    let displays = display::templates(ty, api, errors);
    spellings::c_strings_hold_no_nul(ty, errors);
    serde_names::check(ty, errors);
    EnumExtras {
        dialects: assignments::dialects(ty),
        properties: assignments::properties(ty, &api.properties),
        displays,
        kind,
    }
}
