//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::error::ContextKind;
use clap::{Args, Parser};
use enumstr::amdgpu::CodeObjectVersion;

const EXAMPLES: &str = "\
Examples:
  enumstr \"hipMalloc(): 2\"           a line from a log
  enumstr -54                        a number, in every table
  enumstr opencl -54 -30             in one module: amdgpu, opencl, replay, spirv or visa
  enumstr cl_mem_flags 0x21          in one type, by our name or upstream's
  enumstr capability 4427            a value of SPIR-V, and what it needs
  enumstr invalid_work               a name, or a part of one
  enumstr storage class              every value of a type
  enumstr e_flags 0x54c              the flags of an AMDGPU code object
  enumstr gfx908:sramecc+:xnack-     the same flags, from a target ID
  enumstr spirv version 0x10600      a word of a SPIR-V header; also `generator`
  enumstr spirv instruction 0x4003d  the first word of an instruction
  enumstr cl_version 0xc00000        a packed OpenCL version

The exit status is 1 if any value has no answer.";

/// Stands for the `-` of a number while clap reads the arguments, since it takes `-0x36` for options.
const MINUS: &str = "\u{2212}";

/// Looks up names and numbers of SPIR-V, OpenCL, AMDGPU, IREE replay files and vISA, and shows what is in a file.
#[derive(Parser)]
#[command(name = "enumstr", version, after_help = EXAMPLES)]
#[command(
    override_usage = "enumstr [OPTIONS] [MODULE] [TYPE] VALUE...\n       enumstr inspect [OPTIONS] FILE"
)]
#[command(
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    disable_help_subcommand = true
)]
pub struct Options {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub question: Question,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Show what is in a SPIR-V module, an AMDGPU code object, what clang writes for HIP, or an IREE replay file
    Inspect(Inspect),
}

#[derive(Args)]
pub struct Question {
    /// List the types, with upstream's names
    #[arg(long)]
    pub types: bool,
    /// Print every answer, however many there are
    #[arg(long)]
    pub all: bool,
    /// Print the answers as a JSON array
    #[arg(long)]
    pub json: bool,
    /// Read e_flags as in this version of code object, 2 to 6
    #[arg(long = "code-object", value_name = "N", default_value = "6", value_parser = layout)]
    pub layout: CodeObjectVersion,
    /// A number or a name to look up, after any module and type; or a line from a log
    #[arg(value_name = "VALUE", required_unless_present = "types", value_parser = OsStringValueParser::new().map(word))]
    pub words: Vec<String>,
}

#[derive(Args)]
pub struct Inspect {
    /// Print a SPIR-V module as `spirv-dis --raw-id` does
    #[arg(long)]
    pub disassemble: bool,
    /// List the version, capabilities and extensions that a SPIR-V module asks for; it may need more
    #[arg(long, conflicts_with = "disassemble")]
    pub needs: bool,
    /// The file, or `-` for standard input
    pub file: PathBuf,
}

impl Options {
    /// Prints the help or the version and exits, if that is what the arguments ask for.
    pub fn from_arguments() -> Result<Self> {
        let mut arguments: Vec<_> = std::env::args_os().collect();
        if arguments.get(1).is_none_or(|first| first != "inspect") {
            arguments.iter_mut().for_each(hide_sign);
        }
        Self::try_parse_from(arguments).map_err(|error| {
            if !error.use_stderr() {
                error.exit();
            }
            anyhow!("{}; try --help", cause(&error))
        })
    }
}

fn hide_sign(argument: &mut OsString) {
    let digits = argument.to_str().and_then(|text| text.strip_prefix('-'));
    if let Some(digits) =
        digits.filter(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
    {
        *argument = [MINUS, digits].concat().into();
    }
}

/// Web pages write a minus sign in the same way.
fn word(typed: OsString) -> String {
    typed.to_string_lossy().replace(MINUS, "-")
}

/// The first paragraph of clap's message, and its suggestion.
fn cause(error: &clap::Error) -> String {
    let message = error.to_string().replace(MINUS, "-");
    let paragraph = message
        .split_once("\n\n")
        .map_or(&*message, |(first, _)| first);
    let cause = paragraph
        .trim_start_matches("error: ")
        .trim_end()
        .replace("\n  ", " ");
    match error.get(ContextKind::SuggestedArg) {
        Some(meant) => format!("{cause}; did you mean \"{meant}\""),
        None => cause,
    }
}

fn layout(typed: &str) -> Result<CodeObjectVersion, &'static str> {
    let name = format!(
        "ELFABIVERSION_AMDGPU_HSA_V{}",
        typed.trim_start_matches(['v', 'V'])
    );
    CodeObjectVersion::from_str(&name).map_err(|_| "expected a version from 2 to 6")
}
