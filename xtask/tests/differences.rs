//! The check fails on each kind of change upstream, and says what to paste.

use std::fs;
use std::path::Path;
use std::process::Command;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &target);
        } else {
            fs::write(target, fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

#[track_caller]
fn reports(file: &str, [old, new]: [&str; 2], expected: &str) {
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(std::thread::current().name().unwrap());
    copy("../../shared/upstream".as_ref(), &folder);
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
fn spirv() {
    let core = "spirv/spirv.core.grammar.json";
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
        "spirv/spir-v.xml",
        [r#"value="51""#, r#"value="52""#],
        "ApilatosbaApilaJaiCompiler = 52,",
    );
}

#[test]
fn opencl() {
    let registry = "opencl/cl.xml";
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
