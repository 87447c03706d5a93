//! Any set of names gets a perfect hash that finds those names, and no other text.

#![no_main]

use std::collections::BTreeSet;

use quote::{format_ident, quote};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Each line is a probe, and those that start with an even byte are names too.
    let lines: Vec<_> = data
        .split(|&byte| byte == b'\n')
        .filter_map(<[u8]>::split_first)
        .collect();
    let names = lines.iter().filter(|(first, _)| *first % 2 == 0);
    let names = names.filter_map(|(_, text)| std::str::from_utf8(text).ok());
    let names = BTreeSet::from_iter(names.filter(|name| !name.is_empty()));

    let idents = (0..names.len()).map(|index| format_ident!("V{index}"));
    let option = (data.len() % 2 == 0).then(|| quote!(ignore_case));
    let names = names.iter();
    let item = quote!(#[enumstr(#option)] enum Fuzzed { #(#[enumstr(rename = #names)] #idents),* });
    enumstr_fuzz::check_lookups(item, &Vec::from_iter(lines.iter().map(|(_, text)| *text)));
});
