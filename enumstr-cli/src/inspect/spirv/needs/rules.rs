//! What the specification and spirv-val ask for, where the grammar says otherwise or nothing.

use enumstr::spirv::Capability::{self, *};
use enumstr::spirv::grammar::OperandKind;
use enumstr::spirv::{BuiltIn, Extension, GroupOperation, Version};

/// Declaring one of these built-ins needs nothing. Only using it does.
pub fn is_free(kind: OperandKind, value: u32) -> bool {
    kind == OperandKind::BuiltIn
        && matches!(
            BuiltIn::from_u32(value),
            Some(BuiltIn::PointSize | BuiltIn::ClipDistance | BuiltIn::CullDistance)
        )
}

/// Capabilities of which any one will do, and extensions that stand in for them.
pub struct Choice(pub &'static [Capability], pub &'static [&'static str]);

pub fn stand_ins(kind: OperandKind, value: u32) -> &'static [&'static str] {
    if kind == OperandKind::GroupOperation && value <= GroupOperation::ExclusiveScan.to_u32() {
        AMD_BALLOT
    } else {
        &[]
    }
}

pub const AMD_BALLOT: &[&str] = &["SPV_AMD_shader_ballot"];

pub fn of_integer(width: u32) -> Choice {
    match width {
        4 => Choice(&[Int4TypeINTEL, ArbitraryPrecisionIntegersINTEL], &[]),
        8 => Choice(
            &[
                Int8,
                StorageBuffer8BitAccess,
                UniformAndStorageBuffer8BitAccess,
                StoragePushConstant8,
                WorkgroupMemoryExplicitLayout8BitAccessKHR,
            ],
            &[],
        ),
        16 => Choice(
            &[
                Int16,
                StorageBuffer16BitAccess,
                StorageUniform16,
                StoragePushConstant16,
                StorageInputOutput16,
                WorkgroupMemoryExplicitLayout16BitAccessKHR,
            ],
            &["SPV_AMD_gpu_shader_int16"],
        ),
        32 => Choice(&[], &[]),
        64 => Choice(&[Int64], &[]),
        _ => Choice(&[ArbitraryPrecisionIntegersINTEL], &[]),
    }
}

/// For a float without an encoding. An encoding has capabilities in the grammar.
pub fn of_float(width: u32) -> Choice {
    match width {
        16 => Choice(
            &[
                Float16,
                Float16Buffer,
                StorageBuffer16BitAccess,
                StorageUniform16,
                StoragePushConstant16,
                StorageInputOutput16,
                WorkgroupMemoryExplicitLayout16BitAccessKHR,
            ],
            &[
                "SPV_AMD_gpu_shader_half_float",
                "SPV_AMD_gpu_shader_half_float_fetch",
            ],
        ),
        64 => Choice(&[Float64], &[]),
        _ => Choice(&[], &[]),
    }
}

pub fn of_vector(components: u32) -> Choice {
    match components {
        2..=4 => Choice(&[], &[]),
        8 | 16 => Choice(&[Vector16, LongVectorEXT, VectorAnyINTEL], &[]),
        _ => Choice(&[LongVectorEXT, VectorAnyINTEL], &[]),
    }
}

/// The first version that an extension may be used with.
pub fn of_extension(extension: Extension) -> Version {
    use Extension::*;
    match extension {
        SPV_KHR_vulkan_memory_model | SPV_QCOM_cooperative_matrix_conversion => Version::V1_3,
        SPV_KHR_workgroup_memory_explicit_layout
        | SPV_KHR_opacity_micromap
        | SPV_EXT_mesh_shader
        | SPV_EXT_shader_invocation_reorder
        | SPV_NV_cluster_acceleration_structure
        | SPV_NV_linear_swept_spheres
        | SPV_NV_shader_invocation_reorder
        | SPV_QCOM_image_processing
        | SPV_QCOM_image_processing2 => Version::V1_4,
        _ => Version::V1_0,
    }
}
