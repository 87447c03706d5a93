//! Splits the words of a question into what it is about, and the values to look up.

use std::iter;

use super::queries::Query;
use super::scope::Scope;
use super::search;
use super::types::{Type, loosely};
use crate::options::Question;

/// No name of a type has more.
const MOST_WORDS_OF_A_TYPE: usize = 8;

pub struct Wording<'a> {
    pub scope: Scope,
    pub values: Vec<&'a str>,
}

impl<'a> Wording<'a> {
    pub fn read(question: &'a Question) -> Self {
        let of_words = |words: Vec<_>| Self::of_words(&words, question.types);
        // A part of a log may be pasted between one pair of quotes. A name or some flags may hold spaces too.
        if let [only] = &question.words[..] {
            let pasted = of_words(only.split_whitespace().collect());
            let is_one_name =
                !search::in_any_case(&enumstr::tables().collect::<Vec<_>>(), only).is_empty();
            if pasted.values.len() < only.split_whitespace().count()
                && !is_one_name
                && !only.contains('|')
            {
                return pasted;
            }
        }
        of_words(question.words.iter().map(String::as_str).collect())
    }

    fn of_words(words: &[&'a str], wants_types: bool) -> Self {
        let everywhere = Self::within(Type::all(), words, wants_types);
        let Some((first, rest)) = words.split_first() else {
            return everywhere;
        };
        let module = match &*loosely(first) {
            "cl" => "opencl".into(),
            "spv" => "spirv".into(),
            other => other.to_owned(),
        };
        let mut types = Type::all();
        types.retain(|ty| ty.module() == module);
        if types.is_empty() {
            return everywhere;
        }
        // The module may also be the start of a type, as in `OpenCL std 5`.
        let in_module = Self::within(types, rest, wants_types);
        if everywhere.values.len() < in_module.values.len() {
            everywhere
        } else {
            in_module
        }
    }

    /// Takes a query, or the most words that spell one of the types, from the start.
    fn within(types: Vec<Type>, words: &[&'a str], wants_types: bool) -> Self {
        let asking = |scope, taken: usize| Self {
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
        let loose_names: Vec<_> = types.iter().map(|ty| ty.loose_names()).collect();
        let all = Scope::of(types, false);
        for taken in (1..=words.len().min(MOST_WORDS_OF_A_TYPE)).rev() {
            // A sign is no mark between words.
            if words[1..taken].iter().any(|word| word.starts_with('-')) {
                continue;
            }
            let spelled = words[..taken].concat();
            let loose = loosely(&spelled);
            let named: Vec<_> = iter::zip(&all.types, &loose_names)
                .filter_map(|(&ty, names)| names.contains(&loose).then_some(ty))
                .collect();
            let is_exactly_a_type = named.iter().any(|ty| ty.names().contains(&spelled));
            // Alone, `CL_DEVICE_TYPE` is the query of just that name, and not the type `cl_device_type`.
            let may_be_a_value = words.len() == 1 && !wants_types && !is_exactly_a_type;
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
