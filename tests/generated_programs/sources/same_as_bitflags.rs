// The start of a program. `bitflags.rs` adds a `main` that calls `same!` or `libc_flags!`.
#![allow(non_camel_case_types, unused_macros)]

macro_rules! libc_flags {
    ($($_set:ident: $integer:ty { $($name:ident)* })*) => {$({
        same!(plain, $integer, $(const $name = libc::$name as $integer;)*);

        #[derive(enumstr::EnumStr)]
        #[enumstr(flags = Derived, open, repr = $integer, values_from = libc)]
        enum Bit { $($name),* }

        $(assert_eq!(Derived::$name.bits(), libc::$name as $integer);)*
    })*};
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

macro_rules! same {
    ($form:ident, $integer:ty, $($constants:tt)*) => {{
        mod ours {
            declare!($form, enumstr::flags, [#[enumstr(bitflags)]], $integer, $($constants)*);
        }
        mod theirs {
            declare!($form, bitflags::bitflags, [], $integer, $($constants)*);
        }
        let (known, mut rng) = (theirs::Set::all().bits(), fastrand::Rng::with_seed(1));
        let flags = <theirs::Set as bitflags::Flags>::FLAGS;
        let mut samples: Vec<$integer> = vec![0, !0, known, !known];
        for flag in flags {
            let (own, other) = (flag.value().bits(), rng.choice(flags).unwrap().value().bits());
            samples.extend([own, own | other, own | rng.u128(..) as $integer]);
        }
        for &left in &samples {
            let right = *rng.choice(&samples).unwrap();
            assert_eq!(ours::observe(left, right), theirs::observe(left, right));

            let (set, mut text) = (ours::Set::from_bits_retain(left), String::new());
            bitflags::parser::to_writer(&theirs::Set::from_bits_retain(left), &mut text).unwrap();
            assert_eq!([&*set.to_str(), &set.to_string()], [&text; 2]);
            assert_eq!(ours::Set::from_str(&text), Ok(set));
            assert_eq!(serde_json::from_str(&serde_json::to_string(&set).unwrap()).ok(), Some(set));
            assert_eq!(ron::from_str(&ron::to_string(&set).unwrap()), Ok(set));
            assert_eq!(postcard::from_bytes(&postcard::to_stdvec(&set).unwrap()), Ok(set));
        }
    }};
}

macro_rules! declare {
    ($form:ident, $macro:path, [$($options:tt)*], $integer:ty, $($constants:tt)*) => {
        with_derives!($form, $macro, [$($options)*], $integer, { $($constants)* });

        pub fn observe(left: $integer, right: $integer) -> Vec<String> {
            use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

            let (set, mut names) = (Set::from_bits_retain(left), Set::from_bits_retain(left).iter_names());
            let steps = std::iter::from_fn(|| names.next().map(|item| (item, *names.remaining())));
            let flags = <Set as bitflags::Flags>::FLAGS;
            vec![
                format!("{:?}", observe!(Set, left, right)),
                format!("{set:?} {set:#?} {set:30?} {set:#010x} {:x?}", { set.0 }),
                format!("{:?}", (Vec::from_iter(set), Set::from_iter(set.iter()), Vec::from_iter(steps))),
                format!("{:?}", Vec::from_iter(flags.iter().map(|flag| (flag.name(), flag.value(), Set::from_name(flag.name()))))),
                format!("{:?}", (BuildHasherDefault::<DefaultHasher>::default().hash_one(set), size_of::<Set>(), align_of::<Set>())),
                serde_json::to_string(&set).unwrap(),
                ron::to_string(&set).unwrap(),
                format!("{:?}", postcard::to_stdvec(&set)),
            ]
        }
    };
}

macro_rules! with_derives {
    (@ $macro:path, [$($attributes:tt)*] $($declaration:tt)*) => {
        $macro! {
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
            $($attributes)*
            $($declaration)*
        }
    };
    (plain, $macro:path, $options:tt, $integer:ty, $body:tt) => {
        with_derives!(@ $macro, $options pub struct Set: $integer $body);
    };
    (transparent, $macro:path, $options:tt, $integer:ty, $body:tt) => {
        with_derives!(@ $macro, $options #[serde(transparent)] #[repr(transparent)] pub struct Set: $integer $body);
    };
    (own, $macro:path, [$($options:tt)*], $integer:ty, $body:tt) => {
        with_derives!(@ same_tokens, [] pub struct Set($integer););
        $macro! { $($options)* impl Set: $integer $body }
    };
    (packed, $macro:path, [$($options:tt)*], $integer:ty, $body:tt) => {
        with_derives!(@ same_tokens, [#[repr(C, packed)]] pub struct Set($integer););
        $macro! { $($options)* impl Set: $integer $body }
    };
}

macro_rules! same_tokens {
    ($($tokens:tt)*) => { $($tokens)* };
}
