use std::fs;

use support::programs::{fails_with, file_of, files_in, output};

use crate::example;

const SMALL: &str = include_str!("data/visa/visa-small.yaml");

/// Its data, with the keys in their order.
fn normalised(yaml: &str) -> String {
    yaml_serde::to_string(&yaml_serde::from_str::<yaml_serde::Value>(yaml).unwrap()).unwrap()
}

#[test]
fn prints_each_sections_symbols_and_relocations() {
    let expected = r#"Constant: 4 bytes and 0 zeroed, alignment 4
  symbol S_GLOBAL_VAR_CONST "answer" at 0, size 4
Global: 8 bytes and 16 zeroed, alignment 8
  symbol S_GLOBAL_VAR "answer.ptr" at 0, size 8
  relocation R_SYM_ADDR "answer" at 0
"#;
    let as_saved = [
        SMALL.to_owned(),
        SMALL.replace('\n', "\r\n"),
        format!("\u{feff}{SMALL}"),
        SMALL.trim_end().to_owned(),
    ];
    for text in as_saved {
        assert_eq!(output(example("runtime_info").arg(file_of(text))), expected);
    }
}

#[test]
fn writes_the_same_data_again() {
    for file in files_in("tests/examples/data/visa", "yaml") {
        let written = output(example("runtime_info").arg("--yaml").arg(&file));
        assert_eq!(
            normalised(&written),
            normalised(&fs::read_to_string(file).unwrap())
        );
    }
}

#[test]
fn an_error_gives_its_cause_and_line() {
    let misspelt = SMALL.replace("S_GLOBAL_VAR_CONST", "S_GLOBAL_VAR_CONT");
    fails_with(
        example("runtime_info").arg(file_of(misspelt)),
        r#"did you mean "S_GLOBAL_VAR_CONST"? at line 9"#,
    );

    let broken = SMALL.replace("R_SYM_ADDR\n        ", "");
    fails_with(
        example("runtime_info").arg(file_of(broken)),
        "line 24: r_type has no value",
    );
    fails_with(example("runtime_info").arg(file_of("")), "ModuleInfo");
    fails_with(example("runtime_info").arg("no-such.yaml"), "no-such.yaml");
}

#[test]
fn deep_brackets_are_refused() {
    for unit in ["[", "{a: ", "[\n", r#"["]", "#] {
        fails_with(
            example("runtime_info").arg(file_of(unit.repeat(80_000))),
            "nested more than 128 deep",
        );
    }
}
