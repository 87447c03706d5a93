//! A `match` with an arm for each variant.

use proc_macro2::TokenStream;
use quote::quote;

use super::builder::Code;
use super::symbols::Helper;

/// As of Rust 1.95, borrow checking takes time quadratic in the arms of one function.
const MAX_ARMS: usize = 2048;
const ARMS_PER_PART: usize = 1024;

/// The body of a `const fn` with one parameter.
pub struct Match {
    /// The start of the name of each function that it is split into.
    pub job: &'static str,
    /// The parameters and the return type.
    pub signature: TokenStream,
    pub argument: TokenStream,
    pub scrutinee: TokenStream,
    pub arms: Vec<TokenStream>,
    /// The result for anything else, unless the arms are exhaustive.
    pub otherwise: Option<TokenStream>,
}

impl Match {
    /// A debug build splits a long one into a chain of functions. An optimiser needs it whole.
    pub fn body(self, code: &mut Code) -> TokenStream {
        let Self {
            job,
            signature,
            argument,
            scrutinee,
            arms,
            otherwise,
        } = self;
        let last = otherwise.iter();
        let whole = quote!(match #scrutinee { #(#arms,)* #(_ => #last)* });
        if arms.len() <= MAX_ARMS {
            return whole;
        }
        let mut rest = otherwise.unwrap_or_else(|| quote!(__e::panic!()));
        for (position, arms) in arms.chunks(ARMS_PER_PART).enumerate().rev() {
            let part = Helper::Part(job, position);
            code.helper(part)
                .with(&quote!(#[cfg(debug_assertions)]))
                .const_fn(quote!(#signature { match #scrutinee { #(#arms,)* _ => #rest } }));
            rest = quote!(Self::#part(#argument));
        }
        quote!({ #[cfg(debug_assertions)] { #rest } #[cfg(not(debug_assertions))] { #whole } })
    }
}
