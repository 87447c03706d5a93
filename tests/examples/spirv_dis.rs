//! `spirv_inspect` beside `spirv-dis`.

use std::path::Path;
use std::process::Command;

use crate::program::{example, files_in, output, scratch_path};

const DECODED: &str = "OpCapability OpSource OpMemoryModel OpEntryPoint OpExecutionMode OpDecorate \
    OpMemberDecorate OpTypePointer OpTypeImage OpVariable OpFunction OpLoopMerge OpSelectionMerge \
    OpLoad OpStore";

#[test]
#[ignore = "needs spirv-dis, and sample modules in ../shared/samples/spirv"]
fn agrees_on_the_samples() {
    files_in("../shared/samples/spirv", "spv")
        .iter()
        .for_each(|module| compare(module));
}

#[test]
#[ignore = "needs spirv-as, spirv-dis and glslang"]
fn agrees_on_fresh_modules() {
    let module = scratch_path("spv");
    for source in files_in("tests/data/spirv", "spvasm") {
        output(Command::new("spirv-as").arg(source).arg("-o").arg(&module));
        compare(&module);
    }
    for source in files_in("tests/data/spirv", "glsl") {
        let options = ["-g", "--target-env", "vulkan1.3", "-o"];
        output(
            Command::new("glslang")
                .arg(source)
                .args(options)
                .arg(&module),
        );
        compare(&module);
    }
}

fn compare(module: &Path) {
    let options = ["--raw-id", "--no-header", "--no-indent", "--no-color"];
    let theirs = without_strings(&output(Command::new("spirv-dis").args(options).arg(module)));
    let theirs: Vec<_> = theirs.lines().map(names_in).collect();
    let ours = output(example("spirv_inspect").arg(module));
    let ours: Vec<_> = ours
        .lines()
        .filter(|line| !line.starts_with(';'))
        .map(with_sorted_masks)
        .collect();
    for (index, (ours, theirs)) in ours.iter().zip(&theirs).enumerate() {
        assert_eq!(ours, theirs, "instruction {index} of {}", module.display());
    }
    assert!(
        !ours.is_empty() && ours.len() == theirs.len(),
        "{}",
        module.display()
    );
}

/// A string may span lines, and hold anything.
fn without_strings(listing: &str) -> String {
    let unescaped = listing.replace(r"\\", "").replace(r#"\""#, "");
    unescaped.split('"').step_by(2).collect()
}

/// The opcode, and the enum operands of those that `spirv_inspect` decodes.
fn names_in(line: &str) -> String {
    let is_name = |word: &&str| !word.starts_with(['%', '=', '-']) && word.parse::<f64>().is_err();
    let mut names: Vec<_> = line.split_whitespace().filter(is_name).collect();
    if !DECODED.split(' ').any(|opcode| opcode == names[0]) {
        names.truncate(1);
    }
    with_sorted_masks(&names.join(" "))
}

fn with_sorted_masks(line: &str) -> String {
    let sorted = line.split(' ').map(|operand| {
        let mut bits: Vec<_> = operand.split('|').collect();
        bits.sort_unstable();
        bits.join("|")
    });
    Vec::from_iter(sorted).join(" ")
}
