//! What needs the macro's own entry point. The rest is tested from outside, in the root package.

mod lookups;
mod snapshots;

use fastrand::Rng;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::{format_ident, quote};

use crate::expand::{expand, expand_handover};
use crate::syntax;

fn expand_flags(input: TokenStream) -> TokenStream {
    with_hidden_derives(syntax::flags(quote!(enumstr #input)))
}

fn expand_constants(item: TokenStream) -> TokenStream {
    with_hidden_derives(syntax::constants(quote!(repr = u16), item))
}

/// Does what rustc does next with the output of `flags!` and `constants`, apart from `cfg`.
fn with_hidden_derives(output: TokenStream) -> TokenStream {
    let derive = |token| match token {
        TokenTree::Group(block) if block.to_string().contains("__Handover") => {
            let code = expand_handover(block.stream());
            quote!({ #code })
        }
        token => token.into(),
    };
    output.into_iter().map(derive).collect()
}

fn samples() -> [TokenStream; 6] {
    [
        quote! {
            #[enumstr(kind = Kind, kind_attr(derive(Default), enumstr(docs)), default_fields, iter)]
            enum Fields<'a, T> {
                #[enumstr(display = "{0:>1$} {{", kind_attr(default), alias = 3..=9)] Pair(T, usize),
                #[enumstr(display = "{width:.*}")] Named { width: u8 },
                #[enumstr(other)] Other(Cow<'a, str>),
            }
        },
        quote! {
            #[enumstr(serde(any), schemars, without(numbers), error(text: E<Self> = |text| f(text), number: u8 = f))]
            enum Fallback {
                #[enumstr(alias = -2, alias = 4..=9, rename = "+1")] True = K,
                #[enumstr(other, catch_all)] Unknown,
            }
        },
        quote! {
            #[enumstr(repr = a::Int, values_from = a::B<u8>, strip_prefix = "O_")]
            #[enumstr(flags, open, unnamed_bits = !0, set_attr(derive(A, B), doc = "text"))]
            enum FromC {
                O_READ,
                #[enumstr(skip, value = -1)] Max,
                #[enumstr(value = FromCSet::O_READ.bits() | 2)] #[doc(hidden)] Both,
            }
        },
        quote! {
            #[enumstr(rename_all = "snake_case", split_digits, prefix = "a", suffix = "z", ignore_case)]
            #[enumstr(flags = Set, separator = ", ", unknown = hex, docs, c_str, serde(compact), clap)]
            #[enumstr(dialect(sql, rename_all = "UPPERCASE"), property(size: Vec<u8, A> = f::<1, 2>()))]
            #[enumstr(without(Display, iter), set_without(Debug), crate = a::b)]
            #[repr(i8)]
            pub(crate) enum Flag {
                /// Docs.
                #[enumstr(rename = "1", rename(sql = ""), alias = "0x1", alias = Old)]
                One = 1,
                #[enumstr(with(size = |a, b| a < b))]
                r#Two = -128,
                Three = Self::One as i8 | 1 << 2,
            }
        },
        quote! {
            #[enumstr(unknown = "?", serde(compact))]
            #[repr(u128)]
            enum Number {
                #[enumstr(skip)] Hidden = 340282366920938463463374607431768211455,
                #[enumstr(catch_all)] Other { raw: u128 } = b'a',
                Next,
            }
        },
        quote! {
            #[enumstr(serde(compact))]
            enum Text<'a, T: Copy = u8> where T: Default {
                #[enumstr(skip)] Value(&'a T),
                #[enumstr(other)] Other(String),
            }
        },
    ]
}

fn every_token(tokens: TokenStream, pool: &mut Vec<TokenTree>) {
    for token in tokens {
        if let TokenTree::Group(group) = &token {
            every_token(group.stream(), pool);
        }
        pool.push(token);
    }
}

/// Drops, repeats, replaces or regroups about one token in `rarity`.
fn mangle(tokens: TokenStream, rarity: usize, pool: &[TokenTree], rng: &mut Rng) -> TokenStream {
    let mut mangled = TokenStream::new();
    for mut token in tokens {
        if let TokenTree::Group(group) = &token {
            token = Group::new(group.delimiter(), mangle(group.stream(), rarity, pool, rng)).into();
        }
        let other = pool[rng.usize(..pool.len())].clone();
        mangled.extend(match rng.usize(..5 * rarity) {
            0 => vec![],
            1 => vec![other],
            2 => vec![token, other],
            3 => vec![token.clone(), token],
            4 => vec![Group::new(Delimiter::None, token.into()).into()],
            _ => vec![token],
        });
    }
    mangled
}

/// Leaves out the options whose arguments pass through as they are, for rustc to check.
fn without_user_code(tokens: TokenStream) -> TokenStream {
    const OPTIONS: [&str; 7] = [
        "error",
        "kind_attr",
        "property",
        "set_attr",
        "unnamed_bits",
        "value",
        "with",
    ];
    let mut kept = TokenStream::new();
    let mut is_left_out = false;
    for token in tokens {
        let text = match &token {
            TokenTree::Group(_) => String::new(),
            token => token.to_string(),
        };
        is_left_out = (is_left_out || OPTIONS.contains(&&*text)) && text != ",";
        match token {
            _ if is_left_out => {}
            TokenTree::Group(group) => {
                let inside = without_user_code(group.stream());
                kept.extend([TokenTree::from(Group::new(group.delimiter(), inside))]);
            }
            token => kept.extend([token]),
        }
    }
    kept
}

#[test]
fn mangled_tokens_give_code_or_an_error() {
    let mut pool = Vec::new();
    samples()
        .into_iter()
        .for_each(|sample| every_token(sample, &mut pool));
    let mut rng = Rng::with_seed(1);
    let mut emitted = 0;
    for round in 0..2400 {
        let sample = samples()[round % 6].clone();
        let mut input = mangle(sample, rng.usize(8..80), &pool, &mut rng);
        // Parsing the output takes longer than making it, so only some rounds do.
        let must_be_rust = round % 5 == 0;
        if must_be_rust {
            input = without_user_code(input);
        }
        let output = expand(input.clone());
        assert!(!output.is_empty(), "{input}");
        if must_be_rust {
            let file = syn::parse2::<syn::File>(output.clone());
            assert!(file.is_ok(), "{input}");
            lookups::check_lookup(input, &[]);
        }
        emitted += usize::from(
            output
                .into_iter()
                .any(|token| matches!(token, TokenTree::Ident(word) if word == "const")),
        );
    }
    assert!(emitted > 1000, "only {emitted} inputs reached the emitter");
}

#[test]
fn mangled_newtypes_give_code_or_an_error() {
    let flags = quote! {
        #[derive(Debug)]
        #[cfg_attr(a, enumstr(prefix = "x"), doc = "text")]
        #[enumstr(separator = ",", serde(any), schemars, bitflags, without(iter), error(text: E = f))]
        pub(crate) struct Mode: a::Int {
            #[enumstr(mask, alias = "0x3")] const KIND = 3;
            #[enumstr(field = KIND)] #[bitflags(flag_name = "none")] const r#ZERO = 0;
            #[enumstr(skip)] const BOTH = Self::KIND.bits() | 4;
            const _ = !0;
        }
        impl Own: u8 { const A = 1; }
    };
    let constants = quote! {
        #[cfg_attr(a, enumstr(prefix = "x"), doc = "text")]
        #[enumstr(member = raw, impls(Debug, From), unknown(format = "N{:02x}"), serde(any), crate = a::b)]
        impl a::Code {
            #![allow(lint)]
            #[enumstr(rename = "N01", alias = "2")] pub const ONE: Self = Self { raw: 1 };
            #[enumstr(skip)] const MAX: a::Code = make::<1, 2>();
            const LEN: usize = 2;
            pub(crate) const fn name(&self) -> [u8; 2] { body }
            call!();
        }
    };
    let mut rng = Rng::with_seed(2);
    for (sample, expand) in [
        (flags, expand_flags as fn(TokenStream) -> TokenStream),
        (constants, expand_constants),
    ] {
        let mut pool = Vec::new();
        every_token(sample.clone(), &mut pool);
        let mut emitted = 0;
        for _ in 0..400 {
            let input = mangle(sample.clone(), rng.usize(8..80), &pool, &mut rng);
            let output = expand(input.clone()).to_string();
            assert!(!output.is_empty(), "{input}");
            emitted += usize::from(output.contains("Derived"));
        }
        assert!(emitted > 200, "only {emitted} inputs reached the emitter");
    }
}

#[test]
fn the_output_is_the_same_on_every_build() {
    let variants = (0..300_u32).map(|index| {
        let ident = format_ident!("Variant{index}");
        let value = index.pow(3);
        quote!(#ident = #value)
    });
    let input = quote!(enum Large { #(#variants),* });
    assert_eq!(expand(input.clone()).to_string(), expand(input).to_string());
}

#[test]
fn aliases_beside_computed_values_give_code_of_linear_size() {
    let size = |count: u32| {
        let variants = (0..count).map(|at| {
            let ident = format_ident!("V{at}");
            let first = 10_000 + 2 * at;
            let last = 10_001 + 2 * at;
            quote!(#[enumstr(alias = #first..=#last)] #ident = BASE + #at)
        });
        expand(quote!(enum Large { #(#variants),* }))
            .to_string()
            .len()
    };
    assert!(size(200) < 3 * size(100));
}

fn error_of(input: TokenStream) -> Option<String> {
    let output = expand(input).to_string();
    Some(
        output
            .split_once("compile_error")?
            .1
            .split('}')
            .next()?
            .into(),
    )
}

#[test]
fn an_enum_has_at_most_65_535_names() {
    let with_aliases = |count| {
        let aliases = (0..count).map(|index: u32| format!("a{index}"));
        quote!(
            enum Many {
                #[enumstr(#(alias = #aliases),*)]
                Only,
            }
        )
    };
    assert_eq!(error_of(with_aliases(65_534)), None);
    assert!(
        error_of(with_aliases(65_535))
            .unwrap()
            .contains("65536 names")
    );
}

#[test]
fn a_name_has_at_most_65_535_bytes() {
    let with_len = |len| {
        let name = "x".repeat(len);
        quote!(
            enum Long {
                #[enumstr(rename = #name)]
                Only,
            }
        )
    };
    assert_eq!(error_of(with_len(65_535)), None);
    assert!(
        error_of(with_len(65_536))
            .unwrap()
            .contains("longer than 65,535 bytes")
    );
}

#[test]
fn what_is_left_out_and_not_needed_is_not_generated() {
    let code = |options| {
        expand(quote!(
            #[enumstr(#options)]
            enum Level {
                Low,
                High,
            }
        ))
        .to_string()
    };
    let has = |code: &str| ["NameLookup", "\"Low\"", "to_repr"].map(|part| code.contains(part));

    assert_eq!(has(&code(quote!())), [true; 3]);
    assert_eq!(has(&code(quote!(only()))), [false; 3]);
    assert_eq!(has(&code(quote!(only(Display)))), [false, true, false]);
    assert_eq!(has(&code(quote!(only(to_u32)))), [false, false, true]);
}

#[test]
fn what_is_generated_does_not_depend_on_how_a_variant_is_spelled() {
    let functions = |variant: &str| {
        let variant = format_ident!("{variant}");
        let code = expand(quote!(#[enumstr(only(Display))] enum Level { #variant }));
        code.to_string().matches("fn ").count()
    };
    for variant in ["Low", "Value", "Derived", "serde", "__enumstr_index"] {
        assert_eq!(functions(variant), 2, "{variant}");
    }
}
