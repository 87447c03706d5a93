//! The shipped tables against their references. `tests/generated_programs` checks their identifiers.

mod amdgpu;
mod findable;
mod opencl_arguments;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod opencl_objects;
mod opencl_padding;
mod opencl_tracers;
mod opencl_values;
mod reference;
mod rocm;
mod spirv;
mod spirv_grammar;
mod spirv_operands;
mod spirv_reader;
