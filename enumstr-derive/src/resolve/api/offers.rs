//! The items that an enum and a set get, unless the user leaves them out.

use proc_macro2::Span;

use crate::model::Item::{self, *};
use crate::model::{BitField, Miss, Numbering, Parsing, Repr};
use crate::syntax::TypeOptions;

pub struct Offer {
    pub item: Item,
    /// The key of the option that asks for it, if one does.
    pub asked_at: Option<Span>,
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
    let holds_any_number = numbers.is_some_and(|numbers| numbers.miss.capture().is_some());
    let mut items = if holds_any_number {
        vec![ImplDisplay, Name, FromName, Names]
    } else {
        vec![ImplDisplay, ImplAsRef, ToStr, Names]
    };
    if let Some(parsing) = parsing {
        items.extend(parsing.miss.borrows_for().is_none().then_some(ImplFromStr));
        items.extend([ImplTryFromText, FromStr]);
    }
    if let Some(numbers) = numbers {
        items.extend((!holds_any_number).then_some(ImplIntoText));
        items.extend([ImplIntoNumber, Variants, Iter]);
        items.extend(NUMBERS);
        items.extend(numbers.repr.has_to_u32().then_some(ToU32));
        items.extend(match numbers.miss {
            Miss::Error => &[ImplTryFromNumber, Open][..],
            Miss::Unit(_) => &[ImplFromNumber, Open],
            Miss::Capture(_) => &[ImplFromNumber],
        });
    }
    let iter = if numbers.is_some() {
        &None
    } else {
        &options.iter
    };
    let asked_for = [(&options.docs, Doc), (&options.c_str, ToCStr), (iter, Iter)].into_iter();
    let asked_for = asked_for.filter_map(|(option, item)| {
        Some(Offer {
            item,
            asked_at: Some(option.as_ref()?.key),
        })
    });
    let of_kind = options.kind.iter().flat_map(|option| {
        [Kind, ImplIntoKind].map(|item| Offer {
            item,
            asked_at: Some(option.key),
        })
    });
    asked_for
        .chain(of_kind)
        .chain(items.into_iter().map(unasked))
        .collect()
}

pub fn of_set(options: &TypeOptions, repr: &Repr) -> Vec<Offer> {
    let own = if options.open.is_some() {
        OPEN_SET
    } else {
        &[ImplTryFromNumber]
    };
    let mut items = [SET, BITFLAGS, NUMBERS, own].concat();
    items.extend(repr.has_to_u32().then_some(ToU32));
    items.into_iter().map(unasked).collect()
}

pub fn of_flags(bit_fields: &[BitField]) -> Vec<Offer> {
    let mut items = vec![ImplDisplay, ImplFromStr, ImplIntoIterator, ToStr, FromStr];
    items.extend(BITFLAGS);
    items.extend([FromBitsRetain, FromName, IterNames]);
    if !bit_fields.is_empty() {
        items.extend([Field, WithField]);
    }
    items.into_iter().map(unasked).collect()
}

pub fn of_constants(options: &TypeOptions) -> Vec<Offer> {
    let asked_for = [ImplDebug, ImplFromNumber, ImplIntoNumber]
        .into_iter()
        .filter(|item| options.impls.iter().any(|word| word == item.word()));
    [
        ImplDisplay,
        ImplFromStr,
        Name,
        FromName,
        FromStr,
        Names,
        Iter,
    ]
    .into_iter()
    .chain(asked_for)
    .map(unasked)
    .collect()
}

fn unasked(item: Item) -> Offer {
    Offer {
        item,
        asked_at: None,
    }
}
