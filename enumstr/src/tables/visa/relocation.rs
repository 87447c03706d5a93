//! Symbols and relocations.

use crate::EnumStr;

/// The kind of a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "S_", rename_all = "SCREAMING_SNAKE_CASE")]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum GenSymType {
    Notype = 0,
    Undef = 1,
    Func = 2,
    GlobalVar = 3,
    GlobalVarConst = 4,
    ConstSampler = 5,
    Kernel = 6,
}

/// The kind of a relocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumStr)]
#[enumstr(prefix = "R_", rename_all = "SCREAMING_SNAKE_CASE", split_digits)]
#[cfg_attr(feature = "serde", enumstr(serde))]
#[non_exhaustive]
#[repr(u32)]
pub enum GenRelocType {
    None = 0,
    SymAddr = 1,
    SymAddr32 = 2,
    SymAddr32Hi = 3,
    PerThreadPayloadOffset32 = 4,
    GlobalImm32 = 5,
    Send = 6,
    SymAddr16 = 7,
}
