//! `enumstr inspect`: reads a file, and tells its kind by its first bytes.

mod amdgpu;
mod offload;
mod replay;
mod spirv;

use std::fs::File;
use std::io::{self, Read, Write};

use anyhow::{Context, Result, bail, ensure};
use enumstr::spirv::MAGIC_NUMBER;

use crate::options::Inspect;

/// The whole file is held in memory.
const MAX_BYTES: u64 = 4 << 30;
const TOO_LARGE: &str = "the file is too large: the limit is 4 GiB";

#[derive(Clone, Copy)]
enum Kind {
    Spirv,
    Elf,
    Offload,
    Replay,
}

const MAGICS: [(&[&[u8]], Kind); 4] = [
    (
        &[&MAGIC_NUMBER.to_le_bytes(), &MAGIC_NUMBER.to_be_bytes()],
        Kind::Spirv,
    ),
    (&[b"\x7fELF"], Kind::Elf),
    (&offload::MAGICS, Kind::Offload),
    (&[b"IRRP"], Kind::Replay),
];

/// Any error starts with the file's path.
pub fn print(request: &Inspect, out: &mut dyn Write) -> Result<()> {
    let path = &request.file;
    if path.as_os_str() == "-" {
        return print_from(io::stdin().lock(), 0, request, out).context("standard input");
    }
    let mut print_file = || {
        let file = File::open(path)?;
        print_from(&file, file.metadata()?.len(), request, out)
    };
    print_file().with_context(|| path.display().to_string())
}

/// `size` is 0 if it is not known.
fn print_from(input: impl Read, size: u64, request: &Inspect, out: &mut dyn Write) -> Result<()> {
    // The first bytes come alone, so that an endless input of another kind is refused at once.
    let mut input = input.take(4);
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    let print = match kind_of(&bytes)? {
        Kind::Spirv if request.disassemble => spirv::disassemble,
        Kind::Spirv if request.needs => spirv::needs,
        Kind::Spirv => spirv::list,
        _ if request.disassemble || request.needs => {
            bail!("not a SPIR-V module, which --disassemble and --needs are for")
        }
        Kind::Elf => print_elf,
        Kind::Offload => offload::print,
        Kind::Replay => replay::print,
    };
    ensure!(size <= MAX_BYTES, TOO_LARGE);
    bytes.try_reserve_exact(size.try_into()?)?;
    input.set_limit(MAX_BYTES);
    input.read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, TOO_LARGE);
    print(&bytes, out)
}

fn print_elf(bytes: &[u8], out: &mut dyn Write) -> Result<()> {
    match amdgpu::print(bytes, out)? {
        amdgpu::Machine::Amdgpu => Ok(()),
        amdgpu::Machine::Other(machine) => offload::print_host_file(bytes, machine, out),
    }
}

/// A file that is cut inside its magic number still has a kind.
fn kind_of(start: &[u8]) -> Result<Kind> {
    const KINDS: &str =
        "a SPIR-V module, an AMDGPU code object, an offload bundle or an IREE replay file";
    ensure!(
        !start.is_empty(),
        "the file is empty, and so is not {KINDS}"
    );
    let found = MAGICS
        .iter()
        .find(|(magics, _)| magics.iter().any(|magic| magic.starts_with(start)));
    found
        .map(|&(_, kind)| kind)
        .with_context(|| format!("not {KINDS}"))
}
