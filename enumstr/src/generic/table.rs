//! A type described at run time.

use core::fmt::{self, Debug, Display, Formatter, Write};

use crate::error::ParseError;
use crate::text::{Dialect, Padded, Spellings};

/// Describes a type with numbers to code that cannot name that type.
///
/// Each [`Value`](crate::Value) has one: a plain enum, an enum with `catch_all`, a struct with `constants`, and a set.
/// Every number is an `i128` here. A `u128` is cast, so one above `i128::MAX` is negative.
///
/// ```
/// use enumstr::{EnumStr, Table, Value};
///
/// #[derive(EnumStr)]
/// enum Port { Ssh = 22, #[enumstr(alias = "www")] Http = 80 }
///
/// let table: &Table = Port::TABLE;
/// assert_eq!(table.name(), "Port");
/// assert_eq!(table.parse("www"), Ok(80));
/// assert_eq!(table.display(22).to_string(), "Ssh");
/// assert_eq!(table.entries().map(|entry| entry.value()).sum::<i128>(), 102);
/// ```
pub struct Table {
    pub(super) spellings: &'static Spellings,
    pub(super) dialects: &'static [Dialect],
    pub(super) is_set: bool,
    pub(super) value_at: fn(usize) -> Option<i128>,
    pub(super) write: fn(i128, Option<&Dialect>, &mut dyn Write) -> fmt::Result,
    pub(super) parse: fn(&str) -> Result<i128, ParseError>,
}

impl Table {
    /// The type's identifier.
    pub const fn name(&self) -> &'static str {
        self.spellings.type_name
    }

    /// The path of the module that declares the type. For a shipped type, the public module.
    pub fn module(&self) -> &'static str {
        let path = self.spellings.module;
        // Our tables are declared in private modules, one level below the one that exports them.
        match path.match_indices("::").nth(1) {
            Some((end, _)) if path.starts_with("enumstr::") => &path[..end],
            _ => path,
        }
    }

    /// Whether the type is a set of flags.
    pub const fn is_set(&self) -> bool {
        self.is_set
    }

    /// One entry for each variant, in declaration order.
    pub fn entries(
        &self,
    ) -> impl DoubleEndedIterator<Item = Entry> + ExactSizeIterator + Clone + use<> {
        let spellings = self.spellings;
        let value_at = self.value_at;
        let names = spellings.names.iter().enumerate();
        names.map(move |(index, name)| Entry {
            name,
            aliases: spellings.aliases_of(index),
            value: value_at(index).expect("each name has a variant"),
        })
    }

    /// Prints a number as [`Open`](crate::Open) does. One that the type cannot hold has no name.
    pub fn display(&self, value: i128) -> impl Display + use<> {
        let write = self.write;
        Padded(move |out: &mut dyn Write| write(value, None, out))
    }

    /// As [`display`](Self::display), with the names of a [dialect](macro@crate::EnumStr#dialect), if
    /// the type has one of that name.
    pub fn display_in(&self, dialect: &str, value: i128) -> Option<impl Display + use<>> {
        let write = self.write;
        let dialect = Dialect::find(self.dialects, dialect)?;
        Some(Padded(move |out: &mut dyn Write| {
            write(value, Some(dialect), out)
        }))
    }

    /// Parses a name or a number as [`Open`](crate::Open) does.
    ///
    /// # Errors
    ///
    /// If `text` is neither, or the number does not fit the type's integer.
    pub fn parse(&self, text: &str) -> Result<i128, ParseError> {
        (self.parse)(text)
    }
}

impl Debug for Table {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Table({}::{})", self.module(), self.name())
    }
}

/// One variant in a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    name: &'static str,
    aliases: &'static [&'static str],
    value: i128,
}

impl Entry {
    /// The name that it prints as.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The other texts that parse to it: its aliases, and its names in dialects.
    pub const fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// Its number.
    pub const fn value(&self) -> i128 {
        self.value
    }
}
