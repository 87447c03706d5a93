// The start of a program. `bitflags.rs` adds a `main` that calls `agree!` or `libc_flags!`.

#![allow(non_camel_case_types, unused_macros)]

macro_rules! agree {
    ($integer:ty, [$($name:ident = $value:expr,)*] $($unnamed:expr)?) => {{
        #[derive(enumstr::EnumStr)]
        #[enumstr(flags = Ours, open, repr = $integer, separator = " | ", unknown = hex)]
        $(#[enumstr(unnamed_bits = $unnamed)])?
        enum Bit { $(#[enumstr(value = $value)] $name),* }

        compare!($integer, [$($name = $value,)*] $($unnamed)?);
    }};
}

macro_rules! libc_flags {
    ($($_set:ident: $integer:ty { $($name:ident)* })*) => {$({
        #[derive(enumstr::EnumStr)]
        #[enumstr(flags = Ours, open, repr = $integer, values_from = libc, separator = " | ", unknown = hex)]
        enum Bit { $($name),* }

        compare!($integer, [$($name = libc::$name as $integer,)*]);
        same!(plain, $integer, $(const $name = libc::$name as $integer;)*);
    })*};
}

macro_rules! compare {
    ($integer:ty, [$($name:ident = $value:expr,)*] $($unnamed:expr)?) => {
        bitflags::bitflags! {
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
            struct Theirs: $integer { $(const $name = $value;)* $(const _ = $unnamed;)? }
        }

        let mut rng = fastrand::Rng::with_seed(1);
        let known = Theirs::all().bits();
        let mut samples: Vec<$integer> = vec![0, !0, known, !known, $($value),*];
        for _ in 0..12 {
            let bits = rng.u128(..) as $integer;
            samples.extend([bits, bits & known]);
        }

        $(assert_eq!(Ours::$name.bits(), Theirs::$name.bits());)*
        for name in [$(stringify!($name),)* "", "0x1", "missing"] {
            assert_eq!(Ours::from_name(name).map(|set| set.bits()), Theirs::from_name(name).map(|set| set.bits()));
        }
        for &left in &samples {
            for &right in &samples {
                assert_eq!(observe!(Ours, left, right), observe!(Theirs, left, right));
            }
            let (ours, theirs) = (Ours::from_bits_retain(left), Theirs::from_bits_retain(left));
            assert_eq!(Ours::from_iter(ours.pieces()).bits(), Theirs::from_iter(theirs.iter()).bits());
            assert_eq!(ours.unknown_bits(), bitflags::Flags::unknown_bits(&theirs));
            assert!(ours.iter_names().all(|(name, set)| Theirs::from_name(name).unwrap().bits() == set.bits()));

            let mut their_text = String::new();
            bitflags::parser::to_writer(&theirs, &mut their_text).unwrap();
            assert_eq!(Ours::from_str(&their_text), Ok(ours));
            assert_eq!(Ours::from_str(&ours.to_str()), Ok(ours));
            match bitflags::parser::from_str::<Theirs>(&ours.to_str()) {
                Ok(read) => assert_eq!(read, theirs),
                // It cannot read the hex of a sign bit.
                Err(_) => assert!(ours.pieces().last().unwrap().bits() < <$integer>::default() && ours.to_str().contains("0x")),
            }
        }
    };
}

/// What each shared method and operator gives.
macro_rules! observe {
    ($ty:ident, $left:expr, $right:expr) => {{
        let (a, b) = ($ty::from_bits_retain($left), $ty::from_bits_retain($right));
        let changes: [fn(&mut $ty, $ty); 10] = [
            |a, b| a.insert(b),
            |a, b| a.remove(b),
            |a, b| a.toggle(b),
            |a, b| a.set(b, true),
            |a, b| a.set(b, false),
            |a, b| *a |= b,
            |a, b| *a &= b,
            |a, b| *a ^= b,
            |a, b| *a -= b,
            |a, b| a.extend([b]),
        ];
        let changed = changes.map(|change| {
            let mut set = a;
            change(&mut set, b);
            set.bits()
        });
        let sets = [
            $ty::empty(),
            $ty::all(),
            $ty::default(),
            $ty::from_bits_truncate($left),
            $ty::from_iter([a, b]),
            a.union(b),
            a.intersection(b),
            a.difference(b),
            a.symmetric_difference(b),
            a.complement(),
            a | b,
            a & b,
            a - b,
            a ^ b,
            !a,
        ];
        (
            changed,
            sets.map(|set| set.bits()),
            $ty::from_bits($left).map(|set| set.bits()),
            [
                a.is_empty(),
                a.is_all(),
                a.contains(b),
                a.intersects(b),
                a == b,
                a < b,
            ],
            format!("{a:#x} {a:X} {a:o} {a:#b}"),
        )
    }};
}
