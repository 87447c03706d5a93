//! Editions, lints, features and ways to depend on `enumstr`.

use std::fmt::Write;

use crate::scratch::Dependencies::{All, Few};
use crate::scratch::Scratch;

const STRICT: &str = include_str!("sources/strict.rs");

fn strict(name: &str, edition: u32) -> Scratch {
    Scratch::new(name, edition, &All.with_enumstr_as("enumstr")).with("src/lib.rs", STRICT)
}

#[test]
fn each_edition_builds_under_strict_lints() {
    for edition in [2018, 2021, 2024] {
        strict(&format!("strict-{edition}"), edition).passes("build");
    }
}

/// There, rustc can take a path that starts with the user's tokens for the user's own code.
#[test]
fn a_macro_with_the_crate_option_builds_under_strict_lints() {
    let (lints, items) = STRICT.split_once("use enumstr::EnumStr;").unwrap();
    let items = items
        .replace("EnumStr)]", "EnumStr)] #[enumstr(crate = $crate::facade)]")
        .replace("constants(", "constants(crate = $crate::facade, ");
    let source = format!(
        "{lints} pub use enumstr as facade; use enumstr::EnumStr;
        macro_rules! declare {{ () => {{ {items} }} }}
        declare!();"
    );
    Scratch::library("strict-macro", All, &source).passes("build");
}

#[test]
#[ignore = "needs clippy"]
fn clippy_pedantic_and_nursery_are_clean() {
    strict("strict-clippy", 2024).passes("clippy");
}

#[test]
fn a_facade_or_a_rename_is_reached_with_the_crate_option() {
    Scratch::new("facade", 2024, &All.with_enumstr_as("renamed")).with(
        "src/lib.rs",
        "pub use renamed as enumstr;
        #[derive(renamed::EnumStr)]
        #[enumstr(crate = renamed, flags)]
        pub enum Own { A = 1 }",
    );
    let source = r#"
        #[derive(facade::enumstr::EnumStr)]
        #[enumstr(crate = facade::enumstr, flags, serde(compact))]
        enum Mode { Read = 1, Write = 2 }

        facade::enumstr::flags! { struct Bits: u8 { const A = 1; } }

        struct Code(u8);
        #[facade::enumstr::constants(repr = u8, crate = facade::enumstr)]
        impl Code { const ONE: Self = Self(1); }
        fn main() {
            assert_eq!(Code(1).name(), Some("ONE"));
            assert_eq!(Bits::all().to_str(), "A");
            assert_eq!(ModeSet::all().to_str(), "Read|Write");
            assert_eq!(facade::OwnSet::all().to_str(), "A");
        }"#;
    Scratch::new("behind-facade", 2024, "facade.path = '../facade'")
        .with("src/main.rs", source)
        .passes("run");
}

#[test]
fn serde_without_its_feature_is_one_error_at_the_option() {
    let source = "#[derive(enumstr::EnumStr)]
#[enumstr(flags, serde(compact))]
enum Mode { Read = 1 }
fn main() { ModeSet::Read.to_str(); }";
    assert_eq!(
        Scratch::program("no-serde", Few, source).errors(),
        [
            "src/main.rs:2:18: error: the `serde` option needs enumstr's `serde` feature; \
          add `features = [\"serde\"]` to enumstr in Cargo.toml"
        ],
    );
}

#[test]
fn serdes_derive_on_flags_first_names_the_feature() {
    let source = "enumstr::flags! { #[derive(serde::Serialize, serde::Deserialize)] struct Mode: u8 {} } fn main() {}";
    let errors = Scratch::program("no-serde-flags", Few, source).errors();
    assert!(
        errors[0].contains("serde's derive on a `flags!` type needs enumstr's `serde` feature"),
        "{errors:#?}"
    );
}

#[test]
fn without_features_there_is_no_table() {
    let source = "fn main() { assert_eq!(enumstr::tables().count(), 0); }";
    Scratch::program("no-tables", Few, source).passes("run");
}

#[test]
fn five_thousand_variants_build() {
    let mut source = String::from("#[derive(enumstr::EnumStr)] enum Huge {");
    for index in 0..5000 {
        write!(source, "V{index} = {},", index * index).unwrap();
    }
    source += r#"}
        fn main() {
            for index in 0..5000 {
                let name = format!("V{index}");
                assert_eq!(Huge::from_str(&name).unwrap().to_u32(), index * index);
                assert_eq!(Huge::from_u32(index * index).unwrap().to_str(), name);
                assert!(Huge::from_u32(index * index + 2).is_none());
            }
        }"#;
    Scratch::program("huge", Few, &source).passes("run");
}
