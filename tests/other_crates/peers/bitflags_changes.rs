//! What changes without an error when a type moves from bitflags to `flags!`.

use std::fs;
use std::process::Command;

use serde::{Deserialize, Serialize};
use support::programs::{output, scratch_path};

bitflags_1::bitflags! {
    #[derive(Serialize, Deserialize)]
    struct First: u8 { const READ = 1; const WRITE = 4; }
}

bitflags::bitflags! {
    #[derive(Debug, Deserialize)]
    #[serde(transparent)]
    struct Second: u8 { const READ = 1; const WRITE = 4; }
}

enumstr::flags! {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(transparent)]
    struct Ours: u8 { const READ = 1; const WRITE = 4; }
}

#[test]
fn version_1_has_another_debug_and_other_data() {
    assert_eq!(
        [format!("{:?}", First::WRITE), format!("{:?}", Ours::WRITE)],
        ["WRITE", "Ours(WRITE)"]
    );
    assert_eq!(
        [
            format!("{:?}", First::empty()),
            format!("{:?}", Ours::empty())
        ],
        ["(empty)", "Ours(0x0)"]
    );
    fn has_the_implied_derives(_: impl Copy + Ord + std::hash::Hash) {}
    has_the_implied_derives(First::WRITE);
    assert_eq!(First::WRITE.bits, Ours::WRITE.bits());
    // The page's example reads these bytes.
    let stored = serde_json::to_string(&First::WRITE).unwrap();
    assert_eq!(stored, r#"{"bits":4}"#);
    assert!(serde_json::from_str::<Ours>(&stored).is_err());
}

#[test]
fn we_read_other_input_than_version_2() {
    bitflags::bitflags! { struct Signed: i8 { const ONE = 1; } }
    enumstr::flags! { struct OursSigned: i8 { const ONE = 1; } }
    assert!(
        bitflags::parser::from_str::<Signed>("0x-1").is_ok()
            && OursSigned::from_str("0x-1").is_err()
    );

    let bytes = b"\xc4\x04READ";
    let from_bytes = || rmp_serde::Deserializer::new(&bytes[..]).with_human_readable();
    assert!(Second::deserialize(&mut from_bytes()).is_err());
    assert_eq!(Ours::deserialize(&mut from_bytes()).unwrap(), Ours::READ);
}

#[test]
fn our_display_comes_before_a_deref_and_their_parser_knows_no_mask() {
    enumstr::flags! {
        #[enumstr(bitflags)]
        struct Mode: u8 { #[enumstr(mask)] const ACCESS = 3; const READ = 1; const WRITE = 2; }
    }
    impl std::ops::Deref for Mode {
        type Target = u8;
        fn deref(&self) -> &u8 {
            self.0.as_ref()
        }
    }
    assert_eq!(
        [Mode::READ.to_string(), (*Mode::READ).to_string()],
        ["READ", "1"]
    );
    assert!(
        bitflags::parser::from_str::<Mode>("READ | WRITE").is_ok()
            && Mode::from_str("READ | WRITE").is_err()
    );
}

#[test]
#[ignore = "needs cbindgen"]
fn cbindgen_finds_the_macro_only_by_the_name_of_bitflags() {
    use enumstr::flags as bitflags;
    bitflags! { struct Renamed: u8 { const READ = 1; } }
    assert_eq!(Renamed::READ.to_str(), "READ");

    let [source, settings] = ["rs", "toml"].map(scratch_path);
    fs::write(&settings, "macro_expansion.bitflags = true").unwrap();
    let has_the_flag = |name: &str| {
        let declaration = "#[repr(transparent)] pub struct Mode: u32 { const READ = 1; }";
        fs::write(
            &source,
            format!(
                "{name}! {{ {declaration} }} #[no_mangle] pub extern \"C\" fn set(mode: Mode) {{}}"
            ),
        )
        .unwrap();
        output(
            Command::new("cbindgen")
                .arg("--config")
                .args([&settings, &source]),
        )
        .contains("Mode_READ")
    };
    assert_eq!(["bitflags", "flags"].map(has_the_flag), [true, false]);
}
