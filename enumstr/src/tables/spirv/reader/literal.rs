//! The literals that may take several words: strings and numbers.

use core::fmt::{self, Debug, Display, Formatter, Write};

use super::words::Words;
use crate::Open;
use crate::spirv::{FPEncoding, Opcode};
use crate::text::Padded;

/// A string in a module.
///
/// It is no `&str`, as its bytes are not in order in a big-endian module. It compares with `str`.
/// `Display` prints U+FFFD for bytes that are not UTF-8.
#[derive(Clone, Copy)]
pub struct LiteralString<'a> {
    /// With the word that holds its NUL.
    pub(super) words: Words<'a>,
}

impl<'a> LiteralString<'a> {
    /// `None` if the words end before a NUL.
    pub(super) fn starting_at(words: Words<'a>, start: usize) -> Option<Self> {
        let has_nul = |index| {
            words
                .get(index)
                .is_some_and(|word| word.to_le_bytes().contains(&0))
        };
        let words = words.part(start, 1 + (start..words.len()).position(has_nul)?)?;
        Some(Self { words })
    }

    /// Its bytes, without the NUL.
    pub fn bytes(&self) -> impl Iterator<Item = u8> + Clone + use<'a> {
        self.words
            .iter()
            .flat_map(u32::to_le_bytes)
            .take_while(|&byte| byte != 0)
    }

    fn chars(&self) -> impl Iterator<Item = char> + use<'a> {
        let mut bytes = self.bytes();
        core::iter::from_fn(move || {
            let mut ahead = [0; 4];
            let len = bytes
                .clone()
                .zip(&mut ahead)
                .map(|(byte, slot)| *slot = byte)
                .count();
            let chunk = ahead[..len].utf8_chunks().next()?;
            let valid = chunk.valid().chars().next();
            bytes.nth(valid.map_or(chunk.invalid().len(), char::len_utf8) - 1);
            Some(valid.unwrap_or(char::REPLACEMENT_CHARACTER))
        })
    }
}

impl Display for LiteralString<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Padded(|out: &mut dyn Write| self.chars().try_for_each(|letter| out.write_char(letter)))
            .fmt(f)
    }
}

impl Debug for LiteralString<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.chars()
            .flat_map(char::escape_debug)
            .try_for_each(|letter| f.write_char(letter))?;
        f.write_char('"')
    }
}

impl PartialEq for LiteralString<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.bytes().eq(other.bytes())
    }
}

impl Eq for LiteralString<'_> {}

impl PartialEq<str> for LiteralString<'_> {
    fn eq(&self, other: &str) -> bool {
        self.bytes().eq(other.bytes())
    }
}

impl PartialEq<&str> for LiteralString<'_> {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}

/// How the bits of a [`Number`] are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NumberKind {
    /// An integer without a sign.
    Unsigned,
    /// An integer with a sign.
    Signed,
    /// An IEEE 754 float.
    Float,
    /// A float in another format, such as bfloat16.
    EncodedFloat(Open<FPEncoding>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NumberType {
    kind: NumberKind,
    pub(super) width: u32,
}

impl NumberType {
    /// From the `OpTypeInt` or `OpTypeFloat` at this index. `None` if it has no bits.
    pub(super) fn declared_at(module: Words<'_>, index: usize) -> Option<Self> {
        let first_word = module.get(index)?;
        let words = module.part(index, (first_word >> 16) as usize)?;
        let is_integer = first_word & 0xffff == Opcode::OpTypeInt.to_u32();
        let kind = match (is_integer, words.get(3)) {
            (true, Some(0)) => NumberKind::Unsigned,
            (true, _) => NumberKind::Signed,
            (false, None) => NumberKind::Float,
            (false, Some(encoding)) => NumberKind::EncodedFloat(FPEncoding::open(encoding)),
        };
        let width = words.get(2).filter(|&width| width > 0)?;
        Some(Self { kind, width })
    }
}

/// A number whose type the module declares: the value of a constant, or a case of an `OpSwitch`.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub(super) ty: NumberType,
    pub(super) words: Words<'a>,
}

impl<'a> Number<'a> {
    /// Whether its type is an integer or a float, and which.
    pub const fn kind(&self) -> NumberKind {
        self.ty.kind
    }

    /// The bits of its type.
    pub const fn width(&self) -> u32 {
        self.ty.width
    }

    /// Its words, the least significant first.
    pub fn words(&self) -> impl ExactSizeIterator<Item = u32> + Clone + use<'a> {
        self.words.iter()
    }

    /// Its one or two words as they are. `None` if it has over 64 bits.
    pub fn to_bits(&self) -> Option<u64> {
        let [low, high] = [0, 1].map(|index| u64::from(self.words.get(index).unwrap_or(0)));
        (self.words.len() <= 2).then_some(high << 32 | low)
    }

    /// Its value, if it is an integer of up to 64 bits.
    pub fn to_i128(&self) -> Option<i128> {
        let bits = self.to_bits()?;
        match self.ty.kind {
            NumberKind::Unsigned => Some(bits.into()),
            // SPIR-V extends the sign of a narrow integer to the whole word.
            NumberKind::Signed if self.words.len() == 1 => Some((bits as i32).into()),
            NumberKind::Signed => Some((bits as i64).into()),
            NumberKind::Float | NumberKind::EncodedFloat(_) => None,
        }
    }

    /// Its value, if it is an IEEE 754 float of 16, 32 or 64 bits.
    pub fn to_f64(&self) -> Option<f64> {
        match (self.ty.kind, self.ty.width) {
            (NumberKind::Float, 16) => Some(half_to_f64(self.to_bits()? as u16)),
            (NumberKind::Float, 32) => Some(f32::from_bits(self.to_bits()? as u32).into()),
            (NumberKind::Float, 64) => self.to_bits().map(f64::from_bits),
            _ => None,
        }
    }
}

fn half_to_f64(bits: u16) -> f64 {
    let exponent = u32::from(bits >> 10 & 0x1f);
    let fraction = u32::from(bits & 0x3ff);
    // Each finite half is a multiple of 2 to the power of -24.
    let multiple = |significand: u32, shift: u32| {
        (u64::from(significand) << shift) as f64 / f64::from(1 << 24)
    };
    let magnitude = match exponent {
        0 => multiple(fraction, 0),
        0x1f if fraction == 0 => f64::INFINITY,
        0x1f => f64::NAN,
        _ => multiple(fraction | 0x400, exponent - 1),
    };
    if bits >> 15 == 1 {
        -magnitude
    } else {
        magnitude
    }
}

/// Prints an integer or an IEEE 754 float as Rust does. Any other number prints as its bits, in hex.
impl Display for Number<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let write = |out: &mut dyn Write| match (self.to_i128(), self.to_f64()) {
            (Some(integer), _) => write!(out, "{integer}"),
            // As an `f64` it would print more digits than it has.
            (_, Some(float)) if self.ty.width < 64 => write!(out, "{:?}", float as f32),
            (_, Some(float)) => write!(out, "{float:?}"),
            (None, None) => {
                let mut words = (0..self.words.len())
                    .rev()
                    .filter_map(|at| self.words.get(at));
                write!(out, "{:#x}", words.next().unwrap_or(0))?;
                words.try_for_each(|word| write!(out, "{word:08x}"))
            }
        };
        Padded(write).fmt(f)
    }
}

/// Equal numbers have the same type and the same bits.
impl PartialEq for Number<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.ty == other.ty && self.words().eq(other.words())
    }
}

impl Eq for Number<'_> {}

impl Debug for Number<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}{}", self.ty.kind, self.ty.width)?;
        f.debug_list().entries(self.words()).finish()
    }
}
