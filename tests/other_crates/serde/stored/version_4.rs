//! What format version 4 added: a space as separator, masks with a gap, binary formats, the empty
//! name, `auto_bits`, and `serde(compact)` on `flags!` and `constants`.

use enumstr::EnumStr;

use super::Stored;

macro_rules! sets {
    ($stored:ident, $label:literal, $form:meta) => {{
        #[derive(EnumStr)]
        #[enumstr($form, flags = Scopes, auto_bits, open, separator = " ", repr = u8)]
        enum Scope {
            Read,
            #[enumstr(skip)]
            _Reserved,
            Write,
        }

        enumstr::flags! {
            #[derive(Debug, PartialEq)]
            #[enumstr($form, separator = " ")]
            struct Control: u16 {
                #[enumstr(mask)]
                const BAUD = 0x100f;
                const B57600 = 0x1001;
                const READ = 0x80;
            }
        }

        $stored.holds(concat!($label, ": automatic bits"), Scopes::all());
        $stored.holds(concat!($label, ": spaces and a number"), Scopes::from(0x42));
        $stored.holds(concat!($label, ": no automatic bits"), Scopes::empty());
        $stored.holds(
            concat!($label, ": name in a gapped mask"),
            Control::B57600 | Control::READ,
        );
        $stored.holds(
            concat!($label, ": number in a gapped mask"),
            Control::from_bits_retain(0x10c3),
        );
    }};
}

macro_rules! empty_name {
    ($stored:ident, $label:literal, $form:meta) => {{
        #[derive(Debug, PartialEq, EnumStr)]
        #[enumstr($form)]
        enum Suffix {
            Long = 1,
            #[enumstr(rename = "")]
            Plain = 2,
        }

        $stored.holds(concat!($label, ": empty name"), Suffix::Plain);
    }};
}

macro_rules! binary_format {
    ($stored:ident, $format:literal) => {{
        #[derive(Debug, PartialEq)]
        struct Pins(i8);

        #[enumstr::constants(repr = i8, serde(compact), unknown(format = $format))]
        impl Pins {
            #[enumstr(rename = "")]
            const NONE: Self = Self(0);
        }

        $stored.holds(concat!($format, ": empty name"), Pins::NONE);
        $stored.holds(concat!($format, ": positive"), Pins(5));
        $stored.holds(concat!($format, ": negative"), Pins(-2));
    }};
}

pub fn check(stored: &mut Stored) {
    sets!(stored, "compact", serde(compact));
    sets!(stored, "text", serde(text));
    sets!(stored, "any", serde(any));
    sets!(stored, "repr", serde(repr));
    sets!(stored, "list", serde(list));

    empty_name!(stored, "compact", serde(compact));
    empty_name!(stored, "text", serde(text));
    empty_name!(stored, "any", serde(any));
    empty_name!(stored, "variant", serde(variant));

    binary_format!(stored, "{:#b}");
    binary_format!(stored, "0b{:08b}");
    binary_format!(stored, "Pins({:b})");
}
