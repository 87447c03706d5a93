//! The bindings, as a user of the `-sys` crate sees them.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use enumstr::{Table, Value};
use enumstr_bindgen::sys::*;

include!(concat!(env!("OUT_DIR"), "/lists.rs"));

#[track_caller]
fn prints_and_parses<T: Debug + Display + FromStr + PartialEq>(value: T, text: &str) {
    assert_eq!(value.to_string(), text);
    assert_eq!(text.parse().ok(), Some(value));
}

#[test]
fn the_docs_show_the_recipe_that_runs() {
    assert!(
        include_str!("../../../../enumstr/src/guide/c-bindings.md")
            .contains(include_str!("../recipe.rs"))
    );
}

#[test]
fn a_value_of_each_header_prints_and_parses() {
    prints_and_parses(VkResult(-4), "VK_ERROR_DEVICE_LOST");
    prints_and_parses(
        VkQueueFlagBits(3),
        "VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT",
    );
    prints_and_parses(__socket_type(2), "SOCK_DGRAM");
    prints_and_parses(bpf_cmd(5), "BPF_PROG_LOAD");
    prints_and_parses::<yaml_encoding_t>(yaml_encoding_e(1), "YAML_UTF8_ENCODING");
    // The enums of signal.h have no names of their own.
    prints_and_parses(SEGV_MAPERR, "SEGV_MAPERR");
}

#[test]
fn every_vulkan_enum_has_names() {
    assert!(ENUMS.len() > 200);
    for table in ENUMS {
        for entry in table.entries() {
            assert_eq!(table.parse(entry.name()), Ok(entry.value()));
        }
    }
}

#[test]
fn a_structure_type_in_lower_case_gets_its_own_name() {
    for &name in VkStructureType::NAMES {
        let error = VkStructureType::from_str(&name.to_lowercase()).unwrap_err();
        assert_eq!(error.suggestion(), Some(name));
    }
}

#[test]
fn an_alias_parses_and_prints_as_the_first_name() {
    let alias = VkResult::from_str("VK_ERROR_OUT_OF_POOL_MEMORY_KHR").unwrap();
    assert_eq!(alias.name(), Some("VK_ERROR_OUT_OF_POOL_MEMORY"));
}

#[test]
fn no_sentinel_makes_bits_known() {
    let full = KNOWN_BITS
        .iter()
        .filter(|(_, bits)| bits & 0x7fff_ffff == 0x7fff_ffff);
    // `VK_SHADER_STAGE_ALL` really has every bit.
    assert_eq!(
        Vec::from_iter(full.map(|(name, _)| *name)),
        ["VkShaderStageFlagBits"]
    );
    assert_eq!(VkCullModeFlagBits::all().bits(), 3);
}

#[test]
fn a_bit_field_may_hold_a_number_without_a_name() {
    let bits = pixel::new_bitfield_1(colour_e(7));
    assert_eq!(bits.get(0, 3), 7);
    prints_and_parses::<colour_t>(colour_e(7), "7");
}
