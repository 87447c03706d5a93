use std::fs;
use std::path::Path;
use std::process::Command;

use crate::program::{example, example_on, fails_with, output, scratch_path};

/// A 64-bit ELF header with nothing after it.
fn header(machine: u8, flags: u16) -> [u8; 64] {
    let mut header = [0; 64];
    header[..7].copy_from_slice(b"\x7fELF\x02\x01\x01");
    header[18] = machine;
    header[48..50].copy_from_slice(&flags.to_le_bytes());
    header
}

#[test]
fn reads_the_processor_from_the_low_byte_of_the_flags() {
    assert_eq!(
        output(&mut example_on("amdgpu_object", header(224, 0x53f))),
        "processor gfx90a\n"
    );
    assert_eq!(
        output(&mut example_on("amdgpu_object", header(224, 0xfe))),
        "processor 254\n"
    );
}

#[test]
fn refuses_other_files() {
    fails_with(&mut example_on("amdgpu_object", "text"), "not an ELF file");
    fails_with(
        &mut example_on("amdgpu_object", header(62, 0)),
        "its ELF machine is 62",
    );
    fails_with(
        &mut example_on("amdgpu_object", &header(224, 0)[..40]),
        "ELF header",
    );
}

#[test]
#[ignore = "needs llc and llvm-readelf"]
fn agrees_with_llvm_readelf() {
    let object = scratch_path("o");
    for processor in ["gfx700", "gfx803", "gfx900", "gfx90a", "gfx1030"] {
        let target = [
            "-mtriple=amdgcn-amd-amdhsa",
            &format!("-mcpu={processor}"),
            "-filetype=obj",
        ];
        output(
            Command::new("llc")
                .args(target)
                .args(["tests/data/amdgpu/kernel.ll", "-o"])
                .arg(&object),
        );

        let (notes, relocations) = (notes(&object), relocations(&object));
        assert!(!notes.is_empty() && relocations.len() >= 3);
        let header = readelf(&["--file-header", "--elf-output-style=LLVM"], &object);
        assert!(header.contains(&format!(
            "EF_AMDGPU_MACH_AMDGCN_{} ",
            processor.to_uppercase()
        )));
        let expected = [vec![format!("processor {processor}")], notes, relocations].concat();
        assert_eq!(
            Vec::from_iter(output(example("amdgpu_object").arg(&object)).lines()),
            expected
        );
    }
    let whole = fs::read(object).unwrap();
    fails_with(
        &mut example_on("amdgpu_object", &whole[..whole.len() / 2]),
        "ELF section header",
    );
}

fn readelf(options: &[&str], object: &Path) -> String {
    output(Command::new("llvm-readelf").args(options).arg(object))
}

fn hex(digits: &str) -> i64 {
    i64::from_str_radix(digits.trim_start_matches("0x"), 16).unwrap()
}

fn notes(object: &Path) -> Vec<String> {
    let note = |line: &str| match Vec::from_iter(line.split_whitespace())[..] {
        [owner, size, kind, ..] if kind.starts_with("NT_") => {
            Some(format!("note {owner} {kind} {} bytes", hex(size)))
        }
        _ => None,
    };
    readelf(&["--notes"], object)
        .lines()
        .filter_map(note)
        .collect()
}

fn relocations(object: &Path) -> Vec<String> {
    let listing = readelf(&["--relocations"], object);
    let (mut section, mut relocations) = ("", Vec::new());
    for line in listing.lines() {
        match Vec::from_iter(line.split_whitespace())[..] {
            ["Relocation", "section", name, ..] => section = name.trim_matches('\''),
            [offset, _, kind, _, symbol, sign, addend] => {
                let (offset, addend) = (hex(offset), hex(addend));
                relocations.push(format!(
                    "relocation {section} {offset:#x} {kind} {symbol} {sign}{addend}"
                ));
            }
            _ => {}
        }
    }
    relocations
}
