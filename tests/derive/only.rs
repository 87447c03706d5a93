//! `only`, `vis` and `without(Value)`. `tests/generated_programs/public_api.rs` compares whole APIs.

use std::fmt::Display;
use std::str::FromStr;

use enumstr::{EnumStr, Value};
use serde_json::json;

/// Whether the type has the trait. The inherent constant wins where its bound holds.
macro_rules! implements {
    ($ty:ty: $($bound:tt)*) => {{
        struct Probe<T>(T);
        #[allow(dead_code)]
        trait Otherwise { const HOLDS: bool = false; }
        impl<T> Otherwise for Probe<T> {}
        #[allow(dead_code)]
        impl<T: $($bound)*> Probe<T> { const HOLDS: bool = true; }
        Probe::<$ty>::HOLDS
    }};
}

#[test]
fn only_the_named_items_exist() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(only(FromStr, to_repr))]
    enum Level {
        Low = 3,
    }

    // These would clash with ours.
    impl Level {
        const NAMES: u8 = 1;
        fn to_str(&self) -> u8 {
            Self::NAMES
        }
    }

    assert_eq!(
        [Level::from_str("Low"), "Low".parse()],
        [Ok(Level::Low), Ok(Level::Low)]
    );
    assert_eq!((Level::Low.to_repr(), Level::Low.to_str()), (3, 1));
    let traits = [
        implements!(Level: FromStr),
        implements!(Level: Display),
        implements!(Level: Value),
        implements!(Level: TryFrom<u32>),
    ];
    assert_eq!(traits, [true, false, false, false]);
}

#[test]
fn numbers_include_open_only_beside_value() {
    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(only(numbers), without(to_u32))]
    enum Bare {
        Low = 3,
    }

    impl Bare {
        fn open() -> u8 {
            1
        }
        fn to_u32() -> u8 {
            2
        }
    }

    #[derive(EnumStr)]
    #[enumstr(only(numbers, Value))]
    enum Whole {
        Low = 3,
    }

    assert_eq!(
        (Bare::try_from(3), Bare::open(), Bare::to_u32()),
        (Ok(Bare::Low), 1, 2)
    );
    assert_eq!(Bare::try_from(4).unwrap_err().to_string(), "unknown Bare 4");
    assert_eq!(Whole::open(3).to_string(), "Low");
    assert_eq!(
        [implements!(Whole: EnumStr), implements!(Bare: EnumStr)],
        [true, false]
    );
}

#[test]
fn what_another_option_adds_stays_and_works() {
    #[derive(Clone, Debug, PartialEq, EnumStr)]
    #[enumstr(only(), dialect(short), property(cost: u8 = 1), docs, c_str, iter)]
    #[enumstr(serde(any), schemars, clap, kind = Kind, kind_attr(enumstr(only(to_str))))]
    enum Mode {
        /// Hurries.
        #[enumstr(rename(short = "f"), alias = Quick)]
        Fast = 2,
    }

    let fast = Mode::Quick;
    assert_eq!(
        (
            fast.to_short_str(),
            fast.cost(),
            fast.doc(),
            fast.to_c_str()
        ),
        ("f", 1, "Hurries.", c"Fast")
    );
    assert_eq!(
        (Kind::from(&fast).to_str(), Mode::iter().len()),
        ("Fast", 1)
    );
    assert_eq!(serde_json::to_value(&fast).unwrap(), "Fast");
    assert_eq!(serde_json::from_str::<Mode>("2").unwrap(), fast);
    assert_eq!(
        schemars::schema_for!(Mode).get("oneOf").unwrap()[0]["const"],
        "Fast"
    );
    assert_eq!(clap::ValueEnum::from_str("f", false), Ok(fast));
    assert_eq!(
        [implements!(Mode: Value), implements!(Kind: Value)],
        [false; 2]
    );
}

#[test]
fn every_serde_form_works_without_value() {
    macro_rules! stored {
        ($form:meta) => {{
            #[derive(Debug, PartialEq, EnumStr)]
            #[enumstr(only(), $form)]
            enum Plain {
                A = 4,
            }

            let json = serde_json::to_value(Plain::A).unwrap();
            assert_eq!(
                serde_json::from_value::<Plain>(json.clone()).unwrap(),
                Plain::A
            );
            json
        }};
    }

    #[derive(Debug, PartialEq, EnumStr)]
    #[enumstr(only(), serde(text))]
    enum Word {
        #[enumstr(other)]
        Other(String),
    }

    let written = [
        stored!(serde(text)),
        stored!(serde(compact)),
        stored!(serde(variant)),
        stored!(serde(repr)),
    ];
    assert_eq!(written, [json!("A"), json!("A"), json!("A"), json!(4)]);
    assert_eq!(
        serde_json::from_value::<Word>(json!("x")).unwrap(),
        Word::Other("x".into())
    );
}

#[test]
fn flags_keep_all_that_bitflags_has() {
    enumstr::flags! {
        #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[enumstr(only())]
        struct Mode: u8 {
            const READ = 1;
            #[enumstr(mask)]
            const KIND = 6;
        }

        #[enumstr(only(Display), serde(list))]
        struct Listed: u8 { const READ = 1; }
    }

    let mode = Mode::from_name("READ")
        .unwrap()
        .with_field(Mode::KIND, 2)
        .unwrap();
    assert_eq!(format!("{mode:?}"), "Mode(READ | KIND=2)");
    assert_eq!(
        serde_json::from_value::<Mode>(json!("READ|KIND=2")).unwrap(),
        mode.iter().collect()
    );
    assert_eq!(
        serde_json::to_value(Listed::READ).unwrap(),
        json!([Listed::READ.to_string()])
    );
    assert_eq!(
        [implements!(Mode: Display), implements!(Mode: Value)],
        [false; 2]
    );
}

#[test]
fn a_newtype_keeps_its_impls() {
    struct Port(u16);

    #[enumstr::constants(repr = u16, only(), impls(Debug, From), serde(text))]
    impl Port {
        const SSH: Self = Self(22);
    }

    assert_eq!(
        format!("{:?} {:?}", Port::from(22), Port(7)),
        "Port(SSH) Port(7)"
    );
    assert_eq!(
        u16::from(serde_json::from_value::<Port>(json!("SSH")).unwrap()),
        22
    );
    assert_eq!(
        [implements!(Port: Display), implements!(Port: Value)],
        [false; 2]
    );
}

#[test]
fn a_private_method_does_not_hide_a_traits_method_elsewhere() {
    mod library {
        macro_rules! level {
            ($visibility:vis $name:ident) => {
                #[derive(enumstr::EnumStr)]
                #[enumstr(vis = $visibility, dialect(short), without(Value))]
                pub enum $name {
                    Low,
                }
            };
        }
        level!(Level);

        enumstr::flags! {
            #[enumstr(vis = pub(self))]
            pub struct Mode: u8 { const READ = 1; }
        }

        pub fn inside() -> String {
            format!("{} {}", Level::Low.to_str(), Mode::READ.to_str())
        }
    }

    trait Outside {
        fn to_str(&self) -> &'static str {
            "outside"
        }
        fn to_short_str(&self) -> &'static str {
            "outside"
        }
    }
    impl<T> Outside for T {}

    use library::{Level, Mode};
    assert_eq!(library::inside(), "Low READ");
    assert_eq!(
        [
            Level::Low.to_str(),
            Level::Low.to_short_str(),
            Mode::all().to_str()
        ],
        ["outside"; 3]
    );
}

#[test]
fn an_enum_that_only_prints_may_implement_drop() {
    macro_rules! check {
        ($($variants:tt)*) => {{
            #[derive(enumstr::EnumStr)]
            #[enumstr(only(Display, AsRef, Into<&str>, to_str, NAMES, VARIANTS, iter), docs, c_str, kind = Twin)]
            enum Guard { $($variants)* }

            impl Drop for Guard {
                fn drop(&mut self) {}
            }

            const LAST: &str = Guard::VARIANTS.last().unwrap().to_str();
            assert_eq!(LAST, "Free");
            assert_eq!(Guard::Held.to_string(), "Held");
            assert_eq!(Guard::Held.kind(), Twin::Held);
            assert!(Guard::iter().map(<&str>::from).eq(Guard::NAMES.iter().copied()));
        }};
    }
    const FAR: isize = 9000;
    check!(Held, Free);
    check!(Held = FAR, Free);
    check!(
        #[enumstr(value = FAR as u32)]
        Held,
        #[enumstr(value = 1)]
        Free
    );
    check!(
        Held = 5,
        A = 70,
        B,
        C,
        D,
        E,
        F,
        G = 800,
        H,
        I,
        J,
        K,
        L,
        M,
        N,
        O,
        P,
        Q,
        R,
        S,
        T,
        U,
        V,
        W,
        X,
        Y,
        Free = 100_000
    );
}
