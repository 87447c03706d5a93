//! `catch_all = 3..=9`.

use std::fmt::{Debug, Display};

use clap::builder::ValueParserFactory;
use enumstr::EnumStr;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

/// Two registries that have this serde form, each with the `match` that one would write by hand.
macro_rules! registries {
    ($($form:ident)*) => {$(mod $form {
        #[derive(Clone, Debug, PartialEq, enumstr::EnumStr)]
        #[enumstr(repr = u16, serde($form), clap)]
        pub enum Class {
            #[enumstr(value = 1, alias = 0xff10..=0xff1f)]
            Internet,
            #[enumstr(catch_all = 0xff00..=0xfffe)]
            Private(u16),
            #[enumstr(catch_all)]
            Unassigned(u16),
            #[enumstr(value = 0xff80)]
            Inside,
            #[enumstr(catch_all = 0, catch_all = 0xffff)]
            Reserved { number: u16 },
            #[enumstr(value = 0xff81, skip)]
            Skipped,
        }

        pub fn class(number: u16) -> Class {
            match number {
                1 | 0xff10..=0xff1f => Class::Internet,
                0xff80 => Class::Inside,
                0xff00..=0xfffe => Class::Private(number),
                0 | 0xffff => Class::Reserved { number },
                _ => Class::Unassigned(number),
            }
        }

        #[derive(Clone, Debug, PartialEq, enumstr::EnumStr)]
        #[enumstr(serde($form), clap, unknown = hex)]
        #[repr(i16)]
        pub enum Status {
            Failed = -2,
            #[enumstr(catch_all = -32768..-100, catch_all = -200..=-100)]
            Vendor(i16),
            Done,
            #[enumstr(catch_all = -9..=9)]
            Standard(i16),
            Pending,
            #[enumstr(catch_all)]
            Other(i16),
        }

        pub fn status(number: i16) -> Status {
            match number {
                -2 => Status::Failed,
                0 => Status::Done,
                2 => Status::Pending,
                ..=-100 => Status::Vendor(number),
                -9..=9 => Status::Standard(number),
                _ => Status::Other(number),
            }
        }
    })*};
}

registries!(text repr any compact);

#[test]
fn each_number_converts_and_parses_as_by_hand() {
    use text::{Class, Status, class, status};

    for number in 0..=u16::MAX {
        let expected = class(number);
        assert_eq!(Class::from(number), expected);
        assert_eq!(Class::from_repr(number).unwrap(), expected);
        assert_eq!(Class::from_u32(number.into()).unwrap(), expected);
        assert_eq!(Class::from_str(&number.to_string()).unwrap(), expected);
        assert_eq!(
            Class::from_bytes(expected.to_str().as_bytes()).unwrap(),
            expected
        );
    }
    for number in i16::MIN..=i16::MAX {
        let expected = status(number);
        assert_eq!(Status::from(number), expected);
        assert_eq!(expected.to_repr(), number);
        assert_eq!(Status::from_str(&expected.to_string()).unwrap(), expected);
    }
}

/// `expected` holds the value of each of `numbers`. Returns the JSON of the first.
fn stores<T: Debug + PartialEq + Serialize + DeserializeOwned, N: Serialize + Display>(
    reads_numbers: bool,
    numbers: Vec<N>,
    expected: Vec<T>,
) -> Json {
    let stored = if reads_numbers {
        serde_json::to_string(&numbers)
    } else {
        serde_json::to_string(&Vec::from_iter(numbers.iter().map(N::to_string)))
    };
    assert!(serde_json::from_str::<Vec<T>>(&stored.unwrap()).unwrap() == expected);
    let binary = postcard::to_stdvec(&expected).unwrap();
    assert!(postcard::from_bytes::<Vec<T>>(&binary).unwrap() == expected);
    json!(expected[0])
}

macro_rules! serde_forms {
    ($($test:ident: $form:ident, $reads_numbers:literal, $first:tt;)*) => {$(
        #[test]
        fn $test() {
            let (unsigned, signed) = (0..=u16::MAX, i16::MIN..=i16::MAX);
            let first = [
                stores($reads_numbers, unsigned.clone().collect(), unsigned.map($form::class).collect()),
                stores($reads_numbers, signed.clone().collect(), signed.map($form::status).collect()),
            ];
            assert_eq!(json!(first), json!($first));
        }
    )*};
}

serde_forms! {
    serde_text_reads_each_number: text, false, ["0", "-0x8000"];
    serde_repr_reads_each_number: repr, true, [0, -32768];
    serde_any_reads_each_number: any, true, ["0", "-0x8000"];
    serde_compact_reads_each_number: compact, false, ["0", "-0x8000"];
}

#[test]
fn clap_reads_each_number() {
    fn arguments<T>(numbers: impl Iterator<Item: Display>) -> Vec<T>
    where
        T: ValueParserFactory<Parser: Into<clap::builder::ValueParser>>
            + Clone
            + Send
            + Sync
            + 'static,
    {
        let values = clap::Arg::new("values")
            .num_args(1..)
            .allow_negative_numbers(true);
        let command = clap::Command::new("tool")
            .no_binary_name(true)
            .arg(values.value_parser(T::value_parser()));
        let mut matches = command.get_matches_from(numbers.map(|number| number.to_string()));
        matches.remove_many("values").unwrap().collect()
    }

    let (unsigned, signed) = (0..=u16::MAX, i16::MIN..=i16::MAX);
    assert!(
        arguments::<text::Class>(unsigned.clone()) == Vec::from_iter(unsigned.map(text::class))
    );
    assert!(arguments::<text::Status>(signed.clone()) == Vec::from_iter(signed.map(text::status)));
}

#[test]
fn the_variant_of_a_range_has_no_name() {
    use text::Class;

    assert_eq!(Class::NAMES, ["Internet", "Inside"]);
    assert!(Class::iter().eq([Class::Internet, Class::Inside]));
    assert_eq!(Class::Private(0xff00).name(), None);
    assert_eq!(Class::Private(0xff00).to_string(), "65280");
    assert!(Class::from_str("Private").is_err());
}

#[test]
fn a_value_that_was_built_outside_its_range_parses_back_by_its_number() {
    use text::Class;

    let reread = |class: Class| Class::from_str(&class.to_string()).unwrap();
    assert_eq!(reread(Class::Private(7)), Class::Unassigned(7));
    assert_eq!(reread(Class::Private(1)), Class::Internet);
    assert_eq!(reread(Class::Unassigned(0)), Class::Reserved { number: 0 });
}

#[test]
fn an_enum_that_hashes_its_numbers_has_ranges() {
    const BASE: u64 = 1 << 40;

    #[derive(Debug, PartialEq, EnumStr)]
    #[repr(u64)]
    #[rustfmt::skip]
    enum Wide {
        #[enumstr(catch_all = 1..0xffff_ffff_ffff_ffff)]
        Within(u64),
        A = BASE, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        #[enumstr(catch_all)]
        End(u64),
    }

    let numbers = [0, 1, BASE + 25, BASE + 26, u64::MAX - 1, u64::MAX];
    let expected = [
        Wide::End(0),
        Wide::Within(1),
        Wide::Z,
        Wide::Within(BASE + 26),
        Wide::Within(u64::MAX - 1),
        Wide::End(u64::MAX),
    ];
    assert_eq!(numbers.map(Wide::from), expected);
    assert_eq!(
        [Wide::Within(BASE).name(), Wide::End(0).name()],
        [Some("A"), None]
    );
}

#[test]
fn a_range_may_span_both_halves_of_a_u128() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(repr = u128)]
    enum Widest {
        #[enumstr(catch_all = 1..0xffff_ffff_ffff_ffff_ffff_ffff_ffff_ffff)]
        Within(u128),
        #[enumstr(catch_all)]
        End(u128),
    }

    let is_within = |number| Widest::from(number) == Widest::Within(number);
    assert_eq!(
        [0, 1, 1 << 127, !1, !0].map(is_within),
        [false, true, true, true, false]
    );
}
