//! Questions and their answers.

use std::process::Command;

use serde_json::{Value, json};

fn command(question: &str) -> Command {
    let mut command = crate::enumstr();
    command.args(question.split(' ').filter(|word| !word.is_empty()));
    command
}

/// The exit status, stdout and stderr.
fn run(question: &str) -> (i32, String, String) {
    let output = command(question).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

#[track_caller]
fn answer(question: &str) -> String {
    let (status, out, err) = run(question);
    assert_eq!((status, &*err), (0, ""), "{question}");
    out
}

#[test]
fn the_readme_shows_real_answers() {
    let readme = include_str!("../../README.md").replace('\r', "");
    let sessions = Vec::from_iter(readme.split("$ enumstr ").skip(1));
    assert_eq!(sessions.len(), 5);
    for session in sessions {
        let (question, rest) = session.split_once('\n').unwrap();
        assert_eq!(
            answer(&question.replace('"', "")),
            rest.split("```").next().unwrap()
        );
    }
}

#[test]
fn each_example_in_the_help_has_an_answer() {
    let help = answer("--help");
    let examples = Vec::from_iter(
        help.lines()
            .filter_map(|line| line.strip_prefix("  enumstr ")),
    );
    assert_eq!(examples.len(), 12);
    for example in examples {
        assert_ne!(
            answer(&example.split("  ").next().unwrap().replace('"', "")),
            ""
        );
    }
}

#[test]
fn a_question_is_taken_as_people_type_it() {
    for question in [
        "opencl -54",
        "OpenCL ErrorCode -54,",
        "errorcode \u{2212}54",
        "error_code 0XFFFFFFCA",
        "opencl::ErrorCode -54L",
        "cl_int 4294967242",
        "-- -54",
        "-0x36",
        "cl error -54",
        "OpenCL error: -54",
        "error code = -54",
        "cl_invalid_work_group_size",
        "errorcode invalid_work_group",
    ] {
        assert_eq!(
            answer(question),
            "opencl::ErrorCode CL_INVALID_WORK_GROUP_SIZE = -54\n",
            "{question}"
        );
    }
    for question in ["spirv OpLoad", "SPIR-V opload", "SpvOp 61", "opcode 0x3du"] {
        assert_eq!(answer(question), "spirv::Opcode OpLoad = 61 (0x3d)\n");
    }
    assert_eq!(answer("opencl -54 -30"), answer("-54") + &answer("-30"));
    assert_eq!(answer("invalid_work").lines().count(), 3);
    assert_eq!(
        answer("spv::MemoryAccessMask 3"),
        answer("Volatile|Aligned")
    );
    assert_eq!(
        answer("GLSL.std.450 31"),
        "spirv::GlslStd450 Sqrt = 31 (0x1f)\n"
    );
    assert_eq!(answer("spirv scope").lines().count(), 7);
}

#[test]
fn a_precise_question_gets_a_line_or_two() {
    for (question, lines) in [
        ("source language 2", "spirv::SourceLanguage GLSL = 2"),
        (
            "memory semantics 272",
            "spirv::MemorySemantics SequentiallyConsistent|WorkgroupMemory = 272 (0x110)",
        ),
        (
            "storage class 9",
            "spirv::StorageClass PushConstant = 9\n  needs capability Shader",
        ),
        (
            "spv capability 4427",
            "spirv::Capability DrawParameters = 4427 (0x114b)\n  needs version 1.3 or SPV_KHR_shader_draw_parameters; implies Shader",
        ),
        (
            "decoration 3",
            "spirv::Decoration BufferBlock = 3\n  needs capability Shader; dropped after version 1.3",
        ),
        (
            "glsl std 450 76",
            "spirv::GlslStd450 InterpolateAtCentroid = 76 (0x4c)\n  needs capability InterpolationFunction",
        ),
        (
            "CL_DEVICE_TYPE",
            "opencl::DeviceInfo CL_DEVICE_TYPE = 4096 (0x1000)\n  for the type that is spelled alike, ask `enumstr opencl::DeviceType`",
        ),
        (
            "CL_DEVICE_TYPE 4",
            "opencl::DeviceType CL_DEVICE_TYPE_GPU = 4",
        ),
        (
            "CL_DEVICE_SINGLE_FP_CONFIG = 3",
            "opencl::DeviceFpConfig CL_FP_DENORM|CL_FP_INF_NAN = 3",
        ),
        (
            "CL_DEVICE_MAX_COMPUTE_UNITS 64",
            "opencl::DeviceInfo CL_DEVICE_MAX_COMPUTE_UNITS returned 64",
        ),
        (
            "cl_mem_flags cl_mem_read_write|0X20",
            "opencl::MemFlags CL_MEM_READ_WRITE|CL_MEM_COPY_HOST_PTR = 33 (0x21)",
        ),
    ] {
        assert_eq!(answer(question), format!("{lines}\n"));
    }
    let pasted = command("").arg("storage class 9").output().unwrap();
    assert_eq!(pasted.stdout, answer("storage class 9").as_bytes());
}

#[test]
fn a_name_is_found_as_a_header_spells_it() {
    for (question, plain) in [
        ("spv::CapabilityGroups", "capability Groups"),
        ("SpvCapabilityGroups", "capability Groups"),
        ("spv::Capability::Groups", "capability Groups"),
        ("SpvOpLoad", "opcode 61"),
        ("spv::Op::OpLoad", "opcode 61"),
        ("SpvDim2D", "spirv dim 1"),
        ("spv::Dim::Dim2D", "spirv dim 1"),
        ("SpvMemoryAccessMaskNone", "memory access 0"),
        (
            "SpvMemoryAccessVolatileMask|spv::MemoryAccessMask::Aligned",
            "memory access 3",
        ),
        ("GLSLstd450Sqrt", "GlslStd450 31"),
        ("EF_AMDGPU_MACH_AMDGCN_GFX90A", "mach gfx90a"),
        (
            "EF_AMDGPU_MACH_AMDGCN_GFX9_4_GENERIC",
            "mach gfx9-4-generic",
        ),
        ("EF_AMDGPU_MACH_R600_CAYMAN", "mach cayman"),
    ] {
        assert_eq!(answer(question), answer(plain), "{question}");
    }
}

#[test]
fn a_vague_question_gets_a_short_list() {
    let (short, all) = (answer("9"), answer("--all 9"));
    assert!(short.lines().take(10).eq(all.lines().take(10)));
    let advice = format!(
        "  and {} more. Name a module or a type",
        all.lines().count() - 10
    );
    assert!(
        short.lines().count() == 11 && short.contains(&advice),
        "{short}"
    );
    assert!(!all.contains("ApiFunction") && answer("api function 9").contains("ApiFunction"));
    assert!(answer("opencl 1").ends_with("CL_DEVICE_NOT_FOUND = -1?\n"));
}

#[test]
fn a_bare_number_is_an_error_code_first() {
    assert!(answer("0x1016").starts_with("amdgpu::HsaStatus HSA_STATUS_ERROR_EXCEPTION ="));
    let types = |lines: String| {
        Vec::from_iter(
            lines
                .lines()
                .take(3)
                .map(|line| line.split(' ').next().unwrap().to_owned()),
        )
    };
    assert_eq!(
        types(answer("0")),
        ["amdgpu::HipError", "amdgpu::HsaStatus", "opencl::ErrorCode"]
    );
}

#[test]
fn a_number_that_no_upstream_has_is_only_in_json() {
    assert_eq!(answer("clFinish"), "opencl::ApiFunction clFinish\n");
    assert!(answer("--json clFinish").contains(r#""value":"#));
}

#[test]
fn an_extension_lists_what_it_brings() {
    assert_eq!(
        answer("SPV_KHR_shader_clock"),
        "spirv::Extension SPV_KHR_shader_clock\n  capabilities: ShaderClockKHR\n  instructions: OpReadClockKHR\n"
    );
    assert!(
        answer("SPV_KHR_terminate_invocation")
            .ends_with("n\n  instructions: OpTerminateInvocation\n")
    );
    assert!(answer("extension SPV_AMD_gcn_shader").contains("TimeAMD"));
}

#[test]
fn a_packed_word_is_taken_apart() {
    for (question, start) in [
        ("version 0x00010300", "spirv::version 1.3 ="),
        ("spirv version 67072", "spirv::version 1.6 ="),
        ("version 0xc01005", "opencl::version 3.1.5 ="),
        ("spirv 66560", "spirv::version 1.4 ="),
        ("amdgpu 0x54c", "amdgpu::e_flags gfx942, xnack, sramecc ="),
        (
            "gfx_target_version 110501",
            "amdgpu::gfx_target_version gfx1151 =",
        ),
        (
            "gfx_target_version 90010",
            "amdgpu::gfx_target_version gfx90a =",
        ),
        (
            "amdgcn-amd-amdhsa--gfx908:sramecc+:xnack-",
            "amdgpu::e_flags gfx908, xnack-, sramecc+ = 3632 (0xe30)",
        ),
        (
            "e_flags gfx906 --code-object 3",
            "amdgpu::e_flags gfx906, xnack, sramecc = 815",
        ),
        (
            "--code-object 2 e_flags 0x3",
            "amdgpu::e_flags xnack, trap handler =",
        ),
        (
            "CL_DEVICE_NUMERIC_VERSION 0xc01005",
            "opencl::version 3.1.5 =",
        ),
        ("--code-object 2 e_flags 0x2c", "amdgpu::e_flags gfx900 ="),
        ("--code-object 2 e_flags 0", "amdgpu::e_flags no flags ="),
        (
            "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-",
            "amdgpu::e_flags gfx90a, xnack-, sramecc =",
        ),
        ("cl_version 1", "opencl::version 0.0.1 ="),
        (
            "generator 0x8000b",
            "spirv::generator Khronos Glslang Reference Front End, version 11 =",
        ),
        (
            "generator 0x70100",
            "spirv::generator Khronos SPIR-V Tools Assembler, version 256 =",
        ),
        (
            "generator 8",
            "spirv::Generator Khronos Glslang Reference Front End = 8",
        ),
        ("opcode 0x100fd", "spirv::instruction OpReturn, 1 word ="),
        ("e_flags 0x32f", "amdgpu::e_flags gfx906, xnack+ ="),
        (
            "e_flags 0x32f --code-object v3",
            "amdgpu::e_flags gfx906, xnack, sramecc =",
        ),
        (
            "--code-object=4 e_flags 0xb3f",
            "amdgpu::e_flags gfx90a, xnack+, sramecc- =",
        ),
    ] {
        let answer = answer(question);
        assert!(
            answer.starts_with(start) && answer.lines().count() == 1,
            "{question}: {answer}"
        );
    }
    assert!(answer("spirv 0x10300").contains("spirv::version 1.3 ="));
}

#[test]
fn a_miss_fails_and_says_what_was_meant() {
    let long = "x".repeat(30_000);
    for (question, cause) in [
        (
            "capability Shadr",
            r#"has no "Shadr"; did you mean "Shader"?"#,
        ),
        ("cl_map_flgas", r#"did you mean "cl_map_flags"?"#),
        (
            "errorcode 54",
            "did you mean opencl::ErrorCode CL_INVALID_WORK_GROUP_SIZE = -54?",
        ),
        (
            "capability -30",
            "did you mean opencl::ErrorCode CL_INVALID_VALUE",
        ),
        ("spirv -30", "no table of spirv has \"-30\"\n"),
        ("spirv::Capability -30", "has no \"-30\"\n"),
        (
            "Cargo.toml",
            "is a file; to see what is in it, run `enumstr inspect`",
        ),
        ("spirv magic 5", "the magic number is 0x07230203"),
        (
            "opencl 11",
            "did you mean opencl::ErrorCode CL_BUILD_PROGRAM_FAILURE = -11?",
        ),
        ("capability 6134", "Intel reserved 6080 to 6143"),
        ("loop control 0x80000000", "Khronos reserved bit 31"),
        (
            "gfx1100:xnack+",
            "gfx1100 does not let a program choose xnack",
        ),
        ("gfx908:xnak+", r#"did you mean "xnack+"?"#),
        ("gfx_target_version 90099", "no processor has that version"),
        ("CL_DEVICE_NAME 5", "returns no single integer"),
        ("CL_DEVICE_MAX_COMPUTE_UNITS -1", "cannot return -1"),
        ("errorcode -9998", r#"opencl::ErrorCode has no "-9998""#),
        ("memoryaccess Volatile|Alined", r#"did you mean "Aligned"?"#),
        ("memoryaccess 0x40000000", "has no"),
        ("0xdeadbeef", "no table has"),
        ("a\nb", r#"no table has "a\nb""#),
        (",", "neither a name nor a number"),
        (&long, "no table has"),
        ("e_flags", "needs a number"),
        ("e_flags 0x100000000", "takes a number of 32 bits"),
        ("e_flags 0xff", "no processor has the number 0xff"),
        ("instruction 61", "the word count, is 0"),
        ("spirv version 0x10301", "0x00MMmm00"),
        ("e_flags 1 --code-object 7", "from 2 to 6"),
        ("--jsno 1", r#"did you mean "--json""#),
        ("--types spriv", r#"did you mean "spirv"?"#),
        ("", "try --help"),
    ] {
        let (status, out, err) = run(question);
        assert_eq!((status, &*out, err.lines().count()), (1, "", 1), "{err}");
        assert!(err.contains(cause), "{err}");
    }
    let (status, out, _) = run("errorcode -9998 -54");
    assert_eq!((status, out), (1, answer("-54")));
}

#[test]
fn json_has_the_same_answers() {
    let json = |question| serde_json::from_str::<Value>(&run(question).1).unwrap();
    assert_eq!(
        json("--json cl_mem_flags 0x21"),
        json!([{
            "module": "opencl", "type": "MemFlags", "value": 33, "name": null, "aliases": [],
            "text": "CL_MEM_READ_WRITE|CL_MEM_COPY_HOST_PTR",
        }])
    );
    assert_eq!(
        json("instruction 0x4003d --json")[0]["fields"],
        json!({ "opcode": "OpLoad", "word_count": 4 })
    );
    assert_eq!(
        json("--json --types memflags")[0]["upstream"][0],
        "cl_mem_flags"
    );
    assert_eq!(
        json("--json capability 4427")[0]["needs"],
        json!({"version": "1.3", "last_version": null,
 "extensions": ["SPV_KHR_shader_draw_parameters"], "capabilities": ["Shader"] })
    );
    assert_eq!(json("--json nonesuch"), json!([]));
    assert_eq!(
        json("--json 1").as_array().unwrap().len(),
        answer("--all 1").lines().count()
    );
}

#[test]
fn each_type_answers_to_each_name_that_is_listed() {
    let types = answer("--types");
    assert_eq!(types.lines().count(), enumstr::tables().count() + 7);
    for line in types.lines().filter(|line| line.contains('(')) {
        for name in line
            .split([' ', '(', ')', ','])
            .filter(|name| !name.is_empty())
        {
            assert!(
                answer(&format!("--types {}", name.to_uppercase())).contains(line),
                "{name}"
            );
        }
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    crate::succeeds_with_a_closed_pipe(command("--all e e e"));
}
