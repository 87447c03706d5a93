//! "Did you mean" among hundreds of long names that share their start and their end.

use std::fmt::Write;

use crate::scratch::Dependencies::All;
use crate::scratch::Scratch;

const MAIN: &str = "fn main() {
    let (found, slips) = no_long_name_gets_a_wrong_suggestion(Long::NAMES, |text| Long::from_str(text).err());
    assert!(slips > 400 && found * 10 > slips * 8, \"{found} of {slips}\");
}";

#[test]
fn none_gets_a_wrong_name() {
    let mut source = String::from(
        r#"#[derive(enumstr::EnumStr)]
        #[enumstr(prefix = "VK_STRUCTURE_TYPE_PIPELINE_", suffix = "_CREATE_INFO", rename_all = "SCREAMING_SNAKE_CASE")]
        enum Long {"#,
    );
    for first in [
        "VertexInput",
        "Tessellation",
        "Viewport",
        "ColorBlend",
        "DepthBound",
        "Dynamic",
    ] {
        // Some of these differ by one letter.
        for second in [
            "State", "Stage", "Range", "Table", "Layout", "State2", "State3",
        ] {
            for third in [
                "", "Khr", "Ext", "Nv", "Nvx", "Amd", "Amdx", "Arm", "Intel", "Qcom",
            ] {
                write!(source, "{first}{second}{third},").unwrap();
            }
        }
    }
    source = format!("{source} }} {MAIN} {}", include_str!("../support/slips.rs"));
    Scratch::program("suggestions", All, &source).passes("run");
}
