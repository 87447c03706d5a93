//! The names of the private parts that are always written, whether or not anything uses them.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};

use crate::model::{Index, Integer, Repr, Storage};

/// A private constant or a field.
#[derive(Clone, Copy)]
pub struct Symbol(&'static str);

/// The bits of the listed flags, by index.
pub const FLAG_VALUES: Symbol = Symbol("__VALUES");
/// For each number alias, the message of its clash with a computed value.
pub const ALIAS_CLASHES: Symbol = Symbol("__ALIAS_CLASHES");
pub const MASK_CLASHES: Symbol = Symbol("__MASK_CLASHES");
/// The runtime's description of a set.
pub const FLAGS: Symbol = Symbol("__FLAGS");
pub const KNOWN_BITS: Symbol = Symbol("__KNOWN_BITS");
/// The one field of a derived set.
pub const BITS: Symbol = Symbol("__bits");

// The constants of the runtime's hidden trait `Derived`.
pub const SPELLINGS: Symbol = Symbol("__SPELLINGS");
pub const NAME_LOOKUP: Symbol = Symbol("__NAME_LOOKUP");
pub const UNNAMED: Symbol = Symbol("__UNNAMED");

impl ToTokens for Symbol {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        Ident::new(self.0, Span::call_site()).to_tokens(tokens);
    }
}

/// A private member that holds code of the user's, or a part of a long function.
#[derive(Clone, Copy)]
pub enum Helper {
    TextError,
    NumberError,
    UnnamedBits,
    /// A part of a long `match`, by its job and its position.
    Part(&'static str, usize),
    Value(Index),
    /// A function that returns that constant.
    LazyValue(Index),
    /// The value before its cast to the `Repr`.
    Source(Index),
    /// Whether the other constant at this position has the type of the newtype.
    IsTheNewtype(usize),
}

impl ToTokens for Helper {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let name = match self {
            Self::TextError => "text_error",
            Self::NumberError => "number_error",
            Self::UnnamedBits => "unnamed_bits",
            Self::Part(job, position) => &format!("{job}_part_{position}"),
            Self::Value(Index(index)) => &format!("value_{index}"),
            Self::LazyValue(Index(index)) => &format!("lazy_value_{index}"),
            Self::Source(Index(index)) => &format!("source_{index}"),
            Self::IsTheNewtype(position) => &format!("is_the_newtype_{position}"),
        };
        format_ident!("__enumstr_{name}").to_tokens(tokens);
    }
}

impl ToTokens for Integer {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let name = Ident::new(self.name, Span::call_site());
        tokens.extend(quote!(__e::#name));
    }
}

impl ToTokens for Repr {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match self {
            Self::Primitive(integer) => integer.to_tokens(tokens),
            Self::Alias(path) => path.to_tokens(tokens),
        }
    }
}

impl Storage {
    /// The integer inside a value of the type.
    pub fn number_in(&self, value: TokenStream) -> TokenStream {
        match self {
            Self::Field(member) => quote!(#value.#member),
            Self::FlagBits => quote!(#value.0.0),
        }
    }

    /// The `Self` around an integer.
    pub fn around(&self, number: TokenStream) -> TokenStream {
        match self {
            Self::Field(member) => quote!(Self { #member: #number }),
            Self::FlagBits => quote!(Self(__e::FlagBits(#number, __e::PhantomData))),
        }
    }
}
