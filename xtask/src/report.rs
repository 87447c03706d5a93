//! The differences from upstream, as lines to paste.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

#[derive(Default)]
pub struct Report(BTreeMap<String, Vec<String>>);

impl Report {
    pub fn add(&mut self, heading: impl Display, lines: String) {
        let section = self.0.entry(heading.to_string()).or_default();
        if !section.contains(&lines) {
            section.push(lines);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (heading, section) in &self.0 {
            writeln!(f, "// {heading}")?;
            for line in section.iter().flat_map(|lines| lines.lines()) {
                writeln!(f, "    {line}")?;
            }
        }
        Ok(())
    }
}

/// A variant, as it is declared.
#[derive(Default)]
pub struct Variant {
    pub name: String,
    pub ident: String,
    /// As upstream writes it.
    pub number: String,
    pub options: Vec<String>,
}

impl Display for Variant {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self {
            name,
            ident,
            number,
            options,
        } = self;
        writeln!(f, "/// `{name}` = {number}")?;
        if name != ident {
            writeln!(f, "#[doc(alias = {name:?})]")?;
        }
        if !options.is_empty() {
            writeln!(f, "#[enumstr({})]", options.join(", "))?;
        }
        write!(f, "{ident} = {number},")
    }
}

/// The shipped type of this name.
pub fn table(module: &str, name: &str) -> Option<&'static enumstr::Table> {
    enumstr::tables().find(|table| table.module().ends_with(module) && table.name() == name)
}

/// The number of a name or an alias. `Table::parse` would take a number too.
pub fn number_of(table: &enumstr::Table, name: &str) -> Option<i128> {
    let mut entries = table.entries();
    entries
        .find(|entry| entry.name() == name || entry.aliases().contains(&name))
        .map(|entry| entry.value())
}
