//! The command's options. Anything that starts with `-` and a digit is a number.

use enumstr::amdgpu::CodeObjectVersion;

use crate::search::suggestion;

pub const HELP: &str = "\
Looks up names and numbers of SPIR-V, OpenCL, AMDGPU, IREE replay files and vISA.

Usage: enumstr [OPTIONS] [MODULE] [TYPE] VALUE...

  enumstr -54                        a number, in every table
  enumstr opencl -54 -30             in one module: amdgpu, opencl, replay, spirv or visa
  enumstr cl_mem_flags 0x21          in one type, by our name or upstream's
  enumstr invalid_work               a name, or a part of one
  enumstr StorageClass               every value of a type
  enumstr e_flags 0x54c              the flags of an AMDGPU code object
  enumstr spirv version 0x10600      a word of a SPIR-V header; also `generator`
  enumstr spirv instruction 0x4003d  the first word of an instruction
  enumstr cl_version 0xc00000        a packed OpenCL version

Options:
      --types            List the types, with upstream's names
      --json             Print the answers as a JSON array
      --code-object <N>  Read e_flags as in this version of code object, 2 to 6 [default: 6]
  -h, --help             Print this help
  -V, --version          Print the version

The exit status is 1 if any value has no answer.
";

pub struct Options {
    pub task: Task,
    pub is_json: bool,
    /// The layout of `e_flags`.
    pub layout: CodeObjectVersion,
    pub words: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Answer,
    Types,
    Help,
    Version,
}

impl Options {
    pub fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Self, String> {
        let mut options = Self {
            task: Task::Answer,
            is_json: false,
            layout: CodeObjectVersion::V6,
            words: Vec::new(),
        };
        while let Some(argument) = arguments.next() {
            if let Some(version) = argument.strip_prefix("--code-object=") {
                options.layout = layout(version)?;
                continue;
            }
            match &*argument {
                "--" => options.words.extend(&mut arguments),
                "--code-object" => options.layout = layout(&arguments.next().unwrap_or_default())?,
                "--json" => options.is_json = true,
                "--types" => options.task = Task::Types,
                "-h" | "--help" => options.task = Task::Help,
                "-V" | "--version" => options.task = Task::Version,
                _ if matches!(argument.as_bytes(), [b'-', next, ..] if !next.is_ascii_digit()) => {
                    let known = ["--code-object", "--json", "--types", "--help", "--version"];
                    let hint = suggestion(&argument, known.into_iter().map(String::from));
                    return Err(format!(
                        "unknown option {argument:?}{}",
                        hint.trim_end_matches('?')
                    ));
                }
                _ => options.words.push(argument),
            }
        }
        if options.task == Task::Answer && options.words.is_empty() {
            return Err("give a number or a name to look up".into());
        }
        Ok(options)
    }
}

fn layout(typed: &str) -> Result<CodeObjectVersion, String> {
    let name = format!(
        "ELFABIVERSION_AMDGPU_HSA_V{}",
        typed.trim_start_matches(['v', 'V'])
    );
    CodeObjectVersion::from_str(&name)
        .map_err(|_| format!("--code-object takes a version from 2 to 6, not {typed:?}"))
}
