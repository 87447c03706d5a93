//! `auto_bits` beside enumset and enumflags2.

use enumset::{EnumSet, EnumSetType};
use enumstr::{EnumStr, Indexed};

#[derive(Debug, EnumSetType)]
#[enumset(repr = "u8")]
enum Theirs {
    A,
    B,
    C,
    D,
    E,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumStr)]
#[enumstr(flags = Ours, auto_bits, repr = u8)]
enum Bit {
    A,
    B,
    #[enumstr(skip)]
    _Gone,
    C,
    D,
    E,
}

fn every_set() -> impl Iterator<Item = (Ours, EnumSet<Theirs>)> {
    (0..32).map(|bits| (Ours::from_bits(bits).unwrap(), EnumSet::from_repr(bits)))
}

#[test]
fn one_set_agrees_with_enumset() {
    for bits in 0..=u8::MAX {
        assert_eq!(
            Ours::from_bits(bits).map(u8::from),
            EnumSet::<Theirs>::try_from_repr(bits).map(|set| set.as_repr())
        );
        assert_eq!(
            Ours::from_bits_truncate(bits).bits(),
            EnumSet::<Theirs>::from_repr_truncated(bits).as_repr()
        );
    }
    assert_eq!(Ours::all().bits(), EnumSet::<Theirs>::all().as_repr());
    for (ours, theirs) in every_set() {
        assert_eq!(
            ((!ours).bits(), ours.iter().len(), ours.is_empty()),
            ((!theirs).as_repr(), theirs.len(), theirs.is_empty())
        );
        assert!(
            ours.iter()
                .map(|bit| bit.index())
                .eq(theirs.iter().map(|bit| bit as usize))
        );
        assert_eq!(
            ours.iter().collect::<Ours>().bits(),
            theirs.iter().collect::<EnumSet<_>>().as_repr()
        );
        assert_eq!(
            (ours.contains(Ours::C), (ours | Bit::C).bits()),
            (theirs.contains(Theirs::C), (theirs | Theirs::C).as_repr())
        );
    }
}

#[test]
fn two_sets_agree_with_enumset() {
    for (left, their_left) in every_set() {
        for (right, their_right) in every_set() {
            let ours = [left | right, left & right, left - right, left ^ right];
            let theirs = [
                their_left | their_right,
                their_left & their_right,
                their_left - their_right,
                their_left ^ their_right,
            ];
            assert_eq!(ours.map(u8::from), theirs.map(|set| set.as_repr()));
            assert_eq!(
                [left.contains(right), !left.intersects(right)],
                [
                    their_left.is_superset(their_right),
                    their_left.is_disjoint(their_right)
                ]
            );
        }
    }
}

#[test]
fn enumsets_discriminant_is_the_position_of_a_bit() {
    #[derive(EnumSetType)]
    enum Theirs {
        Far = 9,
    }

    #[derive(EnumStr)]
    #[enumstr(flags = Ours)]
    enum Bit {
        Far = 1 << 9,
    }

    assert_eq!(EnumSet::only(Theirs::Far).as_u32(), Ours::Far.bits());
}

#[test]
fn enumflags2_gives_the_same_bits_and_also_makes_them_discriminants() {
    #[enumflags2::bitflags]
    #[derive(Clone, Copy)]
    #[repr(u8)]
    enum Theirs {
        A,
        B,
        C,
    }

    #[derive(EnumStr)]
    #[enumstr(flags = Ours, auto_bits)]
    #[repr(u8)]
    enum Bit {
        A,
        B,
        C,
    }

    assert_eq!((Theirs::A | Theirs::C).bits(), (Bit::A | Bit::C).bits());
    assert_eq!(
        [Theirs::B as u8, Theirs::C as u8],
        [Bit::B.to_repr(), Bit::C.to_repr()]
    );
    assert_eq!(Bit::C as u8, 2);
    assert_eq!(
        enumflags2::BitFlags::<Theirs>::from_bits(8).is_ok(),
        Ours::from_bits(8).is_some()
    );
}
