//! Splits the words of a question into what it is about, and the values to look up.

use super::dictionary::{Dictionary, MOST_WORDS_OF_A_TYPE, module_named};
use super::queries::Query;
use super::scope::Scope;
use super::search;
use super::types::Type;

pub struct Wording<'a> {
    pub scope: Scope,
    pub values: Vec<&'a str>,
}

pub struct Reader<'a> {
    pub dictionary: &'a Dictionary,
    /// The user asks for types, and so names no value.
    pub wants_types: bool,
}

impl Reader<'_> {
    /// `None` unless the words start with a module, a type or a query.
    pub fn question<'a>(&self, words: &[&'a str]) -> Option<Wording<'a>> {
        Some(self.read(words)).filter(|wording| wording.values.len() < words.len())
    }

    pub fn read<'a>(&self, words: &[&'a str]) -> Wording<'a> {
        let mut best = self.within(None, words);
        let Some((first, rest)) = words.split_first() else {
            return best;
        };
        if let Some(module) = module_named(first) {
            // The module may also be the start of a type, as in `OpenCL std 5`.
            let in_module = self.within(Some(module), rest);
            if in_module.values.len() <= best.values.len() {
                best = in_module;
            }
        }
        best.scope.names_a_module = first.split("::").next().and_then(module_named).is_some();
        best
    }

    /// Takes a query, or the most words that spell one of the types, from the start.
    fn within<'a>(&self, module: Option<&str>, words: &[&'a str]) -> Wording<'a> {
        let asking = |scope, taken: usize| Wording {
            scope,
            values: words[taken..]
                .iter()
                .copied()
                .filter(|&word| word != "=")
                .collect(),
        };
        if let [name, result] | [name, "=", result] = words {
            if let Some(query) =
                Query::named(name).filter(|_| search::is_number(&search::tidy(result)))
            {
                return asking(Scope::of_result(query), 1);
            }
        }
        let in_module = |mut types: Vec<Type>| {
            types.retain(|ty| module.is_none_or(|module| ty.module() == module));
            types
        };
        let all = Scope::of(in_module(Type::all()), false);
        for taken in (1..=words.len().min(MOST_WORDS_OF_A_TYPE)).rev() {
            let named = in_module(self.dictionary.types(&words[..taken]));
            let spelled = words[..taken].concat();
            let is_exactly_a_type = named.iter().any(|ty| ty.names().contains(&spelled));
            // Alone, `CL_DEVICE_TYPE` is the query of just that name, and not the type `cl_device_type`.
            let may_be_a_value = words.len() == 1 && !self.wants_types && !is_exactly_a_type;
            if named.is_empty()
                || may_be_a_value && !search::exact(&all.tables(), &spelled).is_empty()
            {
                continue;
            }
            return asking(Scope::of(named, true), taken);
        }
        asking(all, 0)
    }
}
