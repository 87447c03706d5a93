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
