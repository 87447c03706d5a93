//! `flags!`, where it does more than bitflags. `tests/generated_programs/bitflags.rs` holds the rest to that crate.

use std::fmt::{self, Display, Formatter};

use enumstr::{FlagSet, Open, Value};
use serde::{Deserialize, Serialize};
use serde_json::json;

enumstr::flags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Mode: u32 {
        const READ = 1;
        const WRITE = 1 << 1;
        const READ_WRITE = Self::READ.bits() | Self::WRITE.bits();
        #[enumstr(skip)]
        const EVERY = Self::all().bits() | 0x80;
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[enumstr(strip_prefix = "P_", rename_all = "lowercase", separator = ",", ignore_case)]
    struct Named: i8 {
        #[enumstr(alias = "r")]
        const P_READ = 1;
        #[enumstr(rename = "8")]
        const P_WRITE = 2;
        const r#LOOP = -128;
    }
}

enumstr::flags! {}

fn error<T: std::str::FromStr<Err = enumstr::ParseError> + fmt::Debug>(text: &str) -> String {
    text.parse::<T>().unwrap_err().to_string()
}

#[test]
fn text_is_const_and_pads() {
    const TEXT: &str = Mode::from_bits_retain(0x13).to_str().as_str();
    assert_eq!(TEXT, "READ | WRITE | 0x10");
    assert_eq!(
        (const { Mode::from_str("WRITE|READ") }),
        Ok(Mode::READ_WRITE)
    );
    assert_eq!(
        format!("{:>6}|{:6}|", Mode::READ, Mode::READ.0),
        "  READ|READ|"
    );
}

#[test]
fn bad_text_names_the_piece() {
    assert_eq!(
        error::<Mode>("READ | WRIET"),
        r#"unknown Mode "WRIET"; did you mean "WRITE"?"#
    );
    assert_eq!(
        error::<Mode>("READ | 0644"),
        r#"Mode "0644" is not in hex; write bits as `0x` and hex digits"#
    );
    assert!(error::<Mode>("0x100000000").contains("out of range"));
    assert!(error::<Mode>("READ |").contains("empty flag"));
    for text in [
        "0",
        "-0x0",
        "0x",
        "0x+1",
        "\u{a0}READ",
        "read",
        "EVERY",
        "READ=1",
    ] {
        assert!(
            Mode::from_str(text).is_err() && text.parse::<Open<Mode>>().is_err(),
            "{text}"
        );
    }
}

#[test]
fn a_skipped_constant_has_no_known_bits() {
    assert_eq!((Mode::EVERY.bits(), Mode::all().bits()), (0x83, 3));
    assert_eq!(Mode::EVERY.to_str(), "READ | WRITE | 0x80");
}

#[test]
fn names_and_the_separator_reach_the_derives() {
    assert_eq!(format!("{:?}", Named::all()), "Named(read,8,loop)");
    assert_eq!(json!(Named::all()), "read,8,loop");
    assert_eq!(
        serde_json::from_str::<Named>(r#""R, 8, 0x80""#).unwrap(),
        Named::all()
    );
}

#[test]
fn the_traits_see_the_same_flags() {
    let all = Mode::from_repr(0x13).unwrap();
    assert!(
        all.pieces()
            .eq([Mode::READ, Mode::WRITE, Mode::from_bits_retain(0x10)])
    );
    assert_eq!(Mode::from_bytes(b"READ | 0x12"), Some(all));
    assert_eq!(Mode::TABLE.display(0x13).to_string(), "READ | WRITE | 0x10");
    assert!(
        Mode::TABLE
            .entries()
            .map(|entry| entry.name())
            .eq(["READ", "WRITE", "READ_WRITE"])
    );
    assert_eq!(Open::<Mode>::new(0x13).known_bits(), Mode::READ_WRITE);
}

#[test]
fn constants_are_patterns() {
    assert!(matches!(Mode::READ | Mode::WRITE, Mode::READ_WRITE));
}

#[test]
fn each_serde_form_is_that_of_an_open_set() {
    macro_rules! stored_as {
        ($form:ident, $written:expr, $schema:literal $(, $also_read:expr)*) => {{
            enumstr::flags! {
                #[derive(Debug, PartialEq)]
                #[enumstr(serde($form), schemars)]
                struct Stored: u8 { const A = 1; }
            }
            let set = Stored::from_bits_retain(17);
            assert_eq!(json!(set), json!($written));
            for input in [json!($written) $(, $also_read)*] {
                assert_eq!(serde_json::from_value::<Stored>(input).unwrap(), set);
            }
            assert_eq!(schemars::schema_for!(Stored).get("type").unwrap(), $schema);
        }};
    }
    stored_as!(text, "A | 0x10", "string");
    stored_as!(repr, 17, "integer");
    stored_as!(list, ["A", "0x10"], "array");
    stored_as!(any, "A | 0x10", "string", json!(17), json!(["A", 16]));
}

#[test]
fn conditions_apply_to_types_constants_and_options() {
    enumstr::flags! {
        #[cfg(any())]
        struct Twice: Missing { const A = missing(); }

        #[cfg(test)]
        #[cfg_attr(test, derive(Debug), cfg_attr(test, enumstr(prefix = "x")))]
        #[cfg_attr(any(), enumstr(no_such_option))]
        struct Twice: u8 {
            #[cfg(any())]
            const A = 1;
            #[cfg(test)]
            const A = 2;
            #[cfg_attr(test, enumstr(rename = "b"), doc = "Docs.")]
            const B = 4;
            #[cfg_attr(test, cfg(any()))]
            const _ = !0;
        }
    }
    assert_eq!(format!("{:?}", Twice::all()), "Twice(xA | b)");
}

#[test]
fn a_users_macro_may_pass_any_fragment() {
    macro_rules! declare {
        ($(#[$meta:meta])* $vis:vis $name:ident: $ty:ty { $($(#[$own:meta])* $flag:ident = $value:expr),* }) => {
            enumstr::flags! {
                $(#[$meta])*
                $vis struct $name: $ty { $($(#[$own])* const $flag = $value * 2;)* }
            }
        };
    }
    declare!(#[derive(Debug)] #[enumstr(suffix = "!")] pub(crate) Made: core::ffi::c_int { #[cfg(test)] A = 1 + 1, #[cfg(any())] B = 4 });
    assert_eq!(
        (Made::all().bits(), format!("{:?}", Made::A)),
        (4, "Made(A!)".into())
    );
}

#[test]
fn without_makes_room_for_the_users_own_items() {
    enumstr::flags! {
        #[enumstr(without(Display, FromStr, to_str, from_bits_retain))]
        struct Own: u8 { const A = 1; }

        #[derive(Debug, PartialEq)]
        #[enumstr(error(text: usize = str::len))]
        struct Refusing: u8 {}
    }
    impl Display for Own {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            write!(f, "<{}>", self.0)
        }
    }
    impl Own {
        fn from_str(text: &str) -> Self {
            Self(text.parse().unwrap())
        }
    }
    assert_eq!(Own::from_str("0x3").to_string(), "<A | 0x2>");
    assert_eq!("A | B".parse::<Refusing>(), Err(5));
}

#[test]
fn the_struct_has_the_layout_of_its_integer() {
    enumstr::flags! {
        #[repr(transparent)]
        struct Native: u16 { const A = 1; }
    }
    #[deny(improper_ctypes_definitions)]
    extern "C" fn bits(mut flags: Native) -> u16 {
        *flags.0.bits_mut() |= 2;
        flags.0.bits()
    }
    assert_eq!(
        (bits(Native::A), size_of::<Native>(), align_of::<Native>()),
        (3, 2, 2)
    );
}

#[test]
fn impls_debug_prints_as_the_derive_of_the_struct_form() {
    mod derived {
        enumstr::flags! {
            #[derive(Debug)]
            pub struct Mode: u8 { const READ = 1; }
        }
    }

    struct Mode(u8);

    enumstr::flags! {
        #[enumstr(impls(Debug), only())]
        impl Mode: u8 { const READ = 1; }
    }

    assert_eq!(format!("{:?}", Mode::READ), "Mode(READ)");
    for bits in [0, 1, 0x11] {
        let derived = derived::Mode::from_bits_retain(bits);
        assert_eq!(
            format!("{0:?} {0:#?} {0:9?}", Mode(bits)),
            format!("{derived:?} {derived:#?} {derived:9?}")
        );
    }
}
