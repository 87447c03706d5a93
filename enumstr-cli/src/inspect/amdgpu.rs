//! Prints the target, kernels, notes and relocations of an AMDGPU code object.

use std::collections::hash_map::{Entry, HashMap};
use std::io::Write;

use anyhow::{Result, bail};
use enumstr::Open;
use enumstr::amdgpu::{CodeObjectVersion, ElfFlags, Mach, NoteType, OsAbi, RelocationType};
use object::elf::{EM_AMDGPU, FileHeader32, FileHeader64, SHT_DYNSYM, SHT_SYMTAB, STT_SECTION};
use object::read::elf::{
    Crel, FileHeader, Note, ProgramHeader, SectionHeader, SectionTable, Sym, SymbolTable,
};
use object::{Endianness, FileKind, SectionIndex, SymbolIndex};

/// `STT_AMDGPU_HSA_KERNEL`, which marks a kernel in V2.
const KERNEL_OF_V2: u8 = 10;

pub enum Machine {
    Amdgpu,
    Other(u16),
}

/// It prints nothing for another machine.
pub fn print(data: &[u8], out: &mut dyn Write) -> Result<Machine> {
    match FileKind::parse(data) {
        Ok(FileKind::Elf32) => print_elf::<FileHeader32<Endianness>>(data, out),
        Ok(FileKind::Elf64) => print_elf::<FileHeader64<Endianness>>(data, out),
        _ => bail!("the ELF header is cut or damaged"),
    }
}

fn print_elf<Elf: FileHeader<Endian = Endianness>>(
    data: &[u8],
    out: &mut dyn Write,
) -> Result<Machine> {
    let header = Elf::parse(data)?;
    let endian = header.endian()?;
    let machine = header.e_machine(endian);
    if machine != EM_AMDGPU {
        return Ok(Machine::Other(machine.0));
    }
    let sections = header.sections(endian, data)?;
    let mut object = CodeObject::<Elf> {
        data,
        endian,
        sections,
        symbol_tables: HashMap::new(),
    };

    let mut notes = Vec::new();
    if sections.is_empty() {
        for segment in header.program_headers(endian, data)? {
            notes.extend(segment.notes(endian, data)?.into_iter().flatten());
        }
    }
    for section in sections.iter() {
        notes.extend(section.notes(endian, data)?.into_iter().flatten());
    }
    let notes = notes.into_iter().collect::<Result<Vec<_>, _>>()?;

    let ident = header.e_ident();
    let in_a_note = notes.iter().find_map(|note| processor_in(note, endian));
    print_target(
        ident.os_abi.0,
        ident.abi_version,
        header.e_flags(endian).0,
        in_a_note,
        out,
    )?;
    object.print_kernels(out)?;
    for note in &notes {
        object.print_note(note, out)?;
    }
    for section in sections.iter() {
        object.print_relocations(section, out)?;
    }
    Ok(Machine::Amdgpu)
}

/// The processor in the ISA note of V2.
fn processor_in<Elf: FileHeader>(note: &Note<Elf>, endian: Elf::Endian) -> Option<Mach> {
    if note.name() != b"AMD" || note.n_type(endian).0 != NoteType::AmdHsaIsaVersion.to_u32() {
        return None;
    }
    let number = |at: usize| Some(u32::from_le_bytes(*note.desc().get(at..)?.first_chunk()?));
    // LLVM's AMDGPU manual lists the steppings that are no processor's own. An odd one of gfx9 adds xnack.
    let (major, minor, stepping) = match (number(4)?, number(8)?, number(12)?) {
        (8, 0, 0) => (8, 0, 2),
        (8, 0, 4) => (8, 0, 3),
        (9, 0, stepping @ (1 | 3 | 5 | 7 | 13)) => (9, 0, stepping - 1),
        version => version,
    };
    Mach::from_str(&format!("gfx{major}{minor}{stepping:x}")).ok()
}

fn print_target(
    os_abi: u8,
    abi_version: u8,
    e_flags: u32,
    in_a_note: Option<Mach>,
    out: &mut dyn Write,
) -> Result<()> {
    let flags = ElfFlags::new(os_abi, abi_version, e_flags);
    let in_a_note = in_a_note.filter(|_| abi_version == CodeObjectVersion::V2.to_repr());
    writeln!(
        out,
        "processor {}",
        in_a_note.map_or(flags.processor(), Open::from)
    )?;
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
    /// From V3 on, a kernel has a descriptor whose symbol ends in `.kd`.
    fn print_kernels(&self, out: &mut dyn Write) -> Result<()> {
        let mut symbols = self.sections.symbols(self.endian, self.data, SHT_SYMTAB)?;
        if symbols.is_empty() {
            symbols = self.sections.symbols(self.endian, self.data, SHT_DYNSYM)?;
        }
        for symbol in symbols
            .iter()
            .filter(|symbol| !symbol.is_undefined(self.endian))
        {
            let name = symbols.symbol_name(self.endian, symbol)?;
            let of_v2 = (symbol.st_type().0 == KERNEL_OF_V2).then_some(name);
            if let Some(kernel) = of_v2.or(name.strip_suffix(b".kd")) {
                writeln!(out, "kernel {}", kernel.escape_ascii())?;
            }
        }
        Ok(())
    }

    fn print_note(&self, note: &Note<Elf>, out: &mut dyn Write) -> Result<()> {
        let (owner, number) = (note.name().escape_ascii(), note.n_type(self.endian).0);
        // A type has its name only under its own owner.
        let name = NoteType::open(number).name();
        let name = name.filter(|name| name.starts_with(&format!("NT_{owner}_")));
        let kind = name.map_or_else(|| number.to_string(), String::from);
        Ok(writeln!(
            out,
            "note {owner} {kind} {} bytes",
            note.desc().len()
        )?)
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
