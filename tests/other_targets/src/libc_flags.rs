//! Sets over libc's constants, whose types and values differ from target to target.

#![allow(non_camel_case_types)]

macro_rules! libc_flags {
    ($($set:ident: $integer:ty { $($name:ident)* })*) => {$(
        const _: () = {
            #[derive(enumstr::EnumStr)]
            #[enumstr(flags = $set, open, repr = $integer, values_from = libc)]
            #[allow(clippy::upper_case_acronyms)]
            enum Bit { $($name),* }

            $(assert!($set::from_name(stringify!($name)).unwrap().bits() == libc::$name as $integer);)*
        };
    )*};
}

include!("../../support/libc_flags.rs");
