//! What clang writes for HIP: containers with an entry for each GPU, alone or in a file for the host.

mod compressed;
mod containers;
mod fields;

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use object::{Object, ObjectSection};

use self::compressed::Compressed;
use self::containers::{BINARY_MAGIC, BUNDLE_MAGIC, Container, Entry};
use super::{MAX_BYTES, amdgpu};

pub const MAGICS: [&[u8]; 3] = [BUNDLE_MAGIC, compressed::MAGIC, BINARY_MAGIC];

pub fn print(bytes: &[u8], out: &mut dyn Write) -> Result<()> {
    Printer {
        out,
        room: MAX_BYTES,
    }
    .containers(bytes)
}

/// For an object, a library or a program of another machine than AMDGPU.
pub fn print_host_file(bytes: &[u8], machine: u16, out: &mut dyn Write) -> Result<()> {
    let mut printer = Printer {
        out,
        room: MAX_BYTES,
    };
    let (mut has_any, mut left) = (false, bytes.len());
    for section in object::File::parse(bytes)?.sections() {
        let name = section.name_bytes()?;
        // With `-fgpu-rdc`, clang's old driver gives each entry a section of its own.
        let id = name.strip_prefix(BUNDLE_MAGIC);
        if id.is_none() && name != b".hip_fatbin" && name != b".llvm.offloading" {
            continue;
        }
        has_any = true;
        let contents = section.data()?;
        left = left
            .checked_sub(contents.len())
            .context("the file is damaged: its sections overlap")?;
        let name = name.escape_ascii();
        if let Some(id) = id {
            printer.entry(&Entry {
                id: id.into(),
                contents,
            })?;
        } else {
            writeln!(printer.out, "section {name}")?;
            printer
                .containers(contents)
                .with_context(|| format!("section {name}"))?;
        }
    }
    ensure!(
        has_any,
        "not an AMDGPU object: its ELF machine is {machine}, and it has no section with code for a GPU"
    );
    Ok(())
}

struct Printer<'a> {
    out: &'a mut dyn Write,
    /// How many more bytes may be decompressed.
    room: u64,
}

impl Printer<'_> {
    /// A linker puts the containers of several objects after one another, with zeros between them.
    fn containers(&mut self, bytes: &[u8]) -> Result<()> {
        let mut rest = bytes;
        loop {
            let offset = bytes.len() - rest.len();
            rest = self
                .container(rest)
                .with_context(|| format!("the bundle at offset {offset}"))?;
            match rest.iter().position(|&byte| byte != 0) {
                Some(next) => rest = &rest[next..],
                None => return Ok(()),
            }
        }
    }

    /// Gives the bytes after the container.
    fn container<'b>(&mut self, bytes: &'b [u8]) -> Result<&'b [u8]> {
        let starts_with = |magic: &[u8]| magic[..4].starts_with(&bytes[..bytes.len().min(4)]);
        let (title, container) = if starts_with(BUNDLE_MAGIC) {
            ("offload bundle", Container::of_bundle(bytes)?)
        } else if starts_with(BINARY_MAGIC) {
            ("offload binary", Container::of_binary(bytes)?)
        } else if starts_with(compressed::MAGIC) {
            let Compressed {
                method,
                bundle,
                rest,
            } = Compressed::read(bytes, self.room)?;
            self.room -= bundle.len() as u64;
            self.entries(
                &format!("offload bundle, compressed with {method}"),
                &Container::of_bundle(&bundle)?,
            )?;
            return Ok(rest);
        } else {
            bail!("it has no known magic number");
        };
        self.entries(title, &container)?;
        Ok(&bytes[container.len..])
    }

    fn entries(&mut self, title: &str, container: &Container) -> Result<()> {
        writeln!(self.out, "{title}")?;
        container
            .entries
            .iter()
            .try_for_each(|entry| self.entry(entry))
    }

    fn entry(&mut self, Entry { id, contents }: &Entry) -> Result<()> {
        let id = id.escape_ascii();
        let mut details = Vec::new();
        let kind = match contents {
            [] | [0] => return Ok(writeln!(self.out, "entry {id}: empty")?),
            [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..] => "LLVM bitcode",
            [0x03, 0x02, 0x23, 0x07, ..] => "a SPIR-V module",
            [0x7f, b'E', b'L', b'F', ..] => {
                match amdgpu::print(contents, &mut details)
                    .with_context(|| format!("entry {id}"))?
                {
                    amdgpu::Machine::Amdgpu => "a code object",
                    amdgpu::Machine::Other(_) => "an ELF file for another machine",
                }
            }
            _ => "of an unknown kind",
        };
        writeln!(self.out, "entry {id}: {kind}, {} bytes", contents.len())?;
        for line in details.split_inclusive(|&byte| byte == b'\n') {
            self.out.write_all(b"  ")?;
            self.out.write_all(line)?;
        }
        Ok(())
    }
}
