//! Any set of names gets a perfect hash that finds those names, and no other text.

use std::collections::BTreeSet;

use enumstr::__private as runtime;
use fastrand::Rng;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use crate::errors::Errors;
use crate::lookup::NameLookup;
use crate::{resolve, syntax};

/// Whatever mistakes the enum has, its lookup must find what a search of the model's spellings finds:
/// for each spelling, and for each of `probes`.
pub fn check_lookup(declaration: TokenStream, probes: &[String]) {
    let mut errors = Errors::default();
    let input = syntax::read_enum(declaration, &mut errors);
    let model = input.map(|input| resolve::resolve(input, &mut errors));
    let Some(parsing) = model.as_ref().and_then(|model| model.shape.parsing()) else {
        return;
    };
    let tables = NameLookup::of(parsing).expect("a perfect hash");
    for probe in parsing.spellings.iter().flatten().chain(probes) {
        let is_probe = |text: &String| {
            text == probe || (parsing.ignore_case && text.eq_ignore_ascii_case(probe))
        };
        let mut spellings = parsing.spellings.iter();
        let index = spellings.position(|texts| texts.iter().any(is_probe));
        assert_eq!(
            find(&tables, probe),
            index.unwrap_or(usize::MAX),
            "{probe:?}"
        );
    }
}

/// Runs the runtime's lookup on the macro's tables.
fn find(tables: &NameLookup, text: &str) -> usize {
    let (reader, placement) = (tables.reader, tables.perfect.placement());
    let lookup = runtime::NameLookup {
        reader: runtime::Reader {
            min_len: reader.min_len,
            max_len: reader.max_len,
            width: reader.width,
            fixed_words: reader.fixed_words,
            hashed: reader.hashed,
            ignore_case: reader.ignore_case,
        },
        placement: runtime::Placement {
            seed: placement.seed,
            slot_bits: placement.slot_bits,
            displacements: placement.displacements,
        },
        slots: &tables.slots,
        later_words: &tables.later_words,
        empty: tables.empty,
        few_names: &[],
    };
    lookup.find(text.as_bytes())
}

/// Texts that differ from one stem in a few letters and in their length.
fn similar_texts(rng: &mut Rng) -> Vec<String> {
    const LETTERS: [char; 7] = ['a', 'A', 'b', '\0', '@', '`', 'é'];
    let longest = [3, 9, 20, 70, 150][rng.usize(..5)];
    let stem: Vec<_> = (0..longest).map(|_| LETTERS[rng.usize(..7)]).collect();
    let shortest = rng.usize(1..=longest);
    let count = [4, 20, 120][rng.usize(..3)];
    let text = |_| {
        let mut letters = stem[..rng.usize(shortest..=longest)].to_vec();
        for _ in 0..rng.usize(..3) {
            let at = rng.usize(..letters.len());
            letters[at] = LETTERS[rng.usize(..7)];
        }
        String::from_iter(letters)
    };
    (0..count).map(text).collect()
}

#[test]
fn similar_names_are_found_and_their_neighbours_are_not() {
    let mut rng = Rng::with_seed(36);
    for _ in 0..150 {
        let texts = similar_texts(&mut rng);
        let names = BTreeSet::from_iter(&texts[..texts.len() / 2]).into_iter();
        let idents = (0..names.len()).map(|index| format_ident!("V{index}"));
        let option = rng.bool().then(|| quote!(ignore_case));
        let declaration =
            quote!(#[enumstr(#option)] enum Names { #(#[enumstr(rename = #names)] #idents),* });
        check_lookup(declaration, &texts);
    }
}
