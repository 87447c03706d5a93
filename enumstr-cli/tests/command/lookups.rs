//! The command beside the reference tables and the docs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::Value;

use support::programs::{files_in, output};

use crate::enumstr;
use support::sources::sources;

/// rustdoc's search and the `enumstr` command must know an OpenCL type by the same C name.
#[test]
fn the_command_knows_each_c_name_of_an_opencl_type() {
    let listed = output(enumstr().args(["--types", "opencl"]));
    let listed = BTreeSet::from_iter(
        listed
            .split([' ', '(', ')', ','])
            .filter(|word| word.starts_with("cl_")),
    );
    let sources = sources("../enumstr/src/tables/opencl".as_ref());
    let aliases = sources
        .split("doc(alias = \"")
        .skip(1)
        .flat_map(|rest| rest.split('"').next());
    let mut documented = BTreeSet::from_iter(aliases.filter(|alias| alias.starts_with("cl_")));
    // These C types also hold other values, or share a table with another type.
    documented.extend([
        "cl_GLenum",
        "cl_int",
        "cl_sampler_properties",
        "cl_svm_mem_flags",
        "cl_version",
    ]);
    assert_eq!(listed, documented);
}

/// The `module`, `type` and `value` of each answer.
fn answers(words: impl IntoIterator<Item = String>) -> BTreeSet<String> {
    let printed = output(enumstr().args(["--json", "--"]).args(words));
    let answers: Vec<Value> = serde_json::from_str(&printed).unwrap();
    let key = |answer: &Value| {
        format!(
            "{}::{} {}",
            answer["module"], answer["type"], answer["value"]
        )
        .replace('"', "")
    };
    answers.iter().map(key).collect()
}

#[test]
fn every_name_and_number_is_found() {
    let mut types = BTreeMap::<String, Vec<[String; 2]>>::new();
    for path in files_in("../tests/tables/reference", "tsv")
        .iter()
        .filter(|path| !path.ends_with("opencl-info-types.tsv"))
    {
        let module = path.file_stem().unwrap().to_str().unwrap();
        for row in fs::read_to_string(path).unwrap().lines().skip(1) {
            let cells: Vec<_> = row.split('\t').collect();
            types
                .entry(format!("{module}::{}", cells[0]))
                .or_default()
                .push([cells[3].into(), cells[4].into()]);
        }
    }
    // `xtask` holds the types without a reference table to Khronos' files.
    for table in enumstr::tables() {
        let rows = types
            .entry(format!(
                "{}::{}",
                table.module().trim_start_matches("enumstr::"),
                table.name()
            ))
            .or_default();
        for entry in table.entries() {
            let names = [entry.name()]
                .into_iter()
                .chain(entry.aliases().iter().copied())
                .map(String::from);
            let in_khronos = table
                .display_in("khronos", entry.value())
                .map(|name| name.to_string());
            rows.extend(
                names
                    .chain(in_khronos)
                    .map(|name| [name, entry.value().to_string()]),
            );
        }
    }
    assert_eq!(types.len(), enumstr::tables().count());
    let mut expected_anywhere = BTreeSet::new();
    for (ty, rows) in &types {
        let expected: BTreeSet<_> = rows
            .iter()
            .map(|[_, number]| format!("{ty} {number}"))
            .collect();
        for column in 0..2 {
            let values: BTreeSet<_> = rows.iter().map(|row| row[column].clone()).collect();
            let found = answers([ty.clone()].into_iter().chain(values));
            assert_eq!(found, expected, "{ty}");
        }
        expected_anywhere.extend(expected);
    }
    // The first word is no type, so each name is looked for in every table.
    let names: BTreeSet<_> = types
        .values()
        .flatten()
        .map(|[name, _]| name.clone())
        .collect();
    let found = answers(["-54".into()].into_iter().chain(names));
    assert_eq!(expected_anywhere.difference(&found).next(), None);
}

#[test]
fn every_opencl_query_is_taken_for_one() {
    let reference = fs::read_to_string("../tests/tables/reference/opencl-info-types.tsv").unwrap();
    let rows = reference
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect::<Vec<_>>());
    let one_of_each_type: BTreeMap<_, _> = rows.map(|cells| (cells[0], cells[1])).collect();
    for query in one_of_each_type.values() {
        let run = enumstr().args([query, "1"]).output().unwrap();
        let printed = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
        // As two values, the name would get a line and the number several.
        assert_eq!(printed.lines().count(), 1, "{printed}");
    }
}
