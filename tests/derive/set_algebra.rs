//! A set as a collection of bits.

use std::collections::HashSet;

use enumstr::EnumStr;

#[derive(Clone, Copy, Debug, PartialEq, EnumStr)]
#[enumstr(flags = Mode)]
#[repr(u8)]
enum Bit {
    Execute = 4,
    Read = 1,
    Write = 2,
    All = 7,
    Special = 0x30,
    SetUser = 0x10,
    SetGroup = 0x20,
}

const KNOWN: u8 = 0x37;

fn every_set() -> impl Iterator<Item = Mode> {
    (0..=u8::MAX).filter_map(Mode::from_bits)
}

#[test]
fn holds_only_known_bits() {
    assert_eq!((Mode::all().bits(), Mode::All.bits()), (KNOWN, 7));
    assert_eq!(size_of::<Mode>(), 1);
    for bits in 0..=u8::MAX {
        let known = (bits & !KNOWN == 0).then_some(bits);
        assert_eq!(Mode::from_bits(bits).map(u8::from), known);
        assert_eq!(Mode::from_repr(bits).map(|mode| mode.to_repr()), known);
        assert_eq!(Mode::try_from(bits).ok().map(u8::from), known);
        assert_eq!(
            Mode::from_u32(bits.into()).map(|mode| mode.to_u32()),
            known.map(u32::from)
        );
        assert_eq!(Mode::from_bits_truncate(bits).bits(), bits & KNOWN);
    }
    assert_eq!(Mode::from_u32(0x101), None);
}

#[test]
fn one_set_follows_its_integer() {
    for mode in every_set() {
        assert_eq!(
            [!mode, mode.complement()].map(u8::from),
            [!mode.bits() & KNOWN; 2]
        );
        assert_eq!(mode.is_empty(), mode.bits() == 0);
        assert_eq!(mode.is_all(), mode.bits() == KNOWN);
    }
    assert_eq!(Mode::default(), Mode::empty());
    assert_eq!(every_set().collect::<HashSet<_>>().len(), 32);
}

#[test]
fn two_sets_follow_their_integers() {
    for (left, right) in every_set().flat_map(|left| every_set().map(move |right| (left, right))) {
        let after = |change: fn(&mut Mode, Mode)| {
            let mut mode = left;
            change(&mut mode, right);
            mode
        };
        let all_are = |modes: &[Mode], bits| assert!(modes.iter().all(|mode| mode.bits() == bits));
        let (l, r) = (left.bits(), right.bits());
        all_are(
            &[
                left | right,
                left.union(right),
                after(|a, b| *a |= b),
                after(Mode::insert),
            ],
            l | r,
        );
        all_are(
            &[
                left & right,
                left.intersection(right),
                after(|a, b| *a &= b),
            ],
            l & r,
        );
        all_are(
            &[
                left - right,
                left.difference(right),
                after(|a, b| *a -= b),
                after(Mode::remove),
            ],
            l & !r,
        );
        all_are(
            &[
                left ^ right,
                left.symmetric_difference(right),
                after(|a, b| *a ^= b),
                after(Mode::toggle),
            ],
            l ^ r,
        );
        all_are(&[after(|a, b| a.set(b, true))], l | r);
        all_are(&[after(|a, b| a.set(b, false))], l & !r);
        assert_eq!(left.contains(right), l & r == r);
        assert_eq!(left.intersects(right), l & r != 0);
        assert_eq!(left.cmp(&right), l.cmp(&r));
    }
}

#[test]
fn variants_join_into_sets() {
    let mut extended = Mode::from(Bit::Read);
    extended.extend([Bit::Write]);
    let mut assigned = Mode::Read;
    assigned |= Bit::Write;
    for mode in [
        Bit::Read | Bit::Write,
        Bit::Read | Mode::Write,
        Mode::Read | Bit::Write,
        Mode::from_iter([Bit::Read, Bit::Write]),
        Mode::from_iter([Mode::Read, Mode::Write]),
        extended,
        assigned,
    ] {
        assert_eq!(mode.bits(), 3);
    }
}

#[test]
fn iter_gives_single_bits_lowest_first() {
    assert_eq!(
        Vec::from_iter(Mode::All),
        [Bit::Read, Bit::Write, Bit::Execute]
    );
    let mut bits = (Mode::All - Mode::Write).iter();
    assert_eq!(
        (bits.len(), format!("{bits:?}")),
        (2, "SetIter(0x5)".into())
    );
    assert_eq!(bits.clone().next_back(), Some(Bit::Execute));
    assert_eq!(
        [bits.next(), bits.next(), bits.next()],
        [Some(Bit::Read), Some(Bit::Execute), None]
    );
    assert!(Mode::Special.iter().eq([Bit::SetUser, Bit::SetGroup]));
}

#[test]
fn constants_are_patterns() {
    assert!(matches!(Bit::Read | Bit::Write | Bit::Execute, Mode::All));
}

#[test]
fn a_skipped_flag_is_no_part_of_the_set() {
    #[derive(Clone, Copy, Debug, PartialEq, EnumStr)]
    #[enumstr(flags = Cull)]
    enum CullBit {
        #[enumstr(skip, rename = "max|enum")]
        MaxEnum = 0x7fff_ffff,
        Front = 1,
        Back = 2,
    }

    impl Cull {
        #[allow(non_upper_case_globals)]
        const MaxEnum: &str = "the name is free";
    }

    assert_eq!((Cull::all().bits(), Cull::MaxEnum), (3, "the name is free"));
    assert_eq!(
        (CullBit::MaxEnum.to_repr(), CullBit::MaxEnum.to_str()),
        (0x7fff_ffff, "max|enum")
    );
    assert_eq!(Cull::from(CullBit::MaxEnum), Cull::empty());
    assert_eq!(CullBit::MaxEnum | CullBit::Back, Cull::Back);
    assert_eq!(
        Cull::from_iter([CullBit::Front, CullBit::MaxEnum]),
        Cull::Front
    );
    assert_eq!(Cull::open(7).to_string(), "Front|Back|4");
}
