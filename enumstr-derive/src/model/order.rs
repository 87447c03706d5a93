//! The two orders of a type's variants. Each has its own type, so that they cannot be mixed up.

use std::ops;

use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;

/// A variant's place in the declaration.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(pub usize);

/// A variant's place in the generated tables. The variants that are in `NAMES` come first, then
/// the skipped ones, and last any variant that stores unknown input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Index(pub usize);

/// One `T` for each of the first variants, in the order of their indices.
pub struct ByIndex<T>(Vec<T>);

impl Index {
    pub const FIRST: Self = Self(0);

    pub fn unsuffixed(self) -> Literal {
        Literal::usize_unsuffixed(self.0)
    }
}

impl ToTokens for Index {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.0.to_tokens(tokens);
    }
}

impl<T> ByIndex<T> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, index: Index) -> Option<&T> {
        self.0.get(index.0)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn indices(&self) -> impl ExactSizeIterator<Item = Index> + Clone + use<T> {
        (0..self.0.len()).map(Index)
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = (Index, &T)> {
        self.indices().zip(&self.0)
    }
}

impl<T> From<Vec<T>> for ByIndex<T> {
    fn from(in_order: Vec<T>) -> Self {
        Self(in_order)
    }
}

/// The entries may come in any order, but no index may be missing. They are swapped into place, since a
/// sort for each `T` is slow to compile.
impl<T> FromIterator<(Index, T)> for ByIndex<T> {
    fn from_iter<I: IntoIterator<Item = (Index, T)>>(entries: I) -> Self {
        let (mut places, mut values) = (Vec::new(), Vec::new());
        for (Index(place), value) in entries {
            places.push(place);
            values.push(value);
        }
        for at in 0..values.len() {
            while places[at] != at {
                let place = places[at];
                places.swap(at, place);
                values.swap(at, place);
            }
        }
        Self(values)
    }
}

impl<T> ops::Index<Index> for ByIndex<T> {
    type Output = T;

    fn index(&self, index: Index) -> &T {
        &self.0[index.0]
    }
}
