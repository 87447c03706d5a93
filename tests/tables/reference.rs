//! Each type holds the rows of its reference table. `xtask` holds SPIR-V and OpenCL to upstream, so
//! their rows are only those of the first release.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

use enumstr::opencl::ErrorCode;

use support::rows::{MODULES, rows};

#[derive(Debug, Default, PartialEq)]
struct Contents<'a> {
    is_set: bool,
    printed: BTreeSet<(i128, &'a str)>,
    only_parsed: BTreeSet<(i128, &'a str)>,
}

#[test]
fn each_type_has_its_rows() {
    let mut expected = BTreeMap::<_, Contents>::new();
    for (module, table) in MODULES {
        for [ty, kind, _, name, value, role, _, _] in rows(table) {
            let contents = expected
                .entry(format!("enumstr::{module}::{ty}"))
                .or_default();
            contents.is_set = kind == "flags";
            let names = match role {
                "alias" | "khronos" => &mut contents.only_parsed,
                _ => &mut contents.printed,
            };
            names.insert((value.parse().unwrap(), name));
        }
    }
    for table in enumstr::tables() {
        let mut contents = Contents {
            is_set: table.is_set(),
            ..Contents::default()
        };
        for entry in table.entries() {
            contents.printed.insert((entry.value(), entry.name()));
            contents
                .only_parsed
                .extend(entry.aliases().iter().map(|alias| (entry.value(), *alias)));
        }
        let path = format!("{}::{}", table.module(), table.name());
        let rows = expected.remove(&path);
        if !matches!(table.module(), "enumstr::spirv" | "enumstr::opencl") {
            assert_eq!(Some(contents), rows, "{path}");
        } else if let Some(rows) = rows {
            contents.printed.retain(|row| rows.printed.contains(row));
            contents
                .only_parsed
                .retain(|row| rows.only_parsed.contains(row));
            assert_eq!(contents, rows, "{path}");
        }
    }
    assert_eq!(expected, BTreeMap::new());
}

#[test]
fn sets_are_declared_in_print_order() {
    for (module, table) in MODULES {
        let rows = rows(table);
        let sets = enumstr::tables().filter(|set| set.is_set() && set.module().ends_with(module));
        for set in sets {
            let singles = rows
                .iter()
                .filter(|[ty, _, _, _, _, role, _, _]| *ty == set.name() && *role == "name");
            let declared = set
                .entries()
                .filter(|entry| entry.value().count_ones() == 1);
            let singles = Vec::from_iter(singles.map(|row| row[3]));
            let declared = declared
                .map(|entry| entry.name())
                .filter(|name| singles.contains(name));
            assert_eq!(Vec::from_iter(declared), singles);
        }
    }
}

#[test]
fn an_opencl_status_is_an_error() {
    let errors: [Box<dyn Error>; 2] = [
        ErrorCode::InvalidValue.into(),
        ErrorCode::open(-9999).into(),
    ];
    assert_eq!(
        errors.map(|error| error.to_string()),
        ["CL_INVALID_VALUE", "-9999"]
    );
}

#[test]
fn only_success_passes_the_check() {
    assert_eq!(
        [0, -30, 1].map(ErrorCode::check),
        [
            Ok(()),
            Err(ErrorCode::InvalidValue.into()),
            Err(ErrorCode::open(1))
        ]
    );
}
