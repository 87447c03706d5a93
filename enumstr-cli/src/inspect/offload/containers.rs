//! The two containers in which clang keeps the code for each GPU.

use anyhow::{Result, bail, ensure};

use super::fields::Fields;

pub const BUNDLE_MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
pub const BINARY_MAGIC: &[u8] = b"\x10\xff\x10\xad";

/// An image has a triple and a processor, and seldom more. The limits keep the work linear in the file.
const MOST_STRINGS: u64 = 64;
const LONGEST_STRING: usize = 1024;

pub struct Entry<'a> {
    pub id: Vec<u8>,
    pub contents: &'a [u8],
}

pub struct Container<'a> {
    pub entries: Vec<Entry<'a>>,
    /// Another container may follow.
    pub len: usize,
}

impl<'a> Container<'a> {
    /// Reads what clang-offload-bundler writes: a table of entries, and then their contents.
    pub fn of_bundle(bytes: &'a [u8]) -> Result<Self> {
        let mut header = Fields(bytes);
        ensure!(
            header.bytes(BUNDLE_MAGIC.len() as u64)? == BUNDLE_MAGIC,
            "its magic number is damaged"
        );
        let (mut entries, mut len) = (Vec::new(), 0);
        for _ in 0..header.number(8)? {
            let (offset, size, id_len) = (header.number(8)?, header.number(8)?, header.number(8)?);
            let id = header.bytes(id_len)?.to_vec();
            ensure!(!id.is_empty(), "it is damaged: an entry has no ID");
            let contents = Fields::at(bytes, offset)?.bytes(size)?;
            len = len.max(offset as usize + contents.len());
            entries.push(Entry { id, contents });
        }
        Self::new(entries, len.max(bytes.len() - header.0.len()))
    }

    /// Reads LLVM's `OffloadBinary`. Version 1 has one image, and version 2 of LLVM 23 has several.
    pub fn of_binary(bytes: &'a [u8]) -> Result<Self> {
        let mut header = Fields::at(bytes, BINARY_MAGIC.len() as u64)?;
        let (version, len, offset, count) = (
            header.number(4)?,
            header.number(8)?,
            header.number(8)?,
            header.number(8)?,
        );
        let count = match version {
            1 => 1,
            2 => count,
            _ => bail!("it has version {version}, and only 1 and 2 are known"),
        };
        ensure!(count > 0, "it is damaged: it has no image");
        let bytes = Fields(bytes).bytes(len)?;
        let mut table = Fields::at(bytes, offset)?;
        let mut entries = Vec::new();
        for _ in 0..count {
            let _kinds_and_flags = table.bytes(8)?;
            let strings = Fields::at(bytes, table.number(8)?)?;
            let id = id_of_image(bytes, strings, table.number(8)?, version)?;
            let contents = Fields::at(bytes, table.number(8)?)?.bytes(table.number(8)?)?;
            entries.push(Entry { id, contents });
        }
        Self::new(entries, bytes.len())
    }

    /// Entries that share their bytes could make a small file print without end.
    fn new(entries: Vec<Entry<'a>>, len: usize) -> Result<Self> {
        let mut left = Some(len);
        for entry in &entries {
            left = left.and_then(|left| left.checked_sub(entry.contents.len()));
        }
        ensure!(left.is_some(), "it is damaged: its entries overlap");
        Ok(Self { entries, len })
    }
}

/// The triple and the processor, joined as in a target ID.
fn id_of_image(bytes: &[u8], mut strings: Fields, count: u64, version: u64) -> Result<Vec<u8>> {
    ensure!(
        count <= MOST_STRINGS,
        "it is damaged: an image has {count} strings"
    );
    let (mut triple, mut processor) = (&[][..], &[][..]);
    for _ in 0..count {
        let (key, value) = (
            Fields::at(bytes, strings.number(8)?)?,
            Fields::at(bytes, strings.number(8)?)?,
        );
        if version > 1 {
            let _value_len = strings.number(8)?;
        }
        match key.text(LONGEST_STRING)? {
            b"triple" => triple = value.text(LONGEST_STRING)?,
            b"arch" => processor = value.text(LONGEST_STRING)?,
            _ => {}
        }
    }
    Ok([triple, b"--", processor].concat())
}
