//! The macros of the `enumstr` crate, which re-exports and documents them. Depend on that crate.

#![forbid(unsafe_code)]

mod emit;
mod errors;
mod expand;

mod collections;
mod lookup;
mod model;
mod resolve;
mod shared;
mod spelled_types;
mod syntax;
mod tokens;

#[cfg(test)]
mod tests;

use proc_macro::TokenStream;

#[proc_macro_derive(EnumStr, attributes(enumstr))]
pub fn derive_enum_str(input: TokenStream) -> TokenStream {
    expand::expand(input.into()).into()
}

#[proc_macro_attribute]
pub fn constants(options: TokenStream, item: TokenStream) -> TokenStream {
    syntax::constants(options.into(), item.into()).into()
}

/// What `enumstr::flags!` calls, with the path of `enumstr` first. Not public API.
#[doc(hidden)]
#[proc_macro]
pub fn declare_flags(input: TokenStream) -> TokenStream {
    syntax::flags(input.into()).into()
}

/// Takes over from `flags!` and `constants`, once rustc has applied each `cfg`. Not public API.
#[doc(hidden)]
#[proc_macro_derive(Handover, attributes(__enumstr))]
pub fn derive_handover(input: TokenStream) -> TokenStream {
    expand::expand_handover(input.into()).into()
}

/// Hands `enumstr` the code that both crates run. Not public API.
#[doc(hidden)]
#[proc_macro]
pub fn shared_source(_: TokenStream) -> TokenStream {
    shared::SOURCE
        .parse()
        .expect("this crate compiled the same text")
}

/// With `drop_tokens`, lets generated code depend on a feature of `enumstr`. Not public API.
#[doc(hidden)]
#[proc_macro]
pub fn keep_tokens(tokens: TokenStream) -> TokenStream {
    tokens
}

#[doc(hidden)]
#[proc_macro]
pub fn drop_tokens(_: TokenStream) -> TokenStream {
    TokenStream::new()
}
