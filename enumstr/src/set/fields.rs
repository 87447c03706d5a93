//! Fields: runs of bits in a set that hold one number or one choice.

use super::Flags;
use super::parse::{Fault, Numbers, Sum};
use super::print::Piece;
use super::scan::{find, trim};
use crate::error::Reason;
use crate::lookup::NameLookup;
use crate::number::{Digits, Radix, Width, parse_number};

/// One field of a `flags!` type.
#[derive(Debug)]
pub struct Field {
    /// The index of the flag that has its bits.
    pub mask: usize,
    /// The indices of the flags that name this field with `field = MASK`. Only a 0 needs to.
    pub members: &'static [usize],
}

impl Field {
    const fn has_member(&self, index: usize) -> bool {
        let mut members = self.members;
        while let [member, rest @ ..] = members {
            if *member == index {
                return true;
            }
            members = rest;
        }
        false
    }
}

pub(super) const fn field_bits(values: &[u128], mut fields: &[Field]) -> u128 {
    let mut bits = 0;
    while let [field, rest @ ..] = fields {
        bits = bits | values[field.mask];
        fields = rest;
    }
    bits
}

#[inline]
pub(super) const fn field_with_mask(mut fields: &[Field], index: usize) -> Option<&Field> {
    while let [field, rest @ ..] = fields {
        if field.mask == index {
            return Some(field);
        }
        fields = rest;
    }
    None
}

/// The bits under the mask, shifted down.
#[inline]
pub const fn field_number(bits: u128, mask: u128) -> u128 {
    (bits & mask).wrapping_shr(mask.trailing_zeros())
}

/// The bits with `number` under the mask, if it fits there.
#[inline]
pub const fn with_field(bits: u128, mask: u128, number: u128) -> Option<u128> {
    if number & !field_number(mask, mask) == 0 {
        Some(bits & !mask | number.wrapping_shl(mask.trailing_zeros()))
    } else {
        None
    }
}

/// Whether the bits that are set stand next to each other.
pub const fn has_no_gap(mask: u128) -> bool {
    field_number(mask, mask).trailing_ones() == mask.count_ones()
}

impl Flags {
    /// What one field of `bits` prints as. A 0 without a name prints nothing.
    pub(super) const fn field_piece(&self, field: &Field, bits: u128) -> Option<Piece> {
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
        Digits::new(
            field_number(bits, mask),
            if mask.count_ones() > 8 {
                Radix::Hex
            } else {
                Radix::Decimal
            },
        )
    }

    /// As [`Self::add_piece`], for a set that has fields.
    pub(super) const fn add_beside_fields<'a>(
        &self,
        mut sum: Sum,
        lookup: &NameLookup<'_>,
        piece: &'a [u8],
        alone: bool,
        numbers: Numbers,
    ) -> Result<Sum, Fault<'a>> {
        let piece = trim(piece);
        let (name, assignment) = piece.split_at(find(piece, 0, b"="));
        let index = lookup.find(trim(name));
        let bits = match (assignment, field_with_mask(self.fields, index)) {
            ([_, number @ ..], Some(_)) => assigned_bits(trim(number), self.values[index]),
            ([], _) if index < self.values.len() => Ok(self.values[index]),
            _ => self.parse_unusual(piece, false, alone, numbers),
        };
        let bits = match bits {
            Ok(bits) => bits,
            Err(reason) => {
                return Err(Fault {
                    reason,
                    input: piece,
                });
            }
        };
        let mut fields = self.fields;
        while let [field, rest @ ..] = fields {
            let mask = self.values[field.mask];
            if bits & mask != 0 || field.mask == index || field.has_member(index) {
                if sum.given_fields & mask & (sum.bits ^ bits) != 0 {
                    let reason = Reason::SetTwice((field.mask as u16).to_le_bytes());
                    return Err(Fault {
                        reason,
                        input: piece,
                    });
                }
                sum.given_fields |= mask;
            }
            fields = rest;
        }
        sum.bits |= bits;
        Ok(sum)
    }
}

/// The bits that the `n` of `MASK=n` stands for.
const fn assigned_bits(number: &[u8], mask: u128) -> Result<u128, Reason> {
    let width = Width {
        bits: mask.count_ones(),
        signed: false,
    };
    match parse_number(number, width) {
        Ok(number) => Ok((number as u128) << mask.trailing_zeros()),
        Err(_) => Err(Reason::NotForField {
            bits: width.bits as u8,
        }),
    }
}
