//! What the examples that decode a binary file share.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Hands the bytes of a file to `decode`. Any error starts with the file's path.
pub fn decode_file(path: &Path, decode: impl FnOnce(&[u8]) -> Result<()>) -> Result<()> {
    let bytes = fs::read(path).map_err(Into::into);
    let decoded = bytes.and_then(|bytes| decode(&bytes));
    decoded.with_context(|| path.display().to_string())
}
