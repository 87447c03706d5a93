//! Enums that a `macro_rules!` writes, whose fragments arrive in invisible groups.

use enumstr::EnumStr;

macro_rules! declare {
    (
        $(#[$attribute:meta])*
        $visibility:vis $name:ident: $repr:ty, $rule:literal, $home:path, $property:ty {
            $($(#[$doc:meta])* $variant:ident = $value:expr => $text:literal, $weight:expr;)*
        }
    ) => {
        #[derive(Debug, PartialEq, EnumStr)]
        #[enumstr(rename_all = $rule, crate = $home, docs, dialect(short), property(weight: $property))]
        $(#[$attribute])*
        #[repr($repr)]
        $visibility enum $name {$(
            $(#[$doc])*
            #[enumstr(rename(short = $text), alias = $text, with(weight = $weight * 2))]
            $variant = $value,
        )*}
    };
}

declare! {
    Level: i16, "lowercase", ::enumstr, u8 {
        /// Below zero.
        Low = -2 => "l", 1 + 1;
        High = 0x100 => "h", 3;
    }
}

declare! {
    #[enumstr(flags = Parts)]
    pub(crate) Part: u64, "UPPERCASE", enumstr, i32 {
        Head = 1 << 40 => "h", 0;
        Tail = 1 + 1 => "t", -3;
    }
}

#[test]
fn fragments_pass_through() {
    assert_eq!(
        (Level::Low.to_repr(), Level::from_repr(0x100)),
        (-2_i16, Some(Level::High))
    );
    assert_eq!(
        (Level::Low.to_str(), Level::Low.to_short_str()),
        ("low", "l")
    );
    assert_eq!((Level::Low.doc(), Level::Low.weight()), ("Below zero.", 4));
}

#[test]
fn fragments_pass_through_to_a_set() {
    assert_eq!(Parts::from_str("t|h").map(u64::from), Ok(1 << 40 | 2));
    assert_eq!(Parts::all().to_str(), "HEAD|TAIL");
    assert_eq!(Part::Tail.weight(), -6);
}

#[test]
fn a_catch_all_may_hold_a_passed_type() {
    macro_rules! with_catch_all {
        ($repr:ty, $value:expr) => {
            #[derive(Debug, PartialEq, EnumStr)]
            #[repr($repr)]
            enum Code {
                Known = $value * 2,
                #[enumstr(catch_all)]
                Other($repr),
            }
        };
    }
    with_catch_all!(u8, 1 + 2);
    assert_eq!([6, 5].map(Code::from), [Code::Known, Code::Other(5)]);
}

#[test]
fn fragments_keep_their_precedence() {
    struct Wrapper {
        inner: i32,
    }
    #[rustfmt::skip]
    macro_rules! with_properties {
        ($sum:expr, $negative:literal, $ty:ty, $path:path, $lifetime:lifetime) => {
            #[derive(EnumStr)]
            #[enumstr(property(all: [i32; 6] = [
                -$sum,
                $sum as $ty * 2,
                [10 - $sum][0],
                i32::pow($negative, 2) * $sum,
                <$ty>::MAX - $path { inner: $sum }.inner,
                size_of::<&$lifetime u8>() as i32,
            ]))]
            enum Sample {
                Only,
            }
        };
    }
    with_properties!(1 + 2, -3, i32, Wrapper, 'static);
    assert_eq!(
        Sample::Only.all(),
        [-3, 6, 7, 27, i32::MAX - 3, size_of::<&u8>() as i32]
    );
}
