//! The enum's integer type, and the values that the macro can tell without rustc.

use std::ops::RangeInclusive;

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use syn::Lit;

use crate::read::ungroup;

#[derive(Clone, Copy, PartialEq)]
pub struct Integer {
    pub name: &'static str,
    /// For `usize` and `isize`, what a 32-bit target has.
    pub bits: u32,
}

const INTEGERS: &[(&str, &str, u32)] = &[
    ("u8", "i8", 8),
    ("u16", "i16", 16),
    ("u32", "i32", 32),
    ("u64", "i64", 64),
    ("u128", "i128", 128),
    ("usize", "isize", 32),
];

impl Integer {
    pub const U32: Self = Self {
        name: "u32",
        bits: 32,
    };
    pub const I32: Self = Self {
        name: "i32",
        bits: 32,
    };
    pub const U64: Self = Self {
        name: "u64",
        bits: 64,
    };
    pub const I64: Self = Self {
        name: "i64",
        bits: 64,
    };

    fn named(ident: &Ident) -> Option<Self> {
        INTEGERS.iter().find_map(|&(unsigned, signed, bits)| {
            let name = [unsigned, signed].into_iter().find(|name| ident == name)?;
            Some(Self { name, bits })
        })
    }

    /// `None` for any other type, and for an alias.
    pub fn of_type(ty: &TokenStream) -> Option<Self> {
        match ungroup(ty.clone()).as_slice() {
            [TokenTree::Ident(ident)] => Self::named(ident),
            _ => None,
        }
    }

    /// The name of the type that holds this one's bit patterns.
    pub fn unsigned(self) -> String {
        format!("u{}", &self.name[1..])
    }

    /// For `u128`, the part that an `i128` holds.
    pub fn range(self) -> RangeInclusive<i128> {
        if self.name.starts_with('i') {
            i128::MIN >> (128 - self.bits)..=i128::MAX >> (128 - self.bits)
        } else {
            0..=i128::MAX >> 127_u32.saturating_sub(self.bits)
        }
    }

    pub fn has_to_u32(self) -> bool {
        matches!(self.name, "u8" | "u16" | "u32")
    }
}

#[derive(Clone, Copy)]
pub enum Repr {
    Declared(Integer),
    C,
    Default,
}

impl Repr {
    pub fn new(words: &[Ident]) -> Self {
        match words.iter().find_map(Integer::named) {
            Some(integer) => Self::Declared(integer),
            None if words.iter().any(|word| word == "C") => Self::C,
            None => Self::Default,
        }
    }

    pub fn integer(self) -> Integer {
        match self {
            Self::Declared(integer) => integer,
            Self::C => Integer::I32,
            Self::Default => Integer::U32,
        }
    }
}

/// The value of an integer literal, with any sign and parentheses.
pub fn literal_value(expression: &[TokenTree]) -> Option<i128> {
    match expression {
        [TokenTree::Literal(literal)] => match Lit::new(literal.clone()) {
            Lit::Int(integer) => integer.base10_parse().ok(),
            _ => None,
        },
        [TokenTree::Group(group)]
            if matches!(group.delimiter(), Delimiter::None | Delimiter::Parenthesis) =>
        {
            literal_value(&ungroup(group.stream()))
        }
        [TokenTree::Punct(minus), operand] if minus.as_char() == '-' => {
            literal_value(std::slice::from_ref(operand))?.checked_neg()
        }
        _ => None,
    }
}
