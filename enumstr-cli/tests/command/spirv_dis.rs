//! `enumstr inspect` beside `spirv-dis`.

use std::fs;
use std::path::Path;
use std::process::Command;

use support::programs::{files_in, output, scratch_path};

use crate::{inspect, sample_modules};
use support::spirv_modules::{self, Builder};

#[test]
#[ignore = "needs spirv-dis, and Khronos' sample modules"]
fn agrees_on_the_samples() {
    for module in sample_modules() {
        compare(&module);
        compare_listing(&module);
    }
}

#[test]
#[ignore = "needs spirv-as, spirv-dis and glslang"]
fn agrees_on_fresh_modules() {
    let module = scratch_path("spv");
    for source in files_in("tests/data/spirv", "spvasm") {
        output(Command::new("spirv-as").arg(source).arg("-o").arg(&module));
        compare(&module);
        compare_listing(&module);
    }
    for source in files_in("tests/data/spirv", "glsl") {
        for debug in [None, Some("-g"), Some("-gVS")] {
            let options = ["--target-env", "vulkan1.3", "-o"];
            output(
                Command::new("glslang")
                    .arg(&source)
                    .args(debug)
                    .args(options)
                    .arg(&module),
            );
            compare(&module);
            compare_listing(&module);
        }
    }
}

#[test]
#[ignore = "needs spirv-dis"]
fn agrees_on_all_of_the_grammar() {
    let mut modules = spirv_modules::of_extended_sets();
    modules.extend([spirv_modules::of_opcodes(), spirv_modules::of_numbers()]);
    modules.extend((0..60).map(|generator| Builder::new(generator << 16 | 7, "DebugInfo")));

    let path = scratch_path("spv");
    for module in modules {
        fs::write(&path, module.bytes()).unwrap();
        compare(&path);
    }
}

#[track_caller]
fn compare(module: &Path) {
    let [ours, theirs] = [
        inspect().arg("--disassemble"),
        Command::new("spirv-dis").arg("--raw-id"),
    ]
    .map(|command| {
        let output = command.arg(module).output().unwrap();
        assert!(
            output.status.success(),
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    });
    let lines = |text| Vec::from_iter(<[u8]>::split(text, |&byte| byte == b'\n'));
    for (ours, theirs) in lines(&ours)
        .into_iter()
        .zip(lines(&theirs))
        .filter(|(ours, theirs)| ours != theirs)
    {
        assert_eq!(
            ours.escape_ascii().to_string(),
            theirs.escape_ascii().to_string(),
            "{}",
            module.display()
        );
    }
    assert_eq!(ours.len(), theirs.len(), "{}", module.display());
}

fn compare_listing(module: &Path) {
    let options = ["--raw-id", "--no-header", "--no-indent", "--no-color"];
    let theirs = output(Command::new("spirv-dis").args(options).arg(module));
    let ours = output(inspect().arg(module));
    for string in ours.lines().filter_map(|line| line.get(line.find('"')?..)) {
        assert!(theirs.contains(string), "{string} in {}", module.display());
    }

    let theirs: Vec<_> = without_strings(&theirs).lines().map(names_in).collect();
    let ours: Vec<_> = without_strings(&ours)
        .lines()
        .filter(|line| !line.starts_with(';'))
        .map(|line| with_sorted_masks(line.trim_end()))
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

/// The opcode and the enum operands.
fn names_in(line: &str) -> String {
    let is_name = |word: &&str| {
        !word.starts_with(['%', '=', '-'])
            && !word.starts_with("0x")
            && word.parse::<f64>().is_err()
    };
    let names: Vec<_> = line.split_whitespace().filter(is_name).collect();
    with_sorted_masks(
        &names
            .join(" ")
            .replace("OpSpecConstantOp ", "OpSpecConstantOp Op"),
    )
}

fn with_sorted_masks(line: &str) -> String {
    let sorted = line.split(' ').map(|operand| {
        let mut bits: Vec<_> = operand.split('|').collect();
        bits.sort_unstable();
        bits.join("|")
    });
    Vec::from_iter(sorted).join(" ")
}
