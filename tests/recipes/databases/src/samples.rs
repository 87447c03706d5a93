/// Declares the types that each recipe is tried on. The attributes go on each type.
macro_rules! samples {
    ($(#[$attribute:meta])*) => {
        #[derive(Clone, Copy, Debug, PartialEq, enumstr::EnumStr)]
        $(#[$attribute])*
        #[enumstr(rename_all = "snake_case")]
        #[repr(u8)]
        pub enum Status {
            InProgress = 1,
            #[enumstr(alias = "finished", alias = 3)]
            Done = 2,
        }

        #[derive(Clone, Copy, Debug, PartialEq, enumstr::EnumStr)]
        $(#[$attribute])*
        #[enumstr(rename_all = "snake_case")]
        #[repr(u8)]
        pub enum Codec {
            #[enumstr(other, catch_all)]
            Unknown,
            Opus,
        }

        #[derive(Clone, Copy, Debug, PartialEq, enumstr::EnumStr)]
        $(#[$attribute])*
        #[repr(u8)]
        pub enum Protocol {
            Tcp = 6,
            #[enumstr(catch_all)]
            Other(u8),
        }

        #[derive(enumstr::EnumStr)]
        #[enumstr(flags = Access, $(set_attr($attribute),)* rename_all = "snake_case")]
        #[repr(u8)]
        pub enum AccessBit {
            Read = 1,
            Write = 2,
        }

        #[derive(Clone, Copy, Debug, PartialEq)]
        $(#[$attribute])*
        pub struct Mode(u8);

        enumstr::flags! {
            impl Mode: u8 {
                const READ = 1;
                const WRITE = 2;
            }
        }

        impl From<u8> for Mode {
            fn from(bits: u8) -> Self {
                Self::from_bits_retain(bits)
            }
        }

        impl From<Mode> for u8 {
            fn from(mode: Mode) -> Self {
                mode.bits()
            }
        }
    };
}

/// What the cells must be. `stored!(value)` is the text of its cell, and `read!(Type, "SQL literal")` is a `Result`.
macro_rules! check {
    (names) => {
        assert_eq!(stored!(Status::InProgress), "in_progress");
        assert_eq!(read!(Status, "'in_progress'").unwrap(), Status::InProgress);
        assert_eq!(read!(Status, "'finished'").unwrap(), Status::Done);
        check!(Status, "'dnoe'", r#"unknown Status "dnoe"; did you mean "done"?"#);
        assert_eq!(stored!(Codec::Opus), "opus");
        assert_eq!(read!(Codec, "'flac'").unwrap(), Codec::Unknown);
    };
    (text) => {
        check!(names);
        assert_eq!(stored!(Protocol::Other(132)), "132");
        assert_eq!(read!(Protocol, "'132'").unwrap(), Protocol::Other(132));
        assert_eq!(stored!(Access::all()), "read|write");
        assert_eq!(read!(Access, "'write | read'").unwrap(), Access::all());
        assert_eq!(read!(Access, "''").unwrap(), Access::empty());
        check!(Access, "'read|wirte'", r#"unknown Access "wirte""#);
        assert_eq!(stored!(Mode::from(0x11)), "READ | 0x10");
        assert_eq!(read!(Mode, "'READ | 0x10'").unwrap(), Mode::from(0x11));
    };
    (integer) => {
        assert_eq!(stored!(Status::Done), "2");
        assert_eq!(read!(Status, "1").unwrap(), Status::InProgress);
        assert_eq!(read!(Status, "3").unwrap(), Status::Done);
        check!(Status, "9", "unknown Status 9");
        check!(Status, "257", "257");
        check!(Codec, "-1", "out of range");
        assert_eq!(read!(Codec, "9").unwrap(), Codec::Unknown);
        assert_eq!(stored!(Protocol::Other(132)), "132");
        assert_eq!(read!(Protocol, "132").unwrap(), Protocol::Other(132));
        assert_eq!(stored!(Access::all()), "3");
        assert_eq!(read!(Access, "2").unwrap(), Access::Write);
        check!(Access, "5", "unknown Access bits 0x4");
        assert_eq!(stored!(Mode::from(0x11)), "17");
        assert_eq!(read!(Mode, "17").unwrap(), Mode::from(0x11));
    };
    ($type:ty, $cell:literal, $message:literal) => {
        let error = read!($type, $cell).unwrap_err();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        let text = String::from_iter(causes.map(|cause| cause.to_string()));
        assert!(text.contains($message), "{text}");
        assert!(read!($type, "NULL").is_err());
    };
}
