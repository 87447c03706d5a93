//! Integers and arrays in the bytes that a query returned.

use crate::number::Integer;
use crate::{Open, Value};

/// An integer as wide as `R`, or narrower: PoCL returns four bytes for one bit-field of eight.
pub fn integer<R: Integer>(bytes: &[u8]) -> Option<R> {
    let bits = match *bytes {
        _ if bytes.len() > size_of::<R>() => return None,
        [a] => a.into(),
        [a, b] => u16::from_ne_bytes([a, b]).into(),
        [a, b, c, d] => u32::from_ne_bytes([a, b, c, d]).into(),
        _ => i128::from(u64::from_ne_bytes(bytes.try_into().ok()?)),
    };
    let unused = 128 - 8 * bytes.len();
    Some(R::__narrow(if R::__WIDTH.signed {
        bits << unused >> unused
    } else {
        bits
    }))
}

pub fn open<T: Value>(bytes: &[u8]) -> Option<Open<T>> {
    integer(bytes).map(Open::new)
}

pub fn records(bytes: &[u8], size: usize) -> Option<impl Iterator<Item = &[u8]> + Clone> {
    let records = bytes.chunks_exact(size);
    records.remainder().is_empty().then_some(records)
}

pub fn array<R: Integer>(bytes: &[u8]) -> Option<impl Iterator<Item = R> + Clone> {
    Some(records(bytes, size_of::<R>())?.filter_map(integer))
}

pub fn fields<R: Integer, const N: usize>(bytes: &[u8]) -> Option<[R; N]> {
    let mut fields = array(bytes).filter(|_| bytes.len() == size_of::<[R; N]>())?;
    Some(core::array::from_fn(|_| fields.next().unwrap_or_default()))
}
