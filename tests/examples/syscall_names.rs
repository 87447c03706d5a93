use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use support::programs::{fails_with, output, scratch_path};

use crate::example;

fn named(arguments: &[&str]) -> String {
    output(example("syscall_names").args(arguments))
}

#[test]
fn flags_go_both_ways_and_keep_unknown_bits() {
    let create = libc::O_WRONLY | libc::O_CREAT | libc::O_TRUNC;
    let line = format!("{create:#x} O_WRONLY|O_CREAT|O_TRUNC\n");
    assert_eq!(
        named(&["open", &create.to_string(), "O_TRUNC | O_CREAT | O_WRONLY"]),
        line.repeat(2)
    );
    assert_eq!(named(&["open", "0"]), "0x0 O_RDONLY\n");
    assert_eq!(
        named(&["mmap", "MAP_PRIVATE|0x80000000"]),
        format!(
            "{:#x} MAP_PRIVATE|0x80000000\n",
            libc::MAP_PRIVATE | i32::MIN
        )
    );
}

#[test]
fn numbers_go_both_ways() {
    assert_eq!(
        named(&["errno", "2", "EWOULDBLOCK", "9999"]),
        format!("2 ENOENT\n{} EAGAIN\n9999 9999\n", libc::EAGAIN)
    );
    assert_eq!(
        named(&["signal", "9", "SIGTERM"]),
        "9 SIGKILL\n15 SIGTERM\n"
    );
}

#[test]
fn a_slip_gets_a_suggestion() {
    fails_with(
        example("syscall_names").args(["open", "O_CREATE"]),
        r#"did you mean "O_CREAT"?"#,
    );
}

#[test]
fn a_field_prints_as_one_name() {
    assert_eq!(
        named(&["open", "O_CREAT", "O_RDONLY|O_WRONLY"]),
        format!("{:#x} O_RDONLY|O_CREAT\n0x1 O_WRONLY\n", libc::O_CREAT)
    );
    assert_eq!(
        named(&["mode", "0120600", "S_IFLNK|0600", "41344", "0xa180"]),
        "0xa180 S_IFLNK|S_IRUSR|S_IWUSR\n".repeat(4)
    );
    fails_with(
        example("syscall_names").args(["mode", "S_IFCHR|S_IFREG"]),
        "sets S_IFMT a second time",
    );
}

/// Each call of the traced program, as the name of a kind and the text of its value.
fn traced(program: &Path, style: &str) -> Vec<(&'static str, String)> {
    let log = scratch_path(style);
    output(
        Command::new("strace")
            .args(["-X", style, "-e", "trace=openat,mmap,statx", "-o"])
            .args([&log, program])
            .current_dir(env!("CARGO_TARGET_TMPDIR")),
    );
    let value = |line: &str| {
        let argument = |position| line.split([',', ')']).nth(position).map(str::trim);
        Some(match line.split_once('(')?.0 {
            "openat" => ("open", argument(2)?.into()),
            "mmap" => ("mmap", argument(3)?.into()),
            _ => (
                "mode",
                line.split_once("stx_mode=")?.1.split(',').next()?.into(),
            ),
        })
    };
    fs::read_to_string(log)
        .unwrap()
        .lines()
        .filter_map(value)
        .collect()
}

#[test]
#[ignore = "needs strace and a C compiler"]
fn the_names_are_those_of_strace() {
    let program = scratch_path("program");
    output(
        Command::new("cc")
            .args(["tests/examples/data/syscalls.c", "-o"])
            .arg(&program),
    );
    let (numbers, names) = (traced(&program, "raw"), traced(&program, "abbrev"));
    assert!(
        numbers.len() > 60 && numbers.len() == names.len(),
        "{numbers:?}"
    );

    for ((kind, number), (_, theirs)) in numbers.iter().zip(&names) {
        // strace has an older name for one flag.
        let theirs = theirs.replace("FASYNC", "O_ASYNC");
        let line = named(&[kind, number]);
        assert_eq!(named(&[kind, &theirs]), line);

        // strace prints the permissions in octal. The line above has checked those.
        let is_permission = |piece: &&str| {
            piece.starts_with('0') || ["USR", "GRP", "OTH"].iter().any(|end| piece.ends_with(end))
        };
        let [ours, theirs] = [line.trim().split_once(' ').unwrap().1, &theirs].map(|text| {
            BTreeSet::from_iter(
                text.split('|')
                    .filter(|piece| *kind != "mode" || !is_permission(piece)),
            )
        });
        assert_eq!(ours, theirs);
    }
}
