//! One answer, as a line or as JSON.

use std::fmt::{self, Display, Formatter};

use enumstr::Table;
use serde_json::{Value as Json, json};

use super::packed::{Packed, Unpacked};

use super::types::{Type, entry, qualified_name};

/// `Display` gives its line.
pub enum Answer {
    Value(&'static Table, i128),
    Word(Packed, Unpacked),
    Type(Type),
}

impl Answer {
    pub fn to_json(&self) -> Json {
        let (ty, mut json) = match *self {
            Self::Value(table, value) => {
                let entry = entry(table, value);
                let name = entry.map(|entry| entry.name());
                let aliases = entry.map_or(&[][..], |entry| entry.aliases());
                let text = table.display(value).to_string();
                (
                    Type::Table(table),
                    json!({ "value": value, "text": text, "name": name, "aliases": aliases }),
                )
            }
            Self::Word(
                packed,
                Unpacked {
                    word,
                    ref text,
                    ref fields,
                },
            ) => (
                Type::Packed(packed),
                json!({ "value": word, "text": text, "fields": fields }),
            ),
            Self::Type(ty) => {
                let is_set = matches!(ty, Type::Table(table) if table.is_set());
                (
                    ty,
                    json!({ "upstream": ty.upstream_names(), "is_set": is_set }),
                )
            }
        };
        json["module"] = ty.module().into();
        json["type"] = ty.name().into();
        json
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Value(table, value) => {
                let entry = entry(table, value);
                write!(f, "{} ", qualified_name(table))?;
                if entry.is_some() || table.is_set() {
                    write!(f, "{} = {value}", table.display(value))?;
                } else {
                    write!(f, "(no name) = {value}")?;
                }
                if value > 9 {
                    write!(f, " ({value:#x})")?;
                }
                match entry.filter(|entry| !entry.aliases().is_empty()) {
                    Some(entry) => write!(f, ", also {}", entry.aliases().join(", ")),
                    None => Ok(()),
                }
            }
            Self::Word(packed, Unpacked { word, ref text, .. }) => {
                write!(f, "{} {text} = {word} ({word:#x})", Type::Packed(packed))
            }
            Self::Type(ty) => match ty.upstream_names().join(", ") {
                upstream if upstream.is_empty() => write!(f, "{ty}"),
                upstream => write!(f, "{ty} ({upstream})"),
            },
        }
    }
}
