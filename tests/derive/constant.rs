//! Every `const fn`, in a `const`. A wrong result here fails the build.

use enumstr::{Entry, EnumStr, Open, Value};

#[derive(EnumStr)]
#[enumstr(flags = Modes, dialect(short), property(cost: u8 = 1), docs, c_str)]
enum Mode {
    /// Looks.
    #[enumstr(rename(short = "r"))]
    Read = 1,
    #[enumstr(with(cost = 9))]
    Write = 2,
    Rest = 0x30000,
    RestLow = 0x10000,
    RestHigh = 0x20000,
}

#[derive(EnumStr)]
#[repr(u8)]
enum Protocol {
    Tcp = 6,
    #[enumstr(catch_all)]
    Other(u8),
}

#[test]
fn of_an_enum() {
    const {
        assert!(matches!(Mode::Read.to_str().as_bytes(), b"Read"));
        assert!(matches!(Mode::Read.to_short_str().as_bytes(), b"r"));
        assert!(matches!(Mode::Read.to_c_str().to_bytes(), b"Read"));
        assert!(matches!(Mode::Read.doc().as_bytes(), b"Looks."));
        assert!(matches!(Mode::from_str("Write"), Ok(Mode::Write)));
        assert!(Mode::from_str("Wrote").is_err());
        assert!(matches!(Mode::from_bytes(b"r"), Some(Mode::Read)));
        assert!(matches!(Mode::from_repr(2), Some(Mode::Write)));
        assert!(matches!(Mode::from_u32(0x30000), Some(Mode::Rest)));
        assert!(Mode::Write.to_repr() == 2 && Mode::Write.to_u32() == 2);
        assert!(Mode::Write.cost() == 9);
        assert!(Mode::open(7).raw() == Open::<Mode>::new(7).raw());
    }
    let variants = const { Mode::iter() };
    assert_eq!(variants.len(), 5);
}

#[test]
fn of_a_catch_all_enum() {
    const {
        assert!(matches!(
            Protocol::from_str("0x11"),
            Ok(Protocol::Other(17))
        ));
        assert!(matches!(Protocol::from_bytes(b"6"), Some(Protocol::Tcp)));
        assert!(matches!(Protocol::from_repr(1), Some(Protocol::Other(1))));
        assert!(Protocol::from_str("256").is_err());
        assert!(Protocol::Other(9).to_repr() == 9);
    }
}

#[test]
fn of_a_sets_conversions() {
    const BOTH: Modes = Modes::Read.union(Modes::Write);
    const {
        assert!(matches!(BOTH.to_str().as_str().as_bytes(), b"Read|Write"));
        assert!(matches!(
            BOTH.to_short_str().as_str().as_bytes(),
            b"r|Write"
        ));
        assert!(matches!(
            Modes::from_bits_truncate(0x10004)
                .to_str()
                .as_str()
                .as_bytes(),
            b"RestLow"
        ));
        assert!(matches!(Modes::from_str("Write | r"), Ok(BOTH)));
        assert!(Modes::from_str("Write|").is_err());
        assert!(matches!(Modes::from_bytes(b"0x30000"), Some(Modes::Rest)));
        assert!(matches!(
            [Modes::from_repr(3), Modes::from_u32(3), Modes::from_bits(3)],
            [Some(BOTH), Some(BOTH), Some(BOTH)]
        ));
        assert!(BOTH.to_repr() == 3 && BOTH.to_u32() == 3 && BOTH.bits() == 3);
        assert!(Modes::open(4).raw() == 4);
    }
    let flags = const { BOTH.iter() };
    assert_eq!(flags.len(), 2);
}

#[test]
fn of_a_sets_algebra() {
    const {
        let mut modes = Modes::empty();
        modes.insert(Modes::Read);
        modes.toggle(Modes::all());
        modes.remove(Modes::Rest);
        modes.set(Modes::Read, true);
        assert!(modes.bits() == 3 && !modes.is_empty() && !modes.is_all());
        assert!(modes.contains(Modes::Read) && !modes.intersects(Modes::Rest));
        assert!(matches!(modes.complement(), Modes::Rest));
        assert!(matches!(modes.intersection(Modes::Read), Modes::Read));
        assert!(matches!(modes.difference(Modes::Read), Modes::Write));
        assert!(matches!(
            modes.symmetric_difference(Modes::Write),
            Modes::Read
        ));
    }
}

#[test]
fn of_a_table() {
    const fn describe(entry: Entry) -> (&'static str, usize, i128) {
        (entry.name(), entry.aliases().len(), entry.value())
    }
    const { assert!(Modes::TABLE.is_set() && matches!(Modes::TABLE.name().as_bytes(), b"Modes")) }
    assert_eq!(
        Mode::TABLE.entries().map(describe).next(),
        Some(("Read", 1, 1))
    );
}
