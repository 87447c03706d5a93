//! What format version 2 added: open sets, and five serde forms.

use enumstr::{EnumStr, opencl, spirv};

use super::Stored;

macro_rules! sets {
    ($stored:ident, $label:literal, $form:meta) => {{
        #[derive(Debug, PartialEq, EnumStr)]
        #[enumstr($form, flags = Closed, rename_all = "snake_case")]
        #[repr(i16)]
        enum ClosedBit { NoAccess = 0, Read = 1, Write = 2, ReadWrite = 3, #[enumstr(skip)] _Max = 0x7fff, Top = -0x8000 }

        #[derive(EnumStr)]
        #[enumstr($form, flags = Opened, open, unnamed_bits = 0xf0, unknown = hex, separator = ", ")]
        #[repr(u64)]
        enum OpenedBit { In = 1, Out = 4, Pair = 0x300 }

        $stored.holds(concat!($label, ": plain"), ClosedBit::Write);
        $stored.holds(concat!($label, ": negative"), ClosedBit::Top);
        $stored.holds(concat!($label, ": Open"), ClosedBit::open(-77));
        $stored.holds(concat!($label, ": closed set"), Closed::ReadWrite | Closed::Top);
        $stored.holds(concat!($label, ": empty closed set"), Closed::empty());
        $stored.holds(concat!($label, ": Open of a set"), Closed::open(0x101));
        $stored.holds(concat!($label, ": open set"), Opened::from(1 << 40 | 0x115));
        $stored.holds(concat!($label, ": empty open set"), Opened::empty());

        // These rows were written by a closed set without `Cold`, as `Fan|2`. Such a set no longer
        // compiles. Each of the two upgrade steps must read them.
        {
            #[derive(EnumStr)]
            #[enumstr($form, flags = Heat, open)]
            enum HeatBit { None = 0, Hot = 1, Both = 3, Fan = 4 }

            $stored.holds(concat!($label, ": part of a group"), Heat::from_bits(6).unwrap());
        }
        {
            #[derive(EnumStr)]
            #[enumstr($form, flags = Heat)]
            enum HeatBit { None = 0, Hot = 1, Both = 3, Fan = 4, Cold = 2 }

            $stored.still_reads(concat!($label, ": part of a group"), Heat::Fan | Heat::Cold);
        }
    }};
}

macro_rules! catch_all {
    ($stored:ident, $label:literal, $form:meta) => {{
        #[derive(Debug, PartialEq, EnumStr)]
        #[enumstr($form)]
        #[repr(u8)]
        enum Protocol {
            Tcp = 6,
            #[enumstr(rename = "17")]
            Udp = 17,
            #[enumstr(catch_all)]
            Other(u8),
        }

        $stored.holds(concat!($label, ": catch_all, named"), Protocol::Tcp);
        $stored.holds(concat!($label, ": catch_all, digits"), Protocol::Udp);
        $stored.holds(concat!($label, ": catch_all"), Protocol::Other(132));
    }};
}

macro_rules! other {
    ($stored:ident, $label:literal, $form:meta) => {{
        #[derive(Debug, PartialEq, EnumStr)]
        #[enumstr($form, rename_all = "UPPERCASE")]
        enum Method {
            Get,
            #[enumstr(other)]
            Other(String),
        }

        $stored.holds(concat!($label, ": other, named"), Method::Get);
        $stored.holds(concat!($label, ": other"), Method::Other("PURGÉ".into()));
    }};
}

pub fn check(stored: &mut Stored) {
    // The rows called "bare" were written under a bare `serde`, whose upgrade step is `serde(compact)`.
    sets!(stored, "bare", serde(compact));
    sets!(stored, "text", serde(text));
    sets!(stored, "any", serde(any));
    sets!(stored, "repr", serde(repr));
    sets!(stored, "variant", serde(variant));
    sets!(stored, "list", serde(list));

    catch_all!(stored, "bare", serde(compact));
    catch_all!(stored, "text", serde(text));
    catch_all!(stored, "any", serde(any));
    catch_all!(stored, "repr", serde(repr));
    other!(stored, "bare", serde(compact));
    other!(stored, "text", serde(text));
    other!(stored, "any", serde(any));

    // These rows were written under `serde(variant)`, whose upgrade step is `serde(text)`.
    catch_all!(stored, "variant", serde(text));
    other!(stored, "variant", serde(text));

    stored.holds("shipped enum", spirv::Capability::Shader);
    stored.holds("shipped Open", spirv::Capability::open(999_999));
    stored.holds(
        "shipped set",
        opencl::MemFlags::ReadOnly | opencl::MemFlags::UseHostPtr,
    );
    stored.holds("shipped group", opencl::DeviceType::All);
    stored.holds(
        "shipped part of a group",
        opencl::DeviceType::All - opencl::DeviceType::Cpu,
    );
}
