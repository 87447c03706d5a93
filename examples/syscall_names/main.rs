//! Turns the arguments and results of system calls into names and back, as strace does.
//!
//! ```sh
//! cargo run --example syscall_names -- open 0x241 'O_RDWR|O_CLOEXEC'
//! ```

#[path = "../cli/mod.rs"]
mod cli;
#[cfg(unix)]
mod names;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use enumstr::{EnumStr, Table};

/// Prints each value as its number and its name on this system.
#[derive(Parser)]
struct Args {
    kind: Kind,
    /// Numbers, names, or flags joined by `|`
    #[arg(required = true, allow_negative_numbers = true)]
    values: Vec<String>,
}

#[derive(Clone, Copy, EnumStr)]
#[enumstr(clap, rename_all = "lowercase")]
enum Kind {
    /// The flags of open(2)
    Open,
    /// The flags of mmap(2)
    Mmap,
    Errno,
    Signal,
}

impl Kind {
    #[cfg(unix)]
    fn table(self) -> Option<&'static Table> {
        use enumstr::Value;

        Some(match self {
            Self::Open => names::OpenFlags::TABLE,
            Self::Mmap => names::MapFlags::TABLE,
            Self::Errno => names::Errno::TABLE,
            Self::Signal => names::Signal::TABLE,
        })
    }

    #[cfg(not(unix))]
    fn table(self) -> Option<&'static Table> {
        None
    }
}

fn main() -> ExitCode {
    cli::run(|args: Args, out: &mut dyn Write| -> Result<()> {
        let table = args
            .kind
            .table()
            .context("this example needs a Unix system")?;
        for text in &args.values {
            let value = table.parse(text)?;
            if table.is_set() {
                writeln!(out, "{:#x} {}", value as libc::c_int, table.display(value))?;
            } else {
                writeln!(out, "{value} {}", table.display(value))?;
            }
        }
        Ok(())
    })
}
