//! The types that a question is about, and the answers among them.

use enumstr::Table;
use enumstr::amdgpu::CodeObjectVersion;

use super::answer::Answer;
use super::packed::Packed;
use super::search::{self, suggestion};
use super::types::{Type, loosely};

pub struct Scope {
    types: Vec<Type>,
    /// The question names a type, and not just a module or nothing.
    is_named: bool,
}

impl Scope {
    /// Takes any module and any type from the start of the words. The rest are values.
    pub fn split(mut words: &[String]) -> (Self, &[String]) {
        let mut types = Type::all();
        let mut is_named = false;
        if narrow(&mut types, words, |ty, word| ty.module() == loosely(word)) {
            words = &words[1..];
        }
        if narrow(&mut types, words, Type::answers_to) {
            words = &words[1..];
            is_named = true;
            // People call the first word of an instruction its opcode too.
            if types.iter().any(|ty| ty.name() == "Opcode") {
                types.push(Type::Packed(Packed::Instruction));
            }
        }
        (Self { types, is_named }, words)
    }

    pub fn types(&self) -> Vec<Answer> {
        self.types.iter().copied().map(Answer::Type).collect()
    }

    /// The values of a type, or the types of a module.
    pub fn contents(&self) -> Result<Vec<Answer>, String> {
        match self.tables() {
            _ if !self.is_named => Ok(self.types()),
            tables if tables.is_empty() => {
                Err(format!("{} needs a number to take apart", self.subject()))
            }
            tables => Ok(search::every_value(&tables)),
        }
    }

    pub fn no_such_type(&self, typed: &str) -> String {
        format!(
            "unknown module or type {typed:?}{}",
            suggestion(typed, self.type_names())
        )
    }

    /// The best kind of match that there is: the exact text, then any letter case, then a part.
    pub fn answer(&self, typed: &str, layout: CodeObjectVersion) -> Result<Vec<Answer>, String> {
        let text = tidy(typed);
        let tables = self.tables();
        if text.is_empty() {
            return Err(format!("{typed:?} is neither a name nor a number"));
        }
        let mut found = search::exact(&tables, &text);
        if self.is_named && found.is_empty() {
            found.extend(tables.iter().filter_map(|table| some_flags(table, &text)));
        }
        let mut reasons = Vec::new();
        for (packed, word) in self.packed_words(&text, found.is_empty()) {
            match packed.unpack(word, layout) {
                Ok(unpacked) => found.push(Answer::Word(packed, unpacked)),
                Err(reason) => reasons.push(format!(
                    "{word:#x} is no {}: {reason}",
                    Type::Packed(packed)
                )),
            }
        }
        // The digits of a number are in many names that have nothing to do with it.
        let is_number = search::unsigned(text.trim_start_matches('-')).is_some();
        for find in [search::in_any_case, search::partial] {
            if found.is_empty() && !is_number {
                found = find(&tables, &text);
            }
        }
        match (found.is_empty(), reasons.is_empty()) {
            (false, _) => Ok(found),
            (true, false) => Err(reasons.join("; ")),
            (true, true) if tables.is_empty() => Err(format!(
                "{} takes a number of 32 bits, not {typed:?}",
                self.subject()
            )),
            (true, true) if is_number => Err(self.miss(typed, &self.number_hint(&text))),
            (true, true) => Err(self.miss(typed, &self.name_hint(&text))),
        }
    }

    /// The packed types to try the number as.
    fn packed_words(&self, text: &str, has_no_name: bool) -> Vec<(Packed, u32)> {
        let Some(word) = search::unsigned(text).and_then(|word| u32::try_from(word).ok()) else {
            return Vec::new();
        };
        let all = self.types.iter().filter_map(|ty| match *ty {
            Type::Packed(packed) => Some((packed, word)),
            Type::Table(_) => None,
        });
        let likely: Vec<_> = all
            .clone()
            .filter(|(packed, _)| packed.is_likely(word))
            .collect();
        // A small number beside a table, as in `generator 99`, is meant for the table.
        let is_for_a_table = word <= 0xffff && !self.tables().is_empty();
        match self.is_named {
            true if likely.is_empty() && has_no_name && !is_for_a_table => all.collect(),
            false if !text.starts_with("0x") => Vec::new(),
            _ => likely,
        }
    }

    fn miss(&self, typed: &str, hint: &str) -> String {
        if self.is_named {
            format!("{} has no {typed:?}{hint}", self.subject())
        } else {
            format!("no table has {typed:?}{hint}")
        }
    }

    /// Logs often drop the sign of an error code, and people often pick the wrong type.
    fn number_hint(&self, text: &str) -> String {
        let negated = search::exact(&self.tables(), &format!("-{text}"));
        let elsewhere = search::exact(&enumstr::tables().collect::<Vec<_>>(), text);
        match (&negated[..], &elsewhere[..]) {
            ([meant, ..], _) | ([], [meant]) => format!("; did you mean {meant}?"),
            ([], []) => String::new(),
            ([], _) => format!("; other types have it, which `enumstr {text}` lists"),
        }
    }

    fn name_hint(&self, text: &str) -> String {
        let tables = self.tables();
        // The parser's own error names the flag at fault.
        let of_flags = tables
            .iter()
            .filter(|table| self.is_named && table.is_set() && text.contains('|'));
        if let Some(error) = of_flags.filter_map(|table| table.parse(text).err()).next() {
            return format!(": {error}");
        }
        let types = self.type_names().filter(|_| !self.is_named);
        suggestion(text, types.chain(search::all_names(&tables)))
    }

    fn tables(&self) -> Vec<&'static Table> {
        self.types.iter().filter_map(|ty| ty.table()).collect()
    }

    fn type_names(&self) -> impl Iterator<Item = String> {
        self.types
            .iter()
            .flat_map(|ty| ty.names().into_iter().chain([ty.module().into()]))
    }

    fn subject(&self) -> String {
        self.types
            .iter()
            .map(Type::to_string)
            .collect::<Vec<_>>()
            .join(" or ")
    }
}

/// Keeps the types that the first word names, if it names any.
fn narrow(types: &mut Vec<Type>, words: &[String], names: fn(Type, &str) -> bool) -> bool {
    let is_meant = |ty: &Type| words.first().is_some_and(|word| names(*ty, word));
    let names_any = types.iter().any(is_meant);
    types.retain(|ty| !names_any || is_meant(ty));
    names_any
}

/// A number of a set, if it is 0 or a flag has one of its bits.
fn some_flags(table: &'static Table, text: &str) -> Option<Answer> {
    let bits = search::parse(table, text).ok().filter(|_| table.is_set())?;
    let is_known = bits == 0 || table.entries().any(|flag| flag.value() & bits != 0);
    is_known.then_some(Answer::Value(table, bits))
}

/// Drops what comes along when a value is copied from a log, a web page or C source.
fn tidy(typed: &str) -> String {
    let text = typed
        .trim()
        .trim_end_matches([',', ';'])
        .replace('\u{2212}', "-");
    let lowercase = text.to_ascii_lowercase();
    let number = lowercase
        .trim_start_matches('+')
        .trim_end_matches(['u', 'l']);
    match search::unsigned(number.trim_start_matches('-')) {
        Some(_) => number.into(),
        None => text,
    }
}
