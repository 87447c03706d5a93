//! One answer, as a line or as JSON.

use std::fmt::{self, Display, Formatter};

use enumstr::Table;
use serde_json::{Value as Json, json};

use super::needs::Needs;
use super::packed::{Packed, Unpacked};
use super::types::{Type, entry};

/// `Display` gives its line.
pub enum Answer {
    Value(&'static Table, i128),
    Word(Packed, Unpacked),
    /// The plain number that a query returned.
    Returned {
        table: &'static Table,
        query: &'static str,
        number: i128,
    },
    Type(Type),
}

impl Answer {
    pub fn ty(&self) -> Type {
        match *self {
            Self::Value(table, _) | Self::Returned { table, .. } => Type::Table(table),
            Self::Word(packed, _) => Type::Packed(packed),
            Self::Type(ty) => ty,
        }
    }

    pub fn to_json(&self) -> Json {
        let mut json = match self {
            Self::Value(table, value) => value_to_json(table, *value),
            Self::Word(_, Unpacked { word, text, fields }) => {
                json!({ "value": word, "text": text, "fields": fields })
            }
            Self::Returned { query, number, .. } => json!({ "query": query, "value": number }),
            Self::Type(ty) => {
                let is_set = ty.table().is_some_and(Table::is_set);
                json!({ "upstream": ty.upstream_names(), "is_set": is_set })
            }
        };
        json["module"] = self.ty().module().into();
        json["type"] = self.ty().name().into();
        json
    }
}

fn value_to_json(table: &Table, value: i128) -> Json {
    let entry = entry(table, value);
    let name = entry.map(|entry| entry.name());
    let aliases = entry.map_or(&[][..], |entry| entry.aliases());
    let text = table.display(value).to_string();
    let mut json = json!({ "value": value, "text": text, "name": name, "aliases": aliases });
    if let Some(needs) = Needs::of(table, value) {
        json["needs"] = needs.to_json();
    }
    json
}

impl Display for Answer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Value(table, value) => {
                let entry = entry(table, value);
                write!(f, "{} ", self.ty())?;
                let has_number = self.ty().has_upstream_numbers();
                if !has_number {
                    write!(f, "{}", table.display(value))?;
                } else if entry.is_some() || table.is_set() {
                    write!(f, "{} = {value}", table.display(value))?;
                } else {
                    write!(f, "(no name) = {value}")?;
                }
                if has_number && value > 9 {
                    write!(f, " ({value:#x})")?;
                }
                match entry.filter(|entry| !entry.aliases().is_empty()) {
                    Some(entry) => write!(f, ", also {}", entry.aliases().join(", ")),
                    None => Ok(()),
                }
            }
            Self::Word(_, Unpacked { word, ref text, .. }) => {
                write!(f, "{} {text} = {word} ({word:#x})", self.ty())
            }
            Self::Returned { query, number, .. } => {
                write!(f, "{} {query} returned {number}", self.ty())
            }
            Self::Type(ty) => match ty.upstream_names().join(", ") {
                upstream if upstream.is_empty() => write!(f, "{ty}"),
                upstream => write!(f, "{ty} ({upstream})"),
            },
        }
    }
}
