//! The items that an enum and a set get, unless the user leaves them out.

use proc_macro2::Span;

use crate::model::Item::{self, *};
use crate::model::{BitField, Fallback, Numbering, Parsing, Repr};
use crate::syntax::TypeOptions;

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

const NUMBERS: &[Item] = &[FromBytes, ToRepr, FromRepr, FromU32];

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

pub fn of_enum(
    options: &TypeOptions,
    parsing: Option<&Parsing>,
    numbers: Option<&Numbering>,
) -> Vec<Offer> {
    let holds_any_number = numbers.is_some_and(|numbers| numbers.fallback.capture().is_some());
    let mut items = if holds_any_number {
        vec![ImplDisplay, Name, FromName, Names]
    } else {
        vec![ImplDisplay, ImplAsRef, ToStr, Names]
    };
    if let Some(parsing) = parsing {
        items.extend(
            parsing
                .fallback
                .borrows_for()
                .is_none()
                .then_some(ImplFromStr),
        );
        items.extend([ImplTryFromText, FromStr]);
    }
    if let Some(numbers) = numbers {
        items.extend((!holds_any_number).then_some(ImplIntoText));
        items.extend([ImplIntoNumber, ImplValue, Variants, Iter]);
        items.extend(NUMBERS);
        items.extend(numbers.repr.has_to_u32().then_some(ToU32));
        items.extend(match numbers.fallback {
            Fallback::None => &[ImplTryFromNumber, Open][..],
            Fallback::Unit(_) => &[ImplFromNumber, Open],
            Fallback::Capture(_) => &[ImplFromNumber],
        });
    }
    let mut offers = Vec::new();
    let mut add = |key: Option<Span>, items| {
        offers.extend(
            key.into_iter()
                .flat_map(|key| offer(items, Reason::Option(key))),
        )
    };
    add(options.docs.as_ref().map(|option| option.key), &[Doc]);
    add(options.c_str.as_ref().map(|option| option.key), &[ToCStr]);
    // An enum with numbers has `iter` anyway.
    add(
        options
            .iter
            .as_ref()
            .filter(|_| numbers.is_none())
            .map(|option| option.key),
        &[Iter],
    );
    add(
        options.kind.as_ref().map(|option| option.key),
        &[Kind, ImplIntoKind],
    );
    offers.extend(items.into_iter().map(|item| {
        let is_asked_for = item == Iter && options.iter.is_some();
        Offer {
            item,
            reason: if is_asked_for {
                Reason::Implied
            } else {
                Reason::Usual
            },
        }
    }));
    offers
}

pub fn of_set(options: &TypeOptions, repr: &Repr) -> Vec<Offer> {
    let own = if options.open.is_some() {
        OPEN_SET
    } else {
        &[ImplTryFromNumber]
    };
    let mut items = [SET, BITFLAGS, NUMBERS, own].concat();
    items.extend(repr.has_to_u32().then_some(ToU32));
    offer(&items, Reason::Usual)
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
    offers.retain(|offer| options.impls.iter().any(|word| word == offer.item.word()));
    offers
}

fn offer(items: &[Item], reason: Reason) -> Vec<Offer> {
    items.iter().map(|&item| Offer { item, reason }).collect()
}
