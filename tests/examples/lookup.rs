use crate::program::{example, fails_with, output};

fn lookup(args: &[&str]) -> String {
    output(example("lookup").args(args))
}

#[test]
fn finds_a_number_or_a_name_in_a_type() {
    assert_eq!(
        lookup(&["ErrorCode", "-30"]),
        "opencl::ErrorCode CL_INVALID_VALUE = -30\n"
    );
    assert_eq!(
        lookup(&["ErrorCode", "-9999"]),
        "opencl::ErrorCode (no name) = -9999\n"
    );
    assert_eq!(
        lookup(&["Capability", "Shader"]),
        "spirv::Capability Shader = 1\n"
    );
    assert_eq!(
        lookup(&["MemFlags", "0x21"]),
        "opencl::MemFlags CL_MEM_READ_WRITE|CL_MEM_COPY_HOST_PTR = 33 (0x21)\n"
    );
}

#[test]
fn lists_each_type_of_that_name() {
    let (both, spirv) = (lookup(&["Scope"]), lookup(&["spirv::Scope"]));
    assert!(spirv.starts_with("spirv::Scope CrossDevice = 0\n"));
    assert_eq!(spirv.lines().count(), 7);
    assert!(
        both.ends_with(&spirv) && both.starts_with("amdgpu::Scope "),
        "{both}"
    );
}

#[test]
fn searches_every_table() {
    assert_eq!(
        lookup(&["-30"]),
        "opencl::ErrorCode CL_INVALID_VALUE = -30\n"
    );
    let found = lookup(&["Geometry"]);
    assert!(
        found.contains("Capability Geometry = 2\n")
            && found.contains("ExecutionModel Geometry = 3\n")
    );
}

#[test]
fn a_slip_gets_a_suggestion() {
    for (args, cause) in [
        (&["Capability", "Shadr"][..], r#"did you mean "Shader"?"#),
        (&["Capabilty", "Shader"], r#"did you mean "Capability"?"#),
        (&["CL_INVALID_VALU"], r#"did you mean "CL_INVALID_VALUE"?"#),
        (&["a\nb"], r#"no table has "a\nb""#),
        (&[], "required"),
    ] {
        fails_with(example("lookup").args(args), cause);
    }
}

#[test]
fn takes_a_negative_number_as_a_debugger_shows_it() {
    for bits in ["0xffffffe2", "4294967266", "0xffffffffffffffe2"] {
        assert_eq!(
            lookup(&["ErrorCode", bits]),
            "opencl::ErrorCode CL_INVALID_VALUE = -30\n"
        );
    }
    fails_with(
        example("lookup").args(["ErrorCode", "0x1ffffffe2"]),
        "out of range",
    );
}

#[test]
fn finds_the_names_that_hold_a_text() {
    let found = lookup(&["compute_units"]);
    assert!(found.contains("opencl::DeviceInfo CL_DEVICE_MAX_COMPUTE_UNITS = 4098 (0x1002)\n"));
    assert!(
        found.lines().count() > 1 && found.lines().all(|line| line.contains("COMPUTE_UNITS")),
        "{found}"
    );
}

#[test]
fn a_long_argument_is_no_name() {
    let long = "x".repeat(10_000);
    fails_with(example("lookup").arg(&long), "no table has");
    fails_with(example("lookup").args([&long, "1"]), "unknown type");
}
