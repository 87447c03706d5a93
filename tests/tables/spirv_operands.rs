//! The text of each operand, also where the module is newer than the grammar.

use enumstr::Open;
use enumstr::spirv::reader::{Instruction, Module, Operand};
use enumstr::spirv::{Capability, MemoryAccess};

const UNKNOWN_OPCODE: u32 = 0xfff0;

/// Each instruction is its opcode and its operands.
fn with_last<T>(instructions: &[&[u32]], read: impl FnOnce(Instruction<'_>) -> T) -> T {
    let mut words = vec![0x0723_0203, 0x0001_0600, 0, 99, 0];
    for instruction in instructions {
        words.push((instruction.len() as u32) << 16 | instruction[0]);
        words.extend(&instruction[1..]);
    }
    let module = Module::from_words(&words).unwrap();
    let mut space = vec![0; module.space_needed()];
    read(module.instructions(&mut space).last().unwrap().unwrap())
}

/// An unknown word is marked with `?`.
fn text(instructions: &[&[u32]]) -> String {
    with_last(instructions, |last| {
        let texts = last.operands().map(|operand| match operand.unwrap() {
            Operand::Unknown(word) => format!("?{word}"),
            known => known.to_string(),
        });
        texts.collect::<Vec<_>>().join(" ")
    })
}

#[test]
fn what_depends_on_an_unknown_opcode_is_unknown() {
    let switch = [251, 3, 9, 1, 10];
    assert_eq!(
        text(&[&[21, 1, 32, 0], &[UNKNOWN_OPCODE, 1, 3], &switch]),
        "%3 %9 ?1 ?10"
    );
    assert_eq!(text(&[&[UNKNOWN_OPCODE, 1], &[43, 1, 2, 7, 8]]), "?7 ?8");
    assert_eq!(
        text(&[&[UNKNOWN_OPCODE, 1], &[12, 5, 6, 1, 31, 4]]),
        "%1 ?31 ?4"
    );
    assert!(with_last(&[&switch], |last| last
        .operands()
        .any(|operand| operand.is_err())));
}

#[test]
fn what_follows_an_unknown_bit_is_unknown() {
    assert_eq!(text(&[&[63, 1, 2, 0x40, 2]]), "%1 %2 64 ?2");
    assert!(text(&[&[61, 1, 2, 3, 0x10040, 8, 9]]).ends_with("|64 ?8 ?9"));
    // A lower bit has its parameter first, and no bit of `FunctionControl` has any.
    assert_eq!(text(&[&[61, 1, 2, 3, 0x42, 8, 9]]), "%3 Aligned|64 8 ?9");
    assert_eq!(text(&[&[54, 1, 2, 0x40, 7]]), "64 %7");
}

#[test]
fn a_half_has_its_value() {
    let half = |bits| {
        with_last(&[&[22, 1, 16], &[43, 1, 2, bits]], |last| {
            match last.operands().next() {
                Some(Ok(Operand::Number(number))) => number.to_f64().unwrap(),
                other => panic!("{other:?}"),
            }
        })
    };
    assert_eq!(
        [0x3c00, 0xc100, 0x7bff, 0x0001, 0x0400, 0xfc00].map(half),
        [
            1.0,
            -2.5,
            65504.0,
            0.5_f64.powi(24),
            0.5_f64.powi(14),
            f64::NEG_INFINITY
        ]
    );
    assert!(half(0x7e00).is_nan() && half(0x8000).is_sign_negative());
}

#[test]
fn numbers_strings_and_instructions_print() {
    let constant = |ty: &[u32], value: &[u32]| text(&[ty, &[&[43, 1, 2], value].concat()]);
    assert_eq!(constant(&[21, 1, 32, 1], &[u32::MAX]), "-1");
    assert_eq!(constant(&[22, 1, 32], &[0.1_f32.to_bits()]), "0.1");
    assert_eq!(constant(&[21, 1, 96, 0], &[1, 2, 3]), "0x30000000200000001");
    assert_eq!(
        text(&[&[5, 7, u32::from_le_bytes(*b"a\"b\0")]]),
        r#"%7 "a\"b""#
    );
    assert_eq!(text(&[&[52, 1, 2, 128, 3, 4]]), "IAdd %3 %4");
}

#[test]
fn an_enum_operand_converts_only_to_the_type_of_its_kind() {
    with_last(&[&[62, 1, 2, 0x41]], |store| {
        assert_eq!(
            [0, 3, 4].map(|position| store.word(position)),
            [Some(4 << 16 | 62), Some(0x41), None]
        );
        let mask = store.operands().last().unwrap().unwrap();
        assert_eq!(mask.to_enum(), Some(MemoryAccess::open(0x41)));
        assert_eq!(mask.to_enum::<MemoryAccess>(), None);
        assert_eq!(mask.to_enum::<Open<Capability>>(), None);
    });
}
