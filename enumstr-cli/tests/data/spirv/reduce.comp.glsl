#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_EXT_control_flow_attributes : require
#pragma use_vulkan_memory_model

layout(local_size_x = 64) in;
layout(binding = 0, rgba32f) uniform readonly image3D source;
layout(binding = 1) devicecoherent buffer Sums { float sums[]; };
shared float partial;

void main() {
    float sum = 0.0;
    [[unroll]] for (int z = 0; z < 4; z++) {
        sum += imageLoad(source, ivec3(gl_GlobalInvocationID.xy, z)).r;
    }
    partial = subgroupAdd(sum);
    barrier();
    [[dont_flatten]] if (subgroupElect()) {
        sums[gl_WorkGroupID.x] += partial;
    }
}
