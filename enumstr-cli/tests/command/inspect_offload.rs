//! Offload bundles, and the host's files that hold them.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use flate2::write::ZlibEncoder;
use support::programs::{fails_with, file_of, output, run, scratch_path};

use crate::{inspect, inspect_bytes};

/// What `clang` below writes with `--cuda-device-only --offload-compress`.
const ZSTD: &[u8] = include_bytes!("../data/offload/zstd.hipfb");
/// What `OffloadBinary::write` of LLVM 23 makes of two images, each only the magic number of bitcode.
const BINARY: &[u8] = include_bytes!("../data/offload/version_2.bin");

const IDS: [&str; 3] = [
    "host-x86_64-unknown-linux-gnu-",
    "hipv4-amdgcn-amd-amdhsa--gfx1100",
    "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-",
];

fn plain() -> Vec<u8> {
    let mut bundle = Vec::new();
    let mut decoder = ruzstd::decoding::StreamingDecoder::new(&ZSTD[32..]).unwrap();
    decoder.read_to_end(&mut bundle).unwrap();
    bundle
}

/// With the header of version 1. clang chooses zlib only if it was built without zstd.
fn zlib() -> Vec<u8> {
    let header = [b"CCOB\x01\0\0\0", &ZSTD[16..20], &ZSTD[24..32]].concat();
    let mut encoder = ZlibEncoder::new(header, Default::default());
    encoder.write_all(&plain()).unwrap();
    encoder.finish().unwrap()
}

fn after<'a>(start: &str, printed: &'a str) -> Vec<&'a str> {
    Vec::from_iter(printed.lines().filter_map(|line| line.strip_prefix(start)))
}

fn ids(printed: &str) -> Vec<&str> {
    let entries = after("entry ", printed).into_iter();
    Vec::from_iter(entries.map(|entry| entry.split_once(": ").unwrap().0))
}

#[test]
fn a_bundle_shows_each_code_object_however_it_is_compressed() {
    for (bytes, title) in [
        (plain(), "offload bundle\n"),
        (ZSTD.into(), "offload bundle, compressed with zstd\n"),
        (zlib(), "offload bundle, compressed with zlib\n"),
    ] {
        let printed = output(&mut inspect_bytes(bytes));
        assert!(printed.starts_with(title), "{printed}");
        assert_eq!(ids(&printed), IDS);
        assert_eq!(
            after("  target ID ", &printed),
            ["gfx1100", "gfx90a:xnack-"]
        );
        assert_eq!(
            after("  kernel ", &printed),
            ["fill", "_Z5scalePf"].repeat(2)
        );
    }
}

#[test]
fn bitcode_is_only_named() {
    assert_eq!(
        output(&mut inspect_bytes(BINARY)),
        "offload binary\nentry amdgcn-amd-amdhsa--gfx1100: LLVM bitcode, 4 bytes\n\
         entry amdgcn-amd-amdhsa--gfx90a:xnack-: LLVM bitcode, 4 bytes\n"
    );
}

#[test]
fn bundles_may_follow_one_another() {
    let joined = [&zlib(), &[0; 9][..], ZSTD, &plain(), &[0]].concat();
    assert_eq!(ids(&output(&mut inspect_bytes(joined))), IDS.repeat(3));
    fails_with(
        &mut inspect_bytes([ZSTD, b"text"].concat()),
        "no known magic number",
    );
}

#[test]
fn a_false_size_is_refused() {
    let with = |bytes: &[u8], at: usize, number: u64| {
        inspect_bytes([&bytes[..at], &number.to_le_bytes(), &bytes[at + 8..]].concat())
    };
    for claim in [(4 << 30) + 1, u64::MAX] {
        fails_with(&mut with(ZSTD, 16, claim), "the limit for a file is 4 GiB");
    }
    for claim in [100, 4 << 30] {
        fails_with(&mut with(ZSTD, 16, claim), "a size differs");
    }
    fails_with(&mut with(ZSTD, 24, 0), "its hash differs");
    // The count of entries, and then the offset, the size and the length of the ID of the first.
    let plain = plain();
    for at in [24, 32, 40, 48] {
        fails_with(&mut with(&plain, at, u64::MAX), "damaged");
    }
    fails_with(
        &mut with(&plain, 40, plain.len() as u64 - 4096),
        "its entries overlap",
    );
    fails_with(&mut with(BINARY, 8, 0), "damaged");
}

#[test]
fn a_cut_or_mutated_copy_gets_one_line() {
    let mut rng = fastrand::Rng::with_seed(1);
    for whole in [plain(), ZSTD.into(), zlib(), BINARY.into()] {
        let original = output(&mut inspect_bytes(&whole));
        for _ in 0..40 {
            // Half of the faults are in the header.
            let end = if rng.bool() { 200 } else { whole.len() };
            let at = rng.usize(1..end);
            fails_with(&mut inspect_bytes(&whole[..at]), "cut or damaged");

            let mut mutated = whole.clone();
            mutated[at] ^= rng.u8(1..);
            let Output {
                status,
                stdout,
                stderr,
            } = run(&mut inspect_bytes(mutated));
            let lines = String::from_utf8(stderr).unwrap().lines().count();
            assert!(
                matches!((status.code(), lines), (Some(0), 0) | (Some(1), 1)),
                "at {at}"
            );
            // Only a compressed bundle has a hash.
            assert!(
                !(status.success() && whole.starts_with(b"CCOB")) || stdout == original.as_bytes(),
                "at {at}"
            );
        }
    }
}

fn clang(extension: &str, options: &[&str]) -> PathBuf {
    let written = scratch_path(extension);
    let targets = ["--offload-arch=gfx90a:xnack-", "--offload-arch=gfx1100"];
    let rest = [
        "-xhip",
        "-nogpuinc",
        "-nogpulib",
        "-O1",
        "-fPIC",
        "-c",
        "tests/data/offload/kernels.hip",
        "-o",
    ];
    output(
        Command::new("clang-22")
            .args(options)
            .args(targets)
            .args(rest)
            .arg(&written),
    );
    written
}

fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort();
    list
}

/// Our entries of `file` must be those that the bundler finds in `bundle`.
#[track_caller]
fn agrees_with_the_bundler(file: &Path, bundle: &Path) -> String {
    let listed = output(
        Command::new("clang-offload-bundler-22")
            .args(["--list", "--type=o", "--input"])
            .arg(bundle),
    );
    let printed = output(inspect().arg(file));
    assert_eq!(sorted(ids(&printed)), sorted(listed.lines().collect()));
    assert_eq!(ids(&printed).len(), 3);
    printed
}

#[test]
#[ignore = "needs clang-22, clang-tools-22 and lld-22"]
fn the_entries_of_a_bundle_are_those_that_the_bundler_lists() {
    for options in [
        &["--cuda-device-only"][..],
        &["--cuda-device-only", "--offload-compress"],
    ] {
        let bundle = clang("hipfb", options);
        assert_eq!(
            after("  kernel ", &agrees_with_the_bundler(&bundle, &bundle)).len(),
            4
        );
    }
    let with_zlib = file_of(zlib());
    agrees_with_the_bundler(&with_zlib, &with_zlib);
    let with_sections = clang("o", &["--no-offload-new-driver", "-fgpu-rdc"]);
    agrees_with_the_bundler(&with_sections, &with_sections);
}

#[test]
#[ignore = "needs clang-22, clang-tools-22, lld-22 and llvm-22"]
fn a_file_for_the_host_has_the_bundle_of_each_object() {
    let objects = [
        ("plain.o", "--no-offload-compress"),
        ("zstd.o", "--offload-compress"),
    ]
    .map(|(extension, option)| {
        let (object, section) = (clang(extension, &[option]), scratch_path("section"));
        output(
            Command::new("llvm-objcopy-22")
                .args(["-Obinary", "--only-section=.hip_fatbin"])
                .args([&object, &section]),
        );
        agrees_with_the_bundler(&object, &section);
        object
    });
    let library = scratch_path("so");
    output(
        Command::new("ld.lld-22")
            .args(["-shared", "--allow-multiple-definition", "-o"])
            .arg(&library)
            .args(objects),
    );
    let printed = output(inspect().arg(&library));
    assert_eq!(
        after("  processor ", &printed),
        ["gfx1100", "gfx90a"].repeat(2)
    );
    let whole = fs::read(library).unwrap();
    fails_with(
        &mut inspect_bytes(&whole[..whole.len() / 2]),
        "ELF section header",
    );
}

#[test]
#[ignore = "needs clang-22, clang-tools-22 and llvm-22"]
fn the_images_of_a_host_object_are_those_that_objdump_lists() {
    let object = clang("o", &["--offload-new-driver", "-fgpu-rdc"]);
    let listed = output(
        Command::new("llvm-objdump-22")
            .arg("--offloading")
            .arg(&object),
    );
    let images = after("triple", &listed)
        .into_iter()
        .zip(after("arch", &listed));
    let expected =
        Vec::from_iter(images.map(|(triple, arch)| format!("{}--{}", triple.trim(), arch.trim())));
    let printed = output(inspect().arg(&object));
    assert_eq!(ids(&printed), expected);
    assert_eq!(
        (expected.len(), printed.matches("LLVM bitcode").count()),
        (2, 2)
    );
}
