//! `HsaStatus` and `HipError`. `reference.rs` checks each of their rows.

use std::error::Error;
use std::fs;
use std::process::Command;

use enumstr::Value;
use enumstr::amdgpu::{HipError, HsaStatus};

use support::programs::{file_of, output, scratch_path};

#[test]
fn a_status_is_an_error() {
    let errors: [Box<dyn Error>; 4] = [
        HsaStatus::InvalidArgument.into(),
        HsaStatus::open(7).into(),
        HipError::from_str("hipErrorMemoryAllocation")
            .unwrap()
            .into(),
        HipError::open(11).into(),
    ];
    assert_eq!(
        errors.map(|error| error.to_string()),
        [
            "HSA_STATUS_ERROR_INVALID_ARGUMENT",
            "7",
            "hipErrorOutOfMemory",
            "11"
        ]
    );
}

/// The headers are older than our tables, so we may have more names than they do.
#[test]
#[ignore = "needs cc, and the headers of libhsa-runtime-dev and libamdhip64-dev"]
fn each_status_in_the_headers_has_its_number() {
    let hsa = [
        "hsa/hsa.h",
        "hsa/hsa_ext_amd.h",
        "hsa/hsa_ext_finalize.h",
        "hsa/hsa_ext_image.h",
    ];
    for (table, headers, starts, at_least) in [
        (
            HsaStatus::TABLE,
            &hsa[..],
            ["HSA_STATUS_", "HSA_EXT_STATUS_"],
            50,
        ),
        (
            HipError::TABLE,
            &["hip/hip_runtime_api.h"],
            ["hipSuccess", "hipError"],
            70,
        ),
    ] {
        let includes = String::from_iter(
            headers
                .iter()
                .map(|header| format!("#include <{header}>\n")),
        );
        let cc = |source: &str| {
            let mut cc = Command::new("cc");
            cc.args(["-D__HIP_PLATFORM_AMD__", "-xc"])
                .arg(file_of(source));
            cc
        };
        let declarations = output(cc(&includes).arg("-E"));
        let words = declarations.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let mut names =
            Vec::from_iter(words.filter(|word| starts.iter().any(|start| word.starts_with(start))));
        // A parameter, the type, and a mark for the end of the enum.
        names.retain(|name| !["hipError", "hipError_t", "hipErrorTbd"].contains(name));
        names.sort_unstable();
        names.dedup();
        assert!(names.len() >= at_least, "{names:?}");

        let prints = String::from_iter(
            names
                .iter()
                .map(|name| format!("printf(\"%d\\n\", {name});")),
        );
        let program = scratch_path("exe");
        output(
            cc(&format!(
                "#include <stdio.h>\n{includes}int main() {{ {prints} }}"
            ))
            .arg("-o")
            .arg(&program),
        );
        let ours = names
            .iter()
            .map(|name| format!("{}\n", table.parse(name).unwrap()));
        assert_eq!(String::from_iter(ours), output(&mut Command::new(&program)));
        fs::remove_file(program).unwrap();
    }
}
