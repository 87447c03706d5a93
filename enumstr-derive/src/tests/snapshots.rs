//! The formatted expansion of a few enums, so that a commit shows what it does to generated code.
//!
//! After changing the output, run with `UPDATE_EXPECT=1` and read the difference.

use proc_macro2::TokenStream;
use quote::quote;

use super::{expand_constants, expand_flags};
use crate::expand::expand;

fn expands_as(name: &str, input: TokenStream) {
    is_saved_as(name, expand(input));
}

fn is_saved_as(name: &str, output: TokenStream) {
    let file = syn::parse2(output).expect("valid Rust");
    expect_test::expect_file![format!("snapshots/{name}.expanded")]
        .assert_eq(&prettyplease::unparse(&file));
}

#[test]
fn plain() {
    let input = quote! {
        #[enumstr(rename_all = "snake_case", dialect(short), property(cost: u8 = 1), serde(compact))]
        pub enum Level {
            Info,
            #[enumstr(alias = Warning, rename(short = "w"), with(cost = 1 + 1))]
            Warn,
            #[enumstr(skip)]
            Internal,
        }
    };
    expands_as("plain", input);
}

#[test]
fn sparse() {
    let input = quote! {
        #[enumstr(without(Display, iter))]
        #[repr(i32)]
        enum Status { Failed = -1000, Done = 0, Lost = 1_000_000, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V }
    };
    expands_as("sparse", input);
}

#[test]
fn flags() {
    let input = quote! {
        #[enumstr(flags = Access)]
        pub enum AccessBit { Read = 1, Write = 1 << 1, Both = 3 }
    };
    expands_as("flags", input);
}

#[test]
fn catch_all() {
    let input = quote! {
        #[enumstr(unknown = hex, serde(compact))]
        #[repr(u8)]
        enum Protocol { Tcp = 6, Udp = UDP, #[enumstr(catch_all)] Other(u8) }
    };
    expands_as("catch_all", input);
}

#[test]
fn fields() {
    let input = quote! {
        enum Token<T> { End, #[enumstr(skip)] Value(T), #[enumstr(other)] Word { text: String } }
    };
    expands_as("fields", input);
}

#[test]
fn flags_macro() {
    let input = quote! {
        pub struct Mode: u8 { const READ = 1; #[enumstr(mask)] const KIND = 6; const _ = !0; }
    };
    is_saved_as("flags_macro", expand_flags(input));
}

#[test]
fn constants() {
    let input = quote! {
        #[enumstr(unknown(format = "TYPE{}"))]
        impl Record { pub const A: Self = Self(1); const BITS: u32 = 16; }
    };
    is_saved_as("constants", expand_constants(input));
}
