//! The numbers of a type that has them.

use std::ops::RangeInclusive;

use proc_macro2::{Ident, Span, TokenStream};

use super::flags::Storage;
use super::integer::{Integer, Repr, WideNumber};
use super::order::{ByIndex, Index};
use super::parsing::OwnError;
use crate::shared::pattern::Pattern;

pub struct Numbering {
    pub repr: Repr,
    /// What rustc computes the discriminants in.
    pub discriminant: Integer,
    /// One for each variant, except one that stores unknown numbers.
    pub values: ByIndex<VariantValue>,
    /// The values come from options, not from the discriminants. Only such values may be equal.
    pub are_assigned: bool,
    /// The listed variants that yield their number to any other variant that has it. Sorted.
    pub synonyms: Vec<Index>,
    /// No value has more than one bit, as far as the macro can tell.
    pub are_single_bits: bool,
    /// Further numbers that convert to a listed variant. No two variants share one.
    pub aliases: Vec<VariantRange>,
    pub unnamed: Unnamed,
    pub own_error: Option<OwnError>,
    pub assertions: Vec<Assertion>,
}

/// The numbers that an `alias` or a `catch_all` gives to a variant.
pub struct VariantRange {
    pub numbers: RangeInclusive<WideNumber>,
    pub index: Index,
    pub span: Span,
}

/// A variant's number.
pub enum VariantValue {
    /// It fits the `Repr`.
    Known(i128),
    /// Only rustc can compute it.
    Deferred(Computation),
}

pub enum Computation {
    /// The discriminant, by `as`.
    Cast,
    /// A copy of the discriminant's expression, because `as` does not work on an enum with fields.
    Discriminant {
        expression: TokenStream,
        steps_after: usize,
        /// The variant that it is written on.
        written_on: Index,
    },
    /// An expression of the `Repr`.
    Expression(TokenStream),
    /// The path of a constant of any integer type, or of a variant that casts to one.
    Constant(TokenStream),
    /// The integer inside a constant of a `flags!` type.
    InFlag(Storage),
    /// The integer inside a constant of a newtype.
    InNewtype,
}

/// How a number without a name prints.
pub struct Unnamed {
    pub pattern: Pattern<String>,
    pub word: Option<String>,
    pub padded_numbers: Vec<PaddedNumber>,
}

/// A number whose usual text is a name.
pub struct PaddedNumber {
    pub negative: bool,
    pub magnitude: u128,
    /// How many leading zeros make it differ from every name.
    pub extra_zeros: usize,
}

/// A check on a value that is left to rustc.
pub struct Assertion {
    pub index: Index,
    pub condition: Condition,
    pub span: Span,
    pub message: String,
}

pub enum Condition {
    /// A cast from the `Repr` gives its discriminant back.
    CastsBack {
        /// With an `isize` of 32 bits or fewer, a negative number casts back from `u32` too.
        may_be_negative: bool,
    },
    /// The value fits the `Repr`. With `as_bits`, any value of the same width fits.
    Fits {
        as_bits: bool,
    },
    HasBits(u128),
    Equals(i128),
    HasAnyBit,
    /// Each of its bits has a flag of its own in this set.
    HasOnlyNamedBits {
        set: Ident,
    },

    /// This mask shares no bit with the masks before it, of which there are so many.
    /// The message is the one of that other mask.
    IsApart(usize),
    /// It has no bit that this one lacks.
    IsInside(Index),
    /// The alias at this position in `Numbering::aliases` holds no other variant's value.
    /// The message is the one of that other variant.
    AliasIsFree(usize),
    /// The `Repr` holds this number, whatever the variant.
    Holds(WideNumber),
}

impl Numbering {
    /// Whether the values are known, and count up by one.
    pub fn is_dense(&self) -> bool {
        let Some(first) = self.values.get(Index::FIRST).and_then(VariantValue::known) else {
            return false;
        };
        self.values
            .entries()
            .all(|(index, value)| value.known() == first.checked_add(index.0 as i128))
    }
}

impl Unnamed {
    /// No number of so many bits has a text of more bytes.
    pub fn longest_text(&self, bits: u32) -> usize {
        let Pattern {
            before,
            after,
            style,
            width,
            ..
        } = &self.pattern;
        let digits = bits.div_ceil(style.alphabet().len().ilog2()) as usize;
        let zeros = self.padded_numbers.iter().map(|number| number.extra_zeros);
        let number = "-0x".len() + zeros.max().unwrap_or(0) + digits.max(usize::from(*width));
        before.len() + number + after.len()
    }
}

impl VariantRange {
    pub fn alias_clash_message(other: &Ident) -> String {
        format!("this alias holds the value of `{other}`; leave that number out")
    }

    /// Its numbers `as i128`. The cast wraps the upper half of a `u128`, which may make two ranges.
    pub fn cast_ranges(&self) -> Vec<RangeInclusive<i128>> {
        let first = self.numbers.start().cast();
        let last = self.numbers.end().cast();
        match (self.numbers.start(), self.numbers.end()) {
            (WideNumber::Signed(_), WideNumber::Huge(_)) => {
                vec![first..=i128::MAX, i128::MIN..=last]
            }
            _ => vec![first..=last],
        }
    }
}

impl VariantValue {
    pub fn known(&self) -> Option<i128> {
        match self {
            Self::Known(value) => Some(*value),
            Self::Deferred(_) => None,
        }
    }
}
