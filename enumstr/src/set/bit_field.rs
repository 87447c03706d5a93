//! Bit fields: several bits of a set that hold one number or one choice.

/// One field of a `flags!` type.
#[derive(Debug)]
pub struct BitField {
    /// The index of the flag that has its bits.
    pub mask: usize,
    /// The indices of the flags that name this field with `field = MASK`. Only a 0 needs to.
    pub members: &'static [usize],
}

impl BitField {
    pub(super) const fn has_member(&self, index: usize) -> bool {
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

pub(super) const fn field_bits(values: &[u128], mut bit_fields: &[BitField]) -> u128 {
    let mut bits = 0;
    while let [field, rest @ ..] = bit_fields {
        bits = bits | values[field.mask];
        bit_fields = rest;
    }
    bits
}

#[inline]
pub(super) const fn field_with_mask(
    mut bit_fields: &[BitField],
    index: usize,
) -> Option<&BitField> {
    while let [field, rest @ ..] = bit_fields {
        if field.mask == index {
            return Some(field);
        }
        bit_fields = rest;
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

/// For each mask, the message of an earlier one that it shares a bit with.
pub const fn mask_clashes<const N: usize>(
    masks: [(u128, &'static str); N],
) -> [Option<&'static str>; N] {
    let mut clashes = [None; N];
    let mut taken = 0;
    let mut position = 0;
    while position < N {
        let bits = masks[position].0;
        if bits & taken != 0 {
            let mut earlier = 0;
            while masks[earlier].0 & bits == 0 {
                earlier += 1;
            }
            clashes[position] = Some(masks[earlier].1);
        }
        taken |= bits;
        position += 1;
    }
    clashes
}
