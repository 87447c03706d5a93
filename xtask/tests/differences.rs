//! The check fails on each kind of change upstream, and says what to paste.

#[path = "../src/places.rs"]
mod places;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::places::Places;

/// Lays Khronos' files out as in clones of their repositories.
fn copy_upstream(folder: &Path) {
    let upstream =
        env::var_os("ENUMSTR_UPSTREAM").expect("ENUMSTR_UPSTREAM is set, as by `.ci/run upstream`");
    let (from, to) = (
        Places::in_folder(upstream.as_ref()),
        Places::in_clones(folder),
    );
    let grammars = fs::read_dir(from.grammars).unwrap().map(Result::unwrap);
    let grammars = grammars
        .filter(|entry| entry.path().is_file())
        .map(|entry| (entry.path(), to.grammars.join(entry.file_name())));
    for (from, to) in grammars.chain([(from.generators, to.generators), (from.opencl, to.opencl)]) {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::write(to, fs::read(from).unwrap()).unwrap();
    }
}

#[track_caller]
fn reports(file: &str, [old, new]: [&str; 2], expected: &str) {
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(std::thread::current().name().unwrap());
    copy_upstream(&folder);
    let text = fs::read_to_string(folder.join(file)).unwrap();
    assert!(text.contains(old), "{old}");
    fs::write(folder.join(file), text.replacen(old, new, 1)).unwrap();

    let output = Command::new(env!("CARGO_BIN_EXE_enumstr-xtask"))
        .arg("--check")
        .arg(folder)
        .output()
        .unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(
        output.status.code() == Some(1) && printed.contains(expected),
        "{printed}"
    );
}

#[test]
#[ignore = "needs Khronos' files"]
fn spirv() {
    let core = "SPIRV-Headers/include/spirv/unified1/spirv.core.grammar.json";
    let start = r#""instructions" : ["#;
    let added = format!(r#"{start}{{"opname": "OpNew", "opcode": 9}},"#);
    reports(
        core,
        [start, &added],
        "// spirv::Opcode lacks\n    /// `OpNew` = 9\n    OpNew = 9,\n",
    );
    reports(
        core,
        [r#""opcode" : 61"#, r#""opcode" : 9"#],
        "OpLoad = 9, // OpLoad is 61 here",
    );
    reports(
        core,
        [r#""OpLoad""#, r#""OpFetch""#],
        r#"rename(khronos = "OpFetch"))] // on OpLoad"#,
    );
    reports(
        core,
        [r#""OpSDotKHR""#, r#""OpSDotEXT""#],
        r#"alias = "OpSDotEXT")] // on OpSDot"#,
    );
    reports(
        core,
        ["SPV_KHR_multiview", "SPV_KHR_new"],
        "SPV_KHR_new = 0x100",
    );
    reports(
        core,
        [r#""Pointer""#, r#""Address""#],
        "generated/instructions.rs",
    );
    reports(core, [start, "["], "spirv.core.grammar.json: ");
    reports(
        "SPIRV-Headers/include/spirv/spir-v.xml",
        [r#"value="51""#, r#"value="52""#],
        "ApilatosbaApilaJaiCompiler = 52,",
    );
}

#[test]
#[ignore = "needs Khronos' files"]
fn opencl() {
    let registry = "OpenCL-Docs/xml/cl.xml";
    reports(
        registry,
        [r#"value="0x1002""#, r#"value="0x9999""#],
        "opencl::DeviceInfo numbers differently",
    );
    reports(
        registry,
        ["<name>clFinish<", "<name>clFinishAll<"],
        "FinishAll = 0x100",
    );
    reports(
        registry,
        [r#"name="CL_MEM_RESERVED0_ARM""#, r#"name="CL_MEM_NEW""#],
        "MemNew = 1 << 32,",
    );
    reports(
        registry,
        [r#"name="CL_YV12""#, r#"name="CL_NEW""#],
        "of no known type",
    );
}
