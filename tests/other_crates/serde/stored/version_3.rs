//! What format version 3 added: `flags!`, bit fields, `constants` and number formats.

use enumstr::EnumStr;

use super::Stored;

macro_rules! flags {
    ($stored:ident, $label:literal, $form:meta) => {{
        enumstr::flags! {
            #[derive(Debug, PartialEq)]
            #[$form]
            struct Mode: i32 {
                const READ = 1;
                const WRITE = 2;
                const BOTH = 3;
                const SIGN = i32::MIN;
                const _ = 0xf0;
            }

            #[derive(Debug, PartialEq)]
            #[$form]
            struct Word: u32 {
                #[enumstr(mask)]
                const ACCESS = 3;
                #[enumstr(field = ACCESS)]
                const RDONLY = 0;
                const WRONLY = 1;
                const CREATE = 0x40;
                #[enumstr(mask)]
                const LEVEL = 7 << 8;
                #[enumstr(mask)]
                const OFFSET = 0xfff << 16;
            }
        }

        $stored.holds(concat!($label, ": flags"), Mode::BOTH | Mode::SIGN);
        $stored.holds(concat!($label, ": no flags"), Mode::empty());
        $stored.holds(
            concat!($label, ": unknown flags"),
            Mode::from_bits_retain(0x112),
        );
        $stored.holds(concat!($label, ": field of 0"), Word::CREATE);
        $stored.holds(concat!($label, ": named field"), Word::WRONLY);
        $stored.holds(
            concat!($label, ": fields as numbers"),
            Word::from_bits_retain(0x0abc_0583),
        );
    }};
}

macro_rules! constants {
    ($stored:ident, $label:literal, $form:meta) => {{
        #[derive(Debug, PartialEq)]
        struct Record(u16);

        #[enumstr::constants(repr = u16, $form, unknown(format = "TYPE{}"))]
        impl Record {
            const AAAA: Self = Self(28);
        }

        $stored.holds(concat!($label, ": constant"), Record::AAAA);
        $stored.holds(concat!($label, ": no constant"), Record(65_280));
    }};
}

macro_rules! number_format {
    ($stored:ident, $format:literal) => {{
        #[derive(Debug, PartialEq, EnumStr)]
        #[enumstr(serde(text), unknown(format = $format))]
        #[repr(i16)]
        enum Code {
            Known = 1,
            #[enumstr(catch_all)]
            Other(i16),
        }

        $stored.holds(concat!($format, ": positive"), Code::Other(0x2a));
        $stored.holds(concat!($format, ": negative"), Code::Other(-2));
    }};
}

pub fn check(stored: &mut Stored) {
    flags!(
        stored,
        "derived",
        derive(serde::Serialize, serde::Deserialize)
    );
    // The option is newer than these rows. It stores what serde's derives do.
    flags!(stored, "derived", enumstr(serde(compact)));
    flags!(stored, "text", enumstr(serde(text)));
    flags!(stored, "any", enumstr(serde(any)));
    flags!(stored, "repr", enumstr(serde(repr)));
    flags!(stored, "list", enumstr(serde(list), separator = ","));

    constants!(stored, "text", serde(text));
    constants!(stored, "any", serde(any));
    constants!(stored, "repr", serde(repr));
    constants!(stored, "any", serde(compact));

    number_format!(stored, "{:04}");
    number_format!(stored, "{:#x}");
    number_format!(stored, "0x{:X}");
    number_format!(stored, "Unknown({:#06x})");
    number_format!(stored, "E{{{}}}");
}
