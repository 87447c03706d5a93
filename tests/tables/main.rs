//! The shipped tables against their references. `tests/downstream` checks their identifiers.

mod amdgpu;
mod findable;
mod opencl_arguments;
mod opencl_padding;
mod opencl_tracers;
mod opencl_values;
mod reference;
#[path = "../support/rows.rs"]
mod rows;
#[path = "../support/sources.rs"]
mod sources;
mod spirv;
mod spirv_grammar;
mod spirv_operands;
mod spirv_reader;
