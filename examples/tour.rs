//! A plain enum, a set, an unknown number and a parse error.

use std::error::Error;
use std::io::{self, ErrorKind, Write};

use enumstr::EnumStr;

#[derive(Clone, Copy, Debug, PartialEq, EnumStr)]
#[enumstr(rename_all = "snake_case")]
enum AddressSpace {
    Global = 1,
    #[enumstr(alias = "lds")]
    WorkGroup = 3,
    Private = 5,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumStr)]
#[enumstr(flags = Access)]
enum AccessBit {
    None = 0,
    Volatile = 1,
    Aligned = 2,
    Nontemporal = 4,
}

/// Shows an expression beside its value.
macro_rules! show {
    ($out:ident, $format:literal, $expression:expr) => {
        writeln!(
            $out,
            concat!("  {:<48}", $format),
            stringify!($expression),
            $expression
        )?
    };
}

fn main() -> Result<(), Box<dyn Error>> {
    match tour(&mut io::stdout().lock()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn tour(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "A plain enum")?;
    show!(out, "{}", AddressSpace::WorkGroup.to_str());
    show!(out, "{:?}", AddressSpace::from_str("lds"));
    show!(out, "{:?}", AddressSpace::from_u32(5));
    show!(out, "{:?}", AddressSpace::NAMES);

    writeln!(out, "\nA set")?;
    show!(out, "{}", Access::Volatile | Access::Aligned);
    show!(out, "{:?}", Access::from_str("Nontemporal | Volatile"));
    show!(out, "{}", Access::empty());

    writeln!(out, "\nAn unknown number")?;
    show!(out, "{:?}", AddressSpace::from_u32(9));
    show!(out, "{}", AddressSpace::open(9));
    show!(out, "{}", Access::open(0x42));

    writeln!(out, "\nA parse error")?;
    for typed in ["workgroup", "stack"] {
        if let Err(error) = AddressSpace::from_str(typed) {
            writeln!(out, "  {error}")?;
        }
    }
    Ok(())
}
