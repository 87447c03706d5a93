//! The texts that a type answers to.

/// What errors and tables know of a type. Lookups have their own copy, laid out for speed.
#[derive(Debug)]
pub struct Spellings {
    pub type_name: &'static str,
    pub module: &'static str,
    pub names: &'static [&'static str],
    /// Sorted by index, and only for the variants that have any.
    pub aliases: &'static [Aliases],
    /// `None` unless the type is a set.
    pub separator: Option<&'static str>,
}

/// The other spellings of the variant at an index.
#[derive(Debug)]
pub struct Aliases(pub usize, pub &'static [&'static str]);

/// A second spelling of a type's names.
#[derive(Debug)]
pub struct Dialect {
    pub word: &'static str,
    /// By index.
    pub names: &'static [&'static str],
}

impl Dialect {
    pub(crate) fn find(dialects: &'static [Self], word: &str) -> Option<&'static Self> {
        dialects.iter().find(|dialect| dialect.word == word)
    }
}

impl Spellings {
    pub(crate) fn aliases_of(&self, index: usize) -> &'static [&'static str] {
        self.aliases
            .binary_search_by_key(&index, |aliases| aliases.0)
            .map_or(&[], |at| self.aliases[at].1)
    }

    /// Names first, then aliases.
    pub(crate) fn all(&self) -> Texts<'static> {
        self.shown(&|_| false)
    }

    pub(crate) fn shown<'a>(&self, is_hidden: &'a dyn Fn(&str) -> bool) -> Texts<'a> {
        Texts {
            current: self.names,
            later: self.aliases,
            is_hidden,
        }
    }
}

/// Every user compiles this, and adapters such as `flat_map` would be a fifth of the crate's code.
#[derive(Clone)]
pub(crate) struct Texts<'a> {
    current: &'static [&'static str],
    later: &'static [Aliases],
    is_hidden: &'a dyn Fn(&str) -> bool,
}

impl Iterator for Texts<'_> {
    type Item = &'static str;

    fn next(&mut self) -> Option<&'static str> {
        loop {
            if let [text, rest @ ..] = self.current {
                self.current = rest;
                if !(self.is_hidden)(text) {
                    return Some(text);
                }
            } else {
                let (Aliases(_, texts), rest) = self.later.split_first()?;
                (self.current, self.later) = (texts, rest);
            }
        }
    }
}

/// By name, not by address: the compiler may copy a constant.
impl PartialEq for Spellings {
    fn eq(&self, other: &Self) -> bool {
        self.type_name == other.type_name && self.module == other.module
    }
}

impl Eq for Spellings {}
