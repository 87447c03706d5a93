//! Lists the records of an IREE HAL replay file.
//!
//! A file is a header, then records back to back, without alignment. Integers are little-endian.

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};

use enumstr::Open;
use enumstr::replay::{FileRecordFlags, FileRecordType, ObjectType, OperationCode, PayloadType};

const MAJOR_VERSION: u16 = 2;
const FILE_HEADER_LEN: usize = 24;
const RECORD_HEADER_LEN: usize = 96;

/// Prints each record's ordinal, record type, object type, operation and payload type.
pub fn print(file: &[u8], out: &mut dyn Write) -> Result<()> {
    let (mut offset, declared_end) = record_area(file)?;
    // A crash cuts the capture short, and the records before the cut are still whole.
    let end = within(declared_end, file.len()).unwrap_or(file.len());
    let mut ordinal = 0;
    while offset < end {
        let record = Record::parse(&file[offset..end], ordinal)
            .with_context(|| format!("record {ordinal} at offset {offset}"))?;
        let Record {
            kind,
            object,
            operation,
            payload,
            ..
        } = record;
        writeln!(out, "{ordinal} {kind} {object} {operation} {payload}")?;
        offset += record.len;
        ordinal += 1;
    }
    ensure!(
        end as u64 == declared_end,
        "the file is cut: it has {end} bytes, and its header says {declared_end}"
    );
    Ok(())
}

/// Where the records start, and where the header says that they end.
fn record_area(file: &[u8]) -> Result<(usize, u64)> {
    let size = file.len();

    let Some(header) = file.first_chunk::<FILE_HEADER_LEN>().map(Fields) else {
        bail!("the file is cut: it has {size} bytes, and its header needs {FILE_HEADER_LEN}");
    };
    let (major, minor) = (header.u16(4), header.u16(6));
    ensure!(
        major == MAJOR_VERSION,
        "format version {major}.{minor} is not supported; only major version {MAJOR_VERSION} is"
    );
    ensure!(
        header.u32(12) == 0,
        "the file header has unknown flags {:#x}",
        header.u32(12)
    );

    // A writer that never closed the file leaves its length at 0.
    let end = match header.u64(16) {
        0 => size as u64,
        len => len,
    };
    let header_len = header.u32(8);
    let start = within(header_len.into(), within(end, size).unwrap_or(size))
        .filter(|&start| start >= FILE_HEADER_LEN);
    let start = start.with_context(|| {
        format!(
            "the header length {header_len} is not between {FILE_HEADER_LEN} and the file \
             length {}",
            end.min(size as u64)
        )
    })?;
    Ok((start, end))
}

struct Record {
    len: usize,
    kind: Open<FileRecordType>,
    object: Open<ObjectType>,
    operation: Open<OperationCode>,
    payload: Open<PayloadType>,
}

impl Record {
    /// Reads the record at the start of `rest`.
    fn parse(rest: &[u8], ordinal: u64) -> Result<Self> {
        let left = rest.len();
        let Some(header) = rest.first_chunk::<RECORD_HEADER_LEN>().map(Fields) else {
            bail!(
                "the file is cut: {left} bytes are left, and a record header needs {RECORD_HEADER_LEN}"
            );
        };
        let (record_len, payload_len, header_len) =
            (header.u64(0), header.u64(8), u64::from(header.u32(56)));
        let len = within(record_len, left).with_context(|| {
            format!("the file is cut: {left} bytes are left, and the record length is {record_len}")
        })?;
        ensure!(
            (RECORD_HEADER_LEN as u64..=record_len).contains(&header_len),
            "the header length {header_len} is not between {RECORD_HEADER_LEN} and the record length {record_len}",
        );
        ensure!(
            payload_len == record_len - header_len,
            "the payload length {payload_len} is not the record length {record_len} less the \
             header length {header_len}",
        );
        ensure!(
            header.u64(16) == ordinal,
            "its ordinal is {}, which is out of sequence",
            header.u64(16)
        );
        ensure!(
            header.u32(80) == 0 && header.u64(88) == 0,
            "a reserved field is not zero"
        );

        let flags = FileRecordFlags::try_from(header.u16(62))?;
        let kind = FileRecordType::open(header.u16(60));
        ensure!(
            kind.known()
                .is_some_and(|kind| kind != FileRecordType::None)
                || flags.contains(FileRecordFlags::Optional),
            "the record type {} is unknown, and the record is not optional",
            kind.raw(),
        );
        Ok(Self {
            len,
            kind,
            payload: PayloadType::open(header.u32(64)),
            object: ObjectType::open(header.u32(68)),
            operation: OperationCode::open(header.u32(72)),
        })
    }
}

/// A length from the file, if it is at most `limit`.
fn within(len: u64, limit: usize) -> Option<usize> {
    usize::try_from(len).ok().filter(|&len| len <= limit)
}

/// A header, read by offset.
struct Fields<'a, const N: usize>(&'a [u8; N]);

impl<const N: usize> Fields<'_, N> {
    fn bytes<const WIDTH: usize>(&self, offset: usize) -> [u8; WIDTH] {
        std::array::from_fn(|at| self.0[offset + at])
    }

    fn u16(&self, offset: usize) -> u16 {
        u16::from_le_bytes(self.bytes(offset))
    }

    fn u32(&self, offset: usize) -> u32 {
        u32::from_le_bytes(self.bytes(offset))
    }

    fn u64(&self, offset: usize) -> u64 {
        u64::from_le_bytes(self.bytes(offset))
    }
}
