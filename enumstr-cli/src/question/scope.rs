//! The types that a question is about, and the answers among them.

use enumstr::Table;
use enumstr::amdgpu::CodeObjectVersion;

use super::answer::Answer;
use super::packed::Packed;
use super::queries::Query;
use super::types::Type;
use super::{headers, search, target};

pub struct Scope {
    pub types: Vec<Type>,
    /// The question names a type, and not just a module or nothing.
    pub is_named: bool,
    pub names_a_module: bool,
    /// The types come from the words of a log, which may mean something else.
    pub is_guessed: bool,
    /// The values are what this query returned, which is of none of our types.
    pub query: Option<Query>,
}

impl Scope {
    pub fn of(mut types: Vec<Type>, is_named: bool) -> Self {
        // People call the first word of an instruction its opcode too.
        if is_named && types.iter().any(|ty| ty.name() == "Opcode") {
            types.push(Type::Packed(Packed::Instruction));
        }
        Self {
            types,
            is_named,
            names_a_module: false,
            is_guessed: false,
            query: None,
        }
    }

    pub fn of_result(query: Query) -> Self {
        match query.result_type() {
            Some(ty) => Self::of(vec![ty], true),
            None => Self {
                query: Some(query),
                ..Self::of(Vec::new(), true)
            },
        }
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

    /// Empty if nothing matches, and there is no more to say than that.
    pub fn answer(&self, typed: &str, layout: CodeObjectVersion) -> Result<Vec<Answer>, String> {
        let text = search::tidy(typed);
        match self.query {
            _ if text.is_empty() => Err(format!("{typed:?} is neither a name nor a number")),
            Some(query) => Ok(vec![query.returned(&text)?]),
            None => self.by_number_or_name(&text, layout),
        }
    }

    /// Only a text without an answer is read as another number.
    fn by_number_or_name(
        &self,
        text: &str,
        layout: CodeObjectVersion,
    ) -> Result<Vec<Answer>, String> {
        let found = if search::is_number(text) {
            self.by_number(text, layout)
        } else {
            self.by_name(text, layout)
        };
        if found.as_ref().is_ok_and(|found| !found.is_empty()) {
            return found;
        }
        let Some(number) = self.as_another_number(text) else {
            return found;
        };
        match self.by_number(&number, layout) {
            Ok(again) if again.is_empty() => found,
            again => again,
        }
    }

    /// Hex without its `0x`, or a processor's version with dots.
    fn as_another_number(&self, text: &str) -> Option<String> {
        if search::is_bare_hex(text) {
            return Some(format!("0x{text}"));
        }
        let is_for_a_processor = matches!(self.types[..], [Type::Packed(Packed::TargetVersion)]);
        let version = search::dotted_version(text).filter(|_| is_for_a_processor)?;
        Some(version.to_string())
    }

    /// The error says why the number is none of the packed words that were asked for.
    fn by_number(&self, text: &str, layout: CodeObjectVersion) -> Result<Vec<Answer>, String> {
        let tables = self.numbered_tables();
        let mut found = search::exact(&tables, text);
        if self.is_named && found.is_empty() {
            found.extend(tables.iter().filter_map(|table| some_flags(table, text)));
        }
        let Some(word) = search::unsigned(text).and_then(|word| u32::try_from(word).ok()) else {
            return Ok(found);
        };
        let mut reasons = Vec::new();
        for packed in self.packed_types_for(word, text.starts_with("0x"), found.is_empty()) {
            match packed.unpack(word, layout) {
                Ok(unpacked) => found.push(Answer::Word(packed, unpacked)),
                Err(reason) => reasons.push(format!(
                    "{word:#x} is no {}: {reason}",
                    Type::Packed(packed)
                )),
            }
        }
        if found.is_empty() && !reasons.is_empty() {
            Err(reasons.join("; "))
        } else {
            Ok(found)
        }
    }

    /// The best kind of match that there is. The error says what is wrong with a target ID.
    fn by_name(&self, text: &str, layout: CodeObjectVersion) -> Result<Vec<Answer>, String> {
        let tables = self.tables();
        let has_e_flags = self.packed_types().any(|packed| packed == Packed::ElfFlags);
        if has_e_flags && (tables.is_empty() || target::is_more_than_a_processor(text)) {
            let word = target::e_flags(text, layout)?;
            return Ok(vec![Answer::Word(
                Packed::ElfFlags,
                Packed::ElfFlags.unpack(word, layout)?,
            )]);
        }
        let searches = [
            search::exact,
            search::in_any_case,
            headers::find,
            several_flags,
            search::partial,
        ];
        Ok(searches
            .iter()
            .map(|find| find(&tables, text))
            .find(|found| !found.is_empty())
            .unwrap_or_default())
    }

    fn packed_types_for(&self, word: u32, is_hex: bool, has_no_name: bool) -> Vec<Packed> {
        let likely: Vec<_> = self
            .packed_types()
            .filter(|packed| packed.is_likely(word))
            .collect();
        // A small number beside a table, as in `generator 99`, is meant for the table.
        let is_for_a_table = word <= 0xffff && !self.tables().is_empty();
        match self.is_named {
            true if likely.is_empty() && has_no_name && !is_for_a_table && !self.is_guessed => {
                self.packed_types().collect()
            }
            false if !is_hex && !has_no_name => Vec::new(),
            _ => likely,
        }
    }

    fn packed_types(&self) -> impl Iterator<Item = Packed> {
        self.types.iter().filter_map(|ty| match *ty {
            Type::Packed(packed) => Some(packed),
            Type::Table(_) => None,
        })
    }

    pub fn tables(&self) -> Vec<&'static Table> {
        self.types.iter().filter_map(|ty| ty.table()).collect()
    }

    /// Those to search for a number. One that upstream does not have is in no log.
    pub fn numbered_tables(&self) -> Vec<&'static Table> {
        let numbered = self
            .types
            .iter()
            .filter(|ty| self.is_named || ty.has_upstream_numbers());
        numbered.filter_map(|ty| ty.table()).collect()
    }

    pub fn is_one_module(&self) -> bool {
        !self.is_named
            && self
                .types
                .windows(2)
                .all(|pair| pair[0].module() == pair[1].module())
    }

    pub fn subject(&self) -> String {
        self.types
            .iter()
            .map(Type::to_string)
            .collect::<Vec<_>>()
            .join(" or ")
    }
}

/// A number of a set, if it is 0 or a flag has one of its bits.
fn some_flags(table: &'static Table, text: &str) -> Option<Answer> {
    let bits = search::parse(table, text).ok().filter(|_| table.is_set())?;
    let is_known = bits == 0 || table.entries().any(|flag| flag.value() & bits != 0);
    is_known.then_some(Answer::Value(table, bits))
}

/// Flags with `|` between them, each a number, or a name in any letter case or as a header spells it.
fn several_flags(tables: &[&'static Table], text: &str) -> Vec<Answer> {
    let bits_of = |table: &'static Table, flag: &str| {
        let flag = search::tidy(flag);
        let mut named = [search::in_any_case, headers::find]
            .into_iter()
            .flat_map(|find| find(&[table], &flag));
        match named.next() {
            Some(Answer::Value(_, bits)) => Some(bits),
            _ => table.parse(&flag).ok().filter(|_| search::is_number(&flag)),
        }
    };
    let sets = tables
        .iter()
        .filter(|table| table.is_set() && text.contains('|'));
    sets.filter_map(|&table| {
        let bits = text
            .split('|')
            .try_fold(0, |bits, flag| Some(bits | bits_of(table, flag)?));
        Some(Answer::Value(table, bits?))
    })
    .collect()
}
