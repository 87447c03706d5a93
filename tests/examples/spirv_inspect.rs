use std::process::Stdio;

use crate::program::{example_on, fails_with, output};

const HEADER: [u32; 5] = [0x0723_0203, 0x0001_0300, 0x0008_000b, 20, 0];

/// Each instruction is its opcode and its operands.
fn module(instructions: &[&[u32]]) -> Vec<u32> {
    let mut words = HEADER.to_vec();
    for instruction in instructions {
        words.push((instruction.len() as u32) << 16 | instruction[0]);
        words.extend(&instruction[1..]);
    }
    words
}

fn little_endian(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

#[test]
fn decodes_either_byte_order_and_prints_unknown_values_as_numbers() {
    let words = module(&[
        &[17, 1],
        &[17, 999_999],
        &[71, 5, 11, 0],
        &[61, 1, 2, 3, 3, 4],
        &[62, 1, 2, 1 << 30 | 1],
        &[253],
        &[65_000, 1],
    ]);
    let body = "; Generator: tool 8, version 11\n; Bound: 20\n; Schema: 0\n\
        OpCapability Shader\nOpCapability 999999\nOpDecorate BuiltIn Position\n\
        OpLoad Volatile|Aligned\nOpStore Volatile|1073741824\nOpReturn\n65000\n";
    let swapped = Vec::from_iter(words.iter().map(|word| word.swap_bytes()));
    for (words, order) in [(words, "little"), (swapped, "big")] {
        let listing = output(&mut example_on("spirv_inspect", little_endian(&words)));
        assert_eq!(listing, format!("; SPIR-V 1.3, {order}-endian\n{body}"));
    }
}

#[test]
fn an_error_gives_its_cause_and_offset() {
    let valid = little_endian(&module(&[&[17, 1]]));
    for (bytes, cause) in [
        (&[][..], "empty: no magic number at offset 0"),
        (&valid[..2], "cut at offset 2"),
        (&valid[..16], "cut at offset 16, inside the header"),
        (&valid[..26], "cut at offset 26"),
        (
            &valid[..24],
            "cut: the instruction at offset 20 has 2 words",
        ),
        (&valid[4..], "wrong magic number 0x00010300 at offset 0"),
        (
            &[&valid[..], &[0; 4]].concat(),
            "offset 28 has a word count of zero",
        ),
        (
            &little_endian(&module(&[&[17]])),
            "OpCapability at offset 20 has too few operands",
        ),
    ] {
        fails_with(&mut example_on("spirv_inspect", bytes), cause);
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let more_than_a_pipe_holds = little_endian(&module(&vec![&[17, 1][..]; 100_000]));
    let mut command = example_on("spirv_inspect", more_than_a_pipe_holds);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}
