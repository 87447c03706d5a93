//! `#[enumstr::constants]`.

use enumstr::{Open, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RecordType(pub u16);

#[enumstr::constants(repr = u16, unknown(format = "TYPE{}"), impls(Debug, From))]
#[enumstr(serde(text), schemars)]
impl RecordType {
    #![allow(clippy::wrong_self_convention)]

    pub const A: Self = Self(1);
    #[enumstr(alias = "quad-a")]
    pub const AAAA: RecordType = RecordType(Self::A.0 + 27);
    #[enumstr(rename = "*")]
    const ANY: Self = Self(0xff);
    pub const ALL: Self = Self::ANY;
    #[enumstr(skip)]
    pub const MAX: Self = Self(u16::MAX);
    pub const BITS: u32 = u16::BITS;
    pub const PARSE: fn(u16) -> Self = Self;

    pub const fn is_address(self) -> bool {
        matches!(self, Self::A | Self::AAAA)
    }
}

#[test]
fn only_constants_of_the_type_get_names() {
    assert_eq!(RecordType::NAMES, ["A", "AAAA", "*", "ALL"]);
    assert!(RecordType::iter().map(u16::from).eq([1, 28, 255, 255]));
    assert!((RecordType::PARSE)(28).is_address() && RecordType::BITS == 16);
}

#[test]
fn of_equal_constants_each_parses_and_the_first_prints() {
    assert_eq!(RecordType::ALL.name(), Some("*"));
    assert_eq!(
        ["*", "ALL"].map(RecordType::from_name),
        [Some(RecordType(255)); 2]
    );
}

#[test]
fn every_number_prints_and_parses_back() {
    for number in 0..=u16::MAX {
        let name = [(1, "A"), (28, "AAAA"), (255, "*")]
            .into_iter()
            .find(|row| row.0 == number)
            .map(|row| row.1);
        let text = RecordType(number).to_string();
        assert_eq!(RecordType(number).name(), name);
        assert_eq!(text, name.map_or(format!("TYPE{number}"), String::from));
        assert_eq!(text.parse(), Ok(RecordType::from(number)));
    }
}

#[test]
fn only_from_str_takes_numbers() {
    assert_eq!(
        ["quad-a", "TYPE28", "28"].map(RecordType::from_str),
        [Ok(RecordType::AAAA); 3]
    );
    assert_eq!(
        ["28", "TYPE28", "MAX"].map(RecordType::from_name),
        [None; 3]
    );
    assert_eq!(RecordType::from_bytes(b"28"), None);
    assert_eq!(
        RecordType::from_str("AAA").unwrap_err().to_string(),
        r#"unknown RecordType "AAA"; did you mean "AAAA"?"#
    );
}

#[test]
fn the_conversions_are_const() {
    const NAME: Option<&str> = RecordType(1).name();
    const PARSED: Result<RecordType, enumstr::ParseError> = RecordType::from_str("TYPE7");
    const NAMED: Option<RecordType> = RecordType::from_name("A");
    assert_eq!(
        (NAME, PARSED, NAMED),
        (Some("A"), Ok(RecordType(7)), Some(RecordType::A))
    );
}

#[test]
fn display_pads_and_debug_names_the_type() {
    assert_eq!(
        format!(
            "{:>7}|{:5}|{:.2}",
            RecordType(99),
            RecordType::A,
            RecordType::AAAA
        ),
        " TYPE99|A    |AA"
    );
    assert_eq!(
        format!("{:?} {:?}", RecordType::AAAA, RecordType::MAX),
        "RecordType(AAAA) RecordType(TYPE65535)"
    );
}

#[test]
fn generic_code_sees_the_names() {
    assert_eq!(RecordType::from_repr(7), Some(RecordType(7)));
    assert_eq!(Open::<RecordType>::new(7).to_string(), "TYPE7");
    assert_eq!(RecordType::TABLE.display(28).to_string(), "AAAA");
    assert!(
        RecordType::TABLE
            .entries()
            .map(|entry| entry.value())
            .eq([1, 28, 255, 255])
    );
}

#[test]
fn each_serde_form_takes_any_number() {
    #[derive(Debug, PartialEq)]
    struct Typed(i8);
    #[enumstr::constants(repr = i8, serde(any), unknown = "?")]
    impl Typed {
        const ONE: Self = Self(1);
    }

    #[derive(Debug, PartialEq)]
    struct Wire(u8);
    #[enumstr::constants(repr = u8, serde(repr))]
    impl Wire {
        const ONE: Self = Self(1);
    }

    let values = (
        [RecordType::A, RecordType(9)],
        [Typed::ONE, Typed(-9)],
        [Wire::ONE, Wire(9)],
    );
    let json = r#"[["A","TYPE9"],["ONE","-9"],[1,9]]"#;
    assert_eq!(serde_json::to_string(&values).unwrap(), json);
    assert_eq!(values, serde_json::from_str(json).unwrap());
    assert_eq!(
        values,
        postcard::from_bytes(&postcard::to_stdvec(&values).unwrap()).unwrap()
    );
    assert_eq!(
        serde_json::from_str::<Typed>("-9").unwrap().to_string(),
        "?"
    );
    assert_eq!(
        schemars::schema_for!(RecordType).get("type").unwrap(),
        "string"
    );
}

#[test]
fn the_struct_may_be_elsewhere_and_needs_no_derive() {
    mod wire {
        #[repr(C, packed)]
        pub struct Status {
            pub code: core::ffi::c_int,
        }
    }

    #[enumstr::constants(repr = core::ffi::c_int, member = code, without(name), ignore_case)]
    #[enumstr(strip_prefix = "ST_", error(text: usize = str::len))]
    impl wire::Status {
        const ST_BUSY: wire::Status = Self { code: -1 };
        #[allow(non_upper_case_globals)]
        const r#loop: Self = Self { code: i32::MIN };

        fn name(&self) -> char {
            'x'
        }
    }

    assert_eq!(wire::Status::NAMES, ["BUSY", "loop"]);
    assert_eq!(
        wire::Status::from_str("busy").map(|status| status.to_string()),
        Ok("BUSY".into())
    );
    assert_eq!(
        (
            wire::Status::from_str("idle").err(),
            wire::Status::r#loop.name()
        ),
        (Some(4), 'x')
    );
    assert_eq!(wire::Status::TABLE.name(), "Status");
}

#[test]
fn wide_and_empty_types_work() {
    struct Id(u128);
    #[enumstr::constants(repr = u128)]
    impl Id {
        const NIL: Self = Self(0);
        const MAX: Self = Self(u128::MAX);
    }

    struct Bare(u8);
    #[enumstr::constants(repr = u8)]
    impl Bare {}

    assert_eq!(
        [0, u128::MAX, 1 << 64].map(|number| Id(number).name()),
        [Some("NIL"), Some("MAX"), None]
    );
    assert_eq!((Bare(0).to_string(), Bare::iter().len()), ("0".into(), 0));
}

#[test]
fn cfg_works_on_the_block_and_on_each_constant() {
    struct Signal(u8);

    #[enumstr::constants(repr = u8)]
    #[cfg_attr(test, enumstr(prefix = "SIG"))]
    #[cfg_attr(not(test), enumstr(prefix = "no"))]
    impl Signal {
        #[cfg(test)]
        const BUS: Self = Self(7);
        #[cfg(not(test))]
        const BUS: Self = Self(10);
        #[cfg_attr(test, doc = "Docs.", enumstr(rename = "nine"))]
        const KILL: Self = Self(9);
        #[cfg(not(test))]
        fn name(&self) {}
    }

    #[enumstr::constants(repr = u8)]
    #[cfg(not(test))]
    impl Signal {}

    assert_eq!(
        [7, 9, 10].map(|number| Signal(number).name()),
        [Some("SIGBUS"), Some("nine"), None]
    );
}

#[test]
fn a_macro_may_write_the_block() {
    macro_rules! unnamed {
        () => {
            const HIDDEN: Self = Self(1);
        };
    }
    macro_rules! declare {
        ($(#[$meta:meta])* $vis:vis $name:ident: $ty:ty as $repr:ty = $sum:expr; $item:item $body:block) => {
            $vis struct $name($repr);

            #[enumstr::constants(repr = $repr)]
            impl $ty {
                $(#[$meta])* $vis const INNER: $ty = Self($sum * 2);
                $vis const OUTER: $repr = $sum * 2;
                $item
                fn block() -> $repr $body
                $vis const LAST: Self = Self(Self::OUTER + 1);
                fn doubled() -> $repr { $sum * 2 }
                #[enumstr(skip)]
                unnamed!();
            }
        };
    }
    declare!(#[enumstr(rename = "inner")] pub(crate) Code: Code as u8 = 1 + 2; const ITEM: Self = Self(9); { 4 });

    assert_eq!(Code::NAMES, ["inner", "ITEM", "LAST"]);
    assert_eq!(
        [
            Code::INNER.0,
            Code::OUTER,
            Code::doubled(),
            Code::block(),
            Code::HIDDEN.0
        ],
        [6, 6, 6, 4, 1]
    );
}

#[test]
fn a_constant_has_its_name_whatever_stands_before_it() {
    struct Len<const N: usize>;
    struct Code(u16);

    #[enumstr::constants(repr = u16)]
    impl Code {
        #![allow(dead_code)]

        fn as_ptr(&self) -> *const core::ffi::c_char {
            c"text".as_ptr()
        }
        const AFTER_POINTER: Self = Self(1);
        fn of<const N: u16>() -> Self {
            Self(N)
        }
        const AFTER_PARAMETER: Self = Self(2);
        fn len() -> Len<{ 1 + 1 }> {
            Len
        }
        const AFTER_BRACES: Self = if Self::LEN > 1 { Self(3) } else { Self(0) };
        fn all() -> impl Iterator<Item = *const core::ffi::c_char> {
            core::iter::empty()
        }
        const AFTER_EQUALS: Code = Code(4);
        const LEN: usize = 2;
        const MAKE: fn(u16) -> Self = |number| Self(number);
        const extern "C" fn zero() -> u16 {
            0
        }
        const LAST: Self = Self(5);
    }

    assert_eq!(
        Code::NAMES,
        [
            "AFTER_POINTER",
            "AFTER_PARAMETER",
            "AFTER_BRACES",
            "AFTER_EQUALS",
            "LAST"
        ]
    );
    assert_eq!(Code::of::<2>().to_string(), "AFTER_PARAMETER");
    assert!(matches!(Code::from_str("AFTER_POINTER"), Ok(Code(1))));
}

#[test]
fn a_constant_of_another_type_needs_no_option() {
    #[derive(Debug, PartialEq)]
    struct Level(u8);

    #[deprecated]
    type Old = u8;

    macro_rules! level {
        ($name:ident) => {
            const $name: Self = Self(9);
        };
    }

    #[enumstr::constants(repr = u8)]
    impl Level {
        const LOW: Self = Self(1);
        const LEN: usize = 1;
        const ALL: [Self; Self::LEN] = [Self::LOW];
        const REFERENCE: &Self = &Self::LOW;
        const TEXT: &str = "text";
        const MAKE: fn(&u8) -> Self = |&number| Self(number);
        #[expect(deprecated)]
        const OLD: Old = 2;
        #[cfg(any())]
        const ABSENT: (Level) = Self(3);
        #[cfg(any())]
        level!(ABSENT);
        #[cfg_attr(test, enumstr(skip))]
        level!(BY_MACRO);
    }

    assert_eq!(Level::NAMES, ["LOW"]);
    assert_eq!(&Level::ALL[0], Level::REFERENCE);
    assert_eq!((Level::MAKE)(&Level::OLD).to_string(), "2");
    assert_eq!((Level::BY_MACRO.name(), Level::TEXT), (None, "text"));
}
