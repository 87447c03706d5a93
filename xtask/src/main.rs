//! Holds the shipped tables to Khronos' files, and writes the SPIR-V grammar from them.

mod opencl;
mod places;
mod report;
mod spirv;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::places::Places;
use crate::report::Report;

const USAGE: &str = "usage: xtask [--check] [--left-out] FOLDER, where FOLDER holds clones of SPIRV-Headers and OpenCL-Docs";

fn main() -> ExitCode {
    match run() {
        Ok(report) if report.is_empty() => return ExitCode::SUCCESS,
        Ok(report) => print!("{report}"),
        Err(error) => eprintln!("error: {error:#}"),
    }
    ExitCode::FAILURE
}

fn run() -> Result<Report> {
    let mut arguments = Vec::from_iter(env::args_os().skip(1));
    let switches = ["--check", "--left-out"];
    let [only_checks, lists_left_out] =
        switches.map(|switch| arguments.iter().any(|argument| argument == switch));
    arguments.retain(|argument| switches.iter().all(|switch| argument != switch));
    let [folder] = &arguments[..] else {
        bail!(USAGE);
    };
    let places = Places::in_folder(folder.as_ref());

    let mut report = Report::default();
    let upstream = spirv::Upstream::read(&places, &mut report)?;
    upstream.compare(&mut report);
    // The grammar names the variants, so they come first.
    if report.is_empty() {
        let grammar = upstream.generate()?.into_iter().map(|(name, text)| {
            (
                format!("enumstr/src/tables/spirv/grammar/generated/{name}.rs"),
                text,
            )
        });
        for (path, text) in grammar.chain([(spirv::reserved::PATH.into(), upstream.reserved)]) {
            let absolute = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(&path);
            if !only_checks {
                fs::write(absolute, text).context(path)?;
            } else if !fs::read_to_string(absolute).is_ok_and(|kept| kept.lines().eq(text.lines()))
            {
                report.add("out of date; run this without --check", path);
            }
        }
    }
    let left_out = opencl::compare(&places.opencl, &mut report)?;
    if lists_left_out {
        print!("{left_out}");
    }
    Ok(report)
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}
