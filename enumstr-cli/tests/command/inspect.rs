//! What `enumstr inspect` does for every kind of file.

use std::fs::File;

use support::programs::{fails_with, file_of, output};

use crate::{inspect, inspect_bytes};

const CAPTURE: &str = "tests/data/replay/add.ireereplay";

#[test]
fn a_dash_is_standard_input() {
    let piped = output(inspect().arg("-").stdin(File::open(CAPTURE).unwrap()));
    assert!(piped.starts_with("0 session"), "{piped}");
    assert_eq!(piped, output(inspect().arg(CAPTURE)));
}

#[test]
fn another_kind_of_file_is_told_which_kinds_are_read() {
    for bytes in ["", "x", "; SPIR-V\n"] {
        fails_with(
            &mut inspect_bytes(bytes),
            "not a SPIR-V module, an AMDGPU code object, an offload bundle or an IREE replay file",
        );
    }
    fails_with(
        inspect().args(["--needs", CAPTURE]),
        "not a SPIR-V module, which",
    );
    fails_with(inspect().arg("no\nfile"), r"no\nfile: ");
    fails_with(&mut inspect(), "<FILE>");
}

#[test]
#[cfg(unix)] // The file has holes, and so takes no space.
fn a_file_past_the_limit_is_not_read() {
    let path = file_of("IRRP");
    File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_len((4 << 30) + 1)
        .unwrap();
    fails_with(inspect().arg(&path), "the limit is 4 GiB");
    std::fs::remove_file(path).unwrap();
}
