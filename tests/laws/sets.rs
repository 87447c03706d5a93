//! Sets print and parse as a plain reading of `enumstr/src/guide/text-format.md` does.

use std::cmp::Reverse;
use std::fmt::Display;

use enumstr::{FlagSet, Open, Table, opencl, spirv};

use crate::{rng, samples, slips};

struct Format {
    table: &'static Table,
    bits: u32,
    separator: &'static str,
    is_hex: bool,
    ignore_case: bool,
}

impl Format {
    fn default_for(table: &'static Table, bits: u32) -> Self {
        Self {
            table,
            bits,
            separator: "|",
            is_hex: false,
            ignore_case: false,
        }
    }

    fn mask(&self) -> u128 {
        u128::MAX >> (128 - self.bits)
    }

    fn flags(&self) -> impl Iterator<Item = (&'static str, u128)> {
        let entries = self.table.entries();
        entries.map(|entry| (entry.name(), entry.value() as u128 & self.mask()))
    }

    fn print(&self, mut bits: u128) -> String {
        let mut flags: Vec<_> = self
            .flags()
            .filter(|flag| (flag.1 == 0) == (bits == 0))
            .collect();
        flags.sort_by_key(|flag| Reverse(flag.1.count_ones()));
        let mut pieces = Vec::new();
        for (name, flag) in flags {
            if bits & flag == flag {
                pieces.push(name.to_owned());
                bits ^= flag;
            }
        }
        if bits != 0 {
            pieces.push(if self.is_hex {
                format!("{bits:#x}")
            } else {
                bits.to_string()
            });
        }
        pieces.join(self.separator)
    }

    fn parse(&self, text: &str) -> Option<u128> {
        const SPACES: [char; 6] = [' ', '\t', '\n', '\x0b', '\x0c', '\r'];
        let pieces: Vec<_> = match self.separator.trim() {
            "" => text
                .split(SPACES)
                .filter(|piece| !piece.is_empty())
                .collect(),
            punctuation => text
                .split(punctuation)
                .map(|piece| piece.trim_matches(SPACES))
                .collect(),
        };
        if pieces.is_empty() || pieces == [""] {
            return self.flags().all(|flag| flag.1 != 0).then_some(0);
        }
        let parse = |piece: &&str| match self.named(piece) {
            Some(bits) => (bits != 0 || pieces.len() == 1).then_some(bits),
            None => self.leftover(piece),
        };
        pieces
            .iter()
            .map(parse)
            .try_fold(0, |all, bits| Some(all | bits?))
    }

    fn named(&self, piece: &str) -> Option<u128> {
        let is_piece =
            |name: &&str| *name == piece || (self.ignore_case && name.eq_ignore_ascii_case(piece));
        let mut entries = self.table.entries();
        let entry = entries
            .find(|entry| is_piece(&entry.name()) || entry.aliases().iter().any(is_piece))?;
        Some(entry.value() as u128 & self.mask())
    }

    fn leftover(&self, piece: &str) -> Option<u128> {
        let (digits, radix) = piece
            .strip_prefix("0x")
            .or(piece.strip_prefix("0X"))
            .map_or((piece, 10), |hex| (hex, 16));
        let bits = u128::from_str_radix(digits, radix)
            .ok()
            .filter(|_| !digits.starts_with('+'))?;
        let groups = self.flags().filter(|flag| flag.1.count_ones() > 1);
        (bits != 0 && bits & !groups.fold(0, |all, flag| all | flag.1) == 0).then_some(bits)
    }

    /// No bits, all bits, and sparse and dense picks of the known bits and of any.
    fn samples(&self) -> Vec<u128> {
        let known = self.flags().fold(0, |all, flag| all | flag.1);
        let mut rng = rng();
        let mut samples = vec![0, known, self.mask()];
        for _ in 0..60 {
            let (dense, other) = (rng.u128(..) & self.mask(), rng.u128(..));
            samples.extend([dense, dense & known, dense & other & known]);
        }
        samples
    }
}

fn check<T: FlagSet + Display>(format: Format) {
    let bits_of = |set: T| set.to_repr().try_into().ok().unwrap() as u128 & format.mask();
    let mut rng = rng();
    for bits in format.samples() {
        let text = format.print(bits);
        let open: Open<T> = text.parse().unwrap();
        assert_eq!(open.to_string(), text);
        assert_eq!(
            open.raw().try_into().ok().unwrap() as u128 & format.mask(),
            bits
        );
        let Some(set) = open.known() else {
            continue;
        };
        assert_eq!(set.to_string(), text);
        assert_eq!(T::from_bytes(text.as_bytes()).map(bits_of), Some(bits));

        let padded = text.replace(format.separator, &format!("\t{} ", format.separator));
        for slip in slips(padded.as_bytes(), &mut rng)
            .into_iter()
            .filter(|_| rng.u8(..8) == 0)
        {
            let expected = std::str::from_utf8(&slip)
                .ok()
                .and_then(|slip| format.parse(slip));
            assert_eq!(
                T::from_bytes(&slip).map(bits_of),
                expected,
                "{}",
                slip.escape_ascii()
            );
        }
    }
}

#[test]
fn for_sets_of_every_shape() {
    use enumstr::Value;
    use samples::{Overlapping, Repeated, Scopes, Spaced};

    check::<Scopes>(Format {
        separator: " ",
        ..Format::default_for(Scopes::TABLE, 8)
    });
    check::<Repeated>(Format::default_for(Repeated::TABLE, 16));
    check::<Overlapping>(Format {
        separator: " -> ",
        is_hex: true,
        ..Format::default_for(Overlapping::TABLE, 8)
    });
    check::<Spaced>(Format {
        separator: ",",
        ignore_case: true,
        ..Format::default_for(Spaced::TABLE, 32)
    });
    check::<spirv::ImageOperands>(Format::default_for(spirv::ImageOperands::TABLE, 32));
    check::<opencl::MemFlags>(Format::default_for(opencl::MemFlags::TABLE, 64));
}

#[test]
fn for_every_shipped_set() {
    for table in enumstr::tables().filter(|table| table.is_set()) {
        let fits = |bits: &u32| table.parse(&(1_u128 << (bits - 1)).to_string()).is_ok();
        let format = Format::default_for(table, [64, 32, 16, 8].into_iter().find(fits).unwrap());
        for bits in format.samples() {
            let text = format.print(bits);
            assert_eq!(table.display(bits as i128).to_string(), text);
            assert_eq!(table.parse(&text), Ok(bits as i128));
        }
    }
}

#[test]
fn collect_and_extend_give_back_every_kind_of_set() {
    use samples::{Overlapping, Repeated, Spaced};
    use support::collecting::collecting_loses_no_bit;

    #[derive(enumstr::EnumStr)]
    #[enumstr(flags = Wide, open, unnamed_bits = 0xf0, repr = u128)]
    enum WideBit {
        #[enumstr(value = 0)]
        Zero,
        #[enumstr(value = 1 << 127)]
        Top,
        #[enumstr(value = 0x0e)]
        Group,
        #[enumstr(value = 2)]
        InGroup,
    }

    enumstr::flags! {
        struct Word: i16 {
            const LOW = 1;
            const ACROSS = 0x0c;
            #[enumstr(mask)]
            const KIND = 0x38;
            #[enumstr(field = KIND)]
            const PLAIN = 0;
            const LINK = 0x28;
            const SIGN = i16::MIN;
            const _ = 0x300;
        }
    }

    collecting_loses_no_bit(|bits| Overlapping::from_bits_truncate(bits as _));
    collecting_loses_no_bit(|bits| Repeated::from_bits_truncate(bits as _));
    collecting_loses_no_bit(|bits| Spaced::from_bits_truncate(bits as _));
    collecting_loses_no_bit(Wide::from_bits_retain);
    collecting_loses_no_bit(|bits| Word::from_bits_retain(bits as _));
}
