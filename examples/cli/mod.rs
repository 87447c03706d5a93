//! What the examples share: arguments, output and the exit status.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Parser;

/// Runs an example. A failure is one line on stderr and status 1. A closed pipe is no failure.
pub fn run<Args: Parser>(example: impl FnOnce(Args, &mut dyn Write) -> Result<()>) -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = arguments().and_then(|args| example(args, &mut out));
    let flushed = out.flush();
    match result.and_then(|()| Ok(flushed?)) {
        Err(error) if !is_closed_pipe(&error) => {
            // There is nowhere left to report a failure of this write.
            let _ = writeln!(io::stderr(), "error: {}", one_line(&format!("{error:#}")));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn arguments<Args: Parser>() -> Result<Args> {
    Args::try_parse().map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        let message = error.to_string();
        let cause = message.trim_start_matches("error: ").split("\n\n").next();
        let words: Vec<_> = cause.unwrap_or_default().split_whitespace().collect();
        anyhow!("{}; try --help", words.join(" "))
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Libraries quote input in their messages as it is.
fn one_line(message: &str) -> String {
    let escape = |character: char| match character {
        _ if character.is_control() => character.escape_default().to_string(),
        _ => character.to_string(),
    };
    message.chars().map(escape).collect()
}
