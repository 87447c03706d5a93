//! `without` leaves an item to the derive of another crate.

use enumstr::EnumStr;

#[test]
fn thiserror_may_own_display() {
    #[derive(Debug, thiserror::Error, EnumStr)]
    #[enumstr(without(Display))]
    enum Failure {
        #[error("timed out after {0} s")]
        Timeout(u32),
    }
    assert_eq!(Failure::Timeout(3).to_string(), "timed out after 3 s");
    assert_eq!(Failure::Timeout(3).to_str(), "Timeout");
}

#[test]
fn text_goes_in_one_word() {
    #[derive(
        Debug,
        PartialEq,
        EnumStr,
        strum::Display,
        strum::EnumString,
        strum::AsRefStr,
        strum::IntoStaticStr,
    )]
    #[enumstr(without(text), dialect(short), serde(compact))]
    #[strum(serialize_all = "UPPERCASE")]
    enum Side {
        Left = 3,
    }
    #[allow(dead_code, non_upper_case_globals)]
    impl Side {
        const to_str: () = ();
        const to_short_str: () = ();
        const from_str: () = ();
        const from_bytes: () = ();
        const NAMES: () = ();
    }
    assert_eq!(
        [Side::Left.to_string(), Side::open(3).to_string()],
        ["LEFT", "Left"]
    );
    assert_eq!(
        (Side::try_from(3), Side::iter().len()),
        (Ok(Side::Left), Side::VARIANTS.len())
    );
}
