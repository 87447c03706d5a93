//! Prints the target, notes and relocations of an AMDGPU code object.

use std::collections::hash_map::{Entry, HashMap};
use std::io::Write;

use anyhow::{Result, bail, ensure};

use enumstr::amdgpu::{CodeObjectVersion, ElfFlags, NoteType, OsAbi, RelocationType};
use object::elf::{EM_AMDGPU, FileHeader32, FileHeader64, STT_SECTION};
use object::read::elf::{
    Crel, FileHeader, NoteIterator, ProgramHeader, SectionHeader, SectionTable, Sym, SymbolTable,
};
use object::{Endianness, FileKind, SectionIndex, SymbolIndex};

pub fn print(data: &[u8], out: &mut dyn Write) -> Result<()> {
    match FileKind::parse(data) {
        Ok(FileKind::Elf32) => print_elf::<FileHeader32<Endianness>>(data, out),
        Ok(FileKind::Elf64) => print_elf::<FileHeader64<Endianness>>(data, out),
        _ => bail!("the ELF header is cut or damaged"),
    }
}

fn print_elf<Elf: FileHeader<Endian = Endianness>>(data: &[u8], out: &mut dyn Write) -> Result<()> {
    let header = Elf::parse(data)?;
    let endian = header.endian()?;
    let machine = header.e_machine(endian);
    ensure!(
        machine == EM_AMDGPU,
        "not an AMDGPU object: its ELF machine is {}, not {}",
        machine.0,
        EM_AMDGPU.0
    );
    let sections = header.sections(endian, data)?;
    let mut object = CodeObject::<Elf> {
        data,
        endian,
        sections,
        symbol_tables: HashMap::new(),
    };

    let ident = header.e_ident();
    print_target(
        ident.os_abi.0,
        ident.abi_version,
        header.e_flags(endian).0,
        out,
    )?;
    if sections.is_empty() {
        for segment in header.program_headers(endian, data)? {
            object.print_notes(segment.notes(endian, data)?, out)?;
        }
    }
    for section in sections.iter() {
        object.print_notes(section.notes(endian, data)?, out)?;
    }
    sections
        .iter()
        .try_for_each(|section| object.print_relocations(section, out))
}

fn print_target(os_abi: u8, abi_version: u8, e_flags: u32, out: &mut dyn Write) -> Result<()> {
    let flags = ElfFlags::new(os_abi, abi_version, e_flags);
    writeln!(out, "processor {}", flags.processor())?;
    if os_abi == OsAbi::Hsa.to_repr() {
        writeln!(
            out,
            "code object version {}",
            CodeObjectVersion::open(abi_version)
        )?;
    }
    match flags.to_string().as_str() {
        "" => writeln!(out, "flags {e_flags:#x}")?,
        names => writeln!(out, "flags {e_flags:#x}, {names}")?,
    }
    if let Some(target) = flags.target_id() {
        writeln!(out, "target ID {target}")?;
    }
    Ok(())
}

struct CodeObject<'data, Elf: FileHeader> {
    data: &'data [u8],
    endian: Elf::Endian,
    sections: SectionTable<'data, Elf>,
    /// Reading one takes a pass over all sections.
    symbol_tables: HashMap<SectionIndex, SymbolTable<'data, Elf>>,
}

impl<'data, Elf: FileHeader> CodeObject<'data, Elf> {
    fn print_notes(
        &self,
        notes: Option<NoteIterator<'data, Elf>>,
        out: &mut dyn Write,
    ) -> Result<()> {
        for note in notes.into_iter().flatten() {
            let note = note?;
            let (owner, number) = (note.name().escape_ascii(), note.n_type(self.endian).0);
            // A type has its name only under its own owner.
            let name = NoteType::open(number).name();
            let name = name.filter(|name| name.starts_with(&format!("NT_{owner}_")));
            let kind = name.map_or_else(|| number.to_string(), String::from);
            writeln!(out, "note {owner} {kind} {} bytes", note.desc().len())?;
        }
        Ok(())
    }

    fn print_relocations(
        &mut self,
        section: &Elf::SectionHeader,
        out: &mut dyn Write,
    ) -> Result<()> {
        let (data, endian) = (self.data, self.endian);
        let (relocations, has_addends): (Vec<_>, _) =
            if let Some((rels, _)) = section.rel(endian, data)? {
                (
                    rels.iter().map(|rel| Crel::from_rel(rel, endian)).collect(),
                    false,
                )
            } else if let Some((relas, _)) = section.rela(endian, data)? {
                (
                    relas
                        .iter()
                        .map(|rela| Crel::from_rela(rela, endian, false))
                        .collect(),
                    true,
                )
            } else if let Some((crels, _)) = section.crel(endian, data)? {
                let has_addends = crels.is_rela();
                (crels.collect::<Result<_, _>>()?, has_addends)
            } else {
                return Ok(());
            };

        let name = self.sections.section_name(endian, section)?.escape_ascii();
        for relocation in relocations {
            let symbol = relocation
                .symbol()
                .map(|symbol| self.symbol_name(section.link(endian), symbol));
            let symbol = symbol.transpose()?.unwrap_or(b"-").escape_ascii();
            let kind = RelocationType::open(relocation.r_type.0);
            write!(
                out,
                "relocation {name} {:#x} {kind} {symbol}",
                relocation.r_offset
            )?;
            if has_addends {
                write!(out, " {:+}", relocation.r_addend)?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    /// A section's symbol has no name but that of the section.
    fn symbol_name(&mut self, table: SectionIndex, index: SymbolIndex) -> Result<&'data [u8]> {
        let symbols = match self.symbol_tables.entry(table) {
            Entry::Occupied(read) => read.into_mut(),
            Entry::Vacant(unread) => unread.insert(self.sections.symbol_table_by_index(
                self.endian,
                self.data,
                table,
            )?),
        };
        let symbol = symbols.symbol(index)?;
        Ok(match symbols.symbol_section(self.endian, symbol, index)? {
            Some(section) if symbol.st_type() == STT_SECTION => self
                .sections
                .section_name(self.endian, self.sections.section(section)?)?,
            _ => symbols.symbol_name(self.endian, symbol)?,
        })
    }
}
