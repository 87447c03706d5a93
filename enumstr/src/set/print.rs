//! Which pieces a set prints as, and in what order.

use core::fmt::{self, Write};

use super::Flags;
use crate::number::Digits;

#[derive(Clone, Copy)]
pub(crate) enum Piece {
    /// The name of the variant at this index.
    Name(usize),
    Number(u128),
}

/// Groups, then single bits, then what is left. Not an `Iterator`, so that `const` code can use it.
pub(crate) struct Pieces<'a> {
    flags: &'a Flags,
    groups: &'a [u16],
    bits: u128,
    /// One bit for the rank of each single flag that is still to print.
    ranks: u128,
}

impl Pieces<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn next(&mut self) -> Option<Piece> {
        let flags = self.flags;
        while let [index, rest @ ..] = self.groups {
            self.groups = rest;
            let group = flags.values[*index as usize];
            if self.bits & group == group {
                self.bits ^= group;
                return Some(Piece::Name(*index as usize));
            }
        }

        let mut singles = self.bits & flags.single_bits();
        if flags.declared_in_bit_order {
            if singles != 0 {
                self.bits ^= singles & singles.wrapping_neg();
                return Some(Piece::Name(flags.index_of_bit(singles.trailing_zeros())));
            }
        } else {
            self.bits ^= singles;
            while singles != 0 {
                self.ranks |= 1 << flags.rank_of_bit[singles.trailing_zeros() as usize];
                singles &= singles - 1;
            }
            if self.ranks != 0 {
                let index = flags.singles[self.ranks.trailing_zeros() as usize];
                self.ranks &= self.ranks - 1;
                return Some(Piece::Name(index as usize));
            }
        }

        match core::mem::replace(&mut self.bits, 0) {
            0 => None,
            left => Some(Piece::Number(left)),
        }
    }
}

impl Flags {
    /// The empty set has no pieces: its name is [`Self::zero_name`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn pieces(&self, bits: u128) -> Pieces<'_> {
        Pieces {
            flags: self,
            groups: self.groups,
            bits,
            ranks: 0,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn zero_name(&self, bits: u128) -> Option<usize> {
        if bits == 0 { self.zero } else { None }
    }

    pub(crate) fn write(&self, bits: u128, out: &mut dyn Write) -> fmt::Result {
        if let Some(index) = self.zero_name(bits) {
            return out.write_str(self.names[index]);
        }
        let mut pieces = self.pieces(bits);
        let mut separator = "";
        while let Some(piece) = pieces.next() {
            out.write_str(separator)?;
            self.write_piece(piece, out)?;
            separator = self.separator;
        }
        Ok(())
    }

    pub(crate) fn write_piece(&self, piece: Piece, out: &mut dyn Write) -> fmt::Result {
        match piece {
            Piece::Name(index) => out.write_str(self.names[index]),
            Piece::Number(bits) => {
                out.write_str(self.radix.prefix())?;
                out.write_str(Digits::new(bits, self.radix).as_str())
            }
        }
    }
}
