//! Vulkan's header, through the recipe.

#[allow(
    nonstandard_style,
    unnecessary_transmutes,
    unsafe_op_in_unsafe_fn,
    clippy::all
)]
pub mod vk {
    include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
}

#[cfg(test)]
mod tests {
    use enumstr::{Open, Table, Value};

    use crate::vk::*;

    include!(concat!(env!("OUT_DIR"), "/lists.rs"));

    #[test]
    fn the_docs_show_the_recipe_that_runs() {
        assert!(include_str!("../../../docs/c-bindings.md").contains(include_str!("../recipe.rs")));
    }

    #[test]
    fn every_enum_derives_and_lists_no_sentinel() {
        assert!(ENUMS.len() > 200);
        for table in ENUMS {
            for entry in table.entries() {
                assert_eq!(table.parse(entry.name()), Ok(entry.value()));
                assert!(!entry.name().contains("MAX_ENUM"));
            }
        }
    }

    #[test]
    fn an_alias_parses_and_stays_a_constant() {
        let alias = VkResult::VK_ERROR_OUT_OF_POOL_MEMORY_KHR;
        assert_eq!(
            VkResult::from_str("VK_ERROR_OUT_OF_POOL_MEMORY_KHR"),
            Ok(alias)
        );
        assert_eq!(alias.to_str(), "VK_ERROR_OUT_OF_POOL_MEMORY");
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
        assert_eq!(VkCullModeFlagSet::all().bits(), 3);
    }

    #[test]
    fn c_hands_over_open_numbers() {
        let _: fn(
            PFN_vkDeviceWaitIdle,
        ) -> Option<unsafe extern "C" fn(VkDevice) -> Open<VkResult>> = |call| call;
        let format = VkSurfaceFormatKHR {
            format: VkFormat::open(999),
            colorSpace: VkColorSpaceKHR::open(0),
        };
        assert_eq!(
            format!("{} {}", format.format, format.colorSpace),
            "999 VK_COLOR_SPACE_SRGB_NONLINEAR_KHR"
        );
    }
}
