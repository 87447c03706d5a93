//! The grammar's methods. `xtask` holds their data to upstream.

use enumstr::spirv::grammar::Quantifier::{Any, One, Optional};
use enumstr::spirv::grammar::{Category, Operand, OperandKind as Kind};
use enumstr::spirv::*;

#[test]
fn operands_are_as_the_specification_lists_them() {
    const LOAD: &[Operand] = Opcode::OpLoad.operands();
    let parts = |operand: &Operand| (operand.kind(), operand.quantifier(), operand.name());
    assert_eq!(
        Vec::from_iter(LOAD.iter().map(parts)),
        [
            (Kind::IdResultType, One, ""),
            (Kind::IdResult, One, ""),
            (Kind::IdRef, One, "Pointer"),
            (Kind::MemoryAccess, Optional, "")
        ],
    );
    let targets = Opcode::OpSwitch.operands()[2];
    assert_eq!(
        (targets.quantifier(), targets.kind().category()),
        (Any, Category::Composite)
    );
    assert_eq!(targets.kind().bases(), [Kind::LiteralInteger, Kind::IdRef]);
    assert_eq!(
        InstructionSet::GlslStd450.operands(31).map(<[_]>::len),
        Some(1)
    );
    assert_eq!(InstructionSet::GlslStd450.operands(0), None);
}

#[test]
fn a_word_prints_lowest_bit_first_and_then_what_has_no_name() {
    for (kind, word, text) in [
        (Kind::Dim, 1, "2D"),
        (Kind::Dim, 99, "99"),
        (Kind::MemoryAccess, 0, "None"),
        (
            Kind::MemoryAccess,
            0xc000_0003,
            "Volatile|Aligned|3221225472",
        ),
        (
            Kind::ShaderDebugInfoFlags,
            3,
            "FlagIsProtected|FlagIsPrivate",
        ),
        (Kind::ShaderDebugInfoBuildIdentifierFlags, 0, "0"),
        (Kind::LiteralInteger, 7, "7"),
    ] {
        assert_eq!(format!("{:>30}", kind.display(word)), format!("{text:>30}"));
    }
}

#[test]
fn parameters_follow_each_bit() {
    let kinds =
        |kind: Kind, word| Vec::from_iter(kind.parameters(word).map(|operand| operand.kind()));
    assert_eq!(
        kinds(Kind::MemoryAccess, 0xb),
        [Kind::LiteralInteger, Kind::IdScope]
    );
    assert_eq!(kinds(Kind::Decoration, 11), [Kind::BuiltIn]);
    assert_eq!(kinds(Kind::IdRef, 11), []);
    assert_eq!(ImageOperandsBit::Grad.parameters().len(), 2);
}

#[test]
fn availability_has_versions_capabilities_and_extensions() {
    assert_eq!(
        (const { Decoration::BufferBlock.availability().last_version() }),
        Some(Version::V1_3)
    );
    assert_eq!(
        Capability::Geometry.availability().capabilities(),
        [Capability::Shader]
    );
    let storage = StorageClass::StorageBuffer.availability();
    assert_eq!(
        (storage.min_version(), storage.extensions()[0]),
        (
            Some(Version::V1_3),
            Extension::SPV_KHR_storage_buffer_storage_class
        )
    );
    assert_eq!(Opcode::OpTraceRayKHR.availability().min_version(), None);
    assert_eq!(Kind::StorageClass.availability(12), Some(storage));
    assert_eq!(Kind::MemoryAccess.availability(3), None);
    assert_eq!(
        FragmentShadingRateBit::None.availability().capabilities(),
        []
    );
    let time = InstructionSet::AmdGcnShader.availability(3).unwrap();
    assert_eq!(
        (time.min_version(), time.extensions()),
        (None, &[Extension::SPV_AMD_gcn_shader][..])
    );
}
