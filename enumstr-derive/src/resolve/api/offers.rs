//! The items that an enum and a set get, unless the user leaves them out.

use proc_macro2::Span;

use crate::model::Item::{self, *};
use crate::model::{BitField, Parsing, Repr};
use crate::syntax::{ItemWord, TypeOptions};

#[derive(Clone, Copy)]
pub struct Offer {
    pub item: Item,
    pub reason: Reason,
}

/// Why a type is offered an item. `only` chooses among the usual ones.
#[derive(Clone, Copy)]
pub enum Reason {
    Usual,
    /// The option with this key exists to add it.
    Option(Span),
    /// `impls`, a mask or the `iter` option asks for it. A clash is mended as for a usual item.
    Implied,
    /// bitflags has it, and this is a `flags!` type.
    Bitflags,
}

const SET: &[Item] = &[
    ImplDisplay,
    ImplFromStr,
    ImplTryFromText,
    ImplIntoNumber,
    ImplFromFlag,
    ImplDefault,
    ImplDebug,
    ImplIntoIterator,
    ToStr,
    FromStr,
    Open,
];

/// The methods that every set shares with bitflags.
const BITFLAGS: &[Item] = &[
    Iter,
    Empty,
    All,
    Bits,
    FromBits,
    FromBitsTruncate,
    IsEmpty,
    IsAll,
    Contains,
    Intersects,
    Union,
    Intersection,
    Difference,
    SymmetricDifference,
    Complement,
    Insert,
    Remove,
    Toggle,
    Set,
];

const OPEN_SET: &[Item] = &[
    ImplFromNumber,
    FromBitsRetain,
    UnknownBits,
    SetVariants,
    Pieces,
    IterNames,
    FromName,
    Clear,
];

/// What every enum with numbers has.
const NUMBERED_ENUM: &[Item] = &[
    ImplFromStr,
    ImplTryFromText,
    FromStr,
    ImplIntoNumber,
    ImplValue,
    Variants,
    Iter,
];

pub fn of_text_enum(options: &TypeOptions, parsing: Option<&Parsing>) -> Vec<Offer> {
    let mut items = vec![ImplDisplay, ImplAsRef, ToStr, Names];
    if let Some(parsing) = parsing {
        items.extend(
            parsing
                .fallback
                .borrows_for()
                .is_none()
                .then_some(ImplFromStr),
        );
        items.extend_from_slice(&[ImplTryFromText, FromStr]);
    }
    with_options(&items, options)
}

pub fn of_numbered_enum(options: &TypeOptions, repr: &Repr, has_fallback: bool) -> Vec<Offer> {
    let from_number = if has_fallback {
        ImplFromNumber
    } else {
        ImplTryFromNumber
    };
    let names = [ImplDisplay, ImplAsRef, ImplIntoText, ToStr, Names];
    let items = [
        &names,
        NUMBERED_ENUM,
        &of_numbers(repr),
        &[from_number, Open],
    ];
    with_options(&items.concat(), options)
}

pub fn of_catch_all(options: &TypeOptions, repr: &Repr) -> Vec<Offer> {
    let names = [ImplDisplay, ToStr, Name, FromName, Names];
    let items = [&names, NUMBERED_ENUM, &of_numbers(repr), &[ImplFromNumber]];
    with_options(&items.concat(), options)
}

fn of_numbers(repr: &Repr) -> Vec<Item> {
    let mut items = vec![FromBytes, ToRepr, FromRepr, FromU32];
    items.extend(repr.has_to_u32().then_some(ToU32));
    items
}

/// The usual items of an enum, and those that its options add.
fn with_options(usual: &[Item], options: &TypeOptions) -> Vec<Offer> {
    let mut offers = offer(usual, Reason::Usual);
    // `From` brings a `TryFrom` of its own.
    for offer in &mut offers {
        if offer.item == ImplTryFromText && !options.impls.is_empty() {
            (offer.item, offer.reason) = (ImplFromText, Reason::Implied);
        }
    }
    if let Some(option) = &options.iter {
        // An enum with numbers has `iter` anyway.
        match offers.iter_mut().find(|offer| offer.item == Iter) {
            Some(offer) => offer.reason = Reason::Implied,
            None => offers.extend(offer(&[Iter], Reason::Option(option.key))),
        }
    }
    if let Some(option) = &options.docs {
        offers.extend(offer(&[Doc], Reason::Option(option.key)));
    }
    if let Some(option) = &options.c_str {
        offers.extend(offer(&[ToCStr], Reason::Option(option.key)));
    }
    if let Some(option) = &options.kind {
        offers.extend(offer(&[Kind, ImplIntoKind], Reason::Option(option.key)));
    }
    offers
}

pub fn of_set(options: &TypeOptions, repr: &Repr) -> Vec<Offer> {
    let own = if options.open.is_some() {
        OPEN_SET
    } else {
        &[ImplTryFromNumber]
    };
    offer(
        &[SET, BITFLAGS, &of_numbers(repr), own].concat(),
        Reason::Usual,
    )
}

pub fn of_flags(options: &TypeOptions, bit_fields: &[BitField]) -> Vec<Offer> {
    let mut offers = offer(&[ImplDisplay, ImplFromStr], Reason::Usual);
    offers.extend(offer(&[ImplIntoIterator], Reason::Bitflags));
    offers.extend(offer(&[ImplValue, ToStr, FromStr], Reason::Usual));
    offers.extend(offer(BITFLAGS, Reason::Bitflags));
    offers.extend(offer(
        &[FromBitsRetain, FromName, IterNames],
        Reason::Bitflags,
    ));
    if !bit_fields.is_empty() {
        offers.extend(offer(&[Field, WithField, ReplaceField], Reason::Implied));
    }
    offers.extend(of_impls(&[ImplDebug], options));
    offers
}

pub fn of_constants(options: &TypeOptions) -> Vec<Offer> {
    let mut offers = offer(
        &[
            ImplDisplay,
            ImplFromStr,
            ImplValue,
            ToStr,
            Name,
            FromName,
            FromStr,
            Names,
            Iter,
        ],
        Reason::Usual,
    );
    offers.extend(of_impls(
        &[ImplDebug, ImplFromNumber, ImplIntoNumber],
        options,
    ));
    offers
}

/// Those of `possible` that `impls(...)` names.
fn of_impls(possible: &[Item], options: &TypeOptions) -> Vec<Offer> {
    let mut offers = offer(possible, Reason::Implied);
    offers.retain(|offer| ItemWord::find(&options.impls, offer.item.word()).is_some());
    offers
}

fn offer(items: &[Item], reason: Reason) -> Vec<Offer> {
    items.iter().map(|&item| Offer { item, reason }).collect()
}
