use std::fs;
use std::path::Path;
use std::process::Command;

use enumstr::amdgpu::{ElfFlags, Mach};

use support::programs::{fails_with, file_of, output, scratch_path};

use crate::{enumstr, inspect, inspect_bytes};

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
        output(&mut inspect_bytes(header(224, 0x53f))),
        "processor gfx90a\nflags 0x53f, gfx90a, xnack\ntarget ID gfx90a:sramecc-:xnack+\n"
    );
    assert_eq!(
        output(&mut inspect_bytes(header(224, 0xfe))),
        "processor 254\nflags 0xfe\n"
    );
}

#[test]
fn tells_the_settings_of_features_apart() {
    for (flags, names, target) in [
        (0xb3f, "xnack+, sramecc-", "sramecc-:xnack+"),
        (0xe3f, "xnack-, sramecc+", "sramecc+:xnack-"),
    ] {
        let mut header = header(224, flags);
        header[7..9].copy_from_slice(&[64, 3]);
        assert_eq!(
            output(&mut inspect_bytes(header)),
            format!(
                "processor gfx90a\ncode object version ELFABIVERSION_AMDGPU_HSA_V5\nflags {flags:#x}, gfx90a, {names}\ntarget ID gfx90a:{target}\n"
            ),
        );
    }
}

#[test]
fn refuses_other_files() {
    fails_with(&mut inspect_bytes("\x7fELF"), "the ELF header is cut");
    fails_with(&mut inspect_bytes(header(62, 0)), "its ELF machine is 62");
    fails_with(&mut inspect_bytes(&header(224, 0)[..40]), "ELF header");
}

#[test]
#[ignore = "needs llc-22 and llvm-readelf-22"]
fn agrees_with_llvm_readelf() {
    let object = scratch_path("o");
    for processor in ["gfx700", "gfx803", "gfx900", "gfx90a", "gfx1030"] {
        let target = [
            "-mtriple=amdgcn-amd-amdhsa",
            &format!("-mcpu={processor}"),
            "-filetype=obj",
        ];
        output(
            Command::new("llc-22")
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
        let expected = [
            vec![format!("processor {processor}"), "kernel kernel".into()],
            notes,
            relocations,
        ]
        .concat();
        let ours = output(inspect().arg(&object));
        let mut ours = Vec::from_iter(ours.lines());
        ours.drain(1..4);
        assert_eq!(ours, expected);
    }
    let whole = fs::read(object).unwrap();
    fails_with(
        &mut inspect_bytes(&whole[..whole.len() / 2]),
        "ELF section header",
    );
}

#[test]
#[ignore = "needs llvm-readelf-22"]
fn the_flags_agree_with_llvm_readelf() {
    let folder = scratch_path("headers");
    fs::create_dir_all(&folder).unwrap();
    let mut compared = 0;
    for (os_abi, version) in [0, 64, 65, 66]
        .into_iter()
        .flat_map(|os_abi| (0..=5).map(move |version| (os_abi, version)))
    {
        let features = |processor| {
            (0..16).map(move |features| processor | features << 8 | (features % 3) << 24)
        };
        let mut all = Vec::from_iter(Mach::iter().map(u32::from).chain([0xfe]).flat_map(features));
        // llvm-readelf reads the two flags of V2 as a processor.
        all.retain(|&flags| (os_abi, version) != (64, 0) || flags > 3);
        for (file, flags) in all.iter().enumerate() {
            let mut header = header(224, 0);
            header[7..9].copy_from_slice(&[os_abi, version]);
            header[48..52].copy_from_slice(&flags.to_le_bytes());
            fs::write(folder.join(file.to_string()), header).unwrap();
        }
        let files = (0..all.len()).map(|file| file.to_string());
        let headers = output(
            Command::new("llvm-readelf-22")
                .arg("--file-header")
                .args(files)
                .current_dir(&folder),
        );
        let lines = Vec::from_iter(
            headers
                .lines()
                .filter_map(|line| line.trim().strip_prefix("Flags:")),
        );
        assert_eq!(lines.len(), all.len());
        for (line, flags) in lines.into_iter().zip(all) {
            let theirs = line.split_once(", ").map_or("", |(_, names)| names);
            let ours = |flags| ElfFlags::new(os_abi, version, flags).to_string();
            // It leaves out a processor that only we know.
            let knows_processor = theirs.starts_with(&Mach::open(flags & 0xff).to_string());
            assert_eq!(
                ours(if knows_processor {
                    flags
                } else {
                    flags & !0xff
                }),
                theirs,
                "{os_abi} {version} {flags:#x}"
            );
            compared += usize::from(knows_processor);
        }
    }
    assert_eq!(
        compared,
        4 * 5 * 16 * 69 - 3,
        "llvm-readelf 22 knows 69 processors"
    );
}

#[test]
#[ignore = "needs llc-22 and llvm-readelf-22"]
fn the_target_id_is_that_of_the_note() {
    let object = scratch_path("o");
    for (processor, features) in [
        ("gfx803", ""),
        ("gfx900", "+xnack"),
        ("gfx90a", ""),
        ("gfx90a", "-xnack,+sramecc"),
        ("gfx942", "+xnack,-sramecc"),
        ("gfx908", "-sramecc"),
        ("gfx1100", ""),
        ("gfx9-generic", "-xnack"),
    ] {
        for version in if processor.ends_with("generic") {
            6..=6
        } else {
            4..=6
        } {
            let options = [
                format!("-mcpu={processor}"),
                format!("-mattr={features}"),
                format!("--amdhsa-code-object-version={version}"),
            ];
            let rest = [
                "-mtriple=amdgcn-amd-amdhsa",
                "-filetype=obj",
                "tests/data/amdgpu/kernel.ll",
                "-o",
            ];
            output(Command::new("llc-22").args(options).args(rest).arg(&object));
            let notes = readelf(&["--notes"], &object);
            let target = notes
                .split("amdgcn-amd-amdhsa--")
                .nth(1)
                .unwrap()
                .lines()
                .next()
                .unwrap()
                .trim_end_matches('\'');
            let ours = output(inspect().arg(&object));
            assert!(
                ours.contains(&format!("_V{version}\n"))
                    && ours.contains(&format!("target ID {target}\n")),
                "{target}: {ours}"
            );
        }
    }
}

#[test]
#[ignore = "needs llc-14, as later versions cannot write V2"]
fn version_2_has_its_processor_in_a_note() {
    let object = scratch_path("o");
    for (processor, features) in [
        ("gfx701", ""),
        ("gfx803", ""),
        ("gfx900", "-xnack"),
        ("gfx900", "+xnack"),
        ("gfx906", "+xnack"),
        ("gfx90c", "-xnack"),
    ] {
        let options = [
            "-mtriple=amdgcn-amd-amdhsa",
            "--amdhsa-code-object-version=2",
            "-filetype=obj",
            "tests/data/amdgpu/kernel.ll",
        ];
        let target = [format!("-mcpu={processor}"), format!("-mattr={features}")];
        output(
            Command::new("llc-14")
                .args(options)
                .args(target)
                .arg("-o")
                .arg(&object),
        );
        // Older compilers left `e_flags` at 0.
        let mut bytes = fs::read(&object).unwrap();
        bytes[48..52].fill(0);
        for ours in [
            output(inspect().arg(&object)),
            output(&mut inspect_bytes(bytes)),
        ] {
            assert!(
                ours.starts_with(&format!("processor {processor}\n"))
                    && ours.contains("\nkernel kernel\n")
                    && !ours.contains("trap"),
                "{ours}"
            );
        }
    }
}

#[test]
#[ignore = "needs clang-23"]
fn a_target_id_has_exactly_the_features_that_clang_accepts() {
    let is_accepted = |target: &str| {
        let options = [
            "--target=amdgcn-amd-amdhsa",
            "-nogpulib",
            "-fsyntax-only",
            "-xc",
            "-",
        ];
        let run = Command::new("clang-23")
            .args(options)
            .arg(format!("-mcpu={target}"))
            .output();
        run.unwrap().status.success()
    };
    let mut unknown = Vec::new();
    for processor in Mach::iter().filter(|processor| processor.to_str().starts_with("gfx")) {
        // Both features are on.
        let target = ElfFlags::new(64, 4, 0xf00 | processor.to_u32())
            .target_id()
            .unwrap()
            .to_string();
        if !is_accepted(processor.to_str()) {
            unknown.push(processor);
            continue;
        }
        assert!(is_accepted(&target), "{target}");
        for feature in [":xnack+", ":sramecc+"] {
            assert_eq!(
                target.contains(feature),
                is_accepted(&format!("{processor}{feature}")),
                "{target}"
            );
        }
    }
    assert_eq!(unknown, [Mach::Gfx940, Mach::Gfx941, Mach::Gfx1250Strict]);
}

#[test]
#[ignore = "needs clang-23"]
fn the_command_gives_the_e_flags_that_clang_writes() {
    let (source, object) = (file_of(""), scratch_path("o"));
    let unknown = [Mach::Gfx940, Mach::Gfx941, Mach::Gfx1250Strict];
    let processors = Mach::iter()
        .filter(|processor| processor.to_str().starts_with("gfx") && !unknown.contains(processor));
    // Both features are left open, and then xnack is off and sramecc on.
    for flags in processors
        .flat_map(|processor| [0x500, 0xe00].map(|features| features | processor.to_u32()))
    {
        let target = ElfFlags::new(64, 4, flags).target_id().unwrap().to_string();
        let options = ["--target=amdgcn-amd-amdhsa", "-nogpulib", "-c", "-xc", "-o"];
        output(
            Command::new("clang-23")
                .args(options)
                .args([&object, &source])
                .arg(format!("-mcpu={target}")),
        );
        let written = u32::from_le_bytes(fs::read(&object).unwrap()[48..52].try_into().unwrap());
        let ours = output(enumstr().args(["e_flags", &target]));
        assert!(
            ours.ends_with(&format!("({written:#x})\n")),
            "{target} is {written:#x}: {ours}"
        );
    }
}

/// Reading the symbol table again for each section would take minutes here.
#[test]
#[ignore = "needs llvm-mc-22"]
fn each_of_many_sections_has_its_relocation() {
    const FUNCTIONS: usize = 20_000;
    let (source, object) = (scratch_path("s"), scratch_path("o"));
    let function = |at| format!(".section .text.f{at},\"ax\"\n.quad target{at}\n");
    fs::write(&source, String::from_iter((0..FUNCTIONS).map(function))).unwrap();
    let options = [
        "-triple=amdgcn-amd-amdhsa",
        "-mcpu=gfx900",
        "-filetype=obj",
        "-o",
    ];
    output(
        Command::new("llvm-mc-22")
            .args(options)
            .arg(&object)
            .arg(&source),
    );
    let printed = output(inspect().arg(&object));
    assert_eq!(printed.matches("R_AMDGPU_ABS64").count(), FUNCTIONS);
    assert!(printed.contains("target19999"));
}

fn readelf(options: &[&str], object: &Path) -> String {
    output(Command::new("llvm-readelf-22").args(options).arg(object))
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
