//! The macro answers any tokens, the same way twice, and what it accepts is sound.
//!
//! Give it `tests/ui` as a second corpus directory.

#![no_main]

use enumstr_fuzz::{check_lookups, expand, expand_handover, syntax};
use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};

/// Runs the hidden derive on each declaration that a syntax end hands over.
fn hand_over(output: TokenStream) {
    for token in output {
        if let TokenTree::Group(block) = token {
            expand_handover(block.stream());
        }
    }
}

libfuzzer_sys::fuzz_target!(|source: &str| {
    // syn parses by recursion, as rustc does before the macro runs.
    let nesting = source.bytes().filter(|byte| b"([{<&*!-|.".contains(byte));
    let Some(tokens) = source
        .parse::<TokenStream>()
        .ok()
        .filter(|_| nesting.count() < 200)
    else {
        return;
    };
    assert!(!expand(tokens.clone()).is_empty());
    hand_over(syntax::flags(quote!(enumstr #tokens)));

    for item in syn::parse2(tokens).map_or(Vec::new(), |file: syn::File| file.items) {
        let item = item.into_token_stream();
        hand_over(syntax::constants(quote!(repr = u8), item.clone()));
        let output = expand(item.clone());
        assert_eq!(output.to_string(), expand(item.clone()).to_string());
        // What these take passes through for rustc to check.
        let passes_through = ["property", "value", "unnamed_bits", "_attr", "error"]
            .iter()
            .any(|option| source.contains(option));
        if !passes_through && !output.to_string().contains("compile_error") {
            syn::parse2::<syn::File>(output).expect("valid Rust");
        }
        check_lookups(item, &[]);
    }
});
