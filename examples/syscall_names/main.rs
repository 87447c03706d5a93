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
use enumstr::{EnumStr, ParseError, Table};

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
    /// The `st_mode` of stat(2). A number that starts with 0 is octal
    Mode,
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
            Self::Mode => names::Mode::TABLE,
            Self::Errno => names::Errno::TABLE,
            Self::Signal => names::Signal::TABLE,
        })
    }

    #[cfg(not(unix))]
    fn table(self) -> Option<&'static Table> {
        None
    }

    fn parse(self, table: &Table, text: &str) -> Result<i128, ParseError> {
        if !table.is_set() || text.split('|').any(|piece| piece.trim().is_empty()) {
            return table.parse(text);
        }
        let mut pieces = text
            .split('|')
            .map(|piece| self.with_hex_number(piece.trim()));
        match self {
            // A file has one type, so two are refused.
            Self::Mode => table.parse(&Vec::from_iter(pieces).join("|")),
            // C code may join any of these, even `O_RDONLY|O_WRONLY`.
            _ => pieces.try_fold(0, |bits, piece| Ok(bits | table.parse(&piece)?)),
        }
    }

    /// `flags!` reads a number only in hex.
    fn with_hex_number(self, piece: &str) -> String {
        let radix = if matches!(self, Self::Mode) && piece.starts_with('0') {
            8
        } else {
            10
        };
        u128::from_str_radix(piece, radix)
            .map_or_else(|_| piece.into(), |number| format!("{number:#x}"))
    }
}

fn main() -> ExitCode {
    cli::run(|args: Args, out: &mut dyn Write| -> Result<()> {
        let table = args
            .kind
            .table()
            .context("this example needs a Unix system")?;
        for text in &args.values {
            let value = args.kind.parse(table, text)?;
            if table.is_set() {
                writeln!(out, "{:#x} {}", value as libc::c_int, table.display(value))?;
            } else {
                writeln!(out, "{value} {}", table.display(value))?;
            }
        }
        Ok(())
    })
}
