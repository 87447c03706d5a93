//! Values of each kind of type in each form, as one type, so that each position compiles once.

use std::cell::Cell;

use enumstr::{EnumStr, Open};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, EnumStr)]
pub enum Form {
    Compact,
    Text,
    Any,
    Repr,
    Variant,
    List,
}

/// What is particular about a sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Plain,
    /// A fallback without fields.
    Fallback,
    Set,
    EmptySet,
    /// An open set, or an `Open` of a set, with names and a number.
    UnknownBits,
    /// An `Open`, or a `catch_all` enum, that prints a name.
    Named,
    /// One that prints a number.
    Unnamed,
}

macro_rules! samples {
    ($($form:ident $module:ident $option:meta;)*) => {
        $(
            mod $module {
                use super::*;

                #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumStr)]
                #[enumstr($option, flags = Closed)]
                pub enum Level { Low = 1, High = 4 }

                #[derive(Clone, Copy, EnumStr)]
                #[enumstr($option, flags = Opened, open)]
                pub enum Bit { Low = 1 }

                // `serde(list)` is for an enum with `flags`, and means text for that enum.
                samples!(@fallbacks $form $option);

                #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
                pub enum Value {
                    Level(Level),
                    Closed(Closed),
                    Opened(Opened),
                    OpenLevel(Open<Level>),
                    OpenClosed(Open<Closed>),
                    Protocol(Protocol),
                    Codec(Codec),
                }

                samples!(@delegate Level Closed Opened OpenLevel OpenClosed Protocol Codec);

                pub fn values() -> [(Kind, Value); 10] {
                    [
                        (Kind::Plain, Value::Level(Level::High)),
                        (Kind::Fallback, Value::Codec(Codec::Unknown)),
                        (Kind::Set, Value::Closed(Closed::all())),
                        (Kind::EmptySet, Value::Closed(Closed::empty())),
                        (Kind::UnknownBits, Value::Opened(Opened::from(9))),
                        (Kind::UnknownBits, Value::OpenClosed(Closed::open(9))),
                        (Kind::Named, Value::OpenLevel(Level::open(4))),
                        (Kind::Named, Value::Protocol(Protocol::Tcp)),
                        (Kind::Unnamed, Value::OpenLevel(Level::open(132))),
                        (Kind::Unnamed, Value::Protocol(Protocol::Other(132))),
                    ]
                }
            }
        )*

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Sample {
            $($form($module::Value),)*
            /// A type with serde's own derive.
            Derived(Level),
        }

        impl Sample {
            pub fn all() -> Vec<(Form, Kind, Self)> {
                [$($module::values().map(|(kind, value)| (Form::$form, kind, Self::$form(value)))),*].concat()
            }
        }

        impl Serialize for Sample {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self {
                    $(Self::$form(value) => value.write(serializer),)*
                    Self::Derived(value) => value.serialize(serializer),
                }
            }
        }

        impl<'de> Deserialize<'de> for Sample {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                match EXPECTED.get() {
                    $(Self::$form(like) => like.read(deserializer).map(Self::$form),)*
                    Self::Derived(_) => Level::deserialize(deserializer).map(Self::Derived),
                }
            }
        }
    };
    (@fallbacks List $option:meta) => {
        pub use super::text::{Codec, Protocol};
    };
    (@fallbacks Variant $option:meta) => {
        pub use super::text::Protocol;
        samples!(@codec $option);
    };
    (@fallbacks $form:ident $option:meta) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumStr)]
        #[enumstr($option)]
        #[repr(u8)]
        pub enum Protocol { Tcp = 6, #[enumstr(catch_all)] Other(u8) }

        samples!(@codec $option);
    };
    (@codec $option:meta) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumStr)]
        #[enumstr($option)]
        pub enum Codec { Opus, #[enumstr(other, catch_all)] Unknown }
    };
    (@delegate $($variant:ident)*) => {
        impl Value {
            pub fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self { $(Self::$variant(value) => value.serialize(serializer),)* }
            }

            /// Reads a value of the same type as this one.
            pub fn read<'de, D: Deserializer<'de>>(&self, deserializer: D) -> Result<Self, D::Error> {
                match self { $(Self::$variant(_) => Deserialize::deserialize(deserializer).map(Self::$variant),)* }
            }
        }
    };
}

samples! {
    Compact compact serde(compact);
    Text text serde(text);
    Any any serde(any);
    Repr repr serde(repr);
    Variant variant serde(variant);
    List list serde(list);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Low = 1,
    High = 4,
}

pub const DERIVED: Sample = Sample::Derived(Level::High);
pub const VARIANT: Sample = Sample::Variant(variant::Value::Level(variant::Level::High));

thread_local!(static EXPECTED: Cell<Sample> = const { Cell::new(DERIVED) });

impl Sample {
    /// Makes the next reads take this sample's type.
    pub fn expect(self) {
        EXPECTED.set(self);
    }
}
