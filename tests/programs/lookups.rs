//! The command beside the reference tables and the docs.

use std::collections::BTreeSet;

use crate::program::{output, program};
use crate::sources::sources;

/// rustdoc's search and the `enumstr` command must know an OpenCL type by the same C name.
#[test]
fn the_command_knows_each_c_name_of_an_opencl_type() {
    let listed = output(program("enumstr").args(["--types", "opencl"]));
    let listed = BTreeSet::from_iter(
        listed
            .split([' ', '(', ')', ','])
            .filter(|word| word.starts_with("cl_")),
    );
    let sources = sources("enumstr/src/tables/opencl".as_ref());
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
