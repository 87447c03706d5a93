//! Each type twice. `public_api.rs` compares the two.
#![deny(warnings)]

macro_rules! mode {
    ($($macro_name:ident)::+ $(, $option:meta)?) => {
        $($macro_name)::+! {
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            $(#[$option])?
            pub struct Mode: u32 {
                const READ = 1;
                const WRITE = 2;
                const _ = !0;
            }
        }
    };
}

pub mod by_hand {
    use std::fmt;

    #[derive(Clone, Copy)]
    pub enum Protocol {
        Tcp,
        Unknown(u8),
    }

    impl From<u8> for Protocol {
        fn from(number: u8) -> Self {
            match number {
                6 => Self::Tcp,
                other => Self::Unknown(other),
            }
        }
    }

    impl From<Protocol> for u8 {
        fn from(protocol: Protocol) -> Self {
            match protocol {
                Protocol::Tcp => 6,
                Protocol::Unknown(other) => other,
            }
        }
    }

    impl fmt::Display for Protocol {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            match self {
                Self::Tcp => f.pad("Tcp"),
                Self::Unknown(other) => other.fmt(f),
            }
        }
    }

    pub struct Alert(pub u8);

    impl Alert {
        pub const CLOSE_NOTIFY: Self = Self(0);

        pub(crate) fn name(&self) -> Option<&'static str> {
            (self.0 == Self::CLOSE_NOTIFY.0).then_some("CLOSE_NOTIFY")
        }
    }

    mode!(bitflags::bitflags);

    #[derive(strum::Display, strum::EnumString)]
    pub enum Level {
        Low,
    }
}

pub mod with_enumstr {
    #[derive(Clone, Copy, enumstr::EnumStr)]
    #[enumstr(repr = u8, only(From, Display))]
    pub enum Protocol {
        #[enumstr(value = 6)]
        Tcp,
        #[enumstr(catch_all)]
        Unknown(u8),
    }

    pub struct Alert(pub u8);

    #[enumstr::constants(repr = u8, only(name), vis = pub(crate))]
    impl Alert {
        pub const CLOSE_NOTIFY: Self = Self(0);
    }

    mode!(enumstr::flags, enumstr(only(), bitflags));

    #[derive(enumstr::EnumStr)]
    #[enumstr(only(Display, FromStr, TryFrom<&str>), without(from_str))]
    pub enum Level {
        Low,
    }

    #[derive(enumstr::EnumStr)]
    pub enum Usual {
        Only,
    }
}

pub fn names() -> [Option<&'static str>; 2] {
    [by_hand::Alert(0).name(), with_enumstr::Alert(0).name()]
}
