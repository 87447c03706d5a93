//! Which pieces a set prints as, and in what order.

use core::fmt::{self, Write};

use super::Flags;
use super::bit_field::{BitField, field_number, field_with_mask};
use crate::number::Radix;
use crate::shared::digits::Digits;
use crate::text::Dialect;

#[derive(Clone, Copy)]
pub(crate) enum Piece {
    /// The name of the variant at this index.
    Name(usize),
    /// `MASK=n`, with the index of the mask and the bits in their place.
    Field {
        mask: usize,
        bits: u128,
    },
    Number(u128),
}

/// Groups, then single bits, then what is left. Not an `Iterator`, so that `const` code can use it.
#[derive(Clone)]
pub(crate) struct Pieces<'a> {
    flags: &'a Flags,
    groups: &'a [u16],
    /// The whole set.
    bits: u128,
    /// What the groups so far have not used up.
    ungrouped: u128,
    /// The single flags that are still to print, as [`Flags::marks_of`] gives them.
    singles: u128,
    unnamed: u128,
}

impl Pieces<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn next(&mut self) -> Option<Piece> {
        let flags = self.flags;
        if let Some(piece) = self.next_group() {
            return Some(piece);
        }
        // The mask also lets the optimiser drop the unused half of a `u128`.
        let singles = self.singles & flags.single_marks();
        if singles != 0 {
            self.singles = singles & (singles - 1);
            return Some(Piece::Name(flags.index_of_mark(singles.trailing_zeros())));
        }
        match core::mem::replace(&mut self.unnamed, 0) {
            0 => None,
            left => Some(Piece::Number(left)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn next_group(&mut self) -> Option<Piece> {
        let flags = self.flags;
        while let [index, rest @ ..] = self.groups {
            self.groups = rest;
            let group = flags.values[*index as usize];
            let index = *index as usize;
            let available = if flags.is_like_bitflags {
                self.bits
            } else {
                self.ungrouped
            };
            if let Some(field) = field_with_mask(flags.bit_fields, index) {
                if let Some(piece) = flags.field_piece(field, self.bits) {
                    return Some(piece);
                }
            } else if available & group == group && self.ungrouped & group != 0 {
                self.ungrouped &= !group;
                return Some(Piece::Name(index));
            }
        }
        None
    }
}

impl Flags {
    /// The empty set has no pieces: its name is [`Self::zero_name`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn pieces(&self, bits: u128) -> Pieces<'_> {
        let groups = Pieces {
            flags: self,
            groups: self.groups,
            bits,
            ungrouped: bits & !self.field_bits,
            singles: 0,
            unnamed: 0,
        };
        // A dry run over the groups shows which bits they leave.
        let mut rest = Pieces { ..groups };
        while rest.next_group().is_some() {}
        Pieces {
            singles: self.marks_of(rest.ungrouped),
            unnamed: rest.ungrouped & !self.single_bits(),
            ..groups
        }
    }

    /// A *mark* for each single flag among `bits`. A mark is a bit, and lower marks print first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn marks_of(&self, mut bits: u128) -> u128 {
        if self.declared_in_bit_order {
            return bits;
        }
        let mut ranks = 0;
        while bits & self.single_bits() != 0 {
            bits &= self.single_bits();
            ranks |= 1 << self.rank_of_bit[bits.trailing_zeros() as usize];
            bits &= bits - 1;
        }
        ranks
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn single_marks(&self) -> u128 {
        if self.declared_in_bit_order {
            self.single_bits()
        } else {
            u128::MAX >> (128 - self.singles.len())
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn index_of_mark(&self, mark: u32) -> usize {
        if self.declared_in_bit_order {
            self.index_of_bit(mark)
        } else {
            self.singles[mark as usize] as usize
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn zero_name(&self, bits: u128) -> Option<usize> {
        if bits == 0 { self.zero } else { None }
    }

    /// What one field of `bits` prints as. A 0 without a name prints nothing.
    const fn field_piece(&self, field: &BitField, bits: u128) -> Option<Piece> {
        let bits = bits & self.values[field.mask];
        let mut index = 0;
        while index < self.values.len() {
            if self.values[index] == bits
                && index != field.mask
                && (bits != 0 || field.has_member(index))
            {
                return Some(Piece::Name(index));
            }
            index += 1;
        }
        if bits == 0 {
            None
        } else {
            Some(Piece::Field {
                mask: field.mask,
                bits,
            })
        }
    }

    /// The `n` of `MASK=n`.
    pub(super) const fn field_digits(&self, mask: usize, bits: u128) -> Digits {
        let mask = self.values[mask];
        let radix = if field_number(mask, mask) > 0xff {
            Radix::Hex
        } else {
            Radix::Decimal
        };
        radix.digits(field_number(bits, mask))
    }

    pub(crate) fn write(
        &self,
        bits: u128,
        dialect: Option<&Dialect>,
        out: &mut dyn Write,
    ) -> fmt::Result {
        let names = dialect.map_or(self.names, |dialect| dialect.names);
        if let Some(index) = self.zero_name(bits) {
            return out.write_str(names[index]);
        }
        let mut pieces = self.pieces(bits);
        let mut separator = None;
        while let Some(piece) = pieces.next() {
            if let Some(separator) = separator.replace(self.separator) {
                out.write_str(separator)?;
            }
            match piece {
                Piece::Name(index) => out.write_str(names[index])?,
                _ => self.write_piece(piece, out)?,
            }
        }
        Ok(())
    }

    pub(crate) fn write_piece(&self, piece: Piece, out: &mut dyn Write) -> fmt::Result {
        match piece {
            Piece::Name(index) => out.write_str(self.names[index]),
            Piece::Field { mask, bits } => {
                out.write_str(self.names[mask])?;
                out.write_str("=")?;
                out.write_str(self.field_digits(mask, bits).as_str())
            }
            Piece::Number(bits) => out.write_str(self.radix.digits(bits).as_str()),
        }
    }
}
