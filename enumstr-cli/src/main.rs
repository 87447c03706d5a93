//! The `enumstr` command.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use enumstr_cli::command::{self, Reply};

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1);
    let Reply { text, mut problems } =
        command::reply(arguments.map(|argument| argument.to_string_lossy().into_owned()));

    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            problems.push(format!("cannot write the answer: {error}"))
        }
        _ => {}
    }
    for problem in &problems {
        // There is nowhere left to report a failure of this write.
        let _ = writeln!(io::stderr(), "error: {problem}");
    }
    if problems.is_empty() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
