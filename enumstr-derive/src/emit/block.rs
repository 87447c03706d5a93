//! Finished code, and the search for the private parts of it that nothing needs.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::quote;

/// A member, an impl or a constant.
pub struct Part {
    pub tokens: TokenStream,
    /// It is generated only if needed code holds one of these words. `None` if it is always needed.
    pub only_for: Option<Vec<String>>,
}

/// The code for one owner.
pub struct Block {
    /// All before the braces of the inherent `impl`.
    pub header: TokenStream,
    pub members: Vec<Part>,
    pub items: Vec<Part>,
}

impl Block {
    pub fn into_tokens(self) -> TokenStream {
        let tokens = |parts: Vec<Part>| -> TokenStream {
            parts.into_iter().map(|part| part.tokens).collect()
        };
        let header = self.header;
        let members = tokens(self.members);
        let items = tokens(self.items);
        if members.is_empty() {
            items
        } else {
            quote!(#header { #members } #items)
        }
    }
}

/// Removes each private part that neither a needed part nor `other_code` names.
///
/// A word that only looks like a use, as in a string, keeps a part that is not needed. That is harmless.
pub fn remove_unneeded(blocks: &mut [Block], other_code: &TokenStream) {
    let mut words: HashSet<_> = words_of(other_code).into_iter().collect();
    let mut waiting: Vec<_> = blocks
        .iter()
        .flat_map(|block| block.members.iter().chain(&block.items))
        .collect();
    while let Some(position) = waiting.iter().position(|part| part.is_needed_by(&words)) {
        words.extend(words_of(&waiting.swap_remove(position).tokens));
    }
    for block in blocks {
        block.members.retain(|part| part.is_needed_by(&words));
        block.items.retain(|part| part.is_needed_by(&words));
    }
}

impl Part {
    fn is_needed_by(&self, words: &HashSet<String>) -> bool {
        self.only_for
            .as_ref()
            .is_none_or(|own| own.iter().any(|word| words.contains(word)))
    }
}

/// One call of `to_string` is far faster than a walk, which asks the compiler for each token.
fn words_of(tokens: &TokenStream) -> Vec<String> {
    let text = tokens.to_string();
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}
