use std::fs;

use serde_json::Value;

use support::programs::{fails_with, files_in, output};

use crate::{inspect, inspect_bytes};

const CAPTURE: &[u8] = include_bytes!("../data/replay/add.ireereplay");
/// The offset of the second record.
const RECORD: usize = 120;

fn patched(patches: &[(usize, &[u8])]) -> Vec<u8> {
    let mut file = CAPTURE.to_vec();
    for (offset, bytes) in patches {
        file[*offset..][..bytes.len()].copy_from_slice(bytes);
    }
    file
}

#[test]
fn agrees_with_iree_dump_replay() {
    for capture in files_in("tests/data/replay", "ireereplay") {
        let dump = fs::read_to_string(capture.with_extension("dump.jsonl")).unwrap();
        let lines = dump
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap());
        let records = lines.filter_map(|record| {
            let names = ["kind", "object_type", "operation", "payload_type"]
                .map(|key| record[key].as_str().unwrap_or_default());
            Some(format!(
                "{} {}\n",
                record.get("sequence_ordinal")?,
                names.join(" ")
            ))
        });
        assert_eq!(output(inspect().arg(capture)), String::from_iter(records));
    }
}

#[test]
fn reads_what_the_format_allows() {
    let whole = output(&mut inspect_bytes(CAPTURE));
    let never_closed = patched(&[(16, &[0; 8])]);
    let newer_minor = patched(&[(6, &[9])]);
    for file in [never_closed, newer_minor, [CAPTURE, b"ignored"].concat()] {
        assert_eq!(output(&mut inspect_bytes(file)), whole);
    }

    let unknown = patched(&[(RECORD + 60, &[99, 0, 1, 0]), (RECORD + 64, &[0xee; 12])]);
    let dump = output(&mut inspect_bytes(unknown));
    assert_eq!(
        dump.lines().nth(1),
        Some("1 unknown unknown unknown unknown")
    );
}

#[test]
fn refuses_an_inconsistent_file() {
    for (offset, bytes, cause) in [
        (0, &b"X"[..], "or an IREE replay file"),
        (4, &[3], "format version 3.0"),
        (8, &[23], "header length 23"),
        (12, &[1], "unknown flags"),
        (16, &[0xff; 8], "cut"),
        (
            RECORD,
            &[0xff; 8],
            "record 1 at offset 120: the file is cut",
        ),
        (RECORD, &[0; 8], "record length 0"),
        (RECORD + 8, &[1], "payload length 1"),
        (RECORD + 16, &[7], "out of sequence"),
        (RECORD + 56, &[95], "header length 95"),
        (RECORD + 60, &[0], "not optional"),
        (RECORD + 62, &[2], "FileRecordFlags"),
        (RECORD + 88, &[1], "reserved"),
    ] {
        fails_with(&mut inspect_bytes(patched(&[(offset, bytes)])), cause);
    }
}

#[test]
fn refuses_a_cut_file() {
    let never_closed = patched(&[(16, &[0; 8])]);
    for len in [3, 23, 25, RECORD + 100, CAPTURE.len() - 1] {
        fails_with(&mut inspect_bytes(&CAPTURE[..len]), "cut");
        fails_with(&mut inspect_bytes(&never_closed[..len]), "cut");
    }
}

#[test]
fn a_cut_file_gives_its_whole_records_first() {
    let whole = output(&mut inspect_bytes(CAPTURE));
    for (len, records) in [
        (RECORD, 1),
        (RECORD + 50, 1),
        (CAPTURE.len() - 1, whole.lines().count() - 1),
    ] {
        let mut command = inspect_bytes(&CAPTURE[..len]);
        fails_with(&mut command, "cut");
        let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(printed.lines().eq(whole.lines().take(records)), "{printed}");
    }
}
