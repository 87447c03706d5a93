//! Generated code in scopes that shadow what it might name.

use enumstr::EnumStr;

#[test]
fn variants_may_be_named_as_associated_types() {
    #[derive(Clone, Debug, PartialEq, EnumStr)]
    #[enumstr(flags = Words, serde(compact), clap)]
    enum Word {
        None = 0,
        Err = 1,
        Error = 2,
        Output = 4,
        Item = 8,
        Repr = 16,
        IntoIter = 32,
        Ok = 64,
    }
    assert_eq!("Err".parse(), Ok(Word::Err));
    assert_eq!(Word::try_from(2), Ok(Word::Error));
    assert_eq!(
        (Word::Output | Words::Item | Word::Repr).to_str(),
        "Output|Item|Repr"
    );
}

mod shadowed {
    #![allow(
        dead_code,
        non_camel_case_types,
        non_upper_case_globals,
        unused_imports,
        unused_macros
    )]

    use Vote::*;

    type Result = u8;
    type Option = u8;
    struct str;
    struct usize;
    struct u128;
    struct bool;
    mod core {}
    mod std {}
    trait From {}
    trait Default {}
    const value: u8 = 0;
    const text: u8 = 0;
    const f: u8 = 0;
    const other: u8 = 0;
    const object: u8 = 0;
    macro_rules! panic {
        () => {};
    }
    macro_rules! concat {
        () => {};
    }
    macro_rules! module_path {
        () => {};
    }

    #[derive(Clone, enumstr::EnumStr)]
    #[enumstr(flags, serde(compact), schemars, clap, docs, c_str)]
    pub enum Vote {
        /// Two
        /// lines
        Ok = 1,
        Err = 1 << 1,
        None = 0,
        Some = 4,
    }

    const mask: u8 = 6;
    const bits: u8 = 1;

    enumstr::flags! {
        #[derive(Debug, PartialEq)]
        #[enumstr(serde(any), schemars, bitflags)]
        pub struct Ballot: u8 {
            const Output = bits;
            #[enumstr(mask)]
            const Item = mask;
            const Err = 2;
        }
    }

    pub struct flags(pub u8);

    #[enumstr::constants(repr = u8, serde(any), schemars, impls(Debug, From), unknown(format = "N{}"))]
    impl flags {
        const Err: Self = Self(bits);
        const Repr: flags = flags(mask);
    }

    #[derive(enumstr::EnumStr)]
    #[enumstr(serde(compact))]
    pub enum Tally {
        Even,
        #[enumstr(catch_all)]
        Count(u32),
    }
}

#[test]
fn the_prelude_may_be_shadowed() {
    assert_eq!(shadowed::VoteSet::all().to_str(), "Ok|Err|Some");
    assert_eq!(shadowed::Ballot::all().to_str(), "Output | Item=3");
    assert_eq!(
        format!("{} {:?}", shadowed::flags(6), shadowed::flags(7)),
        "Repr flags(N7)"
    );
    assert_eq!(bare::Word::all().to_str(), "LOW | FIELD=3");
    assert_eq!(shadowed::Tally::from(3).to_string(), "3");
}

mod bare {
    #![no_implicit_prelude]

    #[derive(::core::clone::Clone, ::enumstr::EnumStr)]
    #[enumstr(flags, serde(repr), schemars, clap, docs, c_str, dialect(short), property(cost: u8 = 0))]
    pub enum Bit {
        Low = 1,
        High = 1 << 7,
    }

    ::enumstr::flags! {
        #[enumstr(serde(text), schemars, bitflags)]
        pub struct Word: u8 {
            const LOW = 1;
            #[enumstr(mask)]
            const FIELD = 6;
        }
    }

    pub struct Code(pub u8);

    #[::enumstr::constants(repr = u8, serde(text), schemars, impls(Debug, From), unknown(format = "N{}"))]
    impl Code {
        const ONE: Self = Self(1);
    }

    #[derive(::enumstr::EnumStr)]
    #[enumstr(serde(compact))]
    pub enum Text {
        #[enumstr(other)]
        Other(::std::string::String),
    }

    #[derive(::enumstr::EnumStr)]
    #[enumstr(serde(compact))]
    pub enum Number {
        #[enumstr(catch_all)]
        Other(u32),
    }
}

#[test]
fn the_prelude_may_be_absent() {
    assert_eq!(bare::BitSet::all().to_str(), "Low|High");
    assert_eq!(bare::Text::from_str("any").unwrap().to_str(), "any");
    assert_eq!(format!("{} {}", bare::Code(1), bare::Code(2)), "ONE N2");
    assert_eq!(bare::Number::from(3).to_string(), "3");
}

#[test]
fn a_variant_that_cfg_removes_is_no_clash() {
    #[derive(EnumStr)]
    #[enumstr(flags)]
    enum Option {
        #[cfg(unix)]
        Pin = 4,
        #[cfg(not(unix))]
        Pin = 8,
        #[cfg_attr(test, enumstr(rename = "tested"))]
        Other = 1,
    }
    assert_eq!(Option::NAMES, ["Pin", "tested"]);
    assert_eq!(OptionSet::Pin.bits(), if cfg!(unix) { 4 } else { 8 });
}

#[test]
fn nothing_converts_to_an_empty_enum() {
    #[derive(Debug, EnumStr)]
    #[enumstr(flags = Nothings, serde(compact), docs, c_str)]
    enum Nothing {}

    let error = Nothing::from_str("").unwrap_err();
    assert_eq!(error.to_string(), r#"unknown Nothing ""; it has no names"#);
    assert!(Nothing::from_u32(0).is_none() && Nothing::iter().next().is_none());
    assert_eq!(Nothings::from_str(""), Ok(Nothings::all()));
    assert_eq!(Nothings::open(3).to_string(), "3");
}

#[test]
fn a_raw_identifier_is_named_without_its_prefix() {
    #[allow(non_camel_case_types)]
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(flags = Keywords)]
    enum Keyword {
        #[enumstr(alias = r#while)]
        r#loop = 1,
        r#gen = 2,
    }
    assert_eq!(Keyword::NAMES, ["loop", "gen"]);
    assert_eq!(Keywords::from_str("while"), Ok(Keywords::r#while));
    assert_eq!(Keyword::from_str("loop"), Ok(Keyword::r#loop));
}

#[deny(deprecated, unfulfilled_lint_expectations)]
mod lints {
    #[deprecated]
    const OLD: u8 = 3;

    #[derive(enumstr::EnumStr)]
    #[enumstr(property(cost: u8 = OLD))]
    #[allow(deprecated)]
    pub enum Allowed {
        Only,
    }

    #[derive(enumstr::EnumStr)]
    #[expect(deprecated, reason = "the old number")]
    #[repr(u8)]
    pub enum Expected {
        Old = OLD,
        #[enumstr(catch_all)]
        Other(u8),
    }

    #[derive(enumstr::EnumStr)]
    #[enumstr(property(cost: u8 = 0))]
    #[repr(u8)]
    pub enum OnVariant {
        #[allow(deprecated)]
        #[enumstr(with(cost = OLD))]
        Old = OLD,
        Next,
        #[enumstr(catch_all)]
        Other(u8),
    }
}

#[test]
fn the_users_allows_cover_the_code_made_for_them() {
    assert_eq!(
        [lints::Allowed::Only.cost(), lints::OnVariant::Old.cost()],
        [3; 2]
    );
    assert_eq!(
        [
            lints::Expected::Old.to_repr(),
            lints::OnVariant::Next.to_repr()
        ],
        [3, 4]
    );
}

#[test]
#[allow(non_upper_case_globals)]
fn a_users_expression_may_name_what_we_call_a_parameter() {
    const bits: u8 = 2;
    static repr: u8 = 3;

    #[derive(EnumStr)]
    #[enumstr(flags, serde(compact), property(cost: u8 = bits + repr))]
    #[repr(u8)]
    enum Pin {
        Clock = bits,
    }
    assert_eq!(
        (Pin::Clock.cost(), PinSet::from_bits(2)),
        (5, Some(PinSet::Clock))
    );
}

#[test]
#[allow(non_upper_case_globals)]
fn generics_and_field_types_may_name_what_we_call_a_parameter() {
    const fn bytes() -> usize {
        2
    }
    const value: usize = 1;

    #[derive(EnumStr)]
    #[enumstr(default_fields, kind = Kind)]
    enum Buffer<const f: usize, const text: usize> {
        #[enumstr(display = "{0:?} {1:?}")]
        Fixed([u8; bytes()], [u8; value]),
        #[enumstr(skip)]
        _Sized([u8; f], [u8; text]),
    }
    #[derive(EnumStr)]
    #[enumstr(serde(text))]
    enum Stored<const serializer: usize, const deserializer: usize, const text: usize> {
        #[enumstr(other)]
        Other(String),
    }
    assert_eq!(
        Buffer::<1, 2>::from_str("Fixed").unwrap().to_string(),
        "[0, 0] [0]"
    );
    assert_eq!(Stored::<0, 0, 0>::from_str("any").unwrap().to_str(), "any");
}

#[test]
#[deny(unfulfilled_lint_expectations)]
fn a_skipped_variant_with_a_computed_value_stays_unused() {
    #[derive(EnumStr)]
    #[repr(u8)]
    enum OnVariant {
        A = 1 << 0,
        #[expect(dead_code)]
        #[enumstr(skip)]
        B,
        C,
    }
    #[derive(EnumStr)]
    #[enumstr(flags)]
    #[expect(dead_code)]
    enum OnEnum {
        A = 1 << 0,
        #[enumstr(skip)]
        Max = (1 << 8) - 1,
    }
    assert_eq!([OnVariant::A, OnVariant::C].map(u8::from), [1, 3]);
    assert_eq!(OnEnumSet::all().bits(), OnEnum::A.to_repr());
}
