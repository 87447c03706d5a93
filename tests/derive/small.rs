//! A small type converts with a `match` and prints from packed names. A large one uses tables.
//! Both must answer alike.

use enumstr::EnumStr;

/// Declares each form with the same named numbers, and with `$filler` more to make it large.
macro_rules! forms {
    ($module:ident, $($option:meta)?; $($filler:ident = $number:literal)*) => {
        mod $module {
            use enumstr::EnumStr;

            #[derive(Clone, Copy, EnumStr)]
            #[enumstr(repr = i16 $(, $option)?)]
            pub enum Assigned {
                #[enumstr(value = -3, rename = "größe")]
                Size,
                #[enumstr(catch_all)]
                Other(i16),
                #[enumstr(value = 700)]
                Far,
                $(#[enumstr(value = $number)] $filler,)*
            }

            #[derive(Clone, Copy, EnumStr)]
            $(#[enumstr($option)])?
            #[repr(i16)]
            pub enum Written {
                #[enumstr(rename = "größe")]
                Size = -3,
                #[enumstr(catch_all)]
                Other(i16) = 5,
                Far = 700,
                $($filler = $number,)*
            }

            pub struct Newtype(pub i16);

            #[enumstr::constants(repr = i16 $(, $option)?)]
            impl Newtype {
                #[enumstr(rename = "größe")]
                pub const SIZE: Self = Self(-3);
                #[enumstr(rename = "Far")]
                pub const FAR: Self = Self(700);
                $(pub const $filler: Self = Self($number);)*
            }

            pub fn values(number: i16) -> [Box<dyn std::fmt::Display>; 5] {
                assert_eq!(Assigned::from(number).to_repr(), number);
                assert_eq!(Written::from(number).to_repr(), number);
                [
                    Box::new(Assigned::from(number)),
                    Box::new(Assigned::Other(number)),
                    Box::new(Written::from(number)),
                    Box::new(Written::Other(number)),
                    Box::new(Newtype(number)),
                ]
            }
        }
    };
}

macro_rules! both_sizes {
    ($small:ident, $large:ident, $($option:meta)?) => {
        forms!($small, $($option)?;);
        forms! {
            $large, $($option)?;
            A = 1001 B = 1002 C = 1003 D = 1004 E = 1005 F = 1006 G = 1007 H = 1008 I = 1009
            J = 1010 K = 1011 L = 1012 M = 1013 N = 1014 O = 1015 P = 1016 Q = 1017 R = 1018
            S = 1019 T = 1020 U = 1021 V = 1022 W = 1023 X = 1024 Y = 1025 Z = 9999
        }
    };
}

both_sizes!(small, large,);
both_sizes!(small_hex, large_hex, unknown = hex);

fn in_every_format(value: &dyn std::fmt::Display) -> String {
    format!("{value}|{value:7}|{value:>7}|{value:é^8}|{value:+07}|{value:.2}|{value:>4.1}")
}

#[test]
fn names_and_numbers_are_padded_as_strings_at_any_size() {
    for (number, decimal, hex) in [
        (-3, "größe", "größe"),
        (700, "Far", "Far"),
        (0, "0", "0x0"),
        (5, "5", "0x5"),
        (-32768, "-32768", "-0x8000"),
    ] {
        for (values, text) in [
            (small::values(number), decimal),
            (large::values(number), decimal),
            (small_hex::values(number), hex),
            (large_hex::values(number), hex),
        ] {
            for value in values {
                assert_eq!(in_every_format(&value), in_every_format(&text));
            }
        }
    }
}

#[test]
fn a_skipped_variant_keeps_its_name_and_claims_no_number() {
    #[derive(EnumStr)]
    #[enumstr(repr = u8)]
    enum Reply {
        #[enumstr(value = 2, skip)]
        Internal,
        #[enumstr(catch_all)]
        Other(u8),
    }

    assert_eq!(Reply::Internal.to_string(), "Internal");
    assert_eq!(Reply::from(2).to_string(), "2");
}

#[test]
fn variants_with_equal_values_keep_their_own_names() {
    const ONE: u8 = 1;

    #[derive(EnumStr)]
    #[enumstr(repr = u8)]
    enum Reply {
        #[enumstr(value = ONE)]
        Again,
        #[enumstr(value = ONE, synonym)]
        WouldBlock,
        #[enumstr(catch_all)]
        Other(u8),
    }

    let texts = [Reply::Again, Reply::WouldBlock, Reply::Other(1)].map(|reply| reply.to_string());
    assert_eq!(texts, ["Again", "WouldBlock", "Again"]);
}

#[test]
fn a_name_too_long_to_pack_prints_whole() {
    #[derive(EnumStr)]
    #[repr(u8)]
    enum Reply {
        #[enumstr(
            rename = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef\
                      0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"
        )]
        Long,
        Short,
        #[enumstr(catch_all)]
        Other(u8),
    }

    assert_eq!(Reply::Long.to_string(), "0123456789abcdef".repeat(8));
    assert_eq!(Reply::Short.to_string(), "Short");
}
