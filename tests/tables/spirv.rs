//! What the SPIR-V enums have besides names and numbers.

use enumstr::spirv::*;

#[test]
fn an_import_names_its_set_with_any_version() {
    for (import, set) in [
        ("GLSL.std.450", Some(InstructionSet::GlslStd450)),
        (
            "NonSemantic.Shader.DebugInfo.100",
            Some(InstructionSet::ShaderDebugInfo),
        ),
        (
            "NonSemantic.ClspvReflection.5",
            Some(InstructionSet::ClspvReflection),
        ),
        ("NonSemantic.ClspvReflection.", None),
        ("GLSL.std.450.1", None),
        ("GLSL.std.451", None),
        ("", None),
    ] {
        assert_eq!(InstructionSet::from_import(import), set, "{import}");
    }
    assert_eq!(InstructionSet::GlslStd450.table().parse("Sqrt"), Ok(31));
}

#[test]
fn kinds_of_one_name_stay_apart() {
    assert_eq!(DebugInfoBaseTypeAttributeEncoding::Float.to_u32(), 4);
    assert_eq!(OpenClDebugInfoBaseTypeAttributeEncoding::Float.to_u32(), 3);
}

#[test]
fn newer_extensions_and_older_spellings_parse() {
    assert!(
        Extension::from_str("SPV_KHR_float_controls2")
            .unwrap()
            .to_u32()
            >= 0x1_0000
    );
    assert_eq!(
        "SPV_INTEL_long_constant_composite".parse(),
        Ok(Extension::SPV_INTEL_long_composites)
    );
    assert_eq!(
        "LongConstantCompositeINTEL".parse(),
        Ok(Capability::LongCompositesINTEL)
    );
}

#[test]
fn the_header_has_names() {
    assert_eq!(
        (Version::from_word(0x0001_0300), Version::V1_6.to_word()),
        (Some(Version::V1_3), 0x0001_0600)
    );
    assert_eq!(
        [0x0001_0700, 0x0002_0000, 0x0001_0301, 3].map(Version::from_word),
        [None; 4]
    );

    let words = |number| {
        Generator::from_u32(number).map(|known| [known.to_str(), known.vendor(), known.tool()])
    };
    assert_eq!(words(14), Some(["Google spiregg", "Google", "spiregg"]));
    assert_eq!(
        [words(5), words(47)],
        [Some(["ARM", "ARM", ""]), Some(["ARM (47)", "ARM", ""])]
    );
}
