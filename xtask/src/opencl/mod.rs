//! The commands and enumerants of `cl.xml` that the tables lack, or number differently.

mod homes;

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use enumstr::opencl::ApiFunction;
use heck::ToUpperCamelCase;
use roxmltree::{Document, Node};

use self::homes::{BY_BLOCK, BY_NAME, Home};
use crate::report::{Report, Variant, number_of, table};

/// Gives the names that are left out on purpose, under their reasons.
pub fn compare(path: &Path, report: &mut Report) -> Result<Report> {
    let text = crate::read(path)?;
    let registry = Document::parse(&text).with_context(|| path.display().to_string())?;
    compare_commands(&registry, report);

    let mut comments = HashMap::<_, Vec<_>>::new();
    for (node, block) in enumerants(&registry, "require") {
        comments
            .entry(node.attribute("name"))
            .or_default()
            .extend(block.attribute("comment"));
    }
    let mut left_out = Report::default();
    for (node, block) in enumerants(&registry, "enums") {
        let name = node.attribute("name").unwrap_or_default();
        let mut blocks = comments.remove(&Some(name)).unwrap_or_default();
        if blocks.is_empty() {
            blocks.extend(block.attribute("name"));
        }
        let listed = |list: &'static [(&str, Home)], text: &str| {
            list.iter()
                .find(|(start, _)| text.starts_with(start))
                .map(|(_, home)| home)
        };
        let types = match listed(BY_NAME, name)
            .or_else(|| blocks.iter().find_map(|block| listed(BY_BLOCK, block)))
        {
            Some(Home::LeftOut(reason)) => {
                left_out.add(reason, name.into());
                continue;
            }
            Some(Home::Type(ty)) => vec![ty.to_string()],
            None => blocks.iter().filter_map(|block| type_in(block)).collect(),
        };
        if types.is_empty() {
            report.add(
                "of no known type; add each to xtask/src/opencl/homes.rs",
                name.into(),
            );
        }
        for ty in types {
            compare_enumerant(&ty, name, node, report)
                .with_context(|| format!("{name} in {}", path.display()))?;
        }
    }
    Ok(left_out)
}

/// Each `<enum>` in a block with this tag, and that block.
fn enumerants<'a>(
    registry: &'a Document<'a>,
    tag: &'a str,
) -> impl Iterator<Item = (Node<'a, 'a>, Node<'a, 'a>)> {
    let nodes = registry
        .descendants()
        .filter(|node| node.has_tag_name("enum"));
    nodes.filter_map(move |node| {
        Some((node, node.parent().filter(|block| block.has_tag_name(tag))?))
    })
}

/// Our name for the first C type in a comment.
fn type_in(comment: &str) -> Option<String> {
    comment
        .split(' ')
        .find_map(|word| word.strip_prefix("cl_"))
        .map(str::to_upper_camel_case)
}

fn compare_enumerant(ty: &str, name: &str, node: Node<'_, '_>, report: &mut Report) -> Result<()> {
    let (number, value) = match (node.attribute("bitpos"), node.attribute("value")) {
        (Some(bit), _) => (format!("1 << {bit}"), 1_i128.checked_shl(bit.parse()?)),
        (_, written) => (
            written.unwrap_or_default().into(),
            written.and_then(evaluate),
        ),
    };
    let value = value.with_context(|| format!("cannot read the number {number:?}"))?;
    let ident = name.trim_start_matches("CL_").to_upper_camel_case();
    let variant = Variant {
        name: name.into(),
        ident,
        number,
        options: vec![format!("rename = {name:?}")],
    };
    let Some(table) = table("opencl", ty) else {
        report.add(
            format!("a new type, opencl::{ty}, which also goes in `TABLES`"),
            variant.to_string(),
        );
        return Ok(());
    };
    match (
        number_of(table, name),
        table.entries().find(|entry| entry.value() == value),
    ) {
        // An unsigned type holds -1 as all ones.
        (Some(ours), _) if ours as u64 == value as u64 => {}
        (Some(ours), _) => report.add(
            format!("opencl::{ty} numbers differently"),
            format!("{variant} // it is {ours} here"),
        ),
        (None, Some(same)) => report.add(
            format!("opencl::{ty} lacks an alias"),
            format!("#[enumstr(alias = {name:?})] // on {}", same.name()),
        ),
        (None, None) => report.add(format!("opencl::{ty} lacks"), variant.to_string()),
    }
    Ok(())
}

/// The few forms of C that the registry uses.
fn evaluate(written: &str) -> Option<i128> {
    match written {
        "CL_FALSE" => Some(0),
        "CL_TRUE" => Some(1),
        _ if written.starts_with("((cl_") => evaluate(
            written
                .split_once(')')?
                .1
                .trim_end_matches(')')
                .trim()
                .trim_start_matches("0 "),
        ),
        _ => match written.strip_prefix("0x") {
            Some(digits) => i128::from_str_radix(digits, 16).ok(),
            None => written.replace(' ', "").parse().ok(),
        },
    }
}

fn compare_commands(registry: &Document<'_>, report: &mut Report) {
    let names = registry.descendants().filter(|node| {
        node.has_tag_name("name")
            && node
                .parent()
                .is_some_and(|parent| parent.has_tag_name("proto"))
    });
    let missing = names
        .filter_map(|name| name.text())
        .filter(|name| ApiFunction::from_str(name).is_err());
    let next = ApiFunction::iter()
        .map(|known| known.to_u32() + 1)
        .fold(0x1_0000, u32::max);
    for (name, number) in missing.zip(next..) {
        let ident = name.trim_start_matches("cl").to_upper_camel_case();
        let variant = Variant {
            name: name.into(),
            ident,
            number: format!("{number:#x}"),
            options: vec![format!("rename = {name:?}")],
        };
        report.add("opencl::ApiFunction lacks", variant.to_string());
    }
}
