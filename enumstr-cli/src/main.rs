//! The `enumstr` command.
#![forbid(unsafe_code)]

mod inspect;
mod options;
mod question;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};

use crate::options::{Options, Subcommand};

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut problems = Vec::new();
    let outcome = run(&mut out, &mut problems);
    let flushed = out.flush().map_err(Error::from);
    let failure = outcome
        .and(flushed)
        .err()
        .filter(|error| !is_closed_pipe(error));
    problems.extend(failure.map(|error| format!("{error:#}")));
    for problem in &problems {
        // There is nowhere left to report a failure of this write.
        let _ = writeln!(io::stderr(), "error: {}", without_controls(problem));
    }
    ExitCode::from(u8::from(!problems.is_empty()))
}

/// A value without an answer is added to `misses`, and does not stop the others.
fn run(out: &mut dyn Write, misses: &mut Vec<String>) -> Result<()> {
    let options = Options::from_arguments()?;
    match &options.subcommand {
        Some(Subcommand::Inspect(request)) => inspect::print(request, out),
        None => {
            let reply = question::reply(&options.question);
            *misses = reply.misses;
            Ok(out.write_all(reply.text.as_bytes())?)
        }
    }
}

fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe)
}

/// Libraries quote paths and arguments as they are, line breaks included.
fn without_controls(message: &str) -> String {
    let mut line = String::new();
    for character in message.chars() {
        if character.is_control() {
            line.extend(character.escape_default())
        } else {
            line.push(character)
        }
    }
    line
}
