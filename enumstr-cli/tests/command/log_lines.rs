//! Lines that are pasted from a log.

use std::process::Output;

use crate::enumstr;

/// The exit status and stdout, which must not depend on quotes around the line.
#[track_caller]
fn paste(line: &str) -> (i32, String) {
    let [quoted, unquoted] = [vec![line], Vec::from_iter(line.split(' '))].map(|words| {
        let Output {
            status,
            stdout,
            stderr,
        } = enumstr().args(words).output().unwrap();
        assert_eq!(status.success(), stderr.is_empty(), "{line}");
        (status.code().unwrap(), String::from_utf8(stdout).unwrap())
    });
    assert_eq!(quoted, unquoted, "{line}");
    quoted
}

#[test]
fn a_line_gets_its_one_answer() {
    for (line, expected) in [
        ("Invalid capability operand: 5", "spirv::Capability Linkage"),
        (
            "error: line 0: Invalid capability operand: 5",
            "spirv::Capability Linkage",
        ),
        ("Unsupported builtin 15", "spirv::BuiltIn FragCoord"),
        ("StorageClass(12)", "spirv::StorageClass StorageBuffer"),
        (
            "Err(UnsupportedStorageClass(12))",
            "spirv::StorageClass StorageBuffer",
        ),
        (
            "Unknown storage class 12.",
            "spirv::StorageClass StorageBuffer",
        ),
        ("capability=11", "spirv::Capability Int64"),
        ("bad SPIR-V scope 3", "spirv::Scope Subgroup"),
        (
            "clCreateBuffer failed (-61)",
            "opencl::ErrorCode CL_INVALID_BUFFER_SIZE",
        ),
        (
            "got -5 from clFinish",
            "opencl::ErrorCode CL_OUT_OF_RESOURCES",
        ),
        (
            "driver version 3: clFinish: -5, again -5",
            "opencl::ErrorCode CL_OUT_OF_RESOURCES",
        ),
        (
            "cannot build OpenCL program -11",
            "opencl::ErrorCode CL_BUILD_PROGRAM_FAILURE",
        ),
        (
            "OpenCL error [-1001]",
            "opencl::ErrorCode CL_PLATFORM_NOT_FOUND_KHR",
        ),
        ("cl error ffffffdb", "opencl::ErrorCode CL_INVALID_HOST_PTR"),
        ("ffffffdb", "opencl::ErrorCode CL_INVALID_HOST_PTR"),
        (
            "HSA 4097",
            "amdgpu::HsaStatus HSA_STATUS_ERROR_INVALID_ARGUMENT",
        ),
        (
            "hsa status: 0x100b",
            "amdgpu::HsaStatus HSA_STATUS_ERROR_NOT_INITIALIZED",
        ),
        (
            "Queue aborting with error : code: 0x1016",
            "amdgpu::HsaStatus HSA_STATUS_ERROR_EXCEPTION",
        ),
        (
            "HIP error: invalid device ordinal (101)",
            "amdgpu::HipError hipErrorInvalidDevice",
        ),
        (
            "OpenCL error: clFinish returned -5",
            "opencl::ErrorCode CL_OUT_OF_RESOURCES",
        ),
        ("status 719", "amdgpu::HipError hipErrorLaunchFailure"),
        ("hip error 101", "amdgpu::HipError hipErrorInvalidDevice"),
        ("hipMalloc(): 2", "amdgpu::HipError hipErrorOutOfMemory"),
        (
            "HSA_OVERRIDE_GFX_VERSION=11.0.0",
            "amdgpu::gfx_target_version gfx1100",
        ),
        (
            "export HSA_OVERRIDE_GFX_VERSION=9.0.10",
            "amdgpu::gfx_target_version gfx90a",
        ),
        (
            "NonSemantic.Shader.DebugInfo.100 1",
            "spirv::ShaderDebugInfo DebugCompilationUnit",
        ),
        (
            "NonSemantic.ClspvReflection.5 1",
            "spirv::ClspvReflection Kernel",
        ),
        ("0x07230203", "spirv::magic SPIR-V's magic number"),
        (
            "0x03022307",
            "spirv::magic SPIR-V's magic number with its bytes swapped",
        ),
    ] {
        let (status, printed) = paste(line);
        let answers = printed.lines().filter(|line| !line.starts_with(' '));
        let answers = Vec::from_iter(answers.map(|line| line.split(" = ").next().unwrap()));
        assert_eq!((status, answers), (0, vec![expected]), "{line}");
    }
}

#[test]
fn each_number_goes_with_the_type_before_it() {
    let (_, printed) = paste("cannot use decoration 11 with builtin 15");
    assert_eq!(printed, paste("decoration 11").1 + &paste("builtin 15").1);
}

#[test]
fn a_line_without_an_answer_fails_and_so_does_a_question_with_a_typo() {
    for line in [
        "Invalid capability operand: 999999",
        "capability 5 Shadr",
        "error -54 nonesuch",
        "HSA_OVERRIDE_GFX_VERSION=9.9.9",
    ] {
        assert_eq!(paste(line).0, 1, "{line}");
    }
}

#[test]
fn json_searches_for_each_word_of_a_log() {
    let answers = |words: &[&str]| {
        let printed = enumstr().arg("--json").args(words).output().unwrap().stdout;
        serde_json::from_slice::<Vec<serde_json::Value>>(&printed).unwrap()
    };
    assert!(answers(&["Unsupported", "builtin", "15"]).ends_with(&answers(&["15"])));
    assert!(answers(&["hsa", "4097"]).ends_with(&answers(&["4097"])));
    assert_eq!(answers(&["capability=11"]).len(), 0);
}
