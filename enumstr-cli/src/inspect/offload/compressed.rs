//! The bundle inside what `clang --offload-compress` writes.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use flate2::bufread::ZlibDecoder;
use ruzstd::decoding::StreamingDecoder;

use super::fields::Fields;

pub const MAGIC: &[u8] = b"CCOB";

pub struct Compressed<'a> {
    pub method: &'static str,
    pub bundle: Vec<u8>,
    /// What follows the compressed bytes.
    pub rest: &'a [u8],
}

impl<'a> Compressed<'a> {
    /// `room` is the most bytes that the bundle may have.
    pub fn read(bytes: &'a [u8], room: u64) -> Result<Self> {
        let mut header = Fields::at(bytes, MAGIC.len() as u64)?;
        let (version, method) = (header.number(2)?, header.number(2)?);
        let (packed_len, len) = match version {
            1 => (None, header.number(4)?),
            2 => (Some(header.number(4)?), header.number(4)?),
            3 => (Some(header.number(8)?), header.number(8)?),
            _ => bail!("it has version {version}, and only 1 to 3 are known"),
        };
        ensure!(
            len <= room,
            "it claims to hold {len} bytes, and the limit for a file is 4 GiB"
        );
        let hash = header.bytes(8)?;

        // The vector grows with what is really there, whatever the header claims.
        let (mut rest, mut bundle) = (header.0, Vec::new());
        let (method, mut decoder): (_, Box<dyn Read>) = match method {
            0 => ("zlib", Box::new(ZlibDecoder::new(&mut rest))),
            1 => (
                "zstd",
                Box::new(StreamingDecoder::new(&mut rest).context("it is cut or damaged")?),
            ),
            _ => bail!("it has the method {method}, and only zlib and zstd are known"),
        };
        let outcome = decoder.by_ref().take(len + 1).read_to_end(&mut bundle);
        drop(decoder);
        outcome.context("it is cut or damaged")?;

        let has_its_sizes = bundle.len() as u64 == len
            && packed_len.is_none_or(|claimed| claimed == (bytes.len() - rest.len()) as u64);
        ensure!(
            has_its_sizes,
            "it is cut or damaged: a size differs from that in its header"
        );
        ensure!(
            md5::compute(&bundle).starts_with(hash),
            "it is damaged: its hash differs from that in its header"
        );
        Ok(Self {
            method,
            bundle,
            rest,
        })
    }
}
