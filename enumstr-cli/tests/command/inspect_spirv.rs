use support::programs::{fails_with, output};
use support::spirv_modules::{little_endian, module, string};

use crate::{inspect_bytes, succeeds_with_a_closed_pipe};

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
    let body = "; Generator: Khronos Glslang Reference Front End, version 11\n; Bound: 20\n; Schema: 0\n\
        OpCapability Shader\nOpCapability 999999\nOpDecorate BuiltIn Position\n\
        OpLoad Volatile|Aligned\nOpStore Volatile|1073741824\nOpReturn\n65000\n";
    let swapped = Vec::from_iter(words.iter().map(|word| word.swap_bytes()));
    for (words, order) in [(words, "little"), (swapped, "big")] {
        let listing = output(&mut inspect_bytes(little_endian(&words)));
        assert_eq!(listing, format!("; SPIR-V 1.3, {order}-endian\n{body}"));
    }
}

#[test]
fn an_error_gives_its_cause_and_offset() {
    let valid = little_endian(&module(&[&[17, 1]]));
    for (bytes, cause) in [
        (&valid[..2], "cut at offset 2"),
        (&valid[..16], "cut at offset 16, inside the header"),
        (&valid[..26], "cut at offset 26"),
        (
            &valid[..24],
            "cut: the instruction at offset 20 has 2 words",
        ),
        (
            &[&valid[..], &[0; 4]].concat(),
            "offset 28 has a word count of zero",
        ),
        (
            &little_endian(&module(&[&[17]])),
            "OpCapability at offset 20 has too few operands",
        ),
    ] {
        fails_with(&mut inspect_bytes(bytes), cause);
    }
}

#[test]
fn what_follows_a_module_is_named() {
    let valid = little_endian(&module(&[&[17, 1]]));
    // Read as an instruction, the magic number claims 1,827 words.
    let long = little_endian(&module(&vec![&[17, 1][..]; 2000]));
    for (after, what) in [
        (&b"\n"[..], "a line break"),
        (b"\r\n", "a line break"),
        (b"\r\n\r\n", "a line break"),
        (&valid, "a second module"),
        (&long, "a second module"),
    ] {
        for view in [None, Some("--needs"), Some("--disassemble")] {
            let cause = format!("bytes follow the module, which ends at offset 28: {what}");
            fails_with(inspect_bytes([&valid, after].concat()).args(view), &cause);
        }
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let more_than_a_pipe_holds = little_endian(&module(&vec![&[17, 1][..]; 100_000]));
    succeeds_with_a_closed_pipe(inspect_bytes(more_than_a_pipe_holds));
}

/// An import of `GLSL.std.450`, a float, and instructions with enum operands in many places.
fn shader() -> Vec<u8> {
    little_endian(&module(&[
        &[17, 63],
        &[11, 1, 0x4c53_4c47, 0x6474_732e, 0x3035_342e, 0],
        &[331, 9, 38, 4, 4, 4],
        &[22, 2, 32],
        &[43, 2, 3, 0x3dcc_cccd],
        &[88, 2, 4, 9, 3, 0xa, 3, 3],
        &[350, 2, 5, 9, 0, 3],
        &[12, 2, 6, 1, 31, 3],
        &[59, 2, 7, 12],
    ]))
}

#[test]
fn the_listing_has_the_enum_operands_of_every_instruction() {
    let listing = output(&mut inspect_bytes(shader()));
    for line in [
        "OpExecutionModeId LocalSizeId",
        "OpImageSampleExplicitLod Lod|ConstOffset",
        "OpGroupNonUniformFAdd Reduce",
        "OpExtInst Sqrt",
        r#"OpExtInstImport "GLSL.std.450""#,
    ] {
        assert!(listing.lines().any(|listed| listed == line), "{listing}");
    }
}

/// The start of an instruction, and then a string.
fn with_string(start: &[u32], text: &str) -> Vec<u32> {
    [start, &string(text.as_bytes())].concat()
}

#[test]
fn the_listing_quotes_the_names_of_extensions_and_entry_points() {
    let words = module(&[
        &with_string(&[10], "SPV_KHR_ray_query"),
        &with_string(&[15, 0, 1], "two\nlines"),
        &with_string(&[5, 1], "a debug name"),
    ]);
    let listing = output(&mut inspect_bytes(little_endian(&words)));
    assert_eq!(
        Vec::from_iter(listing.lines().skip(4)),
        [
            r#"OpExtension "SPV_KHR_ray_query""#,
            r#"OpEntryPoint Vertex "two\nlines""#,
            "OpName"
        ]
    );
}

#[test]
fn a_non_semantic_set_needs_its_extension_before_version_1_6() {
    let mut words = module(&[&with_string(&[11, 1], "NonSemantic.AnyName")]);
    let needs = |words: &[u32]| output(inspect_bytes(little_endian(words)).arg("--needs"));
    assert_eq!(
        needs(&words),
        "version 1.0\nextension SPV_KHR_non_semantic_info, or version 1.6: OpExtInstImport at offset 20\n"
    );
    words[1] = 0x1_0600;
    assert_eq!(needs(&words), "version 1.0\n");
}

#[test]
fn needs_gives_the_first_instruction_that_asks() {
    assert_eq!(
        output(inspect_bytes(shader()).arg("--needs")),
        "version 1.3: OpCapability at offset 20\n\
         capability GroupNonUniformArithmetic or GroupNonUniformClustered or GroupNonUniformPartitionedEXT: OpGroupNonUniformFAdd at offset 136\n\
         capability Kernel or GroupNonUniformArithmetic or GroupNonUniformBallot: OpGroupNonUniformFAdd at offset 136\n\
         capability Shader: OpVariable at offset 184\n\
         extension SPV_KHR_storage_buffer_storage_class or SPV_KHR_variable_pointers, or version 1.3: OpVariable at offset 184\n",
    );
}

#[test]
fn the_disassembly_has_a_number_for_what_has_no_name() {
    let words = module(&[
        &[11, 1, 0x58],
        &[12, 2, 3, 1, 7, 8],
        &[71, 3, 99_999, 5],
        &[65_000, 1],
    ]);
    let text = output(inspect_bytes(little_endian(&words)).arg("--disassemble"));
    let lines = Vec::from_iter(text.lines().skip(6).map(str::trim_start));
    assert_eq!(
        lines,
        [
            "%3 = OpExtInst %2 %1 7 8",
            "OpDecorate %3 99999 5",
            "65000 1"
        ]
    );
}

#[test]
fn an_inconsistent_module_is_not_disassembled() {
    let cases: [(&[&[u32]], _); 7] = [
        (
            &[&[19, 1, 2]],
            "OpTypeVoid at offset 20 has too many operands",
        ),
        (&[&[19, 0]], "OpTypeVoid at offset 20 has the ID 0"),
        (
            &[&[19, u32::MAX], &[20, u32::MAX]],
            "OpTypeBool at offset 28 defines %4294967295 a second time",
        ),
        (
            &[&[5, 1, 0x4141_4141]],
            "OpName at offset 20 has a string without an end",
        ),
        (
            &[&[19, 1], &[43, 1, 2, 3]],
            "OpConstant at offset 28 has a number whose type",
        ),
        (
            &[&[21, 1, u32::MAX, 0], &[43, 1, 2, 3]],
            "too few words for a number of 4294967295 bits",
        ),
        (&[&[12, 1, 2, 3, 4]], "OpExtInst at offset 20 names a set"),
    ];
    for (instructions, cause) in cases {
        fails_with(
            inspect_bytes(little_endian(&module(instructions))).arg("--disassemble"),
            cause,
        );
    }
}

/// spirv-dis is no reference here, as it does not swap the words of a string.
#[test]
fn either_byte_order_has_one_disassembly() {
    let swapped = Vec::from_iter(
        shader()
            .chunks(4)
            .flat_map(|word| word.iter().rev().copied()),
    );
    let [little, big] =
        [shader(), swapped].map(|bytes| output(inspect_bytes(bytes).arg("--disassemble")));
    assert!(
        little == big && big.contains("%3 = OpConstant %2 0.100000001\n"),
        "{big}"
    );
}
