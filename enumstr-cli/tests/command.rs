//! The command, run as a program.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn command(question: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_enumstr"));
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
    let readme = include_str!("../README.md").replace('\r', "");
    let sessions = Vec::from_iter(readme.split("$ enumstr ").skip(1));
    assert_eq!(sessions.len(), 5);
    for session in sessions {
        let (question, rest) = session.split_once('\n').unwrap();
        assert_eq!(answer(question), rest.split("```").next().unwrap());
    }
}

#[test]
fn each_example_in_the_help_has_an_answer() {
    let help = answer("--help");
    let examples = Vec::from_iter(
        help.lines()
            .filter_map(|line| line.strip_prefix("  enumstr ")),
    );
    assert_eq!(examples.len(), 10);
    for example in examples {
        assert_ne!(answer(example.split("  ").next().unwrap()), "");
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
fn a_packed_word_is_taken_apart() {
    for (question, start) in [
        ("version 0x00010300", "spirv::version 1.3 ="),
        ("spirv version 67072", "spirv::version 1.6 ="),
        ("version 0xc01005", "opencl::version 3.1.5 ="),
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
            "spirv -30",
            "did you mean opencl::ErrorCode CL_INVALID_VALUE",
        ),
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
    assert_eq!(json("--json nonesuch"), json!([]));
    assert_eq!(
        json("--json 1").as_array().unwrap().len(),
        answer("1").lines().count()
    );
}

#[test]
fn each_type_answers_to_each_name_that_is_listed() {
    let types = answer("--types");
    assert_eq!(types.lines().count(), enumstr::tables().count() + 5);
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
    let mut child = command("e e e")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}
