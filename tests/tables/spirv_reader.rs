//! The reader, on modules written out by the specification. The tests of the command hold it to spirv-dis.

use enumstr::spirv::grammar::{Category, OperandKind as Kind};
use enumstr::spirv::reader::{Error, ErrorKind, Module, NumberKind, Operand, Operand::*};
use enumstr::spirv::{self, Generator, InstructionSet};
use fastrand::Rng;
use support::spirv_modules::string;

const BOUND: u32 = 20;

/// Each instruction is its opcode and its operands.
fn module(instructions: &[&[u32]]) -> Vec<u32> {
    let mut words = vec![0x0723_0203, 0x0001_0300, 0x0008_000b, BOUND, 0];
    for instruction in instructions {
        words.push((instruction.len() as u32) << 16 | instruction[0]);
        words.extend(&instruction[1..]);
    }
    words
}

fn last_with<'a>(words: &'a [u32], space: &mut [u32]) -> Result<Vec<Operand<'a>>, Error> {
    let instructions = Module::from_words(words)?.instructions(space);
    instructions.last().unwrap()?.operands().collect()
}

/// The operands of the last instruction.
fn last(words: &[u32]) -> Result<Vec<Operand<'_>>, Error> {
    last_with(
        words,
        &mut vec![u32::MAX; Module::from_words(words)?.space_needed()],
    )
}

fn id(id: u32) -> Operand<'static> {
    Id(Kind::IdRef, id)
}

#[test]
fn words_and_bytes_in_either_order_read_alike() {
    let words = module(&[
        &[&[15, 4, 1], &*string("größe".as_bytes()), &[7]].concat(),
        &[61, 2, 3, 4],
    ]);
    let swapped = Vec::from_iter(words.iter().map(|word| word.swap_bytes()));
    let unaligned = |order: fn(u32) -> [u8; 4]| {
        Vec::from_iter([0].into_iter().chain(words.iter().copied().flat_map(order)))
    };
    let (little, big) = (unaligned(u32::to_le_bytes), unaligned(u32::to_be_bytes));
    for (module, is_big_endian) in [
        (Module::from_words(&words), cfg!(target_endian = "big")),
        (Module::from_words(&swapped), cfg!(target_endian = "little")),
        (Module::from_bytes(&little[1..]), false),
        (Module::from_bytes(&big[1..]), true),
    ] {
        let header = module.unwrap().header();
        assert_eq!((header.major_version, header.minor_version), (1, 3));
        assert_eq!(
            header.generator.known(),
            Some(Generator::KhronosGlslangReferenceFrontEnd)
        );
        assert_eq!(
            (header.generator_version, header.bound, header.is_big_endian),
            (11, BOUND, is_big_endian)
        );

        let read = Vec::from_iter(module.unwrap().instructions(&mut []).map(Result::unwrap));
        assert_eq!(
            format!("{:?}", read[0].operands()),
            r#"[Ok(Enum(ExecutionModel, 4)), Ok(Id(IdRef, 1)), Ok(String("größe")), Ok(Id(IdRef, 7))]"#
        );
        assert_eq!(
            (read[0].result(), read[1].result_type(), read[1].result()),
            (None, Some(2), Some(3))
        );
        assert_eq!(read[1].to_string(), "OpLoad at offset 44");
        assert!(read[1].words().eq([0x4_003d, 2, 3, 4]));
    }
}

#[test]
fn a_string_prints_as_the_standard_library_prints_its_bytes() {
    let mut rng = Rng::with_seed(1);
    let pieces: [&[u8]; 7] = [
        b"a",
        "é".as_bytes(),
        "€".as_bytes(),
        "𝄞".as_bytes(),
        b"\xff",
        b"\xe2\x82",
        b"\xf0\x9d\x84",
    ];
    for _ in 0..500 {
        let bytes = Vec::from_iter((0..rng.usize(..7)).map(|_| pieces[rng.usize(..7)])).concat();
        let words = module(&[&[&[5, 1], &*string(&bytes)].concat()]);
        let [_, String(name)] = last(&words).unwrap()[..] else {
            panic!("{bytes:?}")
        };
        let expected = std::string::String::from_utf8_lossy(&bytes);
        assert_eq!(format!("{name:>9}"), format!("{expected:>9}"));
        assert_eq!(name == *expected, std::str::from_utf8(&bytes).is_ok());
    }
}

#[test]
fn a_number_has_the_width_and_the_sign_of_its_type() {
    let cases: [(&[u32], &[u32], _, _); 6] = [
        (&[21, 1, 16, 1], &[!4], Some(-5), None),
        (&[21, 1, 64, 0], &[!0, !0], Some(u64::MAX.into()), None),
        (&[21, 1, 64, 1], &[0, !0], Some(-1 << 32), None),
        (&[21, 1, 96, 0], &[1, 2, 3], None, None),
        (&[22, 1, 32], &[0x3fc0_0000], None, Some(1.5)),
        (&[22, 1, 64], &[0, 0xc000_0000], None, Some(-2.0)),
    ];
    for (ty, value, integer, float) in cases {
        let words = module(&[ty, &[&[43, 1, 2], value].concat()]);
        let [Number(number)] = last(&words).unwrap()[..] else {
            panic!("{ty:?}")
        };
        assert_eq!(
            (number.width(), number.to_i128(), number.to_f64()),
            (ty[2], integer, float)
        );
        assert!(number.words().eq(value.iter().copied()));
    }
}

#[test]
fn a_case_has_the_type_of_the_selector() {
    let words = module(&[
        &[21, 1, 64, 1],
        &[1, 1, 2],
        &[251, 2, 9, !0, !0, 10, 5, 0, 11],
    ]);
    let [
        selector,
        default,
        Number(first),
        ten,
        Number(second),
        eleven,
    ] = last(&words).unwrap()[..]
    else {
        panic!()
    };
    assert_eq!([selector, default, ten, eleven], [2, 9, 10, 11].map(id));
    assert_eq!(
        (first.kind(), first.to_i128(), second.to_i128()),
        (NumberKind::Signed, Some(-1), Some(5))
    );
}

#[test]
fn a_nested_instruction_has_its_own_operands() {
    let extended = |set: &str, operands: &[u32]| {
        module(&[
            &[&[11, 1], &*string(set.as_bytes())].concat(),
            &[&[12, 2, 3, 1], operands].concat(),
        ])
    };
    assert_eq!(
        last(&extended("OpenCL.std", &[171, 4, 5, 8])).unwrap(),
        [
            id(1),
            ExtendedInstruction(Some(InstructionSet::OpenClStd), 171),
            id(4),
            id(5),
            Integer(8)
        ]
    );
    assert_eq!(
        last(&extended("NonSemantic.New", &[1, 4])).unwrap()[2],
        id(4)
    );
    assert_eq!(
        last(&extended("New", &[1, 4])).unwrap()[1..],
        [ExtendedInstruction(None, 1), Unknown(4)]
    );
    assert_eq!(
        last(&module(&[&[52, 1, 2, 81, 3, 7]])).unwrap(),
        [
            Opcode(spirv::Opcode::OpCompositeExtract.into()),
            id(3),
            Integer(7)
        ]
    );
}

#[test]
fn parameters_follow_their_value_and_what_is_new_is_unknown() {
    assert_eq!(
        last(&module(&[&[62, 1, 2, 0xa, 16, 3]])).unwrap()[2..],
        [
            Enum(Kind::MemoryAccess, 0xa),
            Integer(16),
            Id(Kind::IdScope, 3)
        ]
    );
    assert_eq!(
        last(&module(&[&[62, 1, 2, 1 << 30, 5]])).unwrap()[3],
        Unknown(5)
    );
    assert_eq!(
        last(&module(&[&[71, 1, 99_999, 5]])).unwrap()[2].kind(),
        None
    );
    assert_eq!(last(&module(&[&[65_000, 5]])).unwrap(), [Unknown(5)]);
}

/// The reader relies on these, and Khronos could change them.
#[test]
fn the_grammar_is_as_flat_as_the_reader_assumes() {
    let parameters = |kind: Kind| {
        let values = kind.table().into_iter().flat_map(|table| table.entries());
        values.flat_map(move |entry| kind.parameters(entry.value() as u32))
    };
    for parameter in Kind::iter().flat_map(parameters) {
        assert_ne!(parameter.kind().category(), Category::Composite);
        assert_eq!(parameters(parameter.kind()).count(), 0, "{parameter:?}");
    }
    let depends = [
        Kind::LiteralContextDependentNumber,
        Kind::LiteralExtInstInteger,
        Kind::PairLiteralIntegerIdRef,
    ];
    let dependent = spirv::Opcode::iter().filter(|opcode| {
        opcode
            .operands()
            .iter()
            .any(|operand| depends.contains(&operand.kind()))
    });
    let mut dependent = Vec::from_iter(dependent.map(|opcode| opcode.to_u32()));
    dependent.sort();
    assert_eq!(dependent, [12, 43, 50, 251, 4433]);
    assert!(Kind::iter().all(|kind| matches!(kind.bases().len(), 0 | 2)));
}

#[test]
fn an_error_has_its_cause_and_offset() {
    let cases: [(&[&[u32]], _, _); 9] = [
        (&[&[17]], ErrorKind::TooFewOperands, 20),
        (&[&[1, 1]], ErrorKind::TooFewOperands, 20),
        (&[&[62, 1, 2, 2]], ErrorKind::TooFewOperands, 20),
        (&[&[0], &[19, 1, 2]], ErrorKind::TooManyOperands, 24),
        (&[&[5, 1, !0]], ErrorKind::UnterminatedString, 20),
        (&[&[21, 1, !0, 0], &[43, 1, 2, 3]], ErrorKind::CutNumber, 36),
        (
            &[&[21, 1, 0, 0], &[43, 1, 2, 3]],
            ErrorKind::UndeclaredNumberType,
            36,
        ),
        (
            &[&[21, 1, 32, 0], &[251, 1, 2, 3, 4]],
            ErrorKind::UndeclaredNumberType,
            36,
        ),
        (&[&[12, 1, 2, 3, 4]], ErrorKind::UndeclaredSet, 20),
    ];
    for (instructions, kind, offset) in cases {
        let error = last(&module(instructions)).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (kind, offset));
    }
    let cause = |words: &[u32]| last(words).unwrap_err().kind();
    assert_eq!(cause(&[1; 5]), ErrorKind::WrongMagic);
    assert_eq!(cause(&module(&[])[..4]), ErrorKind::CutHeader);
    assert_eq!(cause(&module(&[&[17, 1]])[..6]), ErrorKind::CutInstruction);
    assert_eq!(
        cause(&[module(&[]), vec![0]].concat()),
        ErrorKind::ZeroWordCount
    );
}

#[test]
fn the_space_is_linear_in_the_module_whatever_its_ids_and_its_bound() {
    let mut rng = Rng::with_seed(1);
    for bound in [0, BOUND, u32::MAX] {
        // Many of these IDs differ only in their highest bits.
        let mut ids = Vec::from_iter((1..2000_u32).flat_map(|id| [id, id.reverse_bits()]));
        rng.shuffle(&mut ids);
        let types = Vec::from_iter(ids.iter().map(|&id| [22, id, 1 + id % 31]));
        let constants = Vec::from_iter(ids.iter().map(|&id| [43, id, 5000, 0]));
        let all = types
            .iter()
            .map(|ty| &ty[..])
            .chain(constants.iter().map(|constant| &constant[..]));
        let mut words = module(&Vec::from_iter(all));
        words[3] = bound;

        let module = Module::from_words(&words).unwrap();
        assert!(module.space_needed() < 2 * words.len());
        let mut space = vec![7; module.space_needed()];
        let widths = module.instructions(&mut space).flat_map(|instruction| {
            match instruction.unwrap().operands().next() {
                Some(Ok(Number(number))) => Some(number.width()),
                _ => None,
            }
        });
        assert!(widths.eq(ids.iter().map(|id| 1 + id % 31)));
    }
}

#[test]
fn too_little_space_fails_only_an_operand_that_needs_it() {
    let constant = module(&[&[21, BOUND - 1, 32, 0], &[43, BOUND - 1, 2, 3]]);
    assert!(last_with(&constant, &mut [0; BOUND as usize]).is_ok());
    assert_eq!(
        last_with(&constant, &mut []).unwrap_err().kind(),
        ErrorKind::OutOfSpace
    );
    assert_eq!(
        last_with(&module(&[&[21, 1, 32, 0], &[61, 1, 2, 3]]), &mut []).unwrap(),
        [id(3)]
    );
}
