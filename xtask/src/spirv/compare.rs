//! What upstream has that the enums lack, or number differently.

use std::collections::BTreeSet;

use enumstr::spirv::{Extension, Generator, Version};
use heck::ToUpperCamelCase;

use super::Upstream;
use super::json::Row;
use crate::report::{Report, Variant, number_of, table};

impl Upstream {
    pub fn compare(&self, report: &mut Report) {
        let mut new_kinds = BTreeSet::new();
        for grammar in &self.grammars {
            compare_rows(
                grammar.type_of_instructions(),
                false,
                &grammar.instructions,
                report,
            );
            for kind in grammar.enums() {
                compare_rows(
                    &grammar.type_of(kind),
                    kind.is_mask(),
                    &kind.enumerants,
                    report,
                );
            }
            new_kinds.extend(
                grammar
                    .operand_kinds
                    .iter()
                    .map(|kind| grammar.operand_kind(&kind.kind)),
            );
        }
        let known_kinds = operand_kinds();
        new_kinds.retain(|kind| !known_kinds.contains(&&**kind));
        append(
            "spirv::grammar::OperandKind",
            new_kinds,
            known_kinds.len() as u32,
            report,
        );

        let mut extensions =
            BTreeSet::from_iter(self.rows().flat_map(|row| row.extensions.clone()));
        extensions.retain(|name| Extension::from_str(name).is_err());
        let next = Extension::iter()
            .map(|known| known.to_u32() + 1)
            .fold(0x1_0000, u32::max);
        append("spirv::Extension", extensions, next, report);

        for version in self
            .rows()
            .flat_map(|row| row.version.iter().chain(&row.last_version))
        {
            if version != "None" && Version::from_str(&format!("v{version}")).is_err() {
                report.add("spirv::Version lacks", format!("v{version}"));
            }
        }
        self.compare_generators(report);
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.grammars.iter().flat_map(|grammar| {
            grammar
                .instructions
                .iter()
                .chain(grammar.enums().flat_map(|kind| &kind.enumerants))
        })
    }

    fn compare_generators(&self, report: &mut Report) {
        let mut names = BTreeSet::new();
        for super::Generator {
            number,
            vendor,
            tool,
        } in &self.generators
        {
            let mut name = format!("{vendor} {tool}").trim_end().to_owned();
            if !names.insert(name.clone()) {
                name += &format!(" ({number})");
            }
            let ours = Generator::from_u32(*number);
            if ours.is_some_and(|ours| {
                [ours.to_khronos_str(), ours.vendor(), ours.tool()] == [&name, vendor, tool]
            }) {
                continue;
            }
            let with = format!("with(vendor = {vendor:?}, tool = {tool:?})");
            match ours {
                Some(ours) => report.add(
                    "spirv::Generator has other words for",
                    format!("#[enumstr(rename(khronos = {name:?}), {with})] // on {ours:?}"),
                ),
                None => {
                    let options = vec![format!("rename = {name:?}"), with];
                    let variant = Variant {
                        ident: name.to_upper_camel_case(),
                        name,
                        number: number.to_string(),
                        options,
                    };
                    report.add("spirv::Generator lacks", variant.to_string());
                }
            }
        }
    }
}

/// Reports names that upstream gives no number.
fn append(ty: &str, names: BTreeSet<String>, next: u32, report: &mut Report) {
    for (name, number) in names.into_iter().zip(next..) {
        let number = if number < 0x1_0000 {
            number.to_string()
        } else {
            format!("{number:#x}")
        };
        let variant = Variant {
            ident: name.clone(),
            name,
            number,
            ..Variant::default()
        };
        report.add(format!("{ty} lacks"), variant.to_string());
    }
}

fn compare_rows(ty: &str, is_mask: bool, rows: &[Row], report: &mut Report) {
    let Some(table) = table("spirv", ty).filter(|table| table.is_set() == is_mask) else {
        let what = if is_mask { "set" } else { "enum" };
        for row in rows {
            report.add(
                format!("a new {what}, spirv::{ty}, which also goes in `TABLES`"),
                variant(ty, is_mask, row),
            );
        }
        return;
    };
    for row in rows {
        let value = row.value.into();
        let ours = table.entries().find(|entry| entry.value() == value);
        for name in row.aliases.iter().chain([&row.name]) {
            match (number_of(table, name), ours) {
                (Some(number), _) if number != value => {
                    report.add(
                        format!("spirv::{ty} numbers differently"),
                        format!("{} // {name} is {number} here", variant(ty, is_mask, row)),
                    );
                }
                (None, None) => report.add(format!("spirv::{ty} lacks"), variant(ty, is_mask, row)),
                (None, Some(ours)) if *name != row.name => {
                    report.add(
                        format!("spirv::{ty} lacks an alias"),
                        format!("#[enumstr(alias = {name:?})] // on {}", ours.name()),
                    );
                }
                (_, Some(ours))
                    if table
                        .display_in("khronos", value)
                        .is_none_or(|printed| printed.to_string() != row.name) =>
                {
                    let line = format!(
                        "#[enumstr(rename(khronos = {:?}))] // on {}; keep any older one as an alias",
                        row.name,
                        ours.name()
                    );
                    report.add(format!("spirv::{ty} prints another name"), line);
                }
                _ => {}
            }
        }
    }
}

fn variant(ty: &str, is_mask: bool, row: &Row) -> String {
    let mut options = Vec::from_iter(row.aliases.iter().map(|alias| format!("alias = {alias:?}")));
    let mut ident = row.name.clone();
    if !ident.starts_with(|first: char| first.is_ascii_uppercase()) {
        options.push(format!("rename = {ident:?}"));
        ident = if ident.starts_with(char::is_numeric) {
            format!("{ty}{ident}")
        } else {
            ident.to_upper_camel_case()
        };
    }
    let number = if is_mask {
        format!("{:#x}", row.value)
    } else {
        row.value.to_string()
    };
    Variant {
        name: row.name.clone(),
        ident,
        number,
        options,
    }
    .to_string()
}

/// The variants of `OperandKind`. Its feature builds only once the files that we generate are up to date.
fn operand_kinds() -> Vec<&'static str> {
    let source = include_str!("../../../enumstr/src/tables/spirv/grammar/kind.rs");
    let variants = source
        .lines()
        .filter_map(|line| line.trim().split_once(" = "));
    let idents = variants.map(|(ident, _)| ident);
    idents
        .filter(|ident| ident.chars().all(char::is_alphanumeric))
        .collect()
}
