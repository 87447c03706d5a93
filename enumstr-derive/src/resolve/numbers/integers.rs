//! The integer types of an enum.

use proc_macro2::{TokenStream, TokenTree};

use crate::model::{Integer, Repr};
use crate::syntax::TypeInput;
use crate::tokens::ungroup;

pub struct Integers {
    pub repr: Repr,
    pub origin: Origin,
    /// What rustc computes the discriminants in.
    pub discriminant: Integer,
}

/// Where the `Repr` comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The `repr` option.
    Option,
    /// An integer in `#[repr]`, to which rustc holds each discriminant.
    Declared,
    C,
    Default,
}

impl Integers {
    pub fn of(input: &TypeInput) -> Self {
        let declared = input
            .repr_words()
            .iter()
            .find_map(|word| Integer::named(&word.to_string()));
        let (repr, origin) = match (&input.options.repr, declared) {
            (Some(option), _) => {
                let path = &option.argument;
                (
                    primitive(path).map_or_else(|| Repr::Alias(path.clone()), Repr::Primitive),
                    Origin::Option,
                )
            }
            (None, Some(integer)) => (Repr::Primitive(integer), Origin::Declared),
            _ if input.repr_words().iter().any(|word| word == "C") => {
                (Repr::Primitive(Integer::I32), Origin::C)
            }
            _ => (Repr::Primitive(Integer::U32), Origin::Default),
        };
        Self {
            repr,
            origin,
            discriminant: declared.unwrap_or(Integer::ISIZE),
        }
    }

    /// Goes on as if the user had declared this integer.
    pub fn assume(&mut self, integer: Integer) {
        self.repr = Repr::Primitive(integer);
        self.origin = Origin::Declared;
    }
}

/// The integer that a type is spelled as.
pub fn primitive(ty: &TokenStream) -> Option<Integer> {
    match ungroup(ty.clone()).as_slice() {
        [TokenTree::Ident(ident)] => Integer::named(&ident.to_string()),
        _ => None,
    }
}
