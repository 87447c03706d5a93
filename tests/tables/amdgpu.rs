//! `TargetId`, and what `ElfFlags` has that llvm-readelf does not print.

use enumstr::amdgpu::FeatureSetting::*;
use enumstr::amdgpu::{ElfFlags, Mach, TargetId};

#[test]
fn features_parse_in_any_order_and_print_sorted() {
    let target: TargetId = "fiji:xnack-:sramecc+".parse().unwrap();
    assert_eq!(format!("{target:>23}"), " gfx803:sramecc+:xnack-");
    for (text, cause) in [
        (
            "gfx90a:xnack+:xnack-",
            r#""xnack-" sets a feature a second time"#,
        ),
        ("gfx90a:xnack", r#"did you mean "xnack+"?"#),
        ("gfx90a:", r#"unknown TargetFeature """#),
        ("gfx90z", r#"unknown Mach "gfx90z""#),
    ] {
        let error = text.parse::<TargetId>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_version_decides_the_layout() {
    let features = |version, flags| {
        [ElfFlags::xnack, ElfFlags::sramecc].map(|get| get(&ElfFlags::new(64, version, flags)))
    };
    assert_eq!(
        [features(1, 0x13f), features(2, 0x13f), features(2, 0xe3f)],
        [[On, Off], [Any, Unsupported], [Off, On]]
    );
    assert_eq!(
        [3, 4].map(|version| ElfFlags::new(64, version, 0x0200_0051).generic_version()),
        [None, Some(2)]
    );
}

#[test]
fn a_target_id_needs_a_known_processor_and_version() {
    let target = |os_abi, version, flags| ElfFlags::new(os_abi, version, flags).target_id();
    assert_eq!(
        [
            target(64, 2, 0),
            target(64, 2, 0xfe),
            target(64, 9, 0x3f),
            target(64, 0, 1)
        ],
        [None; 4]
    );
    assert_eq!(target(64, 2, 0x36), "gfx1030".parse().ok());
    assert_eq!(target(65, 0, 0x13f), "gfx90a:xnack+:sramecc-".parse().ok());
}

#[test]
fn a_target_id_names_only_the_features_of_its_processor() {
    let (hsa, pal) = (64, 65);
    let targets = [
        (hsa, 1, 0x36),
        (pal, 0, 0x41),
        (hsa, 1, 0x12c),
        (hsa, 2, 0xf2c),
    ]
    .map(|(os_abi, version, flags)| {
        ElfFlags::new(os_abi, version, flags)
            .target_id()
            .unwrap()
            .to_string()
    });
    assert_eq!(
        targets,
        ["gfx1030", "gfx1100", "gfx900:xnack+", "gfx900:xnack+"]
    );
}

#[test]
fn a_target_id_names_only_features_that_can_be_chosen() {
    let target = |flags| {
        enumstr::amdgpu::ElfFlags::new(64, 4, flags)
            .target_id()
            .unwrap()
            .to_string()
    };
    assert_eq!(
        [0x749, 0x75a, 0x0100_075b, 0xf49].map(target),
        ["gfx1250", "gfx1251", "gfx12-5-generic", "gfx1250:sramecc+"]
    );
}

#[test]
fn version_2_has_two_flags_or_a_processor() {
    let flags = |bits| enumstr::amdgpu::ElfFlags::new(64, 0, bits);
    assert_eq!(
        [0, 1, 2, 3].map(|bits| flags(bits).to_string()),
        ["", "xnack", "trap handler", "xnack, trap handler"]
    );
    assert_eq!(
        (flags(3).processor(), flags(3).target_id()),
        (Mach::None.into(), None)
    );
    assert_eq!(
        [0x2c, 0x2a, 0x12f].map(|bits| flags(bits).to_string()),
        ["gfx900", "gfx803", "gfx906, xnack"]
    );
}

#[test]
fn a_target_id_may_follow_a_triple() {
    for (text, target) in [
        ("amdgcn-amd-amdhsa--gfx908:xnack-", "gfx908:xnack-"),
        ("hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-", "gfx90a:xnack-"),
        ("hip-amdgcn-amd-amdhsa-gfx9-generic", "gfx9-generic"),
        ("hip-amdgcn-amd-amdhsa-gfx906", "gfx906"),
        (
            "amdgcn-amd-amdpal-unknown-gfx10-1-generic",
            "gfx10-1-generic",
        ),
    ] {
        assert_eq!(text.parse::<TargetId>().unwrap().to_string(), target);
    }
    assert!("x86_64-pc-linux--gfx908".parse::<TargetId>().is_err());
}
